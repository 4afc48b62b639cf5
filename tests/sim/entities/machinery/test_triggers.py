import pytest

from tests.sim.buildings import ACROSS, HALL, fired
from tests.sim.scenarios import event_ticks

IN_AND_OUT = "teleport 3 9; wait 0.1; teleport 3 1; wait 0.1"


def triggers(arena, *tables, more=""):
    return arena(HALL, more=f"trigger = [{', '.join(f'{{ {keys} }}' for keys in tables)}]\n{more}")


@pytest.mark.parametrize(
    ("keys", "count"), [("", 1), (", repeats = true", 3), (", count = 2", 1), (", count = 4", 0)]
)
def test_an_area_goes_off_once_unless_it_repeats_or_counts(arena, keys, count):
    game = triggers(arena, f'{ACROSS}, fires = ["a"]{keys}').do(";".join([IN_AND_OUT] * 3))
    assert fired(game) == ["a"] * count


def test_a_trigger_fires_after_its_delay(arena):
    game = triggers(arena, f'{ACROSS}, fires = ["a"], delay = 0.5').do("teleport 3 9; wait 1")
    assert event_ticks(game, "NameFired") == [31]


@pytest.mark.parametrize(
    ("z", "place", "names"),
    [(3, "1 9 3", ["a"]), (3, "1 9", []), (3, "5 9", []), (0, "1 9", ["a"]), (0, "1 9 3", [])],
)
def test_an_area_with_a_height_counts_only_on_that_storey_even_under_a_hole(arena, z, place, names):
    ledge = "slab = [{ area = [0, 8, 2, 10], bottom = 2.5, top = 3 }]"
    game = triggers(arena, f'{ACROSS}, z = {z}, fires = ["a"]', more=ledge)
    assert fired(game.do(f"teleport {place}; wait 0.1")) == names


def test_a_trigger_that_waits_works_once_it_is_fired_and_waits_again_when_it_is_reset(arena):
    waiting = f'name = "t", waits = true, repeats = true, {ACROSS}, fires = ["a"]'
    game = triggers(arena, waiting, 'name = "off", resets = ["t"]')
    game.do(f"{IN_AND_OUT}; trigger t; {IN_AND_OUT}; trigger off; {IN_AND_OUT}")
    assert fired(game) == ["t", "a", "off"]


def test_the_start_and_the_games_events_set_triggers_off(arena):
    game = triggers(
        arena, 'start = true, fires = ["a"]', 'event = "PickObject", count = 2, fires = ["b"]'
    )
    assert fired(game.do("wait 0.1; give relic")) == ["a"]
    assert fired(game.do("give relic")) == ["a", "b"]


def test_a_counter_hears_every_name_that_comes_on_one_tick(arena):
    senders = ['name = "go", fires = ["all", "note"]'] * 3
    note = 'message = [{ name = "note", text = "Hello" }]'
    game = triggers(arena, *senders, 'name = "all", count = 3, fires = ["done"]', more=note)
    assert "done" in fired(game.do("trigger go"))
    assert len(game.events("MessageShown")) == 1


def test_a_circle_with_a_delay_is_a_clock_that_does_not_multiply(arena):
    clock = 'name = "a", start = true, repeats = true, fires = ["a", "a"], delay = 0.25'
    assert event_ticks(triggers(arena, clock).do("wait 1"), "NameFired") == [15, 30, 45, 60]


def test_a_circle_through_an_event_ends_within_its_tick(arena):
    switch = 'switch = [{ name = "s", at = [3, 15] }]'
    again = 'event = "SwitchUsed", repeats = true, resets = ["s"], fires = ["s"]'
    game = triggers(arena, again, more=switch).do("trigger s; wait 0.1")
    assert len(game.events("SwitchUsed")) == 2


def test_an_event_of_the_levels_start_counts_in_a_game_saved_before_its_first_tick(arena):
    level = """squadron = { middle = [9, 12], waves = [{ at = [21, 30, 6], formation = "s" }] }
        trigger = [{ event = "WaveStarted", fires = ["alarm"] }]
        message = [{ name = "alarm", text = "Wings" }]"""
    game = arena(goal="clear", more=level).do("save; load; wait 0.1")
    assert len(game.events("MessageShown")) == 1
