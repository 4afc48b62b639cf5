"""Plays a trial on seed after seed, until its figures are precise or its budget is spent."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fps.balance import uncertainty
from fps.balance.measurements import Measurement, MeasurementKey, Measurements, Outcome

PRECISION = 0.02  # sampling stops once each uncertainty is within this share of its value
MAX_SAMPLES = 1000
_FIRST_SAMPLES = 12
_FEWEST_SAMPLES = 3  # these are played whatever the budget
_MAX_COST = 4000  # not even the fewest samples may cost more than this

# What a trial may spend, in multiples of its own budget.
_FIRST_BUDGETS = 2.0  # on the first samples
_PAIR_BUDGETS = 8.0  # while two tunings differ, and there are too few pairs to compare them
_MOST_BUDGETS = 3.0  # on narrowing an interval
_SHORTFALL_PER_BUDGET = 5  # an interval that is this many times too wide may cost one budget

_STEP_PRECISION = 0.1  # a value near zero is precise enough within this share of its step
_NUDGE = 1e-4  # the step of the finite difference in `summarise`


class Figure(NamedTuple):
    value: float
    result: Outcome = "measured"
    step: float = 0.0  # how far one more miss would move a sample


Figures = dict[MeasurementKey, Figure]


class Trial(ABC):
    """An experiment that can be played on any seed. Its keys have no weapon or enemy id yet."""

    has_chance = False  # seeds can differ; if they cannot, one is played
    budget = 0.0  # in the units of `cost`
    # The work done so far, where firing one pellet that hits is about 1. It limits a trial as a
    # timeout would, but stops at the same sample on every machine.
    cost = 0.0

    @abstractmethod
    def play(self, seed: int) -> Sequence[float]:
        """Play once, and return what was counted."""

    @abstractmethod
    def figures(self, means: Sequence[float]) -> Figures:
        """Return the figures that follow from the mean of each count."""


def measure(trials: Sequence[Trial]) -> list[Measurements]:
    """Measure one trial under each tuning, on the same seeds, so that the samples are pairs.

    The wider a trial's intervals are, the more it may spend.
    """
    counts = [[trial.play(0)] for trial in trials]
    by_chance = [pair for pair in zip(trials, counts, strict=True) if pair[0].has_chance]
    played, wanted, budgets = 1, _FIRST_SAMPLES, _FIRST_BUDGETS

    def can_afford(limit: float) -> bool:
        return all(trial.cost < limit * trial.budget for trial, _ in by_chance)

    def has_too_few() -> bool:
        lacks_pairs = played < uncertainty.ENOUGH_PAIRS and counts[0] != counts[-1]
        lacks_samples = played < _FEWEST_SAMPLES and all(t.cost < _MAX_COST for t in trials)
        return lacks_samples or (lacks_pairs and can_afford(_PAIR_BUDGETS))

    while True:
        while by_chance and played < wanted and (has_too_few() or can_afford(budgets)):
            for trial, rows in by_chance:
                rows.append(trial.play(played))
            played += 1
        summaries = list(map(summarise, trials, counts))
        shortfall = max(shortfall for _, shortfall in summaries)
        budgets = min(shortfall / _SHORTFALL_PER_BUDGET, _MOST_BUDGETS)
        if shortfall <= 1 or played >= MAX_SAMPLES or not can_afford(budgets):
            return [measurements for measurements, _ in summaries]
        wanted = min(played * 2, MAX_SAMPLES)


def summarise(trial: Trial, rows: Sequence[Sequence[float]]) -> tuple[Measurements, float]:
    """Return a trial's measurements, and how many times too wide the worst interval is.

    A figure may be a ratio of means, so its interval comes from the delta method: a seed's sample
    is the figure, linearised round the means, at that seed's counts. For a plain mean, that is the
    count itself.
    """
    table = np.array(rows, dtype=float)
    means = table.mean(axis=0)
    figures = trial.figures(means.tolist())
    if not trial.has_chance:
        return {key: Measurement(*figure[:2]) for key, figure in figures.items()}, 0.0
    distinct, which = np.unique(table, axis=0, return_inverse=True)
    nudged = [trial.figures(row) for row in (means + _NUDGE * (distinct - means)).tolist()]
    measurements, shortfall = {}, 0.0
    for key, figure in figures.items():
        pulls = np.array([other.get(key, figure).value - figure.value for other in nudged])
        samples = (figure.value + pulls[which.ravel()] / _NUDGE).round(6).tolist()
        if width := uncertainty.half_width(samples, figure.step):
            measurements[key] = Measurement(figure.value, figure.result, width, tuple(samples))
        else:
            measurements[key] = Measurement(figure.value, figure.result)
        if width and figure.result == "measured":
            wanted = max(PRECISION * abs(figure.value), _STEP_PRECISION * figure.step, _NUDGE)
            shortfall = max(shortfall, width / wanted)
    return measurements, shortfall
