"""Loads the voices of each sound. One voice cannot overlap itself, so an effect has several."""

from dataclasses import dataclass

from panda3d.core import AudioSound

from fps.audio.device import SoundDevice
from fps.audio.sound_request import SoundRequest
from fps.audio.treatments import Treatment, treated_file
from fps.content.assets.catalogue import sound_files
from fps.content.schema.presentation import Sound, Sounds

_DEFAULT_SPEC = Sound(volume=0.3, importance=20)  # for a file that sounds.toml does not list


@dataclass(eq=False)
class Voice:
    """One playable copy of a sound."""

    name: str
    sound: AudioSound
    spec: Sound
    request: SoundRequest  # the latest that it was given
    detune: float = 0.0  # added to its play rate
    started_at: float = -1.0


class VoicePool:
    """Sounds are loaded in advance, or else when they are first asked for."""

    def __init__(self, device: SoundDevice, config: Sounds) -> None:
        self._device, self._config = device, config
        self.connection_id = device.connection_id
        self._voices: dict[str, list[Voice]] = {}
        self._treated: dict[tuple[str, Treatment], list[Voice]] = {}
        self._unloaded = list(sound_files())

    def copies(self, name: str) -> list[Voice]:
        """Return a sound's voices, or an empty list if it has no file."""
        if name not in self._voices and name in sound_files():
            self._voices[name] = self._load(name)
            self._unloaded.remove(name)
        return self._voices.get(name, [])

    def copies_for(self, request: SoundRequest) -> list[Voice]:
        """Return the voices of a sound with its treatment. A streamed sound has only dry ones."""
        name, treatment, dry = request.name, request.treatment, self.copies(request.name)
        if treatment == "dry" or not dry or (path := sound_files()[name][0].path).suffix != ".wav":
            return dry
        if (name, treatment) not in self._treated:
            file = treated_file(path, treatment, loops=name.endswith("_loop"))
            self._treated[name, treatment] = [
                Voice(name, self._device.load(file, streamed=False), dry[0].spec, request)
                for _ in range(self._config.mix.copies)
            ]
        return self._treated[name, treatment]

    def load_next(self) -> None:
        if self._unloaded:
            self.copies(self._unloaded[0])

    def load_all(self) -> None:
        while self._unloaded:
            self.load_next()

    def set_config(self, config: Sounds) -> None:
        """Apply an edited sounds.toml, and keep the existing voices."""
        self._config = config
        for name, old in self._voices.items():
            new = self._load(name)
            for voice in old:
                voice.spec = new[0].spec
            self._voices[name] = old[: len(new)] + new[len(old) :]
        for (name, _), voices in self._treated.items():
            for voice in voices:
                voice.spec = self._voices[name][0].spec

    def _load(self, name: str) -> list[Voice]:
        """Ambience is long, so it is streamed: decoding it would take a quarter of a second."""
        paths = [file.path for file in sound_files()[name]]
        spec = self._config.sound.get(name, _DEFAULT_SPEC)
        streamed = paths[0].suffix != ".wav"
        count = 1 if streamed else max(self._config.mix.copies, len(paths))
        sounds = [self._device.load(paths[copy % len(paths)], streamed) for copy in range(count)]
        return [Voice(name, sound, spec, SoundRequest(name)) for sound in sounds]
