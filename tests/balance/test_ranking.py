"""The best weapon in each case, and the warnings."""

import pytest

from fps.balance import findings, ranking
from fps.balance.measurements import DISTANCES, NEVER, Measurement, MeasurementKey, TuningResults


def results_for(**weapons):
    """Give each weapon as its time to kill, its sustained damage and its damage to a pack."""
    result = TuningResults("", None, {kind: kind for kind in weapons}, {"foe": "Foe"}, {})
    for kind, (time, sustained, pack) in weapons.items():
        for distance in DISTANCES:
            result.measurements |= {
                MeasurementKey("time_to_kill", kind, "foe", distance): time,
                MeasurementKey("sustained_damage", kind, distance=distance): Measurement(sustained),
                MeasurementKey("pack_damage", kind, distance=distance): Measurement(pack),
            }
    return result


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (
            (Measurement(2), 90, 40),
            "other is never the best choice. It comes closest against a pack",
        ),
        ((Measurement(1), 40, 10), "other is never the best choice. At best it ties with good"),
        ((NEVER, 0, 0), "other is never the best choice. It hurts nothing"),
        ((Measurement(0.2, "over"), 90, 10), "other is never the best choice."),
        ((Measurement(2), 40, 60), ""),
        ((Measurement(1), 50, 50), ""),
    ],
)
def test_only_a_weapon_that_is_never_best_gets_a_warning(other, expected):
    found = findings.find_warnings(results_for(good=(Measurement(1), 50, 50), other=other))
    assert [warning[: len(expected)] for warning in found] == ([expected] if expected else [])


def test_stopped_fights_are_ranked_by_their_estimates():
    both = results_for(slow=(Measurement(30, "over"), 9, 1), quick=(Measurement(60, "over"), 1, 1))
    for kind, seconds in (("slow", 500), ("quick", 70)):
        both.measurements[MeasurementKey("estimated_time", kind, "foe", 5)] = Measurement(seconds)
    assert ranking.best_weapons(both, MeasurementKey("time_to_kill", "", "foe", 5)) == ["quick"]


def test_an_enemy_that_nothing_hurts_gets_a_warning():
    assert findings.find_warnings(results_for(gun=(NEVER, 5, 5))) == [
        "No weapon hurts Foe at any distance tried."
    ]


@pytest.mark.parametrize(("uncertainty", "rivals"), [(0.1, []), (0.3, ["other"]), (99, ["other"])])
def test_a_weapon_within_the_uncertainty_of_the_best_gets_no_warning(uncertainty, rivals):
    other = Measurement(1.2, uncertainty=uncertainty)
    results = results_for(good=(Measurement(1), 50, 50), other=(other, 40, 10))
    case = MeasurementKey("time_to_kill", "", "foe", 5)
    assert ranking.contenders(results, case) == ["good", *rivals]
    assert bool(findings.find_warnings(results)) != bool(rivals)


def test_a_weapon_that_only_leads_a_purpose_gets_no_warning():
    results = results_for(good=(Measurement(1), 50, 50), hose=(NEVER, 0, 0))
    results.measurements[MeasurementKey("hold_time", "hose")] = Measurement(3)
    assert findings.find_warnings(results) == []


def test_a_second_fire_that_adds_nothing_gets_a_warning():
    results = results_for(gun=(Measurement(1), 50, 50), **{"gun.Alt": (Measurement(2), 40, 40)})
    assert findings.find_warnings(results) == [
        "gun.Alt is no better than the first fire in any trial."
    ]
