"""All that is heard of a game: its voices, what sets them off, and which music fits."""

from panda3d.core import AudioManager

from fps.audio.cues import Cues
from fps.audio.music import Music, danger
from fps.audio.voices import Listener, Voices
from fps.content.presentation import Sounds
from fps.content.settings import Settings
from fps.ui.screen import Screen
from fps.view.scene import Scene


class Soundtrack:
    def __init__(
        self, manager: AudioManager, sounds: Sounds, settings: Settings, heard: Listener
    ) -> None:
        self._score = sounds.music
        self.voices, self.music = Voices(manager, sounds, heard), Music(manager, sounds.music)
        self.cues = Cues(self.voices)
        self.set_volumes(settings)

    def set_volumes(self, settings: Settings) -> None:
        self.voices.set_volumes(settings)
        self.music.set_volumes(settings)

    def sustain(self, scene: Scene, screens: list[Screen], paused: bool, elapsed: float) -> None:
        """Call each frame."""
        self.cues.sustain(paused)
        threat = 0.0 if paused else danger(scene.world, self._score)
        self.music.play(self._piece(scene, screens), threat, elapsed)

    def stop(self) -> None:
        self.voices.stop("")
        self.music.stop()

    def _piece(self, scene: Scene, screens: list[Screen]) -> str | None:
        world = scene.world
        if screens and screens[0].music:
            return str(getattr(self._score, screens[0].music))
        if not world.playing:  # silence for the fanfare or the knell
            return scene.act.music if screens and world.state.status == "won" else None
        return self._score.boss if world.state.duels else scene.act.music
