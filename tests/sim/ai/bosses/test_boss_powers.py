import math

import pytest

from tests.sim.scenarios import (
    BOSS_MAP,
    aim_at_core,
    boss_in_phase,
    boss_level,
    boss_mode,
    until,
    until_boss_mode,
)

HARMLESS_BOSS = "[{0}]\ndamage = 0\nspeed = 0\n[{0}.shot]\nrange = 0.1"


def jump_next_wave(game):
    """Jump, from the start of the map, as the next shock wave is about to arrive."""

    def is_wave_near(game):
        return any(not w.passed_player and w.radius > 17.4 for w in game.world.state.shock_waves)

    return until(game, is_wave_near).do("press jump; wait 0.6")


@pytest.mark.parametrize("kind", ["ram", "roc", "titan"])
def test_every_power_is_signalled_and_hurts_a_player_who_stands_still(arena, kind):
    quiet = HARMLESS_BOSS.format(kind).split("\n[ram.shot]")[0]
    game = until_boss_mode(boss_level(arena, kind, enemies=quiet), "power")
    (signal,), (power,) = game.events("BossSignal"), game.events("BossPower")
    assert power["tick"] - signal["tick"] >= 90
    assert game.player["health"] == 100
    assert game.do("wait 2.5").player["health"] <= 80
    assert not game.events("BossStunned")


def test_a_charge_that_is_dodged_ends_on_the_rock_and_stuns(arena):
    game = boss_level(arena, "ram", enemies="[ram]\nspeed = 0", weapons="[pistol]\nspread = 0")
    until_boss_mode(game.do("teleport 41 5"), "signal").do(
        "wait 1; hold right; wait 1.2; release right"
    )
    until_boss_mode(game, "stunned").do("wait 0.1")
    assert (game.player["health"], len(game.lying("ammo_pack"))) == (100, 1)
    x, y, _ = game.enemy["pos"]
    game.aim_at(x, y, 2.6).do("press fire")
    assert game.events("Attack")[0]["damage"] == 30


def test_hits_on_the_rocs_weak_point_during_the_signal_break_the_beam(arena):
    config = {
        "enemies": HARMLESS_BOSS.format("roc"),
        "weapons": "[pistol]\ndamage = 120\nspread = 0",
    }
    game = until_boss_mode(boss_level(arena, "roc", **config), "signal")
    height = game.enemy["pos"][2]
    aim_at_core(game).do("hold fire; wait 0.4; release fire; wait 2")
    assert (boss_mode(game), game.events("BossPower")) == ("stunned", [])
    assert game.enemy["pos"][2] < height - 3


def test_rock_stops_the_beam(arena):
    rows = BOSS_MAP.split()
    rows[-3] = rows[-4] = "." * 16 + "#" * 15
    game = boss_level(arena, "roc", floor="\n".join(rows), enemies=HARMLESS_BOSS.format("roc"))
    until_boss_mode(game, "signal").do("teleport 39 2.5")
    assert until_boss_mode(game, "fighting").player["health"] == 100


def test_jumping_every_shock_wave_stuns_the_titan(arena):
    game = until_boss_mode(
        boss_level(arena, "titan", enemies=HARMLESS_BOSS.format("titan")), "power"
    )
    jump_next_wave(jump_next_wave(game))
    assert (boss_mode(game), game.player["health"]) == ("stunned", 100)


@pytest.mark.parametrize("phase", [0, 1, 2])
def test_each_phase_repeats_a_charge_that_hit_nothing_once_more(arena, phase):
    game = boss_level(arena, "ram", enemies="[ram]\nspeed = 0\n[ram.boss]\nduration = 0.5")
    until_boss_mode(game, "fighting").do("teleport 31 32")
    game.world.state.boss_states[0].phase = phase
    until_boss_mode(game, "power").do("teleport 55 55")  # beyond all three runs
    until_boss_mode(game, "fighting")
    assert len(game.events("BossPower")) == phase + 1


@pytest.mark.parametrize(("edge", "after"), [("#", "stunned"), ("=", "fighting")])
def test_a_wall_stuns_a_charging_boss_and_the_seas_edge_only_stops_it(arena, edge, after):
    rows = BOSS_MAP.split()
    rows[-3] = edge * 31
    game = boss_level(arena, "ram", floor="\n".join(rows), enemies="[ram]\nspeed = 0")
    until_boss_mode(game.do("teleport 31 9"), "power").do("teleport 55 55")
    until(game, lambda game: boss_mode(game) != "power")
    assert (boss_mode(game), game.enemy["pos"][1]) == (after, pytest.approx(8.5, abs=1))


@pytest.mark.parametrize(("phase", "waves"), [(0, 2), (1, 3), (3, 5)])
def test_each_phase_adds_a_shock_wave(arena, phase, waves):
    game = boss_in_phase(arena, "titan", phase, enemies=HARMLESS_BOSS.format("titan"))
    until_boss_mode(until_boss_mode(game, "power"), "fighting")
    assert len(game.events("BossPower")) == waves


