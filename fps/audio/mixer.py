"""The mixer: plays sounds on a limited number of voices, positioned round the listener."""

import math
import random
from collections.abc import Callable, Hashable

from panda3d.core import AudioSound

from fps.audio.device import SoundDevice
from fps.audio.voice_pool import Voice, VoicePool
from fps.content.assets.catalogue import sound_files
from fps.content.schema.presentation import Sound, Sounds
from fps.content.schema.settings import Settings
from fps.core.geometry import Vector, heading, xy

AudibleCallback = Callable[[str, Vector | None], None]  # takes a sound's name and position
Loops = dict[Hashable, tuple[str, Vector | None]]  # a sound's name and position, by any key
# A sound carries this many times its `near`, even past the mix's earshot.
_EARSHOT_PER_NEAR = 4.0
_MIN_REPEAT_INTERVAL = 0.04  # seconds; a second start within this would only make a sound louder


class Mixer:
    """Plays sounds and loops. When every voice is busy, the least important sound gives way.

    OpenAL's listener stays at the origin, and sounds are moved round it, so the player's own sounds
    never lag behind.
    """

    def __init__(
        self, device: SoundDevice, config: Sounds, settings: Settings, on_audible: AudibleCallback
    ) -> None:
        """`on_audible` is called for each sound in earshot, even with no device or free voice."""
        self._device, self.config, self._on_audible = device, config, on_audible
        self._mix, self._settings = config.mix, settings
        self._pool = VoicePool(device, config)
        self._pool.load_all()
        self._busy: list[Voice] = []
        self._loops: dict[Hashable, Voice] = {}
        self._listener_pos: Vector = (0.0, 0.0, 0.0)
        self._to_listener_axes = 1 + 0j
        self._time = 0.0

    def set_volumes(self, settings: Settings) -> None:
        self._settings = settings
        for voice in self._busy:
            self._update_voice(voice)

    def set_config(self, config: Sounds) -> None:
        """Apply an edited sounds.toml, without stopping what is playing."""
        self.config, self._mix = config, config.mix
        self._pool.set_config(config)
        for voice in self._busy:
            self._update_voice(voice)

    def has_sound(self, name: str) -> bool:
        return name in sound_files()

    def play(
        self, name: str, pos: Vector | None = None, gain: float = 1.0, seconds: float = 0
    ) -> None:
        """Start a sound, stretched to last `seconds` if that is given."""
        voice = self._allocate_voice(name, pos)
        if voice:
            rate = voice.sound.length() / seconds if seconds else 1.0
            pitch_change = random.uniform(-voice.spec.vary, voice.spec.vary)
            self._start(voice, pos, gain, min(max(rate, 0.5), 3.0) + pitch_change, loop=False)

    def set_loops(self, wanted: Loops) -> None:
        """Keep exactly these loops playing, each at its position."""
        self._stop_other_loops(wanted)
        for key, (name, pos) in wanted.items():
            if key in self._loops:
                self._loops[key].pos = pos
                if pos and math.dist(pos, self._listener_pos) < self._mix.earshot / 3:
                    self._on_audible(name, pos)
            elif voice := self._allocate_voice(name, pos):
                self._loops[key] = voice
                self._start(voice, pos, 1.0, 1 + random.uniform(0, voice.spec.vary), loop=True)

    def stop(self, *suffixes: str) -> None:
        """Stop every sound whose name has one of these suffixes."""
        for voice in [voice for voice in self._busy if voice.name.endswith(suffixes)]:
            self._release(voice)

    def stop_game_sounds(self, keep_loops: Loops) -> None:
        """Stop everything but the interface's sounds and these loops."""
        self._stop_other_loops(keep_loops)
        for voice in list(self._busy):
            if voice.spec.bus != "interface" and voice not in self._loops.values():
                self._release(voice)

    def set_listener(self, listener_pos: Vector, yaw: float, time: float) -> None:
        """Call each frame to move the listener. Panda3D's own task then updates the manager."""
        self._listener_pos, self._time = listener_pos, time
        self._to_listener_axes = 1j / heading(yaw)
        if self._pool.connection_id != self._device.connection_id:
            self.stop("")
            self._pool = VoicePool(self._device, self.config)
        self._pool.load_next()  # after a reconnection; all at once would hold up the frame
        for voice in list(self._busy):
            if self._has_ended(voice):
                self._release(voice)
            elif voice.pos:
                self._update_voice(voice)

    def _has_ended(self, voice: Voice) -> bool:
        """With no device a loop is kept, so that its captions come as they would with one."""
        if not self._device.is_connected:
            return voice not in self._loops.values()
        return voice.sound.status() != AudioSound.PLAYING

    def _stop_other_loops(self, wanted: Loops) -> None:
        for key, voice in list(self._loops.items()):
            if key not in wanted or wanted[key][0] != voice.name:
                self._release(voice)

    def _allocate_voice(self, name: str, pos: Vector | None) -> Voice | None:
        """Return a free voice or steal one. Return None if the sound should not play."""
        copies = self._pool.copies(name)
        if not copies:
            return None
        if pos and math.dist(pos, self._listener_pos) >= self._earshot(copies[0].spec):
            return None
        self._on_audible(name, pos)
        busy = [voice for voice in copies if voice in self._busy]
        if any(0 <= self._time - voice.started_at < _MIN_REPEAT_INTERVAL for voice in busy):
            return None
        idle = [voice for voice in copies if voice not in busy]
        candidates = []  # the voices of which one must be stolen
        if not idle:
            candidates = busy
        elif len(self._busy) >= self._mix.voices:
            candidates = self._busy
        if candidates:
            weakest = min(
                candidates,
                key=lambda voice: (self._priority(voice.spec, voice.pos), voice.started_at),
            )
            if self._priority(weakest.spec, weakest.pos) > self._priority(copies[0].spec, pos):
                return None
            self._release(weakest)
            return random.choice(idle) if idle else weakest
        return random.choice(idle)

    def _earshot(self, spec: Sound) -> float:
        return max(self._mix.earshot, _EARSHOT_PER_NEAR * spec.near)

    def _priority(self, spec: Sound, pos: Vector | None) -> float:
        return spec.importance - (math.dist(pos, self._listener_pos) if pos else 0.0)

    def _start(
        self, voice: Voice, pos: Vector | None, gain: float, rate: float, loop: bool
    ) -> None:
        voice.pos, voice.gain, voice.started_at = pos, gain, self._time
        voice.sound.set_loop(loop)
        voice.sound.set_play_rate(rate)
        self._update_voice(voice)
        self._device.play(voice.sound)
        self._busy.append(voice)

    def _release(self, voice: Voice) -> None:
        voice.sound.stop()
        self._busy.remove(voice)
        self._loops = {key: other for key, other in self._loops.items() if other is not voice}

    def _update_voice(self, voice: Voice) -> None:
        pos = voice.pos or self._listener_pos
        offset = (xy(pos) - xy(self._listener_pos)) * self._to_listener_axes
        voice.sound.set_3d_attributes(
            offset.real, offset.imag, pos[2] - self._listener_pos[2], 0, 0, 0
        )
        # OpenAL never attenuates a far sound to silence, so fade it over the last third of earshot.
        fade = min(
            max(3 * (1 - math.dist(pos, self._listener_pos) / self._earshot(voice.spec)), 0.0), 1.0
        )
        settings = self._settings
        bus_volume = settings.master_volume * getattr(settings, f"{voice.spec.bus}_volume")
        voice.sound.set_volume(voice.spec.volume * voice.gain * fade * bus_volume)
