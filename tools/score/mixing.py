"""Mixes a piece: balances its parts by measured loudness, adds reverb, and makes it loop."""

import zlib
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from synthesis.filters import highpass, lowpass, resonate
from synthesis.reverb import hall_reverb
from synthesis.signals import RATE, Rng, Signal, db_to_gain, sample_count, wrap_loop

from score import sampler
from score.loudness import lufs
from score.performance import PRE_ROLL, perform
from score.piece import Part, Piece, Section

TAIL_SECONDS = 12  # Long enough for any note to decay.
# The combat layer follows only this fraction of the dynamics, to stay urgent in quiet sections.
COMBAT_DYNAMICS = 0.4
# The mix is cut in this band, to leave room for gunfire.
GUNFIRE_HERTZ = 3200
GUNFIRE_DIP_DB = -4.5
TOP_HERTZ = 12_000


def mix(piece: Piece, soundfont: Path, *, combat: bool) -> Signal:
    """The base or the combat layer as a loop, with a row for each channel."""
    direct = np.zeros((2, sample_count(piece.seconds + TAIL_SECONDS)))
    send = np.zeros_like(direct)
    for start, part, take in _render_parts(piece, soundfont, combat=combat):
        take = take[:, : direct.shape[1] - start]
        span = np.s_[:, start : start + take.shape[1]]
        direct[span] += take
        send[span] += take * db_to_gain(part.instrument.reverb_db)

    rng = _seeded_rng("hall")
    channels = []
    for dry, sent in zip(direct, 0.7 * send + 0.3 * send[::-1], strict=True):
        wet = hall_reverb(rng, sent, seconds=piece.reverb_seconds, db=0)
        wet[: len(dry)] += dry - sent
        channels.append(wrap_loop(_equalise(wet), piece.seconds))
    loop = np.array(channels)
    if not combat:
        for bed, db in piece.beds.items():
            sound = np.array([bed(rng, piece.seconds) for _ in channels])
            loop += sound * db_to_gain(db - lufs(sound))
    return loop


def _render_parts(
    piece: Piece, soundfont: Path, *, combat: bool
) -> Iterator[tuple[int, Part, Signal]]:
    """Yield each part's first sample in the loop, the part, and its dry, levelled, panned audio."""
    eighths = 0
    for section in piece.sections:
        dynamics = np.array(section.dynamics) * (COMBAT_DYNAMICS if combat else 1)
        moments = PRE_ROLL + np.linspace(0, section.length * piece.eighth_seconds, len(dynamics))
        for part in section.combat if combat else section.base:
            take = _render_part(piece, section, part, soundfont, 96 + 3 * dynamics.mean())
            levels = np.interp(np.arange(take.shape[1]) / RATE, moments, dynamics)
            take *= 10 ** ((part.db + levels - lufs(take)) / 20)
            yield sample_count(eighths * piece.eighth_seconds), part, take
        eighths += section.length


def _render_part(
    piece: Piece, section: Section, part: Part, soundfont: Path, velocity: float
) -> Signal:
    instrument = part.instrument
    midi = perform(
        _seeded_rng(section.name + instrument.name), part, piece.eighth_seconds, velocity
    )
    take = highpass(sampler.render_midi(midi, soundfont), instrument.low_cut)
    # Narrow the stereo image, because some presets would partly cancel on a mono speaker.
    take = 0.85 * take + 0.15 * take[::-1]
    return take * np.sqrt([[1 - instrument.pan], [1 + instrument.pan]])


def _equalise(signal: Signal) -> Signal:
    signal = signal - (1 - db_to_gain(GUNFIRE_DIP_DB)) * resonate(signal, GUNFIRE_HERTZ, 0.8)
    return lowpass(highpass(signal, 28), TOP_HERTZ, 4)


def _seeded_rng(name: str) -> Rng:
    return np.random.default_rng(zlib.crc32(name.encode()))
