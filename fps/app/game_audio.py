"""Joins a game's sound effects, the cues that trigger them and its music, and picks the track."""

from fps.audio.device import SoundDevice
from fps.audio.game_sounds.cues import SoundCues
from fps.audio.mixer import AudibleCallback, Mixer
from fps.audio.music import MusicPlayer, danger_level
from fps.content.library import Library
from fps.content.schema.settings import Settings
from fps.content.schema.sounds import Sounds
from fps.sim.entities import boss_deaths
from fps.ui.toolkit.screen import Screen
from fps.view.scene import Scene

_DANGER_PERIOD = 0.2  # seconds between two looks at the enemies, for the combat layer


class GameAudio:
    def __init__(
        self, device: SoundDevice, sounds: Sounds, settings: Settings, on_sound: AudibleCallback
    ) -> None:
        self.mixer = Mixer(device, sounds, settings, on_sound)
        self.music = MusicPlayer(device, sounds.music, settings)
        self.cues = SoundCues(self.mixer)
        self._has_ticked = False  # since the last update
        self._danger = self._since_danger = 0.0

    def set_volumes(self, settings: Settings) -> None:
        self.mixer.set_volumes(settings)
        self.music.settings = settings

    def on_library_changed(self, old: Library, new: Library) -> None:
        """Take in changed sound files and an edited sounds.toml. All else plays on."""
        if (old.assets.sounds, old.assets.music) != (new.assets.sounds, new.assets.music):
            self.mixer.reload_files()
            self.music.reload_files()
        if old.sounds != new.sounds:
            self.mixer.set_config(new.sounds)
            self.music.score = new.sounds.music

    def after_tick(self, scene: Scene, weather_sounds: list[str]) -> None:
        self._has_ticked = True
        self.mixer.update()
        for sound in weather_sounds:
            self.cues.play_weather(sound)
        self.cues.after_tick(scene.camera.footsteps, scene.floor_material)

    def update(
        self, scene: Scene, screens: list[Screen], paused: bool, elapsed: float, has_jumped: bool
    ) -> None:
        """Call about once a tick, even in a pause. `has_jumped`: anything may have changed."""
        self._since_danger += elapsed
        if has_jumped or self._since_danger >= _DANGER_PERIOD:
            self._since_danger = 0.0
            self._danger = 0.0 if paused else danger_level(scene.world, self.music.score)
        self.music.update(self._choose_track(scene, screens), self._danger, elapsed)
        # After the music, which sets how far ahead streams are decoded.
        if has_jumped or paused or not self._has_ticked:
            self.mixer.update()
            self.cues.update_sustained(paused)
        self._has_ticked = False

    def stop(self) -> None:
        self.mixer.stop_all()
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
