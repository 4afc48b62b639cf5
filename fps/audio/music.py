"""One piece at a time, cross-faded, with a combat layer that follows the danger."""

import numpy as np
from panda3d.core import AudioManager, AudioSound, ConfigVariableDouble, Filename

from fps.content.assets import music_files
from fps.content.presentation import Score
from fps.content.settings import Settings
from fps.sim.world import World

# Seconds of a stream that are decoded ahead. All of them at a piece's start would stall a frame.
_AHEAD = ConfigVariableDouble("audio-buffering-seconds", 3.0)
_LEAST_AHEAD, _MOST_AHEAD = 0.3, 3.0


def danger(world: World, score: Score) -> float:
    """Return from 0 to 1. An enemy that hunts the player counts for more the nearer it is."""
    enemies = world.enemies
    hunting = enemies.alert & ~enemies.still
    nearness = 1.25 * (1 - np.abs(enemies.at[hunting] - world.player.at) / score.danger_range)
    weights = np.clip(nearness, 0, 1) * np.maximum(enemies.height[hunting] - 1, 1)
    return min(float(weights.sum()) / score.full_danger, 1.0) * world.playing


class _Piece:
    """Its files are streamed, so that a level's start never waits for them to be decoded."""

    def __init__(self, manager: AudioManager, name: str) -> None:
        paths = (music_files().get(name + ending) for ending in ("", "_combat"))
        self.layers: list[AudioSound] = [
            manager.get_sound(Filename.from_os_specific(str(path)), False, AudioManager.SM_stream)
            for path in paths
            if path
        ]
        self.level = 0.0
        for layer in self.layers:
            layer.set_loop(True)
            layer.set_volume(0)
        for layer in self.layers:
            layer.play()

    def stop(self) -> None:
        for layer in self.layers:
            layer.stop()


class Music:
    def __init__(self, manager: AudioManager, score: Score) -> None:
        self._manager, self._score = manager, score
        self._volume = 0.0
        self.pieces: dict[str, _Piece] = {}
        self.combat = 0.0

    def set_volumes(self, settings: Settings) -> None:
        self._volume = self._score.volume * settings.master_volume * settings.music_volume

    def play(self, wanted: str | None, danger: float, elapsed: float) -> None:
        """Call each frame with the piece that should be heard, if any."""
        score = self._score
        self.combat += min(max(danger - self.combat, -elapsed / score.fall), elapsed / score.rise)
        if wanted and wanted not in self.pieces:
            _AHEAD.set_value(_LEAST_AHEAD)
            self.pieces[wanted] = _Piece(self._manager, wanted)
        elif _AHEAD.get_value() < _MOST_AHEAD:
            _AHEAD.set_value(_AHEAD.get_value() + _LEAST_AHEAD / 3)
        for name, piece in list(self.pieces.items()):
            step = elapsed / score.fade
            piece.level = min(piece.level + (step if name == wanted else -step), 1.0)
            if piece.level <= 0 and name != wanted:
                self.pieces.pop(name).stop()
                continue
            for layer, share in zip(piece.layers, (1.0, self.combat), strict=False):
                layer.set_volume(self._volume * piece.level * share)

    def stop(self) -> None:
        while self.pieces:
            self.pieces.popitem()[1].stop()
