"""Draws the images that sprites show into one texture, with numpy."""

from enum import IntEnum

import numpy as np
from panda3d.core import Texture

from fps.view.render import gpu
from fps.view.render.textures.mark_images import mark_images
from fps.view.render.textures.noise import tiling_noise

_TILE_SIZE = 128  # texels


class SpriteImage(IntEnum):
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
    BALL = 12
    PUFF = 13
    RIM = 14
    TOOTHED_RIM = 15
    CRAZED = 16
    SPLINTERED = 17
    DENT = 18
    CRATER = 19


def make_atlas() -> Texture:
    """The channels are brightness, opacity, and a white core that ignores the sprite's colour."""
    rng = np.random.default_rng(11)
    y, x = (np.indices((_TILE_SIZE, _TILE_SIZE), np.float32) + 0.5) / _TILE_SIZE * 2 - 1
    radius, angle = np.hypot(x, y), np.arctan2(y, x)
    rough, billow = tiling_noise(rng, _TILE_SIZE, 1.5), tiling_noise(rng, _TILE_SIZE, 2.1)

    def soft_mask(value: gpu.Array, limit: float, softness: float) -> gpu.Array:
        """Return 1 well below the limit, falling smoothly to 0 at the limit."""
        t = np.clip((limit - value) / softness, 0, 1)
        return np.asarray(t * t * (3 - 2 * t))

    glow = soft_mask(radius, 1.0, 1.0) ** 2
    smoke = soft_mask(radius + 0.9 * (billow - 0.5), 0.8, 0.6) * soft_mask(radius, 1.0, 0.2)
    chip = soft_mask(
        np.maximum.reduce([x + 0.4 * y, -1.3 * x + 0.5 * y, -y - 0.3 * x, y]), 0.6, 0.08
    )
    spikes = 0.42 + 0.58 * np.abs(np.cos(2.5 * angle)) ** 5 * (0.8 + 0.2 * np.sin(2 * angle))
    flash = soft_mask(radius / spikes + 0.4 * (rough - 0.5), 1.0, 0.85) * soft_mask(
        radius, 1.0, 0.1
    )
    pit = soft_mask(radius + 0.3 * (rough - 0.5), 0.34, 0.1)
    chipped = soft_mask(radius + 1.1 * (rough - 0.5) + 0.1 * np.sin(7 * angle), 0.68, 0.2) * (
        1 - pit
    )
    splat = soft_mask(radius * 0.8 + 1.3 * (billow - 0.5), 0.5, 0.1) * soft_mask(radius, 1.0, 0.2)
    ring = (
        soft_mask(np.abs(radius - 0.85), 0.12, 0.12)
        + 0.25 * soft_mask(radius, 0.9, 0.1) * radius**2
    )
    beam = soft_mask(np.abs(x), 1.0, 1.0) ** 2 * soft_mask(y, 1.0, 1.2) * soft_mask(-y, 1.0, 0.02)
    tongue = np.abs(x + 0.9 * (billow - 0.5) * (y + 1)) / np.sqrt(np.clip(0.5 - y / 2, 0.01, 1))
    flame = soft_mask(np.hypot(tongue * 1.3, y + 0.05) + 0.6 * (rough - 0.5), 0.9, 0.6)
    flame *= soft_mask(np.maximum(np.abs(x), np.abs(y)), 1.0, 0.15)
    line = soft_mask(np.abs(x), 1.0, 1.0) ** 2
    star = soft_mask(np.sqrt(np.abs(x)) + np.sqrt(np.abs(y)), 1.0, 0.7)
    disc = soft_mask(radius, 1.0, 0.04) * (0.3 + 0.7 * soft_mask(-radius, -0.88, 0.04))
    ball = soft_mask(radius + 0.25 * (billow - 0.5), 0.95, 0.12)
    heart = soft_mask(radius + 0.7 * (rough - 0.5), 0.9, 0.8)
    lumps = radius + 1.1 * (billow - 0.5) + 0.45 * (rough - 0.5)
    puff = soft_mask(lumps, 0.78, 0.25) * soft_mask(radius, 1.0, 0.15)
    puff_heat = soft_mask(lumps + 0.8 * (rough - 0.5), 0.8, 0.8)
    inside = soft_mask(radius, 0.99, 0.025)  # the shader shows the tile as far as 0.98
    embers = inside * soft_mask(np.abs(rough - 0.5), 0.035, 0.035) * 0.4 + 0.12 * inside * radius**3
    rim = inside * soft_mask(-radius, -0.935, 0.025)
    teeth = inside * soft_mask(-radius - 0.17 * np.abs(angle * 10 / np.pi % 1 * 2 - 1), -0.95, 0.03)
    zeros = np.zeros_like(x)
    channels = {
        SpriteImage.GLOW: (glow, glow, 0.35 * glow**4),
        SpriteImage.SMOKE: (smoke * (0.55 + 0.9 * billow), smoke, zeros),
        SpriteImage.CHIP: (chip * (0.75 + 0.25 * np.sign(x + y)), chip, zeros),
        SpriteImage.FLASH: (flash, zeros, 0.8 * flash**3),
        SpriteImage.HOLE: (chipped * rough, np.maximum(pit, 0.45 * chipped), zeros),
        SpriteImage.SPLAT: (splat * soft_mask(np.abs(rough - 0.5), 0.1, 0.1), splat, zeros),
        SpriteImage.RING: (ring, zeros, zeros),
        SpriteImage.BEAM: (beam, beam, 0.3 * beam**4),
        SpriteImage.FLAME: (flame, flame, 0.3 * flame**5),
        SpriteImage.LINE: (line, line, 0.7 * line**6),
        SpriteImage.STAR: (star, zeros, 0.6 * star**3),
        SpriteImage.DISC: (disc, disc, zeros),
        SpriteImage.BALL: (ball * (0.45 + 0.55 * heart), ball, 0.55 * heart**3),
        SpriteImage.PUFF: (puff * (0.5 + 0.5 * puff_heat), puff, 0.12 * puff * puff_heat**3),
        SpriteImage.RIM: (np.maximum(rim, embers), np.maximum(rim, 0.6 * inside), zeros),
        SpriteImage.TOOTHED_RIM: (
            np.maximum(teeth, embers),
            np.maximum(teeth, 0.6 * inside),
            zeros,
        ),
    }
    marks = SpriteImage.CRAZED, SpriteImage.SPLINTERED, SpriteImage.DENT, SpriteImage.CRATER
    channels.update(zip(marks, mark_images(x, y, rough), strict=True))
    tiles = [np.dstack([*channels[image], zeros]) for image in SpriteImage]
    return gpu.make_texture(
        np.vstack([np.hstack(tiles[row : row + 4]) for row in range(0, len(tiles), 4)])
    )
