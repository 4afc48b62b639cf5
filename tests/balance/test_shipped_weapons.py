"""Each shipped weapon has a use in which no other comes near it."""

import pytest

from fps.balance import ranking, sampling, scheduler, trial_plan
from fps.balance.measurements import FireMode, MeasurementKey
from fps.balance.trials import support
from fps.balance.trials.damage import DamageTrial
from fps.balance.trials.field import trial_setup
from fps.balance.trials.kills import KillTrial
from tests.arena import shipped

USES = {
    "pistol": MeasurementKey("time_to_kill", enemy="spitter", distance=50),
    "smg": MeasurementKey("time_to_kill", enemy="basic", distance=50),
    "shotgun": MeasurementKey("time_to_kill", enemy="mortar", distance=5),
    "grenade_launcher": MeasurementKey("time_to_kill", enemy="elite_spitter", distance=10),
    "lance": MeasurementKey("line_damage", distance=20),
    "quencher": MeasurementKey("damage_boost", distance=5),
    "arc": MeasurementKey("crowd_damage", distance=20),
}


def trial_for(case, tuning, mode):
    setup = trial_setup(tuning, tuning.weapons[mode.weapon], mode.alt)
    if case.enemy:
        return KillTrial(setup.with_target(tuning.enemies[case.enemy]), case.distance)
    if case.measure == "damage_boost":
        return support.PressTrial(setup)
    return DamageTrial(setup, case.measure, case.distance, budget=30)


@pytest.fixture(scope="module")
def results():
    plan = scheduler.TuningPlan(())
    tuning = plan.results.tuning
    for mode in trial_plan.fire_modes(tuning):
        for case in USES.values():
            (measurements,) = sampling.measure([trial_for(case, tuning, mode)])
            plan.record({"weapon": mode.id, "enemy": case.enemy}, measurements)
    return plan.results


@pytest.mark.parametrize("weapon", list(shipped().tuning.weapons))
def test_a_shipped_weapon_leads_somewhere_beyond_uncertainty(results, weapon):
    assert USES[weapon] in ranking.all_cases(results)
    contenders = ranking.contenders(results, USES[weapon])
    assert {FireMode.parse(mode).weapon for mode in contenders} == {weapon}
