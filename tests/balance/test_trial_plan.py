"""The list of trials, and which of them two tunings share."""

import copy

from msgspec.structs import force_setattr, replace

from fps.balance import trial_plan
from fps.balance.trials.field import UNREAD_TABLES
from tests.arena import shipped
from tests.balance.setups import setup_for


def test_every_kind_of_trial_plays_without_the_tables_that_its_fingerprint_leaves_out():
    tuning = shipped().tuning
    launcher = replace(tuning.weapons["grenade_launcher"], perks=[], magazine=1, damage=999)
    whole = replace(tuning, weapons={"x": launcher}, enemies={"y": tuning.enemies["soldier"]})
    one_of_each = {slot.kind: trial for slot, trial in trial_plan.plan_trials(whole).items()}
    assert len(one_of_each) == 8
    for trial in one_of_each.values():
        setup, *arguments = trial.args
        stripped = setup._replace(tuning=copy.copy(setup.tuning))
        for file, tables in UNREAD_TABLES.items():
            force_setattr(stripped.tuning, file, copy.copy(getattr(setup.tuning, file)))
            for table in tables:
                force_setattr(getattr(stripped.tuning, file), table, None)
        assert stripped.fingerprint() == setup.fingerprint()
        assert trial.func(stripped, *arguments).play(0)


def test_a_fingerprint_follows_the_weapon_its_fire_the_enemy_and_the_rules():
    plain = setup_for()
    rules = plain.tuning.rules
    faster_burns = replace(rules, combat=replace(rules.combat, pulse=0.1))
    setups = [plain, setup_for(damage=1), setup_for(alt=True), setup_for("pistol", "basic")]
    setups.append(plain._replace(tuning=replace(plain.tuning, rules=faster_burns)))
    assert len({setup.fingerprint() for setup in setups}) == len(setups)
