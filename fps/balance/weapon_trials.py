"""The trials of one weapon. Each takes a `fitted` tuning, and leaves the ids out of its keys."""

import math
from collections.abc import Callable
from statistics import fmean
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from fps.balance.firing_lane import TARGET, WEAPON, Lane
from fps.balance.measurements import (
    DISTANCES,
    ESTIMATES,
    NEVER,
    POINT_BLANK,
    USUAL,
    Figures,
    Key,
    Reading,
)
from fps.content.schema.tuning import Tuning
from fps.core.units import MAX_NUMBER, TICK, ticks
from fps.sim.player import rewards, weapon_stats
from fps.sim.state import events
from fps.sim.state.game_state import SUBTICKS

TIME_LIMIT = 60  # seconds, for one kill; half, unless half the health is gone by then
SEEDS = 8
MAGAZINES = 2  # of sustained fire
PACK = 6
LOOT_KILLS = 1000
_MOST_WORK = 5000  # see Lane.work
_KILL_WORK, _VOLLEY_WORK = 150, 450  # after which no further seed is tried
_STEADY_WORK = 40  # or this, if the seeds so far all agree
_LONGEST_VOLLEY = ticks(300)
_LEVEL_STEPS = 10


class Kill(NamedTuple):
    rounds: int
    seconds: float
    share: float  # of its health
    wait: float  # seconds until its next shot, if the fight was stopped
    work: float


class Volley(NamedTuple):
    rounds: int
    damage: int
    firing: float  # seconds until another shot could follow, were there one in the magazine
    cycle: float  # and with the reload
    landed: bool
    work: float


Trial = TypeVar("Trial", Kill, Volley)


def kills(tuning: Tuning) -> Figures:
    figures: Figures = {}
    for distance in DISTANCES:
        if not _hurts(tuning, distance):
            figures |= {Key(measure, distance=distance): NEVER for measure in ESTIMATES}
            continue
        tries = _seeded(_kill, _KILL_WORK, tuning, distance)
        spent, seconds, share, wait, _ = map(fmean, zip(*tries, strict=True))
        for measure, value, owed in (("time_to_kill", seconds, wait), ("rounds_to_kill", spent, 0)):
            reading = Reading(value, "measured" if share == 1 else "over")
            figures[Key(measure, distance=distance)] = reading
            if 0 < share < 1:
                figures[Key(ESTIMATES[measure], distance=distance)] = Reading(
                    (value + owed) / share
                )
    return figures


def damage(tuning: Tuning) -> Figures:
    figures: Figures = {}
    for distance in (POINT_BLANK, *DISTANCES):
        burst = _seeded(_volley, _VOLLEY_WORK, tuning, distance, 1)
        sustained = _seeded(_volley, _VOLLEY_WORK, tuning, distance, MAGAZINES)
        figures[Key("burst_damage", distance=distance)] = _rate(burst, "firing")
        figures[Key("sustained_damage", distance=distance)] = _rate(sustained, "cycle")
        if distance != POINT_BLANK:  # where the pack would stand round the player
            pack = _seeded(_volley, _VOLLEY_WORK, tuning, distance, MAGAZINES, PACK)
            figures[Key("pack_damage", distance=distance)] = _rate(pack, "cycle")
        if distance == USUAL:
            figures |= _economy(tuning, sustained)
    return figures


def growth(tuning: Tuning) -> Figures:
    rules = tuning.rules.progression
    top = max(
        n for n in range(1, rules.max_level + 1) if weapon_stats.xp_for(rules, n) <= MAX_NUMBER
    )
    step = math.ceil(top / _LEVEL_STEPS)
    figures: Figures = {}
    seconds, last_xp, last_rate = 0.0, 0, 0.0
    for level in sorted({1, *range(step, top, step), top}):
        xp = weapon_stats.xp_for(rules, level)
        rate = _rate([_volley(0, tuning, POINT_BLANK, 1, xp=xp)], "cycle")
        if xp:
            seconds += (xp - last_xp) / fmean([last_rate, rate.value]) if rate.value else math.inf
        figures[Key("level_damage", weapon_level=level)] = rate
        figures[Key("level_xp", weapon_level=level)] = Reading(xp)
        time = Reading(seconds / 60) if seconds < math.inf else NEVER
        figures[Key("level_time", weapon_level=level)] = time
        last_xp, last_rate = xp, rate.value
    return figures


