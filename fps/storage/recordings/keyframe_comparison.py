"""Judges whether a replay that has drifted differs from its recording only by rounding."""

import math
from collections.abc import Iterator
from typing import Any, NamedTuple

import msgspec

from fps.sim import snapshot
from fps.sim.game import Game
from fps.storage.recordings.recording import Keyframe
from fps.storage.recordings.timeline import Timeline

TOLERANCE = 1e-4  # metres, degrees or metres a second
_NOT_IN_FORMAT_1 = ("state.projectiles.born_at", "state.shock_waves.z", "state.trail")


class StateDifference(NamedTuple):
    size: float  # infinite unless both values are floats
    key: str  # the value's path in the snapshot


class KeyframeComparison(NamedTuple):
    """How the replay compares with one of the recording's keyframes."""

    position: int
    tick: int
    worst: StateDifference

    @property
    def is_only_rounding(self) -> bool:
        return self.worst.size <= TOLERANCE


def compare_keyframes(timeline: Timeline) -> list[KeyframeComparison]:
    """Replay and compare each keyframe, up to the first that differs by more than rounding."""
    found: list[KeyframeComparison] = []
    while not timeline.finished and (not found or found[-1].is_only_rounding):
        entry = timeline.pending_entry()
        if isinstance(entry, Keyframe) and entry.reason == "keyframe":
            replayed = _state_of(timeline.game)
            recorded = _state_of(timeline.recording.restore_game(entry))
            worst = max(_differences(replayed, recorded, ""), default=StateDifference(0.0, ""))
            found.append(
                KeyframeComparison(timeline.position, timeline.game.world.state.tick, worst)
            )
        timeline.replay_next()
    return found


def _state_of(game: Game) -> Any:
    captured = snapshot.capture(game)
    return {"state": captured.state, "enemies": captured.enemies}


def _differences(one: Any, other: Any, key: str) -> Iterator[StateDifference]:
    if one == other:
        return
    if isinstance(one, msgspec.Struct) and type(one) is type(other):
        for field in msgspec.structs.fields(one):
            if f"{key.partition('[')[0]}.{field.name}" not in _NOT_IN_FORMAT_1:
                pair = getattr(one, field.name), getattr(other, field.name)
                yield from _differences(*pair, f"{key}.{field.encode_name}")
    elif isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        for name in one:
            yield from _differences(one[name], other[name], f"{key}.{name}".lstrip("."))
    elif isinstance(one, list | tuple) and type(one) is type(other) and len(one) == len(other):
        for index, pair in enumerate(zip(one, other, strict=True)):
            yield from _differences(*pair, f"{key}[{index}]")
    elif isinstance(one, float) and isinstance(other, float):
        yield StateDifference(abs(one - other), key)
    else:
        yield StateDifference(math.inf, key)
