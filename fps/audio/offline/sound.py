"""A sound that is asked for its samples. It has the methods of `AudioSound` that the game calls."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from panda3d.core import AudioSound, Datagram, Filename, MovieAudio

from fps.audio.offline import panning
from fps.core.geometry import Floats, Vector

SAMPLE_RATE = 48_000
_FULL_SCALE = 2**15
_GAIN_RAMP = 128  # samples over which a change of volume or direction is spread; a step would click


class DecodedSound(NamedTuple):
    samples: NDArray[np.int16]  # by frame and channel
    rate: int


def decode(name: Filename) -> DecodedSound:
    """Decode a file as the real device does. One that cannot be read is empty, as it is there."""
    cursor = MovieAudio.get(name).open()
    if cursor is None:
        return DecodedSound(np.zeros((0, 1), np.int16), SAMPLE_RATE)
    rate, data = cursor.audio_rate(), Datagram()
    cursor.read_samples(round(cursor.length() * rate), data)
    samples = np.frombuffer(data.get_message(), "<i2").reshape(-1, cursor.audio_channels())
    return DecodedSound(samples[:, :2], rate)


class OfflineSound:
    def __init__(self, decoded: Callable[[], DecodedSound]) -> None:
        """`decoded` is called only once the sound is used."""
        self._decoded = decoded
        self._is_playing = self._loops = False
        self._volume = self._play_rate = self._near = 1.0
        self._offset: Vector = (0.0, 0.0, 0.0)
        self._start_time = 0.0  # of the next `play`
        self._frame = 0.0  # the next to be played
        self._gains: Floats | None = None  # as of the latest samples

    def play(self) -> None:
        self._frame, self._start_time = self._start_time * self._decoded().rate, 0.0
        self._is_playing, self._gains = bool(self.length()), None

    def stop(self) -> None:
        self._is_playing = False

    def status(self) -> int:
        return AudioSound.PLAYING if self._is_playing else AudioSound.READY

    def length(self) -> float:
        samples, rate = self._decoded()
        return len(samples) / rate

    def get_loop(self) -> bool:
        return self._loops

    def set_loop(self, loops: bool) -> None:
        self._loops = loops

    def set_time(self, seconds: float) -> None:
        self._start_time = seconds

    def set_volume(self, volume: float) -> None:
        self._volume = volume

    def set_play_rate(self, rate: float) -> None:
        self._play_rate = rate

    def set_3d_attributes(self, right: float, ahead: float, up: float, *_velocity: float) -> None:
        self._offset = right, ahead, up

    def set_3d_min_distance(self, near: float) -> None:
        self._near = near

    def render(self, count: int) -> Floats:
        """Return the next `count` frames, by frame and speaker, and move on past them."""
        samples, rate = self._decoded()
        size, step = len(samples), self._play_rate * rate / SAMPLE_RATE
        frames = self._frame + step * np.arange(count)
        self._frame += step * count
        whole = frames.astype(np.intp)
        share = (frames - whole)[:, None]
        wave = samples[whole % size] * (1 - share) + samples[(whole + 1) % size] * share
        if self._loops:
            self._frame %= size
        else:
            wave[whole >= size - 1] = 0
            self._is_playing = self._frame < size
        gains = self._speaker_gains(is_mono=samples.shape[1] == 1)
        before, self._gains = gains if self._gains is None else self._gains, gains
        ramp = np.minimum(np.arange(count) / _GAIN_RAMP, 1)[:, None]
        return np.asarray(wave * (before + (gains - before) * ramp) / _FULL_SCALE)

    def _speaker_gains(self, is_mono: bool) -> Floats:
        """As in OpenAL, only a mono sound has a position, and no sound is made louder."""
        if not is_mono:
            return np.full(2, min(self._volume, 1.0))
        gain = min(self._volume * panning.distance_gain(self._offset, self._near), 1.0)
        return np.array([gain * share for share in panning.speaker_gains(self._offset)])
