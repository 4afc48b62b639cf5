"""Lists a tuning's fire modes, and the trials that measure each of them."""

from collections.abc import Iterator
from functools import partial
from typing import Any, NamedTuple

from fps.balance.measurements import (
    CLOSE_RANGE,
    CROWD_DISTANCES,
    DISTANCES,
    ECONOMY_DISTANCE,
    POINT_BLANK,
    FireMode,
)
from fps.balance.sampling import Trial
from fps.balance.trials import field, support
from fps.balance.trials.damage import DamageTrial, GrowthTrial, LootTrial
from fps.balance.trials.field import TrialSetup
from fps.balance.trials.handling import CoreStreakTrial, HandlingTrial
from fps.balance.trials.kills import KillTrial
from fps.content.schema.tuning import Tuning

# The budgets of the damage trials, in the units of `Trial.cost`.
_SINGLE_BUDGET = 700
_GROUP_BUDGET = 300
_PERK_BUDGET = 120

_DAMAGE_DISTANCES = {
    "burst_damage": (POINT_BLANK, *DISTANCES),
    "sustained_damage": (POINT_BLANK, *DISTANCES),
    "pack_damage": DISTANCES,  # at point-blank range, a pack would stand all round the player
    "line_damage": CROWD_DISTANCES,
    "crowd_damage": CROWD_DISTANCES,
}
_PERK_DISTANCES = {
    "sustained_damage": (CLOSE_RANGE, ECONOMY_DISTANCE, 30),
    "pack_damage": (CLOSE_RANGE,),
    "line_damage": (CLOSE_RANGE,),
    "crowd_damage": (CLOSE_RANGE,),
}


class TrialSlot(NamedTuple):
    """Names a trial, alike in every tuning that has it."""

    weapon: str  # the id of a `FireMode`
    enemy: str
    kind: str
    arguments: tuple[Any, ...]


def fire_modes(tuning: Tuning) -> list[FireMode]:
    return [
        FireMode(kind, alt)
        for kind, weapon in tuning.weapons.items()
        for alt in ((False, True) if weapon.alt else (False,))
    ]


def perk_modes(tuning: Tuning) -> list[FireMode]:
    """A perk is tried on the second fire if it changes only that, and otherwise on the first."""
    return [
        FireMode(kind, set(perk.set.as_dict()) == {"alt"} and bool(weapon.alt), perk.id)
        for kind, weapon in tuning.weapons.items()
        for perk in weapon.perks
    ]


def plan_trials(tuning: Tuning) -> dict[TrialSlot, partial[Trial]]:
    """Return a function that sets up each trial."""
    return {
        TrialSlot(mode.id, enemy, trial.func.__name__, trial.args[1:]): trial
        for mode in fire_modes(tuning) + perk_modes(tuning)
        for enemy, trial in _trials(tuning, mode)
    }


def _trials(tuning: Tuning, mode: FireMode) -> Iterator[tuple[str, partial[Any]]]:
    weapon = tuning.weapons[mode.weapon]
    setup = field.trial_setup(tuning, weapon.with_perks([mode.perk] if mode.perk else []), mode.alt)
    for trial in _dummy_trials(setup, mode):
        yield "", trial
    # These two are costly, so a perk gets them only if it changes the keys that they are for.
    plain = field.trial_setup(tuning, weapon, mode.alt)
    held, plain_held = support.hold_setup(setup), support.hold_setup(plain)
    if not mode.perk or _holding_keys(held) != _holding_keys(plain_held):
        yield "", partial(support.HoldTrial, held)
    if not mode.perk or setup.attack.core_reload != plain.attack.core_reload:
        yield "", partial(CoreStreakTrial, setup)
    if mode.perk:
        return
    for enemy, spec in tuning.enemies.items():
        against = setup.with_target(spec)
        for distance in DISTANCES:
            yield enemy, partial(KillTrial, against, distance)
        if spec.armour:
            for distance in DISTANCES:
                yield enemy, partial(KillTrial, against, distance, True)


def _holding_keys(setup: TrialSetup) -> tuple[object, ...]:
    return setup.attack.knockback, setup.attack.effects


def _dummy_trials(setup: TrialSetup, mode: FireMode) -> Iterator[partial[Any]]:
    for measure, distances in (_PERK_DISTANCES if mode.perk else _DAMAGE_DISTANCES).items():
        budget = _SINGLE_BUDGET if POINT_BLANK in distances else _GROUP_BUDGET
        for distance in distances:
            yield partial(
                DamageTrial, setup, measure, distance, _PERK_BUDGET if mode.perk else budget
            )
    yield partial(support.PressTrial, setup)
    yield partial(HandlingTrial, setup)
    if not (mode.perk or mode.alt):
        yield partial(LootTrial, setup)
        yield partial(GrowthTrial, setup)
