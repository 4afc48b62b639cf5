"""One press, a weakened pack, and a pack held back."""

import pytest

from fps.balance.trials import support
from fps.content.schema.attacks import StatusEffect
from tests.balance.setups import measured, setup_for


def held_back(**keys):
    return support.HoldTrial(support.hold_setup(setup_for(spread=0, **keys))).play(0)[0]


def test_one_press_counts_a_whole_burst_and_the_whole_of_its_burn():
    burn = StatusEffect(kind="burn", damage=10, time=3)
    setup = setup_for(spread=0, trigger="burst", burst=3, burst_interval=0.1, effects=[burn])
    results = measured(support.PressTrial(setup))
    assert results["press_damage"].value == pytest.approx(3 * 15 + 10 * 3.2, abs=1)
    assert results["damage_boost"].value == 0


def test_weakening_is_the_extra_damage_over_the_time_and_the_targets_that_it_covers():
    brittle = StatusEffect(kind="brittle", factor=2, time=support.BOOST_SECONDS / 2)
    for keys, share_hit in (({"cone": 45}, 1), ({}, 1 / 6)):
        results = measured(support.PressTrial(setup_for(spread=0, effects=[brittle], **keys)))
        assert results["damage_boost"].value == pytest.approx(50 * share_hit)


def test_a_stunned_pack_is_held_back_until_its_last_stun_ends():
    stun = StatusEffect(kind="stun", time=5)
    last_shot = 11 * 0.3
    assert held_back(cone=45, effects=[stun]) == pytest.approx(last_shot + 5, abs=0.3)


def test_slowing_and_knockback_hold_a_pack_back_and_damage_does_not():
    slow = StatusEffect(kind="slow", factor=0.25, time=60)
    free_walk = (support.HOLD_DISTANCE - support.ARRIVAL_DISTANCE) / support.WALKER.speed
    assert held_back(cone=45, effects=[slow]) == pytest.approx(3 * free_walk, abs=0.5)
    assert held_back(cone=45, knockback=5) > 0.5
    assert held_back(cone=45, damage=1000) == 0


def test_a_storm_of_pellets_is_cut_short_and_gives_a_lower_bound():
    storm = setup_for(pellets=100, fire_interval=0.005, magazine=10**6, knockback=1)
    trial = support.HoldTrial(support.hold_setup(storm))
    assert [figure.result for figure in trial.figures(trial.play(0)).values()] == ["over"]
