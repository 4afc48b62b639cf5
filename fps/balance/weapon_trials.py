"""Measures one weapon: its time to kill, its damage, its ammunition economy and its growth.

Each trial takes a `lane_tuning`. The keys that it returns have no weapon or enemy id yet.
"""

import math
from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from fps.balance.firing_lane import TARGET, WEAPON, FiringLane
from fps.balance.measurements import (
    DISTANCES,
    ECONOMY_DISTANCE,
    ESTIMATED_MEASURES,
    NEVER,
    POINT_BLANK,
    Measurement,
    MeasurementKey,
    Measurements,
)
from fps.content.schema.tuning import Tuning
from fps.core.units import MAX_NUMBER, TICK, ticks
from fps.sim.entities import loot_drops
from fps.sim.player import weapon_stats
from fps.sim.state import events
from fps.sim.state.game_state import SUBTICKS

TIME_LIMIT = 60  # seconds for a kill; a fight stops at half of this unless half the health is gone
MAX_SEEDS = 8
SUSTAINED_MAGAZINES = 2
PACK_SIZE = 6
LOOT_KILLS = 1000
_MAX_VOLLEY_TICKS = ticks(300)
_LEVEL_STEPS = 10

# These limits are in the units of `FiringLane.cost`.
_MAX_SAMPLE_COST = 5000  # one fight or volley stops here
_MAX_LANDING_COST = 3 * _MAX_SAMPLE_COST  # and its projectiles are followed until here
_KILL_BUDGET = 150  # no further seed is tried once the samples have cost this much
_VOLLEY_BUDGET = 450
_AGREEING_BUDGET = 40  # the budget when all the samples so far agree


class _KillSample(NamedTuple):
    rounds: int
    seconds: float
    health_share: float  # the share of the enemy's health that was taken
    next_shot_seconds: float  # until the weapon could fire again, if the fight was stopped
    cost: float


class _VolleySample(NamedTuple):
    rounds: int
    damage: int
    firing_seconds: float  # until another shot could follow, if the magazine had one
    cycle_seconds: float  # the same, with the last reload included
    all_landed: bool
    cost: float


_Sample = TypeVar("_Sample", _KillSample, _VolleySample)


def measure_kills(tuning: Tuning) -> Measurements:
    """Measure the time and the rounds that a kill takes, at each distance."""
    results: Measurements = {}
    for distance in DISTANCES:
        if not _can_hurt(tuning, distance):
            for measure in ESTIMATED_MEASURES:
                results[MeasurementKey(measure, distance=distance)] = NEVER
            continue
        samples = _sample_seeds(_sample_kill, _KILL_BUDGET, tuning, distance)
        rounds, seconds, share, next_shot_seconds, _ = map(fmean, zip(*samples, strict=True))
        for measure, value, remainder in (
            ("time_to_kill", seconds, next_shot_seconds),
            ("rounds_to_kill", rounds, 0),
        ):
            key = MeasurementKey(measure, distance=distance)
            results[key] = Measurement(value, "measured" if share == 1 else "over")
            if 0 < share < 1:
                estimate_key = key._replace(measure=ESTIMATED_MEASURES[measure])
                results[estimate_key] = Measurement((value + remainder) / share)
    return results


def measure_damage(tuning: Tuning) -> Measurements:
    """Measure damage a second at each distance, and the ammunition economy."""

    def volleys(distance: int, magazines: int, targets: int = 1) -> list[_VolleySample]:
        return _sample_seeds(_sample_volley, _VOLLEY_BUDGET, tuning, distance, magazines, targets)

    results: Measurements = {}
    for distance in (POINT_BLANK, *DISTANCES):
        burst = volleys(distance, magazines=1)
        sustained = volleys(distance, SUSTAINED_MAGAZINES)
        rates = {
            "burst_damage": _damage_per(burst, "firing_seconds"),
            "sustained_damage": _damage_per(sustained, "cycle_seconds"),
        }
        if distance != POINT_BLANK:  # so close, a pack would stand all round the player
            pack = volleys(distance, SUSTAINED_MAGAZINES, PACK_SIZE)
            rates["pack_damage"] = _damage_per(pack, "cycle_seconds")
        for measure, rate in rates.items():
            results[MeasurementKey(measure, distance=distance)] = rate
        if distance == ECONOMY_DISTANCE:
            results |= _measure_economy(tuning, sustained)
    return results


def measure_growth(tuning: Tuning) -> Measurements:
    """Measure the damage at several weapon levels, and the XP and time that reach each level."""
    rules = tuning.rules.progression
    levels = range(1, rules.max_level + 1)
    top_level = max(
        level for level in levels if weapon_stats.xp_for_level(rules, level) <= MAX_NUMBER
    )
    step = math.ceil(top_level / _LEVEL_STEPS)
    results: Measurements = {}
    seconds = 0.0
    last_xp = 0
    last_rate = 0.0
    for level in sorted({1, *range(step, top_level, step), top_level}):
        xp = weapon_stats.xp_for_level(rules, level)
        volley = _sample_volley(0, tuning, POINT_BLANK, magazines=1, xp=xp)
        rate = _damage_per([volley], "cycle_seconds")
        if xp:
            seconds += (xp - last_xp) / fmean([last_rate, rate.value]) if rate.value else math.inf
        minutes = Measurement(seconds / 60) if seconds < math.inf else NEVER
        results[MeasurementKey("level_damage", weapon_level=level)] = rate
        results[MeasurementKey("level_xp", weapon_level=level)] = Measurement(xp)
        results[MeasurementKey("level_time", weapon_level=level)] = minutes
        last_xp = xp
        last_rate = rate.value
    return results


