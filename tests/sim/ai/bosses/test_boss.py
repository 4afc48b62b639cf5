import pytest

from tests.sim.scenarios import (
    aim_at_core,
    boss_in_phase,
    boss_level,
    boss_mode,
    event_ticks,
    until_boss_mode,
)

ROOTED_RAM = "[ram]\nspeed = 0"


@pytest.mark.parametrize(("phase", "seconds"), [(0, 4), (1, 4 / 1.35), (2, 4 / 1.7)])
def test_each_phase_shortens_the_rest_between_powers(arena, phase, seconds):
    game = until_boss_mode(boss_in_phase(arena, "ram", phase, enemies=ROOTED_RAM), "fighting")
    start = game.state["tick"]
    assert until_boss_mode(game, "signal").state["tick"] - start == round(seconds * 60)


def test_a_repeated_charge_has_a_shorter_signal(arena):
    game = boss_in_phase(arena, "ram", 1, enemies=f"{ROOTED_RAM}\n[ram.boss]\nduration = 0.5")
    until_boss_mode(game.do("teleport 31 32"), "power").do("teleport 55 55")
    until_boss_mode(game, "fighting")
    pairs = zip(event_ticks(game, "BossSignal"), event_ticks(game, "BossPower"), strict=True)
    assert [power - signal for signal, power in pairs] == [90, 63]


@pytest.mark.parametrize(("y", "signals"), [(56.5, 1), (57.5, 0)])
def test_a_boss_uses_its_power_only_within_32_metres(arena, y, signals):
    game = boss_in_phase(arena, "titan", 0, enemies="[titan]\nspeed = 0")
    assert len(game.do(f"teleport 31 {y}; wait 11").events("BossSignal")) == signals


def test_hits_on_the_weak_point_before_the_signal_do_not_count_toward_a_stun(arena):
    config = {"enemies": "[roc]\nspeed = 0", "weapons": "[pistol]\ndamage = 300\nspread = 0"}
    game = until_boss_mode(boss_level(arena, "roc", **config).do("god on"), "fighting")
    (hit,) = aim_at_core(game).do("press fire").events("Attack")
    assert (hit["weak_point"], hit["damage"]) == (True, 600)
    assert boss_mode(until_boss_mode(game, "signal").do("wait 2.1")) == "power"
