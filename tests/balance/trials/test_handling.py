"""A weapon's trigger, reload and zoom, and a streak of weak-point kills."""

import pytest

from fps.balance.measurements import NEVER
from fps.balance.trials.handling import STREAK_KILLS, CoreStreakTrial, HandlingTrial
from tests.balance.setups import measured, setup_for


@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ({}, [0, 0, 1.5, 1.5, 1]),
        ({"projectile_speed": 39.1}, [0, 0.5, 1.5, 1.5, 1]),
        ({"trigger": "charge", "charge_time": 1, "zoom": 4}, [1, 1, 2.5, 1.5, 4]),
        ({"reload_rounds": 1, "reload_time": 0.25}, [0, 0, 0.25, 12 * 0.25, 1]),
    ],
)
def test_handling_gives_the_first_shot_and_hit_both_reload_times_and_the_zoom(keys, expected):
    results = measured(HandlingTrial(setup_for(**keys)))
    assert [found.value for found in results.values()] == pytest.approx(expected, abs=0.02)


def test_a_weapon_that_reloads_on_a_weak_point_kill_never_stops_in_a_streak():
    def streak(**keys):
        return measured(CoreStreakTrial(setup_for(magazine=10, **keys)))["core_streak_time"]

    unbroken = (STREAK_KILLS - 1) * 0.3
    assert streak(damage=60, core_reload=True).value == pytest.approx(unbroken)
    assert streak(damage=60).value == pytest.approx(unbroken - 0.3 + 1.5)
    assert streak(damage=0) == NEVER
