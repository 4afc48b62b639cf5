"""Gives a pattern a material's colours, and turns its heights into slopes."""

import math
from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from fps.content.schema.materials import Material, Pattern
from fps.view.materials import coast_patterns as coast
from fps.view.materials import craft_patterns as craft
from fps.view.materials import forge_patterns as forge
from fps.view.materials import monastery_patterns as monastery
from fps.view.materials import natural_patterns as natural
from fps.view.materials import ornament_patterns as ornament
from fps.view.materials import stone_patterns as stone
from fps.view.materials import works_patterns as works
from fps.view.materials.canvas import SIZE, Painting
from fps.view.render.textures.texture_cache import cached_texture

PAINTERS: dict[Pattern, Callable[[], Painting]] = {
    "ashlar": stone.ashlar,
    "brass": craft.brass,
    "brick": stone.brick,
    "casements": monastery.casements,
    "chequer": stone.chequer,
    "clapboard": coast.clapboard,
    "cobbles": coast.beach_cobbles,
    "coffers": ornament.coffers,
    "cogs": forge.cogs,
    "crust": natural.crust,
    "drifted": forge.drifted,
    "flagstones": stone.flagstones,
    "fresco": ornament.fresco,
    "frieze": ornament.frieze,
    "glass": natural.glass,
    "gravel": works.gravel,
    "herringbone": works.herringbone,
    "iron": craft.iron,
    "lattice": monastery.lattice,
    "limewash": coast.limewash,
    "marble": stone.marble,
    "mosaic": ornament.mosaic,
    "pebbles": monastery.pebbles,
    "piles": coast.piles,
    "pipes": forge.pipes,
    "planks": craft.planks,
    "plaster": stone.plaster,
    "rafters": monastery.rafters,
    "raked": monastery.raked,
    "red_rock": natural.red_rock,
    "ropes": natural.ropes,
    "roundels": monastery.roundels,
    "rimed": forge.rimed,
    "rubble": stone.rubble,
    "sand": natural.sand,
    "sea_rock": coast.sea_rock,
    "shingles": coast.shingles,
    "slabs": stone.slabs,
    "slats": forge.slats,
    "snow": natural.snow,
    "tiles": stone.tiles,
    "timber": craft.timber,
    "track_east": works.track_east,
    "track_north": works.track_north,
    "tread": forge.tread,
    "turf": natural.turf,
    "veined": stone.veined,
}
_IVORY = "#dcd4c0"
_DEFAULT_ACCENT = 0.6  # of the main colour
# Relief is also painted in, as if lit from above and to the left, so that low quality shows it.
_EMBOSS_EAST, _EMBOSS_UP = 0.12, -0.3
_LIFT = 0.13  # of dark channels, which the tone map would otherwise crush into garish colours
_KEPT = 48  # materials


class MaterialTexture(NamedTuple):
    """Texels in Panda3D's order: blue, green, red and alpha, from the bottom row up."""

    metres: float  # that it covers
    colour: bytes  # with gloss as alpha
    slopes: bytes  # red and green are the normal along the texture's axes, round a half


@lru_cache(maxsize=_KEPT)
def material_texture(material: Material) -> MaterialTexture:
    return cached_texture(material, partial(_paint, material), MaterialTexture)


def _paint(material: Material) -> MaterialTexture:
    painting = PAINTERS[material.pattern]()
    height = np.broadcast_to(np.asarray(painting.height, np.float32), (SIZE, SIZE))
    along, upward = (
        (np.roll(height, 1, axis) - np.roll(height, -1, axis)) * (SIZE / 2 / painting.metres)
        for axis in (1, 0)
    )
    emboss = (-_EMBOSS_EAST * along - _EMBOSS_UP * upward).clip(-0.3, 0.2)
    shade = painting.shade * (1 + emboss)
    main, ivory = _channels(material.colour), _channels(_IVORY)
    second = _channels(material.accent) if material.accent else [_DEFAULT_ACCENT * c for c in main]
    colour = []
    for own, accent, pale in zip(main, second, ivory, strict=True):
        mixed = own + (accent - own) * painting.accent
        colour.append((mixed + (pale - mixed) * painting.ivory) * shade)
    return MaterialTexture(
        painting.metres,
        _texels(*colour, material.gloss * painting.polish),
        _texels(0.5, 0.5 + upward / 2, 0.5 + along / 2, 1.0),
    )


def _channels(colour: str) -> list[float]:
    """Return blue, green and red."""
    values = [value / 255 for value in bytes.fromhex(colour[1:])[::-1]]
    return [math.sqrt(value * (value + _LIFT * (1 - value))) for value in values]


def _texels(*channels: np.ndarray | float) -> bytes:
    texels = np.empty((SIZE, SIZE, len(channels)), np.uint8)
    for index, values in enumerate(channels):
        texels[..., index] = np.clip(values * 255 + 0.5, 0, 255)
    return texels.tobytes()
