"""Damage a second, the ammunition economy, and growth with weapon levels."""

import pytest

from fps.balance import sampling
from fps.balance.measurements import MeasurementKey
from fps.balance.trials.damage import DamageTrial, GrowthTrial, LootTrial
from fps.content.schema.attacks import StatusEffect
from tests.balance.setups import measured, setup_for

PISTOL_RATE = 12 * 15 / (11 * 0.3 + 1.5)


def rate(measure, *names, distance=10, **keys):
    return measured(DamageTrial(setup_for(*names, **keys), measure, distance, 50))[measure].value


def test_damage_and_economy_follow_from_the_rounds_that_land():
    results = measured(DamageTrial(setup_for(), "sustained_damage", 10, 50))
    assert rate("burst_damage") == pytest.approx(15 / 0.3)
    assert results["sustained_damage"].value == pytest.approx(PISTOL_RATE)
    assert results["load_damage"].value == pytest.approx(192 * 15)
    assert results["load_time"].value == pytest.approx(16 * 4.8)
    assert results["ammo_pack_damage"].value == pytest.approx(30 * 15)
    assert 0.1 * 30 < measured(LootTrial(setup_for()))["looted_rounds"].value < 0.3 * 30


def test_a_shot_that_costs_several_rounds_does_less_for_each():
    results = measured(DamageTrial(setup_for(rounds=3), "sustained_damage", 10, 50))
    assert results["damage_per_round"].value == pytest.approx(15 / 3)


def test_splash_counts_against_a_pack():
    one, pack = (rate(name, "grenade_launcher") for name in ("sustained_damage", "pack_damage"))
    assert 3 * one < pack < 6 * one


@pytest.mark.parametrize(
    ("measure", "keys", "targets_hit"),
    [
        ("line_damage", {}, 1),
        ("line_damage", {"pierce": 2}, 3),
        ("crowd_damage", {"pierce": 2}, 1),
        ("crowd_damage", {"chain": 2, "chain_range": 6, "chain_factor": 0.5}, 1.75),
        ("crowd_damage", {"chain": 2, "chain_range": 3}, 1),
        ("pack_damage", {"cone": 30}, 6),
    ],
)
def test_pierce_chains_and_cones_count_in_the_formation_that_suits_them(measure, keys, targets_hit):
    assert rate(measure, spread=0, **keys) == pytest.approx(targets_hit * PISTOL_RATE, rel=0.01)


def test_a_burn_adds_its_own_rate_and_does_not_stack():
    burn = StatusEffect(kind="burn", damage=8, time=30)
    assert rate("sustained_damage", effects=[burn]) == pytest.approx(PISTOL_RATE + 8, abs=0.3)


def test_growth_runs_to_the_last_level():
    (results,) = sampling.measure([GrowthTrial(setup_for())])
    first, last = (results[MeasurementKey("level_damage", weapon_level=n)].value for n in (1, 50))
    assert last / first == pytest.approx(1.98, rel=0.01)
    assert results[MeasurementKey("level_xp", weapon_level=50)].value == 343_000
    minutes = results[MeasurementKey("level_time", weapon_level=50)].value
    assert 343_000 / last < minutes * 60 < 343_000 / first


def test_a_reload_of_many_hours_is_not_played_tick_by_tick():
    slow = {"magazine": 1000, "rounds": 1000, "reload_rounds": 1, "reload_time": 60}
    assert rate("sustained_damage", spread=0, **slow) == pytest.approx(15 / 60_000, rel=0.01)
