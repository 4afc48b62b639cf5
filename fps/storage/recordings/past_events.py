"""Finds the events that led up to the end of a recording, by replaying its last stretch."""

from fps.core.units import ticks
from fps.sim.state.events import Event
from fps.storage.recordings.recording import Keyframe, Recording
from fps.storage.recordings.timeline import Timeline

_MAX_LOOK_BACK = ticks(60)  # a report must not hold the game up for long


def latest_events(recording: Recording, count: int) -> list[Event]:
    """Return the last `count` events or, if there were fewer, those of at least the last minute."""
    timeline = Timeline.open(recording)
    # A seek stops before the entries at its position, so a tick later is the cheap place to go to.
    starts = {entry.position for entry in recording.entries if isinstance(entry, Keyframe)}
    stretch_starts = sorted({0, *(at + 1 for at in starts if 0 < at < recording.length)})
    events: list[Event] = []
    end = None  # of the stretch, unless that is the last
    for start in reversed(stretch_starts):
        timeline.seek(start)
        stretch = []
        while not timeline.finished and timeline.position != end:
            stretch += timeline.replay_next()
        events, end = stretch + events, start
        if len(events) >= count or recording.length - start >= _MAX_LOOK_BACK:
            break
    return events[-count:]
