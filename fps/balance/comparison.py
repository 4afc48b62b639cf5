"""Finds how two tunings differ, in their config keys and in their measurements."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from fps.balance.measurements import NEVER, Measurement, MeasurementKey, TuningResults
from fps.content.errors import format_key_path


class ConfigChange(NamedTuple):
    """A config key that differs, with both values as text."""

    key: str
    old: str
    new: str


def changed_config_keys(old: TuningResults, new: TuningResults) -> list[ConfigChange]:
    """Return each key that differs. A table that only one tuning has counts as one key."""
    return list(_diff((), msgspec.to_builtins(old.tuning), msgspec.to_builtins(new.tuning)))


def has_changed(old: Measurement, new: Measurement) -> bool:
    """Compare two measurements as they are shown. Two lower bounds never count as a change."""
    return old.format() != new.format() and not old.result == new.result == "over"


def percent_change(old: Measurement | None, new: Measurement | None) -> float | None:
    """Return None unless both values were measured, and when the change is from zero."""
    if not (old and new and old.result == new.result == "measured"):
        return None
    if not old.value:
        return None if new.value else 0.0
    return 100 * (new.value / old.value - 1)


def changed_measurements(old: TuningResults, new: TuningResults) -> list[MeasurementKey]:
    """Return the measurements that both tunings have and that differ, the largest ratio first."""

    def ratio(key: MeasurementKey) -> float:
        pair = old.measurements[key], new.measurements[key]
        if NEVER in pair:
            return math.inf
        low, high = sorted(measurement.value for measurement in pair)
        # A kill by the first shot takes 0 s, and a change from there to 0.1 s is a small one.
        return high / (low or 1)

    shared = (key for key in new.measurements if key in old.measurements)
    changed = [key for key in shared if has_changed(old.measurements[key], new.measurements[key])]
    return sorted(changed, key=ratio, reverse=True)


def _diff(path: tuple[str | int, ...], old: Any, new: Any) -> Iterator[ConfigChange]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _diff((*path, key), old.get(key), new.get(key))
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from _diff((*path, index), *pair)
    elif old != new:
        name = f"{path[0]}.toml: {format_key_path(path[1:])}"
        yield ConfigChange(name, _format_value(old), _format_value(new))


def _format_value(value: Any) -> str:
    if value is None:
        return "absent"
    if isinstance(value, dict):
        return "present"
    return msgspec.json.encode(value).decode().removesuffix(".0")
