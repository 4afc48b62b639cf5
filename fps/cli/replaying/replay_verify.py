"""`fps replay --verify`: check that a recording still plays the same."""

import json

from fps.cli import crashes
from fps.cli.output import print_error, print_result, print_warning
from fps.cli.replaying.replay_times import TickRange
from fps.content.errors import InputError
from fps.core.time_text import SECONDS_IN_MINUTE, format_position
from fps.core.units import TICK
from fps.sim import queries
from fps.storage import build_info
from fps.storage.recordings import keyframe_comparison, parts
from fps.storage.recordings.recording import Recording
from fps.storage.recordings.timeline import Timeline


def verify(recording: Recording, span: TickRange) -> bool:
    """Replay and print the outcome. Return whether it played the same, apart from rounding."""
    recording = parts.until(recording, span.end)
    timeline = Timeline.open(recording)
    source = recording.source
    if not recording.length:
        print_warning(f"{source}: no time passes in it, so it tests no play.")
    if timeline.is_from_other_build:
        print_error(f"{source} is from build {recording.build}, and this is {build_info.name()}.")
    if timeline.unchecked_parts:
        names = "; ".join(timeline.unchecked_parts)
        print_error(f"Stored in another shape, so compared only at the snapshots: {names}.")
    tick = 0  # the tick being run, for the message if it crashes
    verdicts = []
    try:
        if span.start:
            timeline.seek(span.start)
            timeline.drift = None  # an earlier one counts only if it lasts into the part
        while not (timeline.finished or timeline.may_differ):
            tick = timeline.game.world.state.tick + (0 if timeline.pending_entry() else 1)
            timeline.replay_next()
        state = queries.describe(timeline.game)
        if timeline.is_from_other_build:
            verdicts = keyframe_comparison.compare_keyframes(timeline)
    except InputError:
        raise
    except Exception as crash:
        tick = timeline.game.world.state.tick if timeline.may_differ or not tick else tick
        where = describe_tick(tick, timeline.position)
        print_error(f"{source}: the game crashes at {where}: {crashes.summarise_exception(crash)}")
        return False
    passed = verdicts[-1].is_only_rounding if verdicts else not timeline.may_differ
    if drift := timeline.drift:
        where = describe_tick(drift.tick, drift.position)
        names = "; ".join(drift.parts)
        print_error(f"{source}: the replay first differs at {where}, in: {names}.")
        if timeline.is_from_other_build:
            print_error(_describe_rounding(verdicts, recording.length))
    elif timeline.unchecked_parts or not passed:
        print_error(f"{source}: {_describe_rounding(verdicts, recording.length)}")
    else:
        print_error(f"{source}: all {span.end - span.start} ticks play as they were recorded.")
    print_result(json.dumps(queries.describe(timeline.game) if passed else state))
    return passed


def _describe_rounding(verdicts: list[keyframe_comparison.KeyframeComparison], length: int) -> str:
    """Say whether the differences in a recording from another build are only rounding."""
    if not verdicts:
        return "No later snapshot is stored, so whether it plays the same cannot be judged."
    last = verdicts[-1]
    if not last.is_only_rounding:
        where = describe_tick(last.tick, last.position)
        key = last.worst.key
        opening = "It begins as rounding, but at" if len(verdicts) > 1 else "At"
        return f"{opening} the snapshot of {where}, {key} differs by more than rounding."
    worst = max(verdict.worst.size for verdict in verdicts)
    seconds_left = (length - last.position) * TICK
    return (
        f"It differs only by rounding: no figure is off by more than {worst:.0e}"
        f" at any stored snapshot ({len(verdicts)} judged). "
        f"The last {seconds_left:.1f} s have no snapshot to judge them by."
    )


def describe_tick(tick: int, position: int) -> str:
    seconds = position * TICK
    clock = f", at {format_position(position)}" if seconds >= SECONDS_IN_MINUTE else ""
    return f"tick {tick} ({seconds:.2f} s into the recording{clock})"
