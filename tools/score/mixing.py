"""Balance a piece's parts by their measured loudness, seat them in a hall, and close the loop."""

import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from synthesis.filters import highpass, lowpass, resonate
from synthesis.reverb import hall
from synthesis.signals import RATE, Rng, Signal, count, gain, wrap

from score import sampler
from score.loudness import lufs
from score.performance import PICKUP, perform
from score.piece import Part, Piece, Section

OVERHANG = 12  # Seconds, enough for any note to die.
COMBAT_DYNAMICS = 0.4  # A fight is as urgent in a quiet section, so its layer follows only partly.
GUNFIRE_HERTZ = 3200
GUNFIRE_DIP_DB = -4.5
TOP_HERTZ = 12_000


def mix(piece: Piece, soundfont: Path, *, combat: bool) -> Signal:
    """The base or the combat layer as a loop, with a row for each channel."""
    direct = np.zeros((2, count(piece.seconds + OVERHANG)))
    send = np.zeros_like(direct)
    for start, part, take in takes(piece, soundfont, combat=combat):
        take = take[:, : direct.shape[1] - start]
        span = np.s_[:, start : start + take.shape[1]]
        direct[span] += take
        send[span] += take * gain(part.instrument.reverb_db)

    rng = _rng("hall")
    channels = []
    for dry, sent in zip(direct, 0.7 * send + 0.3 * send[::-1], strict=True):
        wet = hall(rng, sent, piece.hall, 0)
        wet[: len(dry)] += dry - sent
        channels.append(wrap(_equalise(wet), piece.seconds))
    loop = np.array(channels)
    if not combat:
        for bed, db in piece.beds.items():
            sound = np.array([bed(rng, piece.seconds) for _ in channels])
            loop += sound * gain(db - lufs(sound))
    return loop


def takes(piece: Piece, soundfont: Path, *, combat: bool) -> Iterator[tuple[int, Part, Signal]]:
    """Each part's first sample in the loop, and its dry sound at its level and place."""
    eighths = 0
    for section in piece.sections:
        dynamics = np.array(section.dynamics) * (COMBAT_DYNAMICS if combat else 1)
        moments = PICKUP + np.linspace(0, section.length * piece.eighth, len(dynamics))
        for part in section.combat if combat else section.base:
            take = _record(piece, section, part, soundfont, 96 + 3 * dynamics.mean())
            levels = np.interp(np.arange(take.shape[1]) / RATE, moments, dynamics)
            take *= 10 ** ((part.db + levels - lufs(take)) / 20)
            yield count(eighths * piece.eighth), part, take
        eighths += section.length


def _record(piece: Piece, section: Section, part: Part, soundfont: Path, velocity: float) -> Signal:
    instrument = part.instrument
    midi = perform(_rng(section.name + instrument.name), part, piece.eighth, velocity)
    take = highpass(sampler.play(midi, soundfont), instrument.low_cut)
    # Some presets are so wide that they would thin out on a single speaker.
    take = 0.85 * take + 0.15 * take[::-1]
    return take * np.sqrt([[1 - instrument.pan], [1 + instrument.pan]])


def _equalise(signal: Signal) -> Signal:
    signal = signal - (1 - gain(GUNFIRE_DIP_DB)) * resonate(signal, GUNFIRE_HERTZ, 0.8)
    return lowpass(highpass(signal, 28), TOP_HERTZ, 4)


def _rng(name: str) -> Rng:
    return np.random.default_rng(zlib.crc32(name.encode()))
