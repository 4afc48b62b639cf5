"""The weapon trials, and the firing lane that they run in."""

import math

import pytest
from fps.balance.firing_lane import DUMMY, FiringLane, lane_tuning
from msgspec.structs import replace

from fps.balance import firing_lane, weapon_trials
from fps.balance.measurements import DISTANCES, NEVER, Measurement, MeasurementKey
from fps.sim.state import events
from fps.sim.state.commands import Button, Command
from tests.arena import shipped


def tuning_for(weapon="pistol", enemy=None, health=None, **keys):
    tuning = shipped().tuning
    target = tuning.enemies[enemy] if enemy else DUMMY
    target = replace(target, health=health or target.health)
    return lane_tuning(tuning, replace(tuning.weapons[weapon], **keys), target)


@pytest.fixture
def only_10_metres(monkeypatch):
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
def test_a_lane_matches_the_whole_simulation_on_every_tick(weapon, enemy, count):
    tuning = tuning_for(weapon, enemy, 10_000, magazine=3, reload_time=0.5)
    lane, reference = (FiringLane(tuning, 15, 3, count) for _ in range(2))
    damage = 0
    for _ in range(240):
        lane.step()
        command = Command(lane.world.player.yaw, lane.world.player.pitch, Button.FIRE)
        damage += sum(
            event.damage
            for event in reference.game.step(command)
            if isinstance(event, events.Attack)
        )
        assert (lane.damage, lane.gun) == (damage, reference.gun)
    assert lane.world.enemies.health.tolist() == reference.world.enemies.health.tolist()
    assert damage > 0
    assert lane.rounds_fired > 3


def test_the_time_to_kill_matches_a_scripted_game(arena, only_10_metres):
    game = arena(weapons="[pistol]\nspread = 0\nmagazine = 3")
    game.do("spawn basic 21 11 still; look 20 0; hold fire; wait 3")
    seconds = (game.events("EnemyKilled")[0]["tick"] - game.events("Shot")[0]["tick"]) / 60
    results = weapon_trials.measure_kills(tuning_for("pistol", "basic", spread=0, magazine=3))
    assert results[MeasurementKey("time_to_kill", distance=10)].value == pytest.approx(seconds)
    assert seconds == pytest.approx(2 * 0.3 + 1.5)
    assert results[MeasurementKey("rounds_to_kill", distance=10)] == Measurement(4)


def test_a_weapon_never_kills_beyond_its_range_and_slowly_near_it():
    results = weapon_trials.measure_kills(tuning_for("shotgun", "basic"))
    times = [results[MeasurementKey("time_to_kill", distance=distance)] for distance in DISTANCES]
    assert (times[0], times[3:]) == (Measurement(0), [NEVER, NEVER])
    assert times[2].value > 2


def test_a_grenade_is_lobbed_onto_a_far_target_and_takes_its_time():
    results = weapon_trials.measure_kills(
        tuning_for("grenade_launcher", "fast", spread=0, splash_radius=0)
    )
    flight = 49.3 / (26 * math.cos(math.radians(19.6)))  # to the target's front, by the low arc
    assert results[MeasurementKey("time_to_kill", distance=50)].value == pytest.approx(
        flight, abs=0.03
    )


@pytest.mark.parametrize("keys", [{"damage": 0}, {"projectile_speed": 1.0}, {"range": 2.0}])
def test_a_weapon_that_cannot_hurt_never_kills(only_10_metres, keys):
    assert set(weapon_trials.measure_kills(tuning_for("pistol", "basic", **keys)).values()) == {
        NEVER
    }


def test_a_long_fight_is_stopped_and_its_end_is_only_estimated(only_10_metres):
    results = weapon_trials.measure_kills(
        tuning_for("pistol", "tank", 1_000_000, fire_interval=60.0, spread=0)
    )
    assert results[MeasurementKey("time_to_kill", distance=10)].format("s") == "over 30 s"
    assert results[MeasurementKey("estimated_time", distance=10)].value == pytest.approx(
        60 * 1e6 / 15
    )
    assert results[MeasurementKey("estimated_rounds", distance=10)].value == pytest.approx(1e6 / 15)


def test_a_fight_with_very_many_pellets_is_stopped_by_its_cost(only_10_metres):
    rapid_fire = {"fire_interval": 0.005, "pellets": 100, "magazine": 10**6, "damage": 1}
    time = weapon_trials.measure_kills(tuning_for("pistol", "tank", 10**6, **rapid_fire))[
        MeasurementKey("time_to_kill", distance=10)
    ]
    assert time.result == "over"
    assert time.value < 1


def test_damage_and_economy_follow_from_the_rounds_that_land(only_10_metres):
    results = {
        (key.measure, key.distance): found.value
        for key, found in weapon_trials.measure_damage(tuning_for()).items()
    }
    assert results["burst_damage", 10] == pytest.approx(15 / 0.3)
    assert results["sustained_damage", 10] == pytest.approx(12 * 15 / (11 * 0.3 + 1.5))
    assert results["load_damage", 0] == pytest.approx(192 * 15)
    assert results["load_time", 0] == pytest.approx(16 * 4.8)
    assert results["ammo_pack_damage", 0] == pytest.approx(30 * 15)
    assert 0.1 * 30 < results["looted_rounds", 0] < 0.3 * 30


def test_splash_counts_against_a_pack(only_10_metres):
    results = weapon_trials.measure_damage(tuning_for("grenade_launcher"))
    one, pack = (
        results[MeasurementKey(name, distance=10)] for name in ("sustained_damage", "pack_damage")
    )
    assert 3 * one.value < pack.value < 6 * one.value


def test_growth_runs_to_the_last_level():
    results = weapon_trials.measure_growth(tuning_for())
    first, last = (
        results[MeasurementKey("level_damage", weapon_level=level)].value for level in (1, 50)
    )
    assert last / first == pytest.approx(1.98, rel=0.01)
    assert results[MeasurementKey("level_xp", weapon_level=50)].value == 343_000
    assert (
        343_000 / last
        < results[MeasurementKey("level_time", weapon_level=50)].value * 60
        < 343_000 / first
    )


def test_a_grenade_that_cannot_reach_is_thrown_as_far_as_it_goes():
    weapon = replace(shipped().tuning.weapons["grenade_launcher"], projectile_speed=5)
    assert firing_lane.aim_angles((0, 0, 0), (0, 50, 0), weapon) == pytest.approx((0, 45))
