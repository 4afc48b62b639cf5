"""Finds which measurements really differ between two tunings, or with a perk, and by how much."""

import math
from typing import NamedTuple

from fps.balance import uncertainty
from fps.balance.measurements import (
    ESTIMATED_MEASURES,
    FireMode,
    Measurement,
    MeasurementKey,
    TuningResults,
)

_BINARY_MEASURES = ("bot_win_rate",)  # each seed is a win or a loss


class Change(NamedTuple):
    old: Measurement
    new: Measurement
    is_real: bool  # it shows in the figures, and is beyond luck
    uncertainty: float  # of `percent`, in points

    @property
    def percent(self) -> float | None:
        return percent_change(self.old, self.new)

    @property
    def is_unclear(self) -> bool:
        """The figures differ, but luck could explain that."""
        return not self.is_real and self.old.format() != self.new.format()

    @property
    def size(self) -> float:
        """The greater value over the lesser."""
        if "never" in (self.old.result, self.new.result):
            return math.inf
        low, high = sorted((self.old.value, self.new.value))
        # A kill by the first shot takes 0 s, and a change from there to 0.1 s is a small one.
        return high / (low or 1)

    def format_percent(self) -> tuple[str, str]:
        """Return the change and its uncertainty as text. A small change has a decimal place."""
        if self.percent is None:
            return "", ""
        places = int(abs(self.percent) < 10)
        width = f"{self.uncertainty:,.{places}f}" if self.uncertainty < math.inf else "?"
        is_shown = bool(width.strip("0."))
        return f"{self.percent:+,.{places}f}%", f"\N{PLUS-MINUS SIGN}{width}" * is_shown


Changes = dict[MeasurementKey, Change]
_Pairs = dict[MeasurementKey, tuple[Measurement, Measurement]]


def percent_change(old: Measurement | None, new: Measurement | None) -> float | None:
    """Return None unless both values were measured, and when the change is from zero."""
    if not (old and new and old.result == new.result == "measured"):
        return None
    if not old.value:
        return None if new.value else 0.0
    return 100 * (new.value / old.value - 1)


def compare_tunings(old: TuningResults, new: TuningResults) -> Changes:
    """Compare each measurement that both have. A fight that was stopped goes by its estimate."""
    estimates = ESTIMATED_MEASURES.values()
    pairs: _Pairs = {}
    for key in new.measurements:
        before, after = old.figure(key), new.figure(key)
        if before and after and key.measure not in estimates:
            pairs[key] = before, after
    return _compare(pairs)


def compare_perk(results: TuningResults, mode_id: str) -> Changes:
    """Compare each measurement of a fire with a perk with the same one without it."""
    plain_id = FireMode.parse(mode_id).plain_id
    pairs = {
        key: (results.measurements[key._replace(weapon=plain_id)], measurement)
        for key, measurement in results.measurements.items()
        if key.weapon == mode_id
    }
    return _compare({key: _on_shared_seeds(*pair) for key, pair in pairs.items()})


def _on_shared_seeds(old: Measurement, new: Measurement) -> tuple[Measurement, Measurement]:
    """Leave out the seeds that only one side played, whose luck would not cancel."""
    count = min(len(old.samples), len(new.samples))

    def shortened(side: Measurement) -> Measurement:
        samples = side.samples[:count]
        return side._replace(value=math.fsum(samples) / count, samples=samples) if count else side

    return shortened(old), shortened(new)


def _compare(pairs: _Pairs) -> Changes:
    changes: Changes = {}
    p_values = {}
    for key, (old, new) in pairs.items():
        # Two lower bounds never count as a change.
        shows = old.format() != new.format() and not old.result == new.result == "over"
        is_never = any(side.result == "never" and not side.samples for side in (old, new))
        if is_never or not (old.samples or new.samples):
            changes[key] = Change(old, new, shows, 0.0)
            continue
        paired = uncertainty.compare_pairs(old, new, key.measure in _BINARY_MEASURES)
        if paired:
            p_values[key] = paired.p_value
        width = paired.uncertainty if paired else math.inf if shows else 0.0
        changes[key] = Change(old, new, bool(paired and shows), width)
    for key in p_values.keys() - uncertainty.beyond_luck(p_values):
        changes[key] = changes[key]._replace(is_real=False)
    return changes