def test_outrunning_the_shock_waves_is_safe_but_does_not_stun(arena):
    config = {"enemies": HARMLESS_BOSS.format("titan"), "rules": "[bosses]\nquake_reach = 10"}
    game = until_boss_mode(boss_level(arena, "titan", **config), "power")
    until(game, lambda game: boss_mode(game) != "power")
    assert (boss_mode(game), game.player["health"]) == ("fighting", 100)


@pytest.mark.parametrize(("phase", "speed"), [(0, 7.0), (2, 8.4)])
def test_the_beam_chases_the_player_faster_in_a_later_phase(arena, phase, speed):
    game = until_boss_mode(boss_in_phase(arena, "roc", phase), "power")
    boss = game.world.state.boss_states[0]
    before = boss.aim
    game.do("wait 0.5")
    assert math.dist(before, boss.aim) == pytest.approx(speed / 2)


@pytest.mark.parametrize(("delay", "follows"), [(0.9, True), (1.0, False)])
def test_a_charges_aim_locks_just_before_it_starts(arena, delay, follows):
    game = until_boss_mode(boss_level(arena, "ram", enemies="[ram]\nspeed = 0"), "signal")
    until_boss_mode(game.do(f"wait {delay}; teleport 55 25"), "power")
    assert game.world.enemies.facing[0] == pytest.approx(1 if follows else -1j)


def test_a_charge_that_hits_throws_the_player_aside(arena):
    game = boss_level(arena, "ram", enemies="[ram]\nspeed = 0").do("wait 1.1; teleport 31 12")
    until(game, lambda game: game.events("Damage")).do("wait 0.5")
    assert abs(game.pos[0] - 31) > 3


@pytest.mark.parametrize(("step", "signals"), [("1", 1), ("2", 0)])
def test_a_boss_starts_no_charge_that_a_ledge_would_stop_short(arena, step, signals):
    heights = "\n".join(["0" * 31] * 25 + [step * 31] * 6)
    game = boss_level(arena, "ram", height=heights, enemies="[ram]\nspeed = 0").do("wait 8")
    assert len(game.events("BossSignal")) == signals


def test_a_failed_counter_does_not_spoil_the_next_one(arena):
    game = boss_level(arena, "titan", enemies=HARMLESS_BOSS.format("titan"))
    until_boss_mode(until_boss_mode(game, "power"), "fighting")
    assert game.do("wait 1").player["health"] == 60
    jump_next_wave(jump_next_wave(game))
    assert (boss_mode(game), game.player["health"]) == ("stunned", 60)


def test_jumping_all_but_the_last_shock_wave_does_not_stun(arena):
    game = boss_level(arena, "titan", enemies=HARMLESS_BOSS.format("titan"))
    until_boss_mode(jump_next_wave(game), "fighting")
    assert (game.events("BossStunned"), game.player["health"]) == ([], 80)


@pytest.mark.parametrize(("jump", "health"), [(3, 55), (6, 100)])
def test_a_charge_passes_under_a_player_who_is_above_the_boss(arena, jump, health):
    config = {"enemies": "[ram]\nspeed = 0", "player": f"[movement]\njump_height = {jump}"}
    game = boss_level(arena, "ram", **config).do("wait 1.1; teleport 31 12")
    assert until_boss_mode(game, "power").do("press jump; wait 0.9").player["health"] == health


def test_hits_on_the_rocs_body_do_not_break_the_beam(arena):
    config = {"enemies": "[roc]\nspeed = 0", "weapons": "[pistol]\ndamage = 600\nspread = 0"}
    game = until_boss_mode(boss_level(arena, "roc", **config).do("god on"), "signal")
    x, y, z = game.enemy["pos"]
    (hit,) = game.aim_at(x, y, z + 3).do("press fire").events("Attack")
    assert (hit["weak_point"], hit["damage"]) == (False, 600)
    assert boss_mode(game.do("wait 2.1")) == "power"


def test_shock_waves_are_sent_at_a_player_who_hides_under_a_low_roof(arena):
    roof = "slab = [{ area = [0, 0, 42, 12], bottom = 3, top = 3.5 }]"
    game = arena(more=roof, enemies="[titan.boss]\nrest = 0.1\nentrance = 0.1\nsignal = 0.1")
    assert game.do("spawn titan 21 15; wait 1.5").player["health"] == 80


@pytest.mark.parametrize(("damage", "mode"), [(787, "signal"), (788, "stunned")])
def test_a_beam_takes_more_to_break_in_a_later_phase(arena, damage, mode):
    game = boss_in_phase(arena, "roc", 1, enemies="[roc.boss]\nentrance = 0.2\nrest = 0.2")
    until_boss_mode(game, "signal").world.state.boss_states[0].core_damage = damage
    assert boss_mode(game.do("wait 0.1")) == mode
