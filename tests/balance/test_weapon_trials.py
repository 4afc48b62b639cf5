import math

import pytest
from msgspec.structs import replace

from fps.balance import firing_lane, weapon_trials
from fps.balance.firing_lane import POST, Lane, fitted
from fps.balance.measurements import DISTANCES, NEVER, Key, Reading
from fps.sim.state import events
from fps.sim.state.commands import Button, Command
from tests.arena import shipped


def tuned(weapon="pistol", enemy=None, health=None, **keys):
    tuning = shipped().tuning
    target = tuning.enemies[enemy] if enemy else POST
    target = replace(target, health=health or target.health)
    return fitted(tuning, replace(tuning.weapons[weapon], **keys), target)


@pytest.fixture
def near(monkeypatch):
    monkeypatch.setattr(weapon_trials, "DISTANCES", (10,))


@pytest.mark.parametrize(
    ("weapon", "enemy", "count"),
    [
        ("pistol", "soldier", 1),
        ("smg", "titan", 1),
        ("shotgun", "roc", 1),
        ("grenade_launcher", "tank", 6),
    ],
)
def test_a_lane_goes_tick_for_tick_as_the_whole_game_does(weapon, enemy, count):
    tuning = tuned(weapon, enemy, 10_000, magazine=3, reload_time=0.5)
    quick, whole = (Lane(tuning, 15, 3, count) for _ in range(2))
    damage = 0
    for _ in range(240):
        quick.step()
        command = Command(quick.world.player.yaw, quick.world.player.pitch, Button.FIRE)
        damage += sum(it.damage for it in whole.game.step(command) if isinstance(it, events.Attack))
        assert (quick.damage, quick.gun) == (damage, whole.gun)
    assert quick.world.enemies.health.tolist() == whole.world.enemies.health.tolist()
    assert damage > 0
    assert quick.rounds > 3


def test_the_time_to_kill_is_what_a_script_sees(arena, near):
    game = arena(weapons="[pistol]\nspread = 0\nmagazine = 3")
    game.do("spawn basic 21 11 still; look 20 0; hold fire; wait 3")
    seconds = (game.events("EnemyKilled")[0]["tick"] - game.events("Shot")[0]["tick"]) / 60
    figures = weapon_trials.kills(tuned("pistol", "basic", spread=0, magazine=3))
    assert figures[Key("time_to_kill", distance=10)].value == pytest.approx(seconds)
    assert seconds == pytest.approx(2 * 0.3 + 1.5)
    assert figures[Key("rounds_to_kill", distance=10)] == Reading(4)


def test_a_weapon_never_kills_beyond_its_range_and_slowly_near_it():
    figures = weapon_trials.kills(tuned("shotgun", "basic"))
    times = [figures[Key("time_to_kill", distance=at)] for at in DISTANCES]
    assert (times[0], times[3:]) == (Reading(0), [NEVER, NEVER])
    assert times[2].value > 2


def test_a_grenade_is_lobbed_onto_a_far_target_and_takes_its_time():
    figures = weapon_trials.kills(tuned("grenade_launcher", "fast", spread=0, splash_radius=0))
    flight = 49.3 / (26 * math.cos(math.radians(19.6)))  # to its nose, by the low arc
    assert figures[Key("time_to_kill", distance=50)].value == pytest.approx(flight, abs=0.03)


@pytest.mark.parametrize("keys", [{"damage": 0}, {"projectile_speed": 1.0}, {"range": 2.0}])
def test_a_weapon_that_cannot_hurt_never_kills(near, keys):
    assert set(weapon_trials.kills(tuned("pistol", "basic", **keys)).values()) == {NEVER}


def test_a_long_fight_is_stopped_and_its_end_is_only_estimated(near):
    figures = weapon_trials.kills(tuned("pistol", "tank", 1_000_000, fire_interval=60.0, spread=0))
    assert figures[Key("time_to_kill", distance=10)].text("s") == "over 30 s"
    assert figures[Key("estimated_time", distance=10)].value == pytest.approx(60 * 1e6 / 15)
    assert figures[Key("estimated_rounds", distance=10)].value == pytest.approx(1e6 / 15)


def test_a_storm_of_pellets_is_stopped_by_its_cost(near):
    storm = {"fire_interval": 0.005, "pellets": 100, "magazine": 10**6, "damage": 1}
    time = weapon_trials.kills(tuned("pistol", "tank", 10**6, **storm))[
        Key("time_to_kill", distance=10)
    ]
    assert time.result == "over"
    assert time.value < 1


def test_damage_and_economy_follow_from_the_rounds_that_land(near):
    figures = {
        (it.measure, it.distance): v.value for it, v in weapon_trials.damage(tuned()).items()
    }
    assert figures["burst_damage", 10] == pytest.approx(15 / 0.3)
    assert figures["sustained_damage", 10] == pytest.approx(12 * 15 / (11 * 0.3 + 1.5))
    assert figures["load_damage", 0] == pytest.approx(192 * 15)
    assert figures["load_time", 0] == pytest.approx(16 * 4.8)
    assert figures["ammo_pack_damage", 0] == pytest.approx(30 * 15)
    assert 0.1 * 30 < figures["looted_rounds", 0] < 0.3 * 30


def test_splash_counts_against_a_pack(near):
    figures = weapon_trials.damage(tuned("grenade_launcher"))
    one, pack = (figures[Key(name, distance=10)] for name in ("sustained_damage", "pack_damage"))
    assert 3 * one.value < pack.value < 6 * one.value


def test_growth_runs_to_the_last_level():
    figures = weapon_trials.growth(tuned())
    first, last = (figures[Key("level_damage", weapon_level=level)].value for level in (1, 50))
    assert last / first == pytest.approx(1.98, rel=0.01)
    assert figures[Key("level_xp", weapon_level=50)].value == 343_000
    assert 343_000 / last < figures[Key("level_time", weapon_level=50)].value * 60 < 343_000 / first


def test_a_grenade_that_cannot_reach_is_thrown_as_far_as_it_goes():
    weapon = replace(shipped().tuning.weapons["grenade_launcher"], projectile_speed=5)
    assert firing_lane.aim((0, 0, 0), (0, 50, 0), weapon) == pytest.approx((0, 45))
