"""Joins a game's sound effects, the cues that trigger them and its music, and picks the track."""

from fps.audio.cues import SoundCues
from fps.audio.device import SoundDevice
from fps.audio.mixer import AudibleCallback, Mixer
from fps.audio.music import MusicPlayer, danger_level
from fps.content.schema.presentation import Sounds
from fps.content.schema.settings import Settings
from fps.sim.entities import boss_deaths
from fps.ui.toolkit.screen import Screen
from fps.view.scene import Scene


class GameAudio:
    def __init__(
        self, device: SoundDevice, sounds: Sounds, settings: Settings, on_sound: AudibleCallback
    ) -> None:
        self.voices = Mixer(device, sounds, settings, on_sound)
        self.music = MusicPlayer(device, sounds.music, settings)
        self.cues = SoundCues(self.voices)

    def set_volumes(self, settings: Settings) -> None:
        self.voices.set_volumes(settings)
        self.music.settings = settings

    def reload(self, sounds: Sounds) -> None:
        """Apply an edited sounds.toml, without stopping the ambience or the music."""
        self.voices.set_config(sounds)
        self.music.score = sounds.music

    def reload_files(self) -> None:
        """Take in changed sound and music files. Whatever has not changed plays on."""
        self.voices.reload_files()
        self.music.reload_files()

    def update(self, scene: Scene, screens: list[Screen], paused: bool, elapsed: float) -> None:
        """Call each frame."""
        threat = 0.0 if paused else danger_level(scene.world, self.music.score)
        self.music.update(self._choose_track(scene, screens), threat, elapsed)
        # After the music, which sets how far ahead streams are decoded.
        self.cues.update_sustained(paused)

    def stop(self) -> None:
        self.voices.stop_all()
        self.music.stop()

    def _choose_track(self, scene: Scene, screens: list[Screen]) -> str | None:
        world = scene.world
        if screens and screens[0].music:
            return str(getattr(self.music.score, screens[0].music))
        if not world.playing:  # the music stops while the win or death sound plays
            return scene.act.music if screens and world.state.status == "won" else None
        if boss_deaths.is_calm(world):
            return None
        return self.music.score.boss if world.state.boss_states else scene.act.music
