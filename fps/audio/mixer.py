"""The mixer: plays sounds on a limited number of voices, positioned round the listener."""

import random
from collections.abc import Callable, Hashable

from panda3d.core import AudioSound

from fps.audio import ducking
from fps.audio.device import SoundDevice
from fps.audio.listener import Listener
from fps.audio.playback import Playback, Sustained
from fps.audio.voice_pool import Voice, VoicePool
from fps.content.schema.presentation import Sounds
from fps.content.schema.settings import Settings
from fps.core.geometry import Vector

AudibleCallback = Callable[[str, Vector | None], None]  # takes a sound's name and position
_MIN_REPEAT_INTERVAL = 0.04  # seconds; a second start within this would only make a sound louder
_FADE_OUT = 0.1  # seconds; a sound that is cut off would click
_LATE_START = 0.05  # seconds into a sound, past which it is joined in the middle


class Mixer:
    """Plays sounds and loops. When every voice is busy, the least important sound gives way."""

    def __init__(
        self, device: SoundDevice, config: Sounds, settings: Settings, on_audible: AudibleCallback
    ) -> None:
        """`on_audible` is called for each sound in earshot, even with no device or free voice."""
        self._device, self.config, self._on_audible = device, config, on_audible
        self._settings, self._listener = settings, Listener(config.mix.earshot)
        self._pool = VoicePool(device, config)
        self._pool.load_all()
        self._busy: list[Voice] = []
        self._fading: dict[Voice, float] = {}  # when each was released
        self._sustained: dict[Hashable, Voice] = {}
        self._played_out: set[Hashable] = set()  # timed sounds that are still wanted
        self._background_level = 1.0
        self._time = 0.0

    def set_volumes(self, settings: Settings) -> None:
        self._settings = settings
        for voice in self._busy:
            self._update_voice(voice)

    def set_config(self, config: Sounds) -> None:
        """Apply an edited sounds.toml, without stopping what is playing."""
        self.config, self._listener.earshot = config, config.mix.earshot
        self._pool.set_config(config)
        for voice in self._busy:
            self._update_voice(voice)

    def play(self, name: str, pos: Vector | None = None, gain: float = 1.0) -> None:
        self.start(Playback(name, pos, gain))

    def start(self, playback: Playback) -> None:
        """Play a sound once."""
        if voice := self._allocate_voice(playback):
            self._start(voice, playback, loop=False)

    def sustain(self, wanted: Sustained) -> None:
        """Keep exactly these loops and timed sounds playing. One with no voice tries again."""
        self._release_unwanted(wanted)
        for key, playback in wanted.items():
            timing = playback.timing
            if voice := self._sustained.get(key):
                voice.playback = playback
                if not timing:
                    voice.sound.set_play_rate(playback.pitch + voice.detune)
                if playback.pos and self._listener.is_close(playback.pos):
                    self._on_audible(playback.name, playback.pos)
            elif playback.is_over or key in self._played_out:
                continue
            elif voice := self._allocate_voice(playback):
                self._sustained[key] = voice
                self._start(voice, playback, not timing or timing.repeats(voice.sound.length()))

    def stop_all(self) -> None:
        for voice in [*self._busy, *self._fading]:
            self._stop(voice)

    def stop_game_sounds(self, keep: Sustained) -> None:
        """Stop everything but the interface's sounds and the loops among these."""
        self._release_unwanted({key: sound for key, sound in keep.items() if not sound.timing})
        for voice in list(self._busy):
            if voice.spec.bus != "interface" and voice not in self._sustained.values():
                self._stop(voice)

    def set_listener(self, listener_pos: Vector, yaw: float, time: float) -> None:
        """Call each frame to move the listener. Panda3D's own task then updates the manager."""
        self._listener.move(listener_pos, yaw)
        level, elapsed = self._background_level, time - self._time
        self._background_level = ducking.next_level(level, self._busy, self._listener, elapsed)
        self._time = time
        if self._pool.connection_id != self._device.connection_id:
            self.stop_all()
            self._pool = VoicePool(self._device, self.config)
        self._pool.load_next()  # after a reconnection; all at once would hold up the frame
        for voice in list(self._busy):
            if self._has_ended(voice):
                self._played_out.update(self._keys_of(voice))
                self._stop(voice)
            elif voice.playback.pos or voice.playback.timing:
                self._update_voice(voice)
        for voice, released_at in list(self._fading.items()):
            if 0 <= time - released_at < _FADE_OUT:
                self._update_voice(voice, level=1 - (time - released_at) / _FADE_OUT)
            else:
                self._stop(voice)

    def _keys_of(self, voice: Voice) -> list[Hashable]:
        return [key for key, other in self._sustained.items() if other is voice]

    def _has_ended(self, voice: Voice) -> bool:
        """With no device a loop is kept, so that its captions come as they would with one."""
        if not self._device.is_connected:
            return voice not in self._sustained.values()
        return voice.sound.status() != AudioSound.PLAYING

    def _release_unwanted(self, wanted: Sustained) -> None:
        self._played_out.intersection_update(wanted)
        for key, voice in list(self._sustained.items()):
            playback = wanted.get(key, voice.playback)
            is_replaced = key not in wanted or playback.name != voice.name
            if is_replaced or (playback.is_over and voice.sound.get_loop()):  # one pass rings out
                self._release(voice)

    def _allocate_voice(self, playback: Playback) -> Voice | None:
        """Return a free voice or steal one. Return None if the sound should not play."""
        copies, priority = self._pool.copies(playback.name), self._listener.priority
        if not (copies and self._listener.fade(copies[0].spec, playback)):
            return None
        self._on_audible(playback.name, playback.pos)
        busy = [voice for voice in copies if voice in self._busy]
        if any(0 <= self._time - voice.started_at < _MIN_REPEAT_INTERVAL for voice in busy):
            return None
        idle = [voice for voice in copies if voice not in busy]
        if not idle or len(self._busy) >= self.config.mix.voices:
            weakest = min(
                self._busy if idle else busy,
                key=lambda voice: (priority(voice.spec, voice.playback), voice.started_at),
            )
            if priority(weakest.spec, weakest.playback) > priority(copies[0].spec, playback):
                return None
            self._release(weakest)
            idle = idle or [weakest]
        return random.choice([voice for voice in idle if voice not in self._fading] or idle)

    def _start(self, voice: Voice, playback: Playback, loop: bool) -> None:
        sound, timing, length = voice.sound, playback.timing, voice.sound.length()
        if voice in self._fading:
            self._stop(voice)
        voice.playback, voice.started_at = playback, self._time
        voice.detune = random.uniform(-voice.spec.vary, voice.spec.vary)
        rate = timing.rate(length) if timing else playback.pitch
        skipped = timing.elapsed * rate if timing and timing.elapsed > _LATE_START else 0.0
        sound.set_loop(loop)
        sound.set_play_rate(rate + voice.detune)
        if skipped and length:
            sound.set_time(skipped % length if loop else min(skipped, length))
        # Joined in the middle it would click, so it comes in on the next frame.
        self._update_voice(voice, level=0.0 if skipped else 1.0)
        self._device.play(sound)
        self._busy.append(voice)

    def _release(self, voice: Voice) -> None:
        """Free a voice at once, and let its sound fade out."""
        self._busy.remove(voice)
        for key in self._keys_of(voice):
            del self._sustained[key]
        self._fading[voice] = self._time

    def _stop(self, voice: Voice) -> None:
        if voice in self._busy:
            self._release(voice)
        del self._fading[voice]
        voice.sound.stop()

    def _update_voice(self, voice: Voice, level: float = 1.0) -> None:
        spec, playback, settings = voice.spec, voice.playback, self._settings
        voice.sound.set_3d_attributes(*self._listener.offset(playback.pos), 0, 0, 0)
        voice.sound.set_3d_min_distance(max(spec.near, playback.near))
        bus_volume = settings.master_volume * getattr(settings, f"{spec.bus}_volume")
        level *= playback.gain * self._listener.fade(spec, playback)
        if ducking.is_background(voice):
            level *= self._background_level
        voice.sound.set_volume(spec.volume * level * bus_volume)
