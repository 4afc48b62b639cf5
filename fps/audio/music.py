"""Plays one track at a time, cross-faded, with a combat layer that follows the danger."""

import numpy as np
from panda3d.core import ConfigVariableDouble

from fps.audio import playable
from fps.audio.device import SoundDevice
from fps.content.assets.catalogue import track_layers
from fps.content.schema.settings import Settings
from fps.content.schema.sounds import MusicTuning
from fps.sim.world import World

# Seconds of a stream that are decoded ahead. A track starts with the minimum, which then grows
# at each update, because decoding the maximum at once would stall a frame.
_BUFFERING = ConfigVariableDouble("audio-buffering-seconds", 3.0)
_MIN_BUFFERING, _MAX_BUFFERING = 0.3, 3.0


def danger_level(world: World, score: MusicTuning) -> float:
    """Return from 0 to 1. An enemy that hunts the player counts for more the nearer it is."""
    enemies = world.enemies
    hunting = enemies.alert & ~enemies.still
    nearness = 1.25 * (1 - np.abs(enemies.at[hunting] - world.player.at) / score.danger_range)
    weights = np.clip(nearness, 0, 1) * np.maximum(enemies.height[hunting] - 1, 1)
    return min(float(weights.sum()) / score.full_danger, 1.0) * world.playing


class _MusicTrack:
    """A track and its combat layer. Both are streamed, so a level never waits for decoding."""

    def __init__(self, device: SoundDevice, name: str) -> None:
        self.files = track_layers(name)
        paths = playable.paths(self.files, mono=False)
        self.layers = [device.load(path, streamed=True) for path in paths]
        self.fade = 0.0
        self._volumes = 0.0, 0.0
        for layer in self.layers:
            layer.set_loop(True)
            layer.set_volume(0)
        for layer in self.layers:
            device.play(layer, streamed=True)

    def set_volumes(self, volume: float, combat_share: float) -> None:
        if (volumes := (volume, volume * combat_share)) != self._volumes:
            self._volumes = volumes
            for layer, layer_volume in zip(self.layers, volumes, strict=False):
                layer.set_volume(layer_volume)

    def stop(self) -> None:
        for layer in self.layers:
            layer.stop()


class MusicPlayer:
    def __init__(self, device: SoundDevice, score: MusicTuning, settings: Settings) -> None:
        self._device, self.score, self.settings = device, score, settings
        self._connection_id = device.connection_id
        self._game_changed = False  # since the last update
        self.tracks: dict[str, _MusicTrack] = {}
        self.combat_volume = 0.0

    def on_game_changed(self) -> None:
        """Cut to the next game's music. Only the title's or the ending's track fades out."""
        self._game_changed = True

    def reload_files(self) -> None:
        """Stop each track whose files have changed. The next update starts its new ones."""
        for name, track in list(self.tracks.items()):
            if track.files != track_layers(name):
                self.tracks.pop(name).stop()

    def update(self, wanted: str | None, danger: float, elapsed: float) -> None:
        """Call about once a tick, with the track that should be playing, if any."""
        score = self.score
        if self._connection_id != self._device.connection_id:
            self._connection_id = self._device.connection_id
            self.stop()
            _BUFFERING.set_value(_MIN_BUFFERING)  # for the ambience, which starts again too
        if self._game_changed:
            self._game_changed, self.combat_volume = False, danger
            for name in self.tracks.keys() - {wanted, score.title, score.ending}:
                self.tracks.pop(name).stop()
        volume = score.volume * self.settings.master_volume * self.settings.music_volume
        self.combat_volume += min(
            max(danger - self.combat_volume, -elapsed / score.fall), elapsed / score.rise
        )
        if wanted and wanted not in self.tracks:
            _BUFFERING.set_value(_MIN_BUFFERING)
            self.tracks[wanted] = _MusicTrack(self._device, wanted)
        elif _BUFFERING.get_value() < _MAX_BUFFERING:
            _BUFFERING.set_value(_BUFFERING.get_value() + _MIN_BUFFERING / 3)
        for name, track in list(self.tracks.items()):
            step = elapsed / score.fade
            track.fade = min(track.fade + (step if name == wanted else -step), 1.0)
            if track.fade <= 0 and name != wanted:
                self.tracks.pop(name).stop()
                continue
            track.set_volumes(volume * track.fade, self.combat_volume)

    def stop(self) -> None:
        while self.tracks:
            self.tracks.popitem()[1].stop()
