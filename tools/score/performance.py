"""Turns a part into a MIDI file, with humanised timing, velocity and expression."""

import struct
from bisect import bisect
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy.ndimage import gaussian_filter1d
from synthesis.signals import Rng

from score.instruments import DRUM_BANK, Instrument
from score.notation import Note, midi_key
from score.piece import Part

PRE_ROLL = 0.12  # Seconds before the first downbeat, so that slow attacks can start early.
RELEASE = 3  # Seconds left for the last notes to decay.
LEGATO = 0.015  # Seconds by which a note overlaps the next.
REPEAT_GAP = 0.04  # Seconds of silence before a blown or bowed note is repeated.
EXPRESSION_STEP = 0.02  # Seconds between expression messages.
NOTE_OFF, NOTE_ON, CONTROL, PROGRAM, BEND = 0x80, 0x90, 0xB0, 0xC0, 0xE0
BANK, EXPRESSION = 0, 11
DRUM_CHANNEL = 9
END_OF_TRACK = b"\xff\x2f\x00"

Event = tuple[float, tuple[int, ...]]  # Seconds, and a message.


def perform(rng: Rng, part: Part, eighth_seconds: float, velocity: float) -> bytes:
    """A MIDI file of the part. `velocity` is that of a note whose force is 1."""
    instrument = part.instrument
    expression = list(_expression_events(part.notes, eighth_seconds)) if instrument.attack else []
    edges = [midi_key(pitch) for pitch, _ in instrument.zones]
    tunings = [instrument.cents, *(cents for _, cents in instrument.zones)]
    events: list[Event] = []
    # A pitch bend tunes a whole channel, so each zone takes one.
    for zone, cents in enumerate(tunings):
        channel = DRUM_CHANNEL if instrument.bank == DRUM_BANK else zone
        notes = [note for note in part.notes if bisect(edges, note.key) == zone]
        note_events = _note_events(rng, replace(part, notes=notes), eighth_seconds, velocity)
        for seconds, (status, *data) in (
            *_setup_events(instrument, cents),
            *expression,
            *note_events,
        ):
            events.append((seconds, (status | channel, *data)))
    return _encode_midi(events)


def _setup_events(instrument: Instrument, cents: int) -> Iterator[Event]:
    if instrument.bank != DRUM_BANK:
        yield 0, (CONTROL, BANK, instrument.bank)
    yield 0, (PROGRAM, instrument.program)
    # A pitch bend is centred on 8192, and spans 200 cents each way.
    coarse, fine = divmod(8192 + round(8192 * cents / 200), 128)
    yield 0, (BEND, fine, coarse)


def _note_events(rng: Rng, part: Part, eighth_seconds: float, velocity: float) -> Iterator[Event]:
    instrument = part.instrument
    timing_spread = 0.005 if instrument.pitch_range else 0.003
    gap = REPEAT_GAP if instrument.attack else 0.004
    next_onsets: dict[int, float] = {}
    for note in sorted(part.notes, key=lambda note: -note.start):
        key = instrument.key + note.key
        timing_error = timing_spread * float(np.clip(rng.normal(), -2, 2))
        start = PRE_ROLL + note.start * eighth_seconds - instrument.attack + timing_error
        end = PRE_ROLL + note.end * eighth_seconds - instrument.attack + LEGATO
        if not instrument.pitch_range:
            end += RELEASE  # A drum rings freely.
        end = min(end, next_onsets.get(key, np.inf) - gap)
        next_onsets[key] = start
        strength = np.clip(velocity * note.force * rng.normal(1, 0.035), 1, 127)
        yield start, (NOTE_ON, key, round(strength))
        yield end, (NOTE_OFF, key, 0)


def _expression_events(notes: list[Note], eighth_seconds: float) -> Iterator[Event]:
    """Expression controller messages that make long notes swell and then taper."""
    times = np.arange(0, max(note.end for note in notes) * eighth_seconds, EXPRESSION_STEP)
    total, voices = np.zeros(len(times)), np.zeros(len(times))
    for note in notes:
        position = (times / eighth_seconds - note.start) / note.length
        held = (position >= 0) & (position < 1)
        depth = np.clip(note.length * eighth_seconds - 0.3, 0, 1)
        total += held * depth * np.interp(position, (0, 0.4, 0.7, 1), (-0.04, 0.05, 0, -0.16))
        voices += held
    sounding = voices > 0
    shape = np.interp(times, times[sounding], total[sounding] / voices[sounding])
    for time, level in zip(times, gaussian_filter1d(shape, 2), strict=True):
        yield time + PRE_ROLL * (time > 0), (CONTROL, EXPRESSION, round(118 * (1 + level)))


def _encode_midi(events: list[Event]) -> bytes:
    """Encode a MIDI file with 500 ticks to the quarter note: 1 ms a tick at the default tempo."""
    track = bytearray()
    now = 0
    for seconds, message in sorted(events, key=lambda event: event[0]):
        tick = round(1000 * seconds)
        track += _encode_delta_time(tick - now) + bytes(message)
        now = tick
    track += _encode_delta_time(1000 * RELEASE) + END_OF_TRACK
    return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, 500, b"MTrk", len(track)) + track


def _encode_delta_time(ticks: int) -> bytes:
    """Encode a number of ticks as a MIDI variable-length quantity."""
    groups = [ticks & 0x7F]
    while ticks := ticks >> 7:
        groups.insert(0, ticks & 0x7F | 0x80)
    return bytes(groups)
