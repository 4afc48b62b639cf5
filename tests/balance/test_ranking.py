import pytest

from fps.balance import ranking
from fps.balance.measurements import DISTANCES, NEVER, Key, Reading, Sheet


def sheet(**weapons):
    """Each weapon is its time to kill, its sustained damage, and its damage to a pack."""
    result = Sheet("", None, {kind: kind for kind in weapons}, {"foe": "Foe"}, {})
    for kind, (time, sustained, pack) in weapons.items():
        for at in DISTANCES:
            result.figures |= {
                Key("time_to_kill", kind, "foe", at): time,
                Key("sustained_damage", kind, distance=at): Reading(sustained),
                Key("pack_damage", kind, distance=at): Reading(pack),
            }
    return result


@pytest.mark.parametrize(
    ("other", "warned"),
    [
        ((Reading(2), 90, 40), "other is never the best choice. It comes closest against a pack"),
        ((Reading(1), 40, 10), "other is never the best choice. At best it ties with good"),
        ((NEVER, 0, 0), "other is never the best choice. It hurts nothing"),
        ((Reading(0.2, "over"), 90, 10), "other is never the best choice."),
        ((Reading(2), 40, 60), ""),
        ((Reading(1), 50, 50), ""),
    ],
)
def test_only_a_weapon_that_is_best_nowhere_is_warned_of(other, warned):
    found = ranking.warnings(sheet(good=(Reading(1), 50, 50), other=other))
    assert [warning[: len(warned)] for warning in found] == ([warned] if warned else [])


def test_stopped_fights_are_ranked_by_their_estimates():
    both = sheet(slow=(Reading(30, "over"), 9, 1), quick=(Reading(60, "over"), 1, 1))
    for kind, seconds in (("slow", 500), ("quick", 70)):
        both.figures[Key("estimated_time", kind, "foe", 5)] = Reading(seconds)
    assert ranking.best(both, Key("time_to_kill", "", "foe", 5)) == ["quick"]


def test_an_enemy_that_nothing_hurts_is_warned_of():
    assert ranking.warnings(sheet(gun=(NEVER, 5, 5))) == [
        "No weapon hurts Foe at any distance tried."
    ]
