"""Sets the direction and the volume of each voice that is playing."""

from typing import get_args

from fps.audio.ducking import Ducker
from fps.audio.listener import Listener
from fps.audio.voice_pool import Voice
from fps.content.schema.settings import Settings
from fps.content.schema.sounds import Bus


class VoiceLevels:
    """OpenAL is told only what has changed."""

    def __init__(self, listener: Listener, settings: Settings) -> None:
        self._listener = listener
        self.ducker = Ducker()
        self.set_bus_volumes(settings)

    def set_bus_volumes(self, settings: Settings) -> None:
        self._bus_volumes = {
            bus: settings.master_volume * getattr(settings, f"{bus}_volume")
            for bus in get_args(Bus)
        }

    def place(self, voice: Voice) -> None:
        if (offset := self._listener.offset(voice.request.pos)) != voice.offset:
            voice.offset = offset
            voice.sound.set_3d_attributes(*offset, 0, 0, 0)

    def set_volume(self, voice: Voice, level: float = 1.0) -> None:
        """`level` is under 1 while a voice fades."""
        spec, request = voice.spec, voice.request
        if (near := max(spec.near, request.near)) != voice.near:
            voice.near = near
            voice.sound.set_3d_min_distance(near)
        level *= request.gain * self._listener.fade(spec, request) * self.ducker.gain(voice)
        if (volume := spec.volume * level * self._bus_volumes[spec.bus]) != voice.volume:
            voice.volume = volume
            voice.sound.set_volume(volume)
