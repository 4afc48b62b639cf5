"""Turn MIDI into dry stereo samples with FluidSynth."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from synthesis.signals import RATE, Signal


class SamplerError(Exception):
    """FluidSynth failed, or made no sound."""


def render_midi(midi: bytes, soundfont: Path) -> Signal:
    """Render a MIDI file to a signal with one row for each channel."""
    with TemporaryDirectory() as folder:
        source, target, settings = (Path(folder, name) for name in ("in.mid", "out.raw", "cfg"))
        source.write_bytes(midi)
        settings.touch()  # Takes the place of the user's own settings.
        command = [
            *("fluidsynth", "-niq", "-R0", "-C0", "-r", str(RATE), "-f", settings),
            *("-o", "synth.dynamic-sample-loading=1", "-o", "synth.default-soundfont="),
            *("-T", "raw", "-O", "float", "-E", "little", "-F", target),
            *(soundfont.resolve(), source),
        ]
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        samples = np.fromfile(target, "<f4") if target.exists() else np.zeros(0)
    if result.returncode or not np.any(np.abs(samples) > 1e-5):
        raise SamplerError(f"fluidsynth made no sound from {soundfont}\n{result.stderr.strip()}")
    return samples.reshape(-1, 2).T.astype(np.float64)
