"""The beams of the monuments that are already lit, seen from far away."""

import numpy as np

from fps.content.schema.acts import Act
from fps.core.geometry import heading, with_z
from fps.view.render import gpu
from fps.view.render.sprites import NO_FADE, NO_SPRITES, SpriteKind, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage

# Sizes are in metres for each metre of distance, so that the farthest is still seen.
_BEAM_HEIGHT = 0.5
_BEAM = SpriteStyle(
    SpriteImage.BEAM, (0.06, 0.8, 0.7), 0.75, (0.009, 0.009), NO_FADE, SpriteKind.BEAM
)
_POOL = SpriteStyle(SpriteImage.GLOW, (0.05, 0.9, 0.8), 0.9, (0.2, 0.2), NO_FADE, SpriteKind.DECAL)
_STAR = SpriteStyle(SpriteImage.STAR, (0.3, 1.0, 0.9), 0.3, (0.04, 0.04), NO_FADE)
_LIFT = 0.004  # above its foot, so that the glow is not lost in the sea


def beacon_sprites(act: Act, map_size: complex) -> gpu.Array:
    """Return a beam, a star and a pool of light for each of an act's beacons."""
    rows = [NO_SPRITES]
    for beacon in act.beacons:
        distance = beacon.distance + abs(map_size) / 2
        at = map_size / 2 + heading(beacon.yaw) * distance
        foot = with_z(at, beacon.height + _LIFT * distance)
        rows += [
            _POOL.rows(foot, (0, 0, 1), size=distance),
            _BEAM.rows(foot, (0, 0, _BEAM_HEIGHT * distance), size=distance),
            _STAR.rows(foot, size=distance),
        ]
    return np.concatenate(rows)
