import pytest

from fps.sim.combat import hit_detection
from tests.arena import field
from tests.sim.test_flyers import until

ROWS = field(31, 31).split()
YARD = "\n".join([*ROWS[:-1], ROWS[-1].replace(".@", "M@")])
HARMLESS = "[{0}]\ndamage = 0\nspeed = 0\n[{0}.shot]\nrange = 0.1"


def lair(arena, kind, after=1, floor=YARD, **config):
    boss = f'boss = {{ kind = "{kind}", after = {after}, lairs = [[31, 25], [31, 55]] }}'
    return arena(floor, goal="monument", more=boss, **config)


def mode(game):
    return game.world.state.duels[0].mode if game.world.state.duels else None


def reach(game, wanted):
    return until(game, lambda game: mode(game) == wanted)


def aim_at_core(game):
    enemies = game.world.enemies
    return game.aim_at(*hit_detection.centre(enemies, 0, enemies.spec(0).weak_point))


def test_a_boss_comes_after_its_time_to_the_nearest_lair_that_is_not_on_the_player(arena):
    game = lair(arena, "ram", after=5).do("teleport 31 27; wait 4.95")
    assert not game.enemies
    (arrival,) = game.do("wait 0.1").events("BossArrived")
    assert (arrival["id"], arrival["pos"]) == (game.enemy["id"], [31, 55, 0])


def test_both_relics_bring_it_early_and_the_monument_is_sealed_until_it_dies(arena):
    game = lair(arena, "ram", after=500, weapons="[pistol]\ndamage = 99999")
    game.do("give relic 2; hold left; wait 0.5")
    assert (len(game.enemies), game.refusals()) == (1, ["monument_sealed"])
    assert game.do("press fire").enemy["health"] == 13000  # nothing hurts it during its entrance
    game.do("wait 2.2; press fire; wait 0.1")
    assert (game.state["status"], len(game.events("SealBroken"))) == ("won", 1)


def test_a_boss_takes_half_from_auto_aim_and_double_on_its_core(arena):
    game = arena(weapons="[pistol]\ndamage = 20\nspread = 0").do("spawn titan 21 15 still")
    game.do("look 20 10; wait 0.1; press fire; wait 0.4")
    game.aim_at(21, 15, 3.3).do("press fire; wait 0.4")
    aim_at_core(game).do("press fire")
    assert [event["damage"] for event in game.events("Attack")] == [10, 20, 40]


def test_each_phase_comes_once_with_its_summons_and_gifts(arena):
    game = lair(arena, "ram", weapons="[pistol]\ndamage = 9000").do("god on; wait 3.6")
    game.do("look 25 0; wait 0.1; press fire; wait 0.4; look 25 0")
    assert [event["phase"] for event in game.events("BossPhase")] == [2]
    assert [enemy["kind"] for enemy in game.enemies] == ["ram", "fast", "fast", "fast"]
    assert len(game.lying("ammo_pack")) == 2


@pytest.mark.parametrize("kind", ["ram", "roc", "titan"])
def test_every_power_is_signalled_and_hurts_one_who_stands_still(arena, kind):
    quiet = HARMLESS.format(kind).split("\n[ram.shot]")[0]
    game = reach(lair(arena, kind, enemies=quiet), "power")
    (signal,), (power,) = game.events("BossSignal"), game.events("BossPower")
    assert power["tick"] - signal["tick"] >= 90
    assert game.player["health"] == 100
    assert game.do("wait 2.5").player["health"] <= 80
    assert not game.events("BossStunned")


def test_a_charge_that_is_dodged_ends_on_the_rock_and_stuns(arena):
    game = lair(arena, "ram", enemies="[ram]\nspeed = 0", weapons="[pistol]\nspread = 0")
    reach(game.do("teleport 41 5"), "signal").do("wait 1; hold right; wait 1.2; release right")
    reach(game, "stunned").do("wait 0.1")
    assert (game.player["health"], len(game.lying("ammo_pack"))) == (100, 1)
    x, y, _ = game.enemy["pos"]
    game.aim_at(x, y, 2.6).do("press fire")
    assert game.events("Attack")[0]["damage"] == 30


def test_hits_on_her_core_during_the_signal_break_the_beam(arena):
    config = {"enemies": HARMLESS.format("roc"), "weapons": "[pistol]\ndamage = 120\nspread = 0"}
    game = reach(lair(arena, "roc", **config), "signal")
    height = game.enemy["pos"][2]
    aim_at_core(game).do("hold fire; wait 0.4; release fire; wait 2")
    assert (mode(game), game.events("BossPower")) == ("stunned", [])
    assert game.enemy["pos"][2] < height - 3


def test_rock_stops_the_beam(arena):
    rows = YARD.split()
    rows[-3] = rows[-4] = "." * 16 + "#" * 15
    game = lair(arena, "roc", floor="\n".join(rows), enemies=HARMLESS.format("roc"))
    reach(game, "signal").do("teleport 39 2.5")
    assert reach(game, "fighting").player["health"] == 100


def test_jumping_every_wave_tires_the_titan(arena):
    game = reach(lair(arena, "titan", enemies=HARMLESS.format("titan")), "power")
    for _ in range(2):
        until(
            game,
            lambda game: any(not q.passed and q.radius > 17.4 for q in game.world.state.quakes),
        )
        game.do("press jump; wait 0.6")
    assert (mode(game), game.player["health"]) == ("stunned", 100)


@pytest.mark.parametrize(("phase", "shots"), [(0, 3), (1, 3), (2, 5)])
def test_every_other_phase_widens_the_fan_by_a_shot_on_each_side(arena, phase, shots):
    game = reach(lair(arena, "roc").do("god on"), "fighting")
    game.world.state.duels[0].phase = phase
    until(game, lambda game: game.world.state.bolts)
    assert len(game.world.state.bolts) == shots


@pytest.mark.parametrize("phase", [0, 1, 2])
def test_each_phase_repeats_a_charge_that_met_nothing_once_more(arena, phase):
    game = lair(arena, "ram", enemies="[ram]\nspeed = 0\n[ram.boss]\nduration = 0.5")
    reach(game, "fighting").do("teleport 31 32")
    game.world.state.duels[0].phase = phase
    reach(game, "power").do("teleport 55 55")  # beyond all three runs
    reach(game, "fighting")
    assert len(game.events("BossPower")) == phase + 1
