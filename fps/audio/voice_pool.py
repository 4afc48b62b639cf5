"""Loads the voices of each sound. One voice cannot overlap itself, so an effect has several."""

from dataclasses import dataclass
from typing import Literal

from panda3d.core import AudioSound

from fps.audio import playable
from fps.audio.device import SoundDevice
from fps.audio.sound_request import SoundRequest
from fps.audio.treatments import TAILS, Treatment, prepare_tails, treated_file
from fps.content.assets.catalogue import sound_files
from fps.content.assets.memory_file import MemoryFile
from fps.content.assets.sounds import sound_names
from fps.content.schema.sounds import Sound, Sounds
from fps.core.geometry import Vector

_Form = Treatment | Literal["stereo"]


@dataclass(eq=False)
class Voice:
    """One playable copy of a sound."""

    name: str
    sound: AudioSound
    spec: Sound
    request: SoundRequest  # the latest that it was given
    is_streamed: bool = False
    source: MemoryFile | None = None  # Panda3D may read a treated copy again at any time
    detune: float = 0.0  # added to its play rate
    started_at: float = -1.0
    # What the sound was last given.
    offset: Vector | None = None
    near: float | None = None
    volume: float | None = None


class VoicePool:
    """Effects are loaded in advance. Anything else is loaded when it is first asked for."""

    def __init__(self, device: SoundDevice, config: Sounds) -> None:
        self._device, self._config = device, config
        self.connection_id = device.connection_id
        self._files = sound_files()
        self._voices: dict[tuple[str, _Form], list[Voice]] = {}
        self._unloaded = list(self._files)

    def spec(self, request: SoundRequest) -> Sound | None:
        """Return how a sound is mixed, or None if it has no file."""
        name, listed = request.name, self._config.sound
        if name not in self._files:
            return None
        if name in listed:
            return listed[name]
        is_ambience = request.is_ambience
        return listed[sound_names.AMBIENCE_EXAMPLE if is_ambience else sound_names.example_of(name)]

    def copies_for(self, request: SoundRequest) -> list[Voice]:
        """Return the voices of a sound with its treatment. A streamed sound has no treatment."""
        if not (spec := self.spec(request)):
            return []
        form = self._form(request, spec)
        if form not in ("stereo", "dry") and playable.is_streamed(self._files[request.name][0]):
            if form in TAILS:
                return []
            form = "dry"
        if (request.name, form) not in self._voices:
            self._voices[request.name, form] = self._load(request, spec, form)
        return self._voices[request.name, form]

    def load_next(self) -> None:
        if self._unloaded:
            name = self._unloaded.pop()
            if not playable.is_streamed(self._files[name][0]):
                self.copies_for(SoundRequest(name))

    def load_all(self) -> None:
        prepare_tails()
        while self._unloaded:
            self.load_next()

    def set_config(self, config: Sounds) -> None:
        """Apply an edited sounds.toml, and keep the existing voices."""
        is_resized = config.mix.copies != self._config.mix.copies
        self._config = config
        for (_, form), voices in self._voices.items():
            if voices and (spec := self.spec(voices[0].request)):
                for voice in voices:
                    voice.spec = spec
                if is_resized:
                    new = self._load(voices[0].request, spec, form)
                    voices[:] = voices[: len(new)] + new[len(voices) :]

    def reload_files(self) -> set[str]:
        """Drop the voices of each sound whose files have changed, and return those names."""
        old, self._files = self._files, sound_files()
        changed = {name for name in old | self._files if old.get(name) != self._files.get(name)}
        self._voices = {key: value for key, value in self._voices.items() if key[0] not in changed}
        self._unloaded = [name for name in self._files if (name, "dry") not in self._voices]
        return changed

    def _form(self, request: SoundRequest, spec: Sound) -> _Form:
        """A designer's fanfare on the music's bus stays stereo, as ambience does."""
        is_own_music = spec.bus == "music" and not self._files[request.name][0].is_shipped
        is_fanfare = is_own_music and not request.pos and request.treatment == "dry"
        return "stereo" if request.is_ambience or is_fanfare else request.treatment

    def _load(self, request: SoundRequest, spec: Sound, form: _Form) -> list[Voice]:
        name, copies = request.name, self._config.mix.copies
        files = self._files[name]
        streamed = form == "stereo" or playable.is_streamed(files[0])
        paths = playable.paths(files[:1] if streamed else files, mono=form != "stereo")
        if not paths:
            return []
        if form == "dry" or form == "stereo":
            count = 1 if streamed else max(copies, len(paths))
            loaded = (self._device.load(paths[n % len(paths)], streamed) for n in range(count))
            return [Voice(name, sound, spec, request, streamed) for sound in loaded]
        file = treated_file(paths[0], form, loops=name.endswith("_loop"))
        loaded = (self._device.load(file.name, streamed=False) for _ in range(copies))
        return [Voice(name, sound, spec, request, source=file) for sound in loaded]
