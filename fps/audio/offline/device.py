"""A sound device whose output is taken as samples. The mixer and the music use it as any other."""

from functools import cache, partial
from pathlib import Path
from typing import cast

import numpy as np
from panda3d.core import AudioSound, Filename

from fps.audio.device import SoundDevice
from fps.audio.offline.sound import SAMPLE_RATE, OfflineSound, decode
from fps.core.geometry import Floats


class OfflineDevice(SoundDevice):
    """Its time passes only in `mix`."""

    def __init__(self) -> None:
        self.connection_id = 1
        self._decode = cache(decode)
        self._playing: list[OfflineSound] = []

    @property
    def is_connected(self) -> bool:
        return True

    def load(self, path: Path | Filename, streamed: bool) -> AudioSound:
        name = path if isinstance(path, Filename) else Filename.from_os_specific(str(path))
        return cast(AudioSound, OfflineSound(partial(self._decode, name)))

    def play(self, sound: AudioSound, streamed: bool) -> None:
        sound.play()
        if (offline := cast(OfflineSound, sound)) not in self._playing:
            self._playing.append(offline)

    def update(self) -> None:
        """It is never lost."""

    def mix(self, seconds: float) -> Floats:
        """Let time pass, and return what was heard, by frame and speaker. Full scale is 1."""
        mixed = np.zeros((round(seconds * SAMPLE_RATE), 2))
        self._playing = [sound for sound in self._playing if sound.status() == AudioSound.PLAYING]
        for sound in self._playing:
            mixed += sound.render(len(mixed))
        return mixed
