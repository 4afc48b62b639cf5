"""Write finished sounds as 16-bit WAV, or as Ogg Vorbis through SoX."""

import subprocess
from pathlib import Path

import numpy as np
from scipy.io import wavfile
from scipy.signal import resample_poly

from synthesis.signals import RATE, Signal

VORBIS_QUALITY = 4


def write_audio(path: Path, signal: Signal, rate: int = RATE, loop: bool = False) -> None:
    """Write mono samples, or one column for each channel. The path's suffix sets the format."""
    if rate != RATE:
        # Wrapping a sound that is no loop would leak its attack into its end, as a tick.
        signal = resample_poly(signal, rate, RATE, padtype="wrap" if loop else "constant")
    samples = np.round(signal * 32767).astype("<i2")
    if path.suffix == ".wav":
        wavfile.write(path, rate, samples)
        return
    channels = samples.size // len(samples)
    source = ["-t", "s16", "-L", "-r", str(rate), "-c", str(channels), "-"]
    # -R fixes the stream's serial number, which is otherwise random.
    command = ["sox", "-R", *source, "-C", str(VORBIS_QUALITY), str(path)]
    subprocess.run(command, input=samples.tobytes(), check=True)
