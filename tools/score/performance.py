"""Play a part as a person would, a little unevenly and with breath, and write it as MIDI."""

import struct
from bisect import bisect
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from scipy.ndimage import gaussian_filter1d
from synthesis.signals import Rng

from score.instruments import KITS, Instrument
from score.notation import Note, key_of
from score.piece import Part

PICKUP = 0.12  # Seconds before the first downbeat, in which slow instruments begin to speak.
RELEASE = 3  # Seconds left for the last notes to die.
LEGATO = 0.015  # Seconds by which a note overlaps the next.
TONGUING = 0.04  # Seconds of silence before a blown or bowed note is repeated.
BREATH_STEP = 0.02
NOTE_OFF, NOTE_ON, CONTROL, PROGRAM, BEND = 0x80, 0x90, 0xB0, 0xC0, 0xE0
BANK, EXPRESSION = 0, 11
DRUM_CHANNEL = 9

Event = tuple[float, tuple[int, ...]]  # Seconds, and a message.


def perform(rng: Rng, part: Part, eighth: float, velocity: float) -> bytes:
    """A MIDI file of the part, whose ordinary stroke has this velocity."""
    instrument = part.instrument
    breath = list(_breath(part.notes, eighth)) if instrument.attack else []
    edges = [key_of(pitch) for pitch, _ in instrument.zones]
    tunings = [instrument.cents, *(cents for _, cents in instrument.zones)]
    events: list[Event] = []
    # A pitch bend tunes a whole channel, so each zone takes one.
    for zone, cents in enumerate(tunings):
        channel = DRUM_CHANNEL if instrument.bank == KITS else zone
        notes = [note for note in part.notes if bisect(edges, note.key) == zone]
        strokes = _strokes(rng, replace(part, notes=notes), eighth, velocity)
        for seconds, (status, *data) in (*_setup(instrument, cents), *breath, *strokes):
            events.append((seconds, (status | channel, *data)))
    return _file(events)


def _setup(instrument: Instrument, cents: int) -> Iterator[Event]:
    if instrument.bank != KITS:
        yield 0, (CONTROL, BANK, instrument.bank)
    yield 0, (PROGRAM, instrument.program)
    coarse, fine = divmod(8192 + round(8192 * cents / 200), 128)
    yield 0, (BEND, fine, coarse)


def _strokes(rng: Rng, part: Part, eighth: float, velocity: float) -> Iterator[Event]:
    instrument = part.instrument
    looseness = 0.005 if instrument.compass else 0.003
    gap = TONGUING if instrument.attack else 0.004
    struck_again: dict[int, float] = {}
    for note in sorted(part.notes, key=lambda note: -note.start):
        key = instrument.key + note.key
        slip = looseness * float(np.clip(rng.normal(), -2, 2))
        start = PICKUP + note.start * eighth - instrument.attack + slip
        end = PICKUP + note.end * eighth - instrument.attack + LEGATO
        if not instrument.compass:
            end += RELEASE  # Nobody damps a drum.
        end = min(end, struck_again.get(key, np.inf) - gap)
        struck_again[key] = start
        strength = np.clip(velocity * note.force * rng.normal(1, 0.035), 1, 127)
        yield start, (NOTE_ON, key, round(strength))
        yield end, (NOTE_OFF, key, 0)


def _breath(notes: list[Note], eighth: float) -> Iterator[Event]:
    """Long notes swell and then taper."""
    times = np.arange(0, max(note.end for note in notes) * eighth, BREATH_STEP)
    total, voices = np.zeros(len(times)), np.zeros(len(times))
    for note in notes:
        position = (times / eighth - note.start) / note.length
        held = (position >= 0) & (position < 1)
        depth = np.clip(note.length * eighth - 0.3, 0, 1)
        total += held * depth * np.interp(position, (0, 0.4, 0.7, 1), (-0.04, 0.05, 0, -0.16))
        voices += held
    sounding = voices > 0
    shape = np.interp(times, times[sounding], total[sounding] / voices[sounding])
    for time, level in zip(times, gaussian_filter1d(shape, 2), strict=True):
        yield time + PICKUP * (time > 0), (CONTROL, EXPRESSION, round(118 * (1 + level)))


def _file(events: list[Event]) -> bytes:
    """At MIDI's default tempo, 500 ticks to the quarter note make a tick a millisecond."""
    track = bytearray()
    now = 0
    for seconds, message in sorted(events, key=lambda event: event[0]):
        tick = round(1000 * seconds)
        track += _delay(tick - now) + bytes(message)
        now = tick
    track += _delay(1000 * RELEASE) + b"\xff\x2f\x00"
    return struct.pack(">4sIHHH4sI", b"MThd", 6, 0, 1, 500, b"MTrk", len(track)) + track


def _delay(ticks: int) -> bytes:
    groups = [ticks & 0x7F]
    while ticks := ticks >> 7:
        groups.insert(0, ticks & 0x7F | 0x80)
    return bytes(groups)
