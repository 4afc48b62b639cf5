"""A comparison of two tunings lists real changes, and no luck."""

import pytest
from msgspec.structs import replace
from rich.progress import Progress

from fps.balance import comparison, scheduler, trial_plan
from fps.balance.measurements import MeasurementKey

SUSTAINED_AT_50 = MeasurementKey("sustained_damage", "smg", distance=50)
KILL_AT_50 = MeasurementKey("time_to_kill", "smg", "basic", 50)


@pytest.fixture
def compare(tmp_path, monkeypatch):
    """Compare a config with the shipped one, in those trials of the SMG that a filter keeps."""
    plan_trials = trial_plan.plan_trials

    def run(is_wanted, old_weapons="", **files):
        def some_trials(tuning):
            smg = replace(tuning.weapons["smg"], alt=None, perks=[])
            narrowed = replace(
                tuning, weapons={"smg": smg}, enemies={"basic": tuning.enemies["basic"]}
            )
            return {slot: trial for slot, trial in plan_trials(narrowed).items() if is_wanted(slot)}

        monkeypatch.setattr(trial_plan, "plan_trials", some_trials)
        for name, text in files.items():
            (tmp_path / f"{name}.toml").write_text(text)
        (old := tmp_path / "old").mkdir(exist_ok=True)
        (old / "weapons.toml").write_text(old_weapons)
        plans = [scheduler.TuningPlan((old,)), scheduler.TuningPlan((tmp_path,))]
        scheduler.run_plans(plans, Progress(disable=True), processes=1)
        return comparison.compare_tunings(plans[0].results, plans[1].results)

    return run


def at_50_metres(slot):
    return 50 in slot.arguments and (slot.enemy or "sustained_damage" in slot.arguments)


def test_a_slightly_larger_magazine_is_no_great_change_at_long_range(compare):
    changes = compare(
        lambda slot: at_50_metres(slot) or slot.arguments[:2] == ("sustained_damage", 2),
        old_weapons="[smg]\nspread_growth_max = 4",
        weapons="[smg]\nspread_growth_max = 4\nmagazine = 35",
    )
    for key in (SUSTAINED_AT_50, KILL_AT_50):
        assert not changes[key].is_real
        assert abs(changes[key].percent) < 10
        assert 0 < changes[key].uncertainty < 15
    point_blank = changes[SUSTAINED_AT_50._replace(distance=2)]
    assert (point_blank.is_real, point_blank.uncertainty) == (True, 0)
    assert point_blank.percent == pytest.approx(100 * (35 / 5.4 / (30 / 4.9) - 1))


def test_a_change_that_is_smaller_than_a_figures_uncertainty_is_found_by_pairing(compare):
    change = compare(at_50_metres, weapons="[smg]\ndamage = 26")[SUSTAINED_AT_50]
    assert change.new.value - change.old.value < change.old.uncertainty
    assert change.is_real
    assert change.percent == pytest.approx(4)


@pytest.mark.parametrize(
    "files",
    [
        {},
        {
            "weapons": "[smg]\nprice = 1\nkick = 3",
            "enemies": "[basic]\nspeed = 9",
            "player": "[body]\nhealth = 50",
        },
    ],
    ids=["unchanged", "irrelevant"],
)
def test_a_tuning_that_changes_no_shot_lists_nothing(compare, files):
    changes = compare(lambda slot: slot.enemy and 30 in slot.arguments, **files)
    assert changes
    for change in changes.values():
        assert change.old == change.new
        assert change.old.uncertainty > 0
        assert not change.is_real
