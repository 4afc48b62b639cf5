import pytest

from tests.sim.scenarios import boss_in_phase, boss_level, event_ticks, until, until_boss_mode


@pytest.mark.parametrize(("phase", "shots"), [(0, 3), (1, 3), (2, 5)])
def test_every_other_phase_widens_the_fan_by_a_shot_on_each_side(arena, phase, shots):
    game = until_boss_mode(boss_level(arena, "roc").do("god on"), "fighting")
    game.world.state.boss_states[0].phase = phase
    until(game, lambda game: game.world.state.bolts)
    assert len(game.world.state.bolts) == shots


@pytest.mark.parametrize(("phase", "seconds"), [(0, 2.8), (2, 2.0)])
def test_a_boss_shoots_more_often_in_a_later_phase(arena, phase, seconds):
    enemies = "[titan]\nspeed = 0\n[titan.boss]\nrest = 60"
    game = boss_in_phase(arena, "titan", phase, enemies=enemies, rules="[flyers]\nirregularity = 0")
    first, second, *_ = event_ticks(game.do("wait 8"), "Fired")
    assert second - first == round(seconds * 60)