def _measure_economy(tuning: Tuning, volleys: list[_VolleySample]) -> Measurements:
    weapon = tuning.weapons[WEAPON]
    per_round = _damage_per(volleys, "rounds")
    full_load = weapon.magazine + weapon.reserve_max
    pack_rounds = min(weapon.ammo_pack, weapon.reserve_max)
    total_seconds = sum(volley.cycle_seconds for volley in volleys)
    seconds_per_round = total_seconds / sum(volley.rounds for volley in volleys)
    by_measure = {
        "starting_rounds": Measurement(weapon.magazine + weapon.reserve),
        "most_rounds": Measurement(full_load),
        "damage_per_round": per_round,
        "load_damage": per_round._replace(value=per_round.value * full_load),
        "load_time": Measurement(seconds_per_round * full_load),
        "ammo_pack_damage": per_round._replace(value=per_round.value * pack_rounds),
        "looted_rounds": Measurement(_ammo_packs_per_kill(tuning) * pack_rounds),
    }
    return {MeasurementKey(measure): value for measure, value in by_measure.items()}


def _ammo_packs_per_kill(tuning: Tuning) -> float:
    """Loot favours what the player lacks, so a player with no spare rounds gets the most packs."""
    lane = FiringLane(tuning, ECONOMY_DISTANCE)
    lane.gun.reserve = 0
    for _ in range(LOOT_KILLS):
        loot_drops.drop_loot(lane.world, lane.world.player, 0)
    packs = {name for name, item in tuning.items.items() if item.ammunition}
    drops = (event for event in lane.world.events if isinstance(event, events.Drop))
    return sum(drop.kind in packs for drop in drops) / LOOT_KILLS


def _can_hurt(tuning: Tuning, distance: int) -> bool:
    """Return whether a single pellet with no spread does any damage."""
    accurate = replace(tuning.weapons[WEAPON], spread=0, pellets=1, magazine=1)
    lane = FiringLane(replace(tuning, weapons={WEAPON: accurate}), distance)
    lane.step()
    while lane.world.state.projectiles:
        lane.step(fire=False)
    return bool(lane.damage or lane.gun.fraction)


def _sample_seeds(
    take_sample: Callable[..., _Sample], budget: int, tuning: Tuning, *arguments: int
) -> list[_Sample]:
    """Take a sample on each seed until the budget is spent. A weapon with no spread needs one."""
    weapon = tuning.weapons[WEAPON]
    samples: list[_Sample] = []
    for seed in range(MAX_SEEDS if weapon.spread or weapon.spread_growth else 1):
        samples.append(take_sample(seed, tuning, *arguments))
        # The first two fields are a sample's outcome: its rounds, and its time or its damage.
        all_agree = len(samples) > 1 and len({sample[:2] for sample in samples}) == 1
        if sum(sample.cost for sample in samples) >= (_AGREEING_BUDGET if all_agree else budget):
            break
    return samples


def _sample_kill(seed: int, tuning: Tuning, distance: int) -> _KillSample:
    lane = FiringLane(tuning, distance, seed)
    state = lane.world.state
    health = tuning.enemies[TARGET].health

    def fire_until(seconds: float) -> None:
        last_tick = ticks(seconds)
        while not state.kills and state.tick <= last_tick and lane.cost < _MAX_SAMPLE_COST:
            lane.step()

    fire_until(TIME_LIMIT / 2)
    if lane.damage >= health / 2:
        fire_until(TIME_LIMIT)
    wait_ticks = 0 if state.kills else max(lane.gun.cooldown / SUBTICKS, state.player.reloading)
    return _KillSample(
        rounds=lane.rounds_fired,
        seconds=(state.tick - 1) * TICK,
        health_share=min(lane.damage / health, 1),
        next_shot_seconds=wait_ticks * TICK,
        cost=lane.cost,
    )


def _sample_volley(
    seed: int, tuning: Tuning, distance: int, magazines: int, targets: int = 1, xp: int = 0
) -> _VolleySample:
    """Empty some magazines with the weapon's XP held fixed, and wait for the last shot to land."""
    lane = FiringLane(tuning, distance, seed, targets)
    state = lane.world.state
    rounds = magazines * tuning.weapons[WEAPON].magazine
    while (
        lane.rounds_fired < rounds
        and lane.cost < _MAX_SAMPLE_COST
        and state.tick < _MAX_VOLLEY_TICKS
    ):
        lane.gun.xp = xp
        lane.step()
    firing_ticks = state.tick - 1 + lane.gun.cooldown / SUBTICKS
    cycle_ticks = max(firing_ticks, state.tick - 1 + state.player.reloading)
    while state.projectiles and lane.cost < _MAX_LANDING_COST:
        lane.gun.xp = xp
        lane.step(fire=False)
    return _VolleySample(
        rounds=lane.rounds_fired,
        damage=lane.damage,
        firing_seconds=firing_ticks * TICK,
        cycle_seconds=cycle_ticks * TICK,
        all_landed=not state.projectiles,
        cost=lane.cost,
    )


def _damage_per(volleys: list[_VolleySample], field: str) -> Measurement:
    """Return the volleys' total damage divided by the total of another of their fields."""
    damage = sum(volley.damage for volley in volleys)
    divisor = sum(getattr(volley, field) for volley in volleys)
    is_complete = all(volley.all_landed for volley in volleys)
    return Measurement(damage / divisor, "measured" if is_complete else "over")
