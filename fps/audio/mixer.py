"""The mixer: plays sounds on a limited number of voices, positioned round the listener."""

import math
import random
from collections.abc import Callable, Hashable

from panda3d.core import AudioSound

from fps.audio.acoustics import Acoustics
from fps.audio.device import SoundDevice
from fps.audio.listener import Listener
from fps.audio.sound_request import SoundRequest, Sustained
from fps.audio.treatments import TAILS
from fps.audio.voice_levels import VoiceLevels
from fps.audio.voice_pool import Voice, VoicePool
from fps.content.schema.settings import Settings
from fps.content.schema.sounds import Sounds
from fps.core.geometry import Vector

AudibleCallback = Callable[[str, Vector | None], None]  # takes a sound's name and position
_MIN_REPEAT_INTERVAL = 0.04  # seconds; a second start within this would only make a sound louder
_MIN_TAIL_INTERVAL = 0.25  # seconds; rapid fire shares its tails
_FADE_OUT = 0.1  # seconds; a sound that is cut off would click
_BALANCE_PERIOD = 0.045  # seconds between two changes of volume, which OpenAL smooths
_LATE_START = 0.05  # seconds into a sound, past which it is joined in the middle


class Mixer:
    """Plays sounds and loops. When every voice is busy, the least important sound gives way."""

    def __init__(
        self, device: SoundDevice, config: Sounds, settings: Settings, on_audible: AudibleCallback
    ) -> None:
        """`on_audible` is called for each sound in earshot, even with no device or free voice."""
        self._device, self.config, self._on_audible = device, config, on_audible
        self._listener = Listener(config.mix.earshot)
        self._levels = VoiceLevels(self._listener, settings)
        self._pool = VoicePool(device, config)
        self._pool.load_all()
        self._busy: list[Voice] = []
        self._fading: dict[Voice, float] = {}  # when each was released
        self._sustained: dict[Hashable, Voice] = {}
        self._played_out: set[Hashable] = set()  # timed sounds that are still wanted
        self._time = self._balanced_at = 0.0
        self.acoustics = Acoustics()

    def set_volumes(self, settings: Settings) -> None:
        self._levels.set_bus_volumes(settings)
        for voice in self._busy:
            self._levels.set_volume(voice)

    def set_config(self, config: Sounds) -> None:
        """Apply an edited sounds.toml, without stopping what is playing."""
        self.config, self._listener.earshot = config, config.mix.earshot
        self._pool.set_config(config)
        for voice in self._busy:
            self._levels.set_volume(voice)

    def reload_files(self) -> None:
        """Stop each sound whose files have changed. A loop starts again from its new file."""
        changed = self._pool.reload_files()
        for voice in [*self._busy, *self._fading]:
            if voice.name in changed:
                self._stop(voice)
        self._pool.load_all()

    def play(self, name: str, pos: Vector | None = None, gain: float = 1.0) -> None:
        self.start(SoundRequest(name, pos, gain))

    def start(self, request: SoundRequest) -> None:
        """Play a sound once, with its tail if it has one here."""
        request = self._as_heard(request)
        if voice := self._allocate_voice(request):
            self._start(voice, request, loop=False)
            if voice.spec.echo and self.acoustics.tail_level and request.treatment == "dry":
                self._start_tail(voice)

    def sustain(self, wanted: Sustained) -> None:
        """Keep exactly these loops and timed sounds playing. One with no voice tries again."""
        wanted = {key: self._as_heard(request) for key, request in wanted.items()}
        self._release_unwanted(wanted)
        for key, request in wanted.items():
            timing = request.timing
            if voice := self._sustained.get(key):
                voice.request = request
                if not timing:
                    voice.sound.set_play_rate(request.pitch + voice.detune)
                if request.pos and self._listener.is_close(request.pos):
                    self._on_audible(request.name, request.pos)
            elif request.is_over or key in self._played_out:
                continue
            elif voice := self._allocate_voice(request):
                self._sustained[key] = voice
                self._start(voice, request, not timing or timing.repeats(voice.sound.length()))

    def stop_all(self) -> None:
        for voice in [*self._busy, *self._fading]:
            self._stop(voice)

    def stop_game_sounds(self, keep: Sustained) -> None:
        """Stop everything but the interface's sounds and the loops among these."""
        loops = {key: self._as_heard(sound) for key, sound in keep.items() if not sound.timing}
        self._release_unwanted(loops)
        for voice in list(self._busy):
            if voice.spec.bus != "interface" and voice not in self._sustained.values():
                self._stop(voice)

    def set_listener(self, listener_pos: Vector, yaw: float, time: float) -> None:
        """Call each frame. Sounds that are playing follow at the next `update`."""
        self._listener.move(listener_pos, yaw)
        self._time = time

    def update(self) -> None:
        """Call about once a tick, to move and fade the voices. OpenAL mixes less often."""
        if self._pool.connection_id != self._device.connection_id:
            self.stop_all()
            self._pool = VoicePool(self._device, self.config)
        self._pool.load_next()  # after a reconnection; all at once would hold up the frame
        if self._time - self._balanced_at >= _BALANCE_PERIOD:
            self._balance()
        for voice in self._busy:
            self._levels.place(voice)
        for voice, released_at in list(self._fading.items()):
            if 0 <= (age := self._time - released_at) < _FADE_OUT:
                self._levels.set_volume(voice, 1 - age / _FADE_OUT)
            else:
                self._stop(voice)

    def _balance(self) -> None:
        """Free the voices that have ended, and set the volumes of the rest."""
        for voice in [voice for voice in self._busy if self._has_ended(voice)]:
            self._played_out.update(self._keys_of(voice))
            self._stop(voice)
        self._levels.ducker.update(
            self._busy, self._listener, elapsed=self._time - self._balanced_at
        )
        self._balanced_at = self._time
        for voice in self._busy:
            self._levels.set_volume(voice)

    def _as_heard(self, request: SoundRequest) -> SoundRequest:
        if request.pos and self.acoustics.is_muffled(request.pos):
            gain = request.gain * self.config.mix.muffled
            return request._replace(treatment="muffled", gain=gain)
        return request

    def _start_tail(self, dry: Voice) -> None:
        """A tail comes from all round, and falls off with distance more slowly than its sound."""
        spec, request = dry.spec, dry.request
        arriving = self._listener.volume(spec, request) * self._listener.fade(spec, request)
        gain = math.sqrt(request.gain * arriving / spec.volume) if spec.volume else 0.0
        gain *= self.config.mix.tail * self.acoustics.tail_level
        tail = SoundRequest(dry.name, None, gain, request.pitch, treatment=self.acoustics.tail)
        if voice := self._allocate_voice(tail):
            self._start(voice, tail, loop=False)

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
            request = wanted.get(key, voice.request)
            is_replaced = key not in wanted or request.name != voice.name
            is_replaced |= request.treatment != voice.request.treatment
            if is_replaced or (request.is_over and voice.sound.get_loop()):  # one pass rings out
                self._release(voice)

    def _allocate_voice(self, request: SoundRequest) -> Voice | None:
        """Return a free voice or steal one. Return None if the sound should not play."""
        spec, priority = self._pool.spec(request), self._listener.priority
        if not (spec and self._listener.fade(spec, request)):
            return None
        if not (is_tail := request.treatment in TAILS):
            self._on_audible(request.name, request.pos)
        if not (copies := self._pool.copies_for(request)):
            return None
        busy = [voice for voice in copies if voice in self._busy]
        interval = _MIN_TAIL_INTERVAL if is_tail else _MIN_REPEAT_INTERVAL
        if any(0 <= self._time - voice.started_at < interval for voice in busy):
            return None
        idle = [voice for voice in copies if voice not in busy]
        if not idle or len(self._busy) >= self.config.mix.voices:
            weakest = min(
                self._busy if idle else busy,
                key=lambda voice: (priority(voice.spec, voice.request), voice.started_at),
            )
            if priority(weakest.spec, weakest.request) > priority(spec, request):
                return None
            self._release(weakest)
            idle = idle or [weakest]
        return random.choice([voice for voice in idle if voice not in self._fading] or idle)

    def _start(self, voice: Voice, request: SoundRequest, loop: bool) -> None:
        sound, timing, length = voice.sound, request.timing, voice.sound.length()
        if voice in self._fading:
            self._stop(voice)
        voice.request, voice.started_at = request, self._time
        voice.detune = random.uniform(-voice.spec.vary, voice.spec.vary)
        rate = timing.rate(length) if timing else request.pitch
        skipped = timing.elapsed * rate if timing and timing.elapsed > _LATE_START else 0.0
        sound.set_loop(loop)
        sound.set_play_rate(rate + voice.detune)
        if skipped and length:
            sound.set_time(skipped % length if loop else min(skipped, length))
        # Joined in the middle it would click, so it comes in a moment later.
        self._levels.set_volume(voice, 0.0 if skipped else 1.0)
        self._levels.place(voice)
        self._device.play(sound, voice.is_streamed)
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
