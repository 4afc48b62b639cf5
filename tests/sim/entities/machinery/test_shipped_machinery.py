"""The set pieces of the campaign's last two levels."""

from fps.sim.entities.machinery import signals
from tests.sim.scenarios import until


def is_on(world, table, name):
    things = [one for one in world.terrain.wiring.by_name[name] if one.table == table]
    return all(signals.is_fired(world, one) for one in things)


def test_the_rims_shutters_take_turns_and_a_fire_warns_before_they_open(arena):
    game, seen = arena().do("level rim; god on"), []
    for seconds in (1, 7.5, 2.5, 7.5, 2.5):
        world = game.do(f"wait {seconds}").world
        shut = [bank for bank in ("west", "east") if is_on(world, "door", bank)]
        seen.append((*shut, is_on(world, "light", f"{shut[0]}_flares")))
    assert seen == [
        ("west", False),
        ("west", True),
        ("east", False),
        ("east", True),
        ("west", False),
    ]


def test_each_phase_of_the_heart_breaks_another_part_of_its_arena(arena):
    game = arena().do("level heart; god on; teleport 73 59 4; give relic 2; wait 0.1")
    world = game.world
    spec = world.tuning.enemies["titan"]
    breaks = ("collapse", "first_break"), ("pool", "second_break"), ("collapse", "third_break")
    assert len(spec.boss.phases) == len(breaks)
    for phase, share in enumerate(spec.boss.phases):
        assert not is_on(world, *breaks[phase])
        world.enemies.health[world.enemies.bosses[0]] = spec.health * share - 1
        until(game, lambda game, phase=phase: is_on(game.world, *breaks[phase]), seconds=8)
        assert not any(is_on(world, *later) for later in breaks[phase + 1 :])
