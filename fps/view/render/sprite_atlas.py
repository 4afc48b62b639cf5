"""The pictures that sprites show, drawn with numpy into one texture."""

from enum import IntEnum

import numpy as np
from panda3d.core import Texture

from fps.view.render import gpu
from fps.view.render.noise import tiling_noise

_TILE_SIZE = 128


class Picture(IntEnum):
    GLOW = 0
    SMOKE = 1
    CHIP = 2
    FLASH = 3
    HOLE = 4
    SPLAT = 5
    RING = 6
    BEAM = 7
    FLAME = 8
    LINE = 9
    STAR = 10
    DISC = 11


def make_atlas() -> Texture:
    """Channels: brightness, cover, and white heat that ignores the sprite's colour."""
    rng = np.random.default_rng(11)
    y, x = (np.indices((_TILE_SIZE, _TILE_SIZE), np.float32) + 0.5) / _TILE_SIZE * 2 - 1
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    rough, billow = tiling_noise(rng, _TILE_SIZE, 1.5), tiling_noise(rng, _TILE_SIZE, 2.1)

    def within(value: gpu.Array, limit: float, soft: float) -> gpu.Array:
        share = np.clip((limit - value) / soft, 0, 1)
        return np.asarray(share * share * (3 - 2 * share))

    glow = within(radius, 1.0, 1.0) ** 2
    smoke = within(radius + 0.9 * (billow - 0.5), 0.8, 0.6) * within(radius, 1.0, 0.2)
    chip = within(np.maximum.reduce([x + 0.4 * y, -1.3 * x + 0.5 * y, -y - 0.3 * x, y]), 0.6, 0.08)
    spikes = 0.42 + 0.58 * np.abs(np.cos(2.5 * angle)) ** 5 * (0.8 + 0.2 * np.sin(2 * angle))
    flash = within(radius / spikes + 0.4 * (rough - 0.5), 1.0, 0.85) * within(radius, 1.0, 0.1)
    pit = within(radius + 0.3 * (rough - 0.5), 0.34, 0.1)
    chipped = within(radius + 1.1 * (rough - 0.5) + 0.1 * np.sin(7 * angle), 0.68, 0.2) * (1 - pit)
    splat = within(radius * 0.8 + 1.3 * (billow - 0.5), 0.5, 0.1) * within(radius, 1.0, 0.2)
    ring = within(np.abs(radius - 0.85), 0.12, 0.12) + 0.25 * within(radius, 0.9, 0.1) * radius**2
    beam = within(np.abs(x), 1.0, 1.0) ** 2 * within(y, 1.0, 1.2) * within(-y, 1.0, 0.02)
    tongue = np.abs(x + 0.9 * (billow - 0.5) * (y + 1)) / np.sqrt(np.clip(0.5 - y / 2, 0.01, 1))
    flame = within(np.hypot(tongue * 1.3, y + 0.05) + 0.6 * (rough - 0.5), 0.9, 0.6)
    flame *= within(np.maximum(np.abs(x), np.abs(y)), 1.0, 0.15)
    line = within(np.abs(x), 1.0, 1.0) ** 2
    star = within(np.sqrt(np.abs(x)) + np.sqrt(np.abs(y)), 1.0, 0.7)
    disc = within(radius, 1.0, 0.04) * (0.3 + 0.7 * within(-radius, -0.88, 0.04))
    none = np.zeros_like(x)
    pictures = {
        Picture.GLOW: (glow, glow, 0.35 * glow**4),
        Picture.SMOKE: (smoke * (0.55 + 0.9 * billow), smoke, none),
        Picture.CHIP: (chip * (0.75 + 0.25 * np.sign(x + y)), chip, none),
        Picture.FLASH: (flash, none, 0.8 * flash**3),
        Picture.HOLE: (chipped * rough, np.maximum(pit, 0.45 * chipped), none),
        Picture.SPLAT: (splat * within(np.abs(rough - 0.5), 0.1, 0.1), splat, none),
        Picture.RING: (ring, none, none),
        Picture.BEAM: (beam, beam, 0.3 * beam**4),
        Picture.FLAME: (flame, flame, 0.3 * flame**5),
        Picture.LINE: (line, line, 0.7 * line**6),
        Picture.STAR: (star, none, 0.6 * star**3),
        Picture.DISC: (disc, disc, none),
    }
    tiles = [np.dstack([*pictures[picture], none]) for picture in Picture]
    return gpu.texture(np.vstack([np.hstack(tiles[row : row + 4]) for row in (0, 4, 8)]))
