import pytest

from tests.sim.buildings import HALL, door, fired


def switch(arena, keys="", more=""):
    return arena(HALL, more=f'switch = [{{ at = [3, 10.2], fires = ["a"]{keys} }}]\n{more}')


def test_a_switch_is_used_once_from_within_reach(arena):
    game = switch(arena).do("teleport 3 7; press interact")
    assert fired(game) == []
    assert fired(game.do("teleport 3 8; press interact; wait 1.1; press interact")) == ["a"]


def test_a_switch_that_repeats_rests_between_uses(arena):
    game = switch(arena, ", repeats = true").do("teleport 3 8")
    assert fired(game.do("press interact; wait 0.5; press interact; wait 0.5; press interact")) == [
        "a",
        "a",
    ]


@pytest.mark.parametrize(("keys", "names"), [("", []), (", shootable = true", ["a"])])
def test_only_a_shootable_switch_answers_to_a_shot(arena, keys, names):
    assert fired(switch(arena, keys).aim_at(3, 10.2, 1.2).do("press fire")) == names


def test_a_burst_works_a_shootable_switch(arena):
    game = switch(arena, ", shootable = true").do("give grenade_launcher; equip grenade_launcher 4")
    game.do("press slot4; wait 0.5; teleport 3 6").aim_at(3, 9, 0)
    assert fired(game.do("press fire; wait 0.5")) == ["a"]


def test_no_switch_is_worked_through_a_shut_door(arena):
    game = switch(arena, ", shootable = true", door()).do("teleport 3 7.5").aim_at(3, 10.2, 1.2)
    assert fired(game.do("press interact; press fire")) == []