def _economy(tuning: Tuning, volleys: list[Volley]) -> Figures:
    weapon, each = tuning.weapons[WEAPON], _rate(volleys, "rounds")
    load, pack = weapon.magazine + weapon.reserve_max, min(weapon.ammo_pack, weapon.reserve_max)
    pace = sum(volley.cycle for volley in volleys) / sum(volley.rounds for volley in volleys)
    return {
        Key("starting_rounds"): Reading(weapon.magazine + weapon.reserve),
        Key("most_rounds"): Reading(load),
        Key("damage_per_round"): each,
        Key("load_damage"): each._replace(value=each.value * load),
        Key("load_time"): Reading(pace * load),
        Key("ammo_pack_damage"): each._replace(value=each.value * pack),
        Key("looted_rounds"): Reading(_packs_for_a_kill(tuning) * pack),
    }


def _packs_for_a_kill(tuning: Tuning) -> float:
    """Loot leans to what the player lacks, so this is with no spare rounds: the most it gives."""
    lane = Lane(tuning, USUAL)
    lane.gun.reserve = 0
    for _ in range(LOOT_KILLS):
        rewards.reward_kill(lane.world, 0, None)
    packs = {name for name, item in tuning.items.items() if item.ammunition}
    drops = (event for event in lane.world.events if isinstance(event, events.Drop))
    return sum(drop.kind in packs for drop in drops) / LOOT_KILLS


def _hurts(tuning: Tuning, distance: int) -> bool:
    """Say whether one pellet, aimed true, does any harm."""
    true = replace(tuning.weapons[WEAPON], spread=0, pellets=1, magazine=1)
    lane = Lane(replace(tuning, weapons={WEAPON: true}), distance)
    lane.step()
    while lane.world.state.projectiles:
        lane.step(fire=False)
    return bool(lane.damage or lane.gun.fraction)


def _seeded(trial: Callable[..., Trial], enough: int, tuning: Tuning, *given: int) -> list[Trial]:
    weapon = tuning.weapons[WEAPON]
    results: list[Trial] = []
    for seed in range(SEEDS if weapon.spread or weapon.spread_growth else 1):
        results.append(trial(seed, tuning, *given))
        steady = seed and len({result[:2] for result in results}) == 1
        if sum(result.work for result in results) >= (_STEADY_WORK if steady else enough):
            break
    return results


def _kill(seed: int, tuning: Tuning, distance: int) -> Kill:
    lane = Lane(tuning, distance, seed)
    state, health = lane.world.state, tuning.enemies[TARGET].health
    for seconds, needed in ((TIME_LIMIT / 2, 0), (TIME_LIMIT, health / 2)):
        last = ticks(seconds) if lane.damage >= needed else 0
        while not state.kills and state.tick <= last and lane.work < _MOST_WORK:
            lane.step()
    wait = 0 if state.kills else max(lane.gun.cooldown / SUBTICKS, state.player.reloading)
    share = min(lane.damage / health, 1)
    return Kill(lane.rounds, (state.tick - 1) * TICK, share, wait * TICK, lane.work)


def _volley(
    seed: int, tuning: Tuning, distance: int, magazines: int, count: int = 1, xp: int = 0
) -> Volley:
    """Empty some magazines, with the weapon held at one level, and let the last shot land."""
    lane = Lane(tuning, distance, seed, count)
    state, rounds = lane.world.state, magazines * tuning.weapons[WEAPON].magazine
    while lane.rounds < rounds and lane.work < _MOST_WORK and state.tick < _LONGEST_VOLLEY:
        lane.gun.xp = xp
        lane.step()
    firing = state.tick - 1 + lane.gun.cooldown / SUBTICKS
    cycle = max(firing, state.tick - 1 + state.player.reloading)
    while state.projectiles and lane.work < 3 * _MOST_WORK:
        lane.gun.xp = xp
        lane.step(fire=False)
    landed = not state.projectiles
    return Volley(lane.rounds, lane.damage, firing * TICK, cycle * TICK, landed, lane.work)


def _rate(volleys: list[Volley], per: str) -> Reading:
    rate = sum(volley.damage for volley in volleys) / sum(getattr(it, per) for it in volleys)
    return Reading(rate, "measured" if all(volley.landed for volley in volleys) else "over")
