"""The time and the rounds that a kill takes."""

import math

import pytest

from fps.balance.measurements import NEVER, Measurement
from fps.balance.trials.kills import KillTrial
from fps.content.schema.attacks import StatusEffect
from tests.arena import shipped
from tests.balance.setups import measured, setup_for


def kill(*names, distance=10, from_behind=False, **keys):
    return measured(KillTrial(setup_for(*names, **keys), distance, from_behind))


def test_the_time_to_kill_matches_a_scripted_game(arena):
    game = arena(weapons="[pistol]\nspread = 0\nmagazine = 3")
    game.do("spawn basic 21 11 still; look 20 0; hold fire; wait 3")
    seconds = (game.events("EnemyKilled")[0]["tick"] - game.events("Shot")[0]["tick"]) / 60
    results = kill("pistol", "basic", spread=0, magazine=3)
    assert results["time_to_kill"].value == pytest.approx(seconds)
    assert seconds == pytest.approx(2 * 0.3 + 1.5)
    assert results["rounds_to_kill"] == Measurement(4)


@pytest.mark.parametrize(
    ("keys", "seconds", "rounds"),
    [
        ({"trigger": "semi"}, 3 * 0.3, 4),
        ({"trigger": "burst", "burst": 2, "burst_interval": 0.1}, 0.1 + 0.3 + 0.1, 4),
        ({"trigger": "charge", "charge_time": 0.5, "damage": 60, "rounds": 3}, 0.5, 3),
        ({"magazine": 2, "reload_rounds": 1, "reload_time": 1}, 0.3 + 2 * 1 + 0.3, 4),
        ({"effects": [StatusEffect(kind="brittle", factor=3, time=1)]}, 0.3, 2),
    ],
)
def test_triggers_reloads_and_statuses_count_in_a_kill(keys, seconds, rounds):
    results = kill("pistol", "basic", spread=0, **keys)
    assert results["time_to_kill"].value == pytest.approx(seconds, abs=0.02)
    assert results["rounds_to_kill"] == Measurement(rounds)


def test_a_weapon_that_only_burns_kills_by_its_burn():
    burn = StatusEffect(kind="burn", damage=30, time=5)
    time = kill("pistol", "basic", spread=0, damage=0, effects=[burn])["time_to_kill"]
    assert 60 / 30 <= time.value <= 60 / 30 + shipped().tuning.rules.combat.pulse


def test_armour_stops_a_bullet_from_the_front_but_not_from_behind_or_if_it_pierces():
    assert kill("pistol", "bulwark", damage=999)["time_to_kill"] == NEVER
    assert kill("pistol", "bulwark", damage=999, from_behind=True) == {"flank_time": Measurement(0)}
    assert kill("pistol", "bulwark", damage=999, pierce=1)["time_to_kill"] == Measurement(0)


def test_a_weapon_never_kills_beyond_its_range_and_slowly_near_it():
    near, far, beyond = (kill("shotgun", "basic", distance=d)["time_to_kill"] for d in (5, 20, 30))
    assert (near, beyond) == (Measurement(0), NEVER)
    assert far.value - far.uncertainty > 2
    assert far.uncertainty > 0


def test_a_grenade_is_lobbed_onto_a_far_target_and_takes_its_time():
    results = kill("grenade_launcher", "fast", distance=50, spread=0, splash_radius=0)
    flight = 49.3 / (26 * math.cos(math.radians(19.6)))  # to the target's front, by the low arc
    assert results["time_to_kill"].value == pytest.approx(flight, abs=0.03)


@pytest.mark.parametrize("keys", [{"damage": 0}, {"projectile_speed": 1.0}, {"range": 2.0}])
def test_a_weapon_that_cannot_hurt_never_kills(keys):
    assert set(kill("pistol", "basic", **keys).values()) == {NEVER}


def test_a_long_fight_is_stopped_and_its_end_is_only_estimated():
    results = kill("pistol", "tank", 1_000_000, fire_interval=60.0, spread=0)
    assert results["time_to_kill"].format("s") == "over 30 s"
    assert results["estimated_time"].value == pytest.approx(60 * 1e6 / 15)
    assert results["estimated_rounds"].value == pytest.approx(1e6 / 15)


def test_a_fight_with_very_many_pellets_is_stopped_by_its_cost():
    rapid_fire = {"fire_interval": 0.005, "pellets": 100, "magazine": 10**6, "damage": 1}
    time = kill("pistol", "tank", 10**6, **rapid_fire)["time_to_kill"]
    assert time.result == "over"
    assert time.value < 1
