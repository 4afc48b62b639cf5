"""Damage a second to each formation, the ammunition economy, and growth with weapon levels."""

import math
from collections.abc import Sequence
from statistics import fmean

from fps.balance.measurements import ECONOMY_DISTANCE, POINT_BLANK, MeasurementKey
from fps.balance.sampling import Figure, Figures, Trial
from fps.balance.trials import field, volleys
from fps.balance.trials.field import TrialSetup
from fps.balance.trials.firing_lane import FiringLane
from fps.balance.trials.volleys import Volley
from fps.core.units import MAX_NUMBER
from fps.sim.entities import loot_drops
from fps.sim.player.weapons import weapon_stats
from fps.sim.state import events

SUSTAINED_MAGAZINES = 2
_KILLS_PER_SAMPLE = 100
_LOOT_COST = 0.4
_LEVEL_STEPS = 10
_MAX_LEVEL_COST = 1500
_FORMATIONS = {
    "burst_damage": volleys.SINGLE,
    "sustained_damage": volleys.SINGLE,
    "pack_damage": volleys.PACK,
    "line_damage": volleys.LINE,
    "crowd_damage": volleys.CROWD,
}


class DamageTrial(Trial):
    """One measure of damage a second, at one distance."""

    def __init__(self, setup: TrialSetup, measure: str, distance: int, budget: int) -> None:
        self.budget = budget
        self._key = MeasurementKey(measure, distance=distance)
        self._lane = lane = FiringLane(setup, volleys.at_distance(_FORMATIONS[measure], distance))
        is_burst = measure == "burst_damage"
        self._volley = Volley(lane, 1 if is_burst else SUSTAINED_MAGAZINES, not is_burst)
        self.has_chance = lane.has_chance()
        self._step = setup.attack.damage * lane.worst_loss() if self.has_chance else 0.0

    def play(self, seed: int) -> Sequence[float]:
        outcome = self._volley.play(seed)
        self.cost += self._lane.cost
        return outcome

    def figures(self, means: Sequence[float]) -> Figures:
        damage, cut_short = means

        def scaled(factor: float) -> Figure:
            return Figure(damage * factor, "over" if cut_short else "measured", self._step * factor)

        figures = {self._key: scaled(1 / self._volley.seconds)}
        if self._key == MeasurementKey("sustained_damage", distance=ECONOMY_DISTANCE):
            weapon, rounds = self._lane.setup.weapon, self._volley.rounds
            full_load = weapon.magazine + weapon.reserve_max
            economy = {
                "starting_rounds": Figure(weapon.magazine + weapon.reserve),
                "most_rounds": Figure(full_load),
                "damage_per_round": scaled(1 / rounds),
                "load_damage": scaled(full_load / rounds),
                "load_time": Figure(self._volley.seconds * full_load / rounds),
                "ammo_pack_damage": scaled(min(weapon.ammo_pack, weapon.reserve_max) / rounds),
            }
            figures |= {MeasurementKey(measure): figure for measure, figure in economy.items()}
        return figures


class LootTrial(Trial):
    """Loot favours what the player lacks, so a player with no spare rounds gets the most packs."""

    has_chance = True
    budget = 400

    def __init__(self, setup: TrialSetup) -> None:
        self._setup = setup

    def play(self, seed: int) -> Sequence[float]:
        world, kills = field.new_game(self._setup, seed).world, _KILLS_PER_SAMPLE
        field.place_targets(world, [ECONOMY_DISTANCE * 1j])
        field.held_gun(world).reserve = 0
        for _ in range(kills):
            loot_drops.drop_loot(world, world.player, 0)
        self.cost += _LOOT_COST * kills
        packs = {name for name, item in world.tuning.items.items() if item.ammunition}
        drops = (event for event in world.events if isinstance(event, events.Drop))
        return [sum(drop.kind in packs for drop in drops) / kills]

    def figures(self, means: Sequence[float]) -> Figures:
        weapon = self._setup.weapon
        rounds = means[0] * min(weapon.ammo_pack, weapon.reserve_max)
        return {MeasurementKey("looted_rounds"): Figure(rounds)}


class GrowthTrial(Trial):
    """The damage at several weapon levels, and the XP and the time that reach each."""

    budget = 600

    def __init__(self, setup: TrialSetup) -> None:
        rules = setup.tuning.rules.progression
        levels = range(1, rules.max_level + 1)
        top = max(
            level for level in levels if weapon_stats.xp_for_level(rules, level) <= MAX_NUMBER
        )
        step = math.ceil(top / _LEVEL_STEPS)
        tried = sorted({1, *range(step, top, step), top})
        self._xp_by_level = {level: weapon_stats.xp_for_level(rules, level) for level in tried}
        self._lane = FiringLane(setup, [POINT_BLANK * 1j], max_cost=_MAX_LEVEL_COST)
        self._volley = Volley(self._lane, magazines=1, with_reload=True)
        self.has_chance = self._lane.has_chance()

    def play(self, seed: int) -> Sequence[float]:
        """Return whether any volley was cut short, and then the damage at each level."""
        outcomes = []
        for xp in self._xp_by_level.values():
            outcomes.append(self._volley.play(seed, xp))
            self.cost += self._lane.cost
        is_cut_short = any(outcome.is_cut_short for outcome in outcomes)
        return [is_cut_short, *(outcome.damage for outcome in outcomes)]

    def figures(self, means: Sequence[float]) -> Figures:
        cut_short, *damages = means
        figures = {}
        seconds, last_xp, last_rate = 0.0, 0, 0.0
        for (level, xp), damage in zip(self._xp_by_level.items(), damages, strict=True):
            rate = damage / self._volley.seconds
            if xp:
                seconds += (xp - last_xp) / fmean([last_rate, rate]) if rate else math.inf
            by_measure = {
                "level_damage": Figure(rate, "over" if cut_short else "measured"),
                "level_xp": Figure(xp),
                "level_time": Figure(seconds / 60) if seconds < math.inf else Figure(0, "never"),
            }
            for measure, figure in by_measure.items():
                figures[MeasurementKey(measure, weapon_level=level)] = figure
            last_xp, last_rate = xp, rate
        return figures
