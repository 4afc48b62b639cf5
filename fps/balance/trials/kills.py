"""The time and the rounds that it takes to kill one enemy."""

from collections.abc import Sequence

from fps.balance.measurements import ESTIMATED_MEASURES, MeasurementKey
from fps.balance.sampling import Figure, Figures, Trial
from fps.balance.trials.field import TARGET, TrialSetup
from fps.balance.trials.firing_lane import MAX_PELLETS, FiringLane
from fps.core.units import TICK, ticks

TIME_LIMIT = 60  # seconds for a kill; a fight stops at half of this unless half the health is gone
_MAX_COST = 2000  # a fight also stops here, in the units of `Trial.cost`


class KillTrial(Trial):
    """A new weapon against one enemy, which faces the player or else faces away."""

    budget = 110

    def __init__(self, setup: TrialSetup, distance: int, from_behind: bool = False) -> None:
        self._lane = FiringLane(
            setup, [distance * 1j], gains_levels=True, from_behind=from_behind, max_cost=_MAX_COST
        )
        self._health = setup.tuning.enemies[TARGET].health
        self._distance = distance
        self._measures = ("flank_time",) if from_behind else ("time_to_kill", "rounds_to_kill")
        self._can_hurt = self._lane.can_hurt()
        self.has_chance = self._can_hurt and self._lane.has_chance()
        self._can_miss = self.has_chance and self._lane.worst_loss() > 0

    def play(self, seed: int) -> Sequence[float]:
        """Return the seconds, rounds, share of the health taken, and wait for the next shot."""
        if not self._can_hurt:
            return 0, 0, 0, 0
        lane, health = self._lane, self._health
        lane.restart(seed)
        most_shots = MAX_PELLETS // lane.attack.pellets
        lane.run(most_shots, ticks(TIME_LIMIT / 2) + 1, health)
        if lane.damage >= health / 2:
            lane.run(most_shots, ticks(TIME_LIMIT) + 1, health)
        self.cost += lane.cost
        schedule, elapsed = lane.schedule, lane.world.state.tick - 1
        is_dead = lane.damage >= health
        wait = 0 if is_dead else schedule[lane.fired].tick - schedule[0].tick - elapsed
        rounds = schedule[lane.fired - 1].rounds if lane.fired else 0
        return elapsed * TICK, rounds, min(lane.damage / health, 1), wait * TICK

    def figures(self, means: Sequence[float]) -> Figures:
        seconds, rounds, share, wait = means
        attack = self._lane.attack
        # For each measure: its value, what a stopped fight adds to that, and the cost of a miss.
        counts = (
            (seconds, wait, attack.cycle_time if self._can_miss else TICK),
            (rounds, 0, attack.rounds if self._can_miss else 0),
        )
        figures = {}
        for measure, (value, remainder, step) in zip(self._measures, counts, strict=False):
            key = MeasurementKey(measure, distance=self._distance)
            if not self._can_hurt:
                figures[key] = Figure(0, "never")
                continue
            figures[key] = Figure(value, "measured" if share == 1 else "over", step)
            if 0 < share < 1:
                estimate = Figure((value + remainder) / share, step=step / share)
                figures[key._replace(measure=ESTIMATED_MEASURES[measure])] = estimate
        return figures
