"""Fixed and swept filters, and saturation."""

import numpy as np
from scipy.signal import butter, iirpeak, lfilter, resample_poly, sosfilt

from synthesis.signals import RATE, Signal, normalise


def lowpass(signal: Signal, hertz: float, order: int = 2) -> Signal:
    """Keep what is below `hertz`."""
    return sosfilt(butter(order, hertz, "lowpass", fs=RATE, output="sos"), signal)


def highpass(signal: Signal, hertz: float, order: int = 2) -> Signal:
    """Keep what is above `hertz`."""
    return sosfilt(butter(order, hertz, "highpass", fs=RATE, output="sos"), signal)


def bandpass(signal: Signal, low: float, high: float) -> Signal:
    """Keep what is between two frequencies."""
    return lowpass(highpass(signal, low), high)


def resonate(signal: Signal, hertz: float, q: float) -> Signal:
    """A narrow band-pass filter, with unity gain at `hertz`."""
    return lfilter(*iirpeak(hertz, q, fs=RATE), signal)


def swept_filter(signal: Signal, hertz: Signal, q: float) -> tuple[Signal, Signal]:
    """The low-pass and band-pass outputs of a state-variable filter with a cutoff per sample."""
    low, band = [], []
    low_state = band_state = 0.0
    tunings = np.tan(np.pi * np.minimum(hertz, 0.45 * RATE) / RATE)
    for sample, tuning in zip(signal.tolist(), tunings.tolist(), strict=True):
        passed = (band_state + tuning * (sample - low_state)) / (1 + tuning * (tuning + 1 / q))
        smoothed = low_state + tuning * passed
        band_state = 2 * passed - band_state
        low_state = 2 * smoothed - low_state
        low.append(smoothed)
        band.append(passed)
    return np.array(low), np.array(band) / q


def saturate(signal: Signal, drive: float) -> Signal:
    """Soft-clip, oversampled so that the new harmonics do not alias."""
    return normalise(resample_poly(np.tanh(drive * resample_poly(normalise(signal), 4, 1)), 1, 4))
