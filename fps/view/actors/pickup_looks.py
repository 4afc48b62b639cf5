"""How a pickup looks at rest: its row, its aura, its beam, and the marks of a flyer's drop."""

import math

import numpy as np

from fps.content.schema.tuning import POWER_UPS
from fps.content.schema.weapons import Weapon
from fps.core.geometry import UP, Vector
from fps.core.units import TICK
from fps.sim.entities import falling_loot
from fps.sim.state.game_state import Pickup
from fps.sim.world import World
from fps.view.render import gpu, instancing
from fps.view.render.sprites import NO_FADE, SpriteKind, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage
from fps.view.render.tint import parse_tint

_TURQUOISE, _GOLD = (0.08, 0.62, 0.55), (0.6, 0.42, 0.12)
_AURA_COLOURS = {
    "relic": _TURQUOISE,
    "totem": _TURQUOISE,
    "speed_boost": _TURQUOISE,
    "health_boost": (0.6, 0.1, 0.1),
}
ITEM_BEAM = SpriteStyle(
    SpriteImage.BEAM, (0.4, 0.28, 0.08), size=(0.35, 0.35), life=NO_FADE, kind=SpriteKind.BEAM
)
_HALO = SpriteStyle(SpriteImage.GLOW, (0.06, 0.5, 0.45), size=(1.1, 1.1), life=NO_FADE)
_LANDING_RING = SpriteStyle(
    SpriteImage.RING, (0.1, 0.8, 0.7), size=(0.9, 0.9), life=NO_FADE, kind=SpriteKind.DECAL
)
_HOVER_HEIGHTS = {"money": 0.3, "relic": 1.1, "totem": 0.8, "health_boost": 0.8, "speed_boost": 0.8}
_HOVER_HEIGHTS |= dict.fromkeys(POWER_UPS, 0.9)
_BLINK_TICKS = 90  # before a dropped power-up vanishes
SPIN = 1.4  # radians a second


def beam_row(world: World, style: SpriteStyle, foot: Vector, height: float) -> gpu.Array:
    """A beam stops at a roof, or it would rise out of the floor of the room above."""
    room = world.space.roof_over(complex(*foot[:2]), foot[2]) - foot[2]
    return style.rows(foot, (0.0, 0.0, min(height, room)))


def drop_markers(world: World, dropped: list[Pickup], time: float) -> list[gpu.Array]:
    """A flyer's drop has a halo, and a ring where it lands. Both blink before it vanishes."""
    blink_on = time % 0.3 < 0.15
    shown = [
        pickup
        for pickup in dropped
        if pickup.landing or math.isfinite(falling_loot.ticks_left(world, pickup))
    ]
    shown = [
        pickup
        for pickup in shown
        if blink_on or falling_loot.ticks_left(world, pickup) > _BLINK_TICKS
    ]
    pairs = [(pickup.pos, pickup.landing or pickup.pos) for pickup in shown]
    positions = np.array(pairs).reshape(-1, 2, 3)
    halos, rings = np.add(positions[:, 0], (0, 0, 0.8)), np.add(positions[:, 1], (0, 0, 0.06))
    return [_HALO.rows(halos), _LANDING_RING.rows(rings, UP)]


def resting_row(kind: str, weapon: Weapon | None) -> gpu.Array:
    """Return the row of a pickup at the origin. A power-up faces the camera, and the rest spin."""
    row = instancing.default_rows(1)
    row[:, instancing.Z] = _HOVER_HEIGHTS.get(kind, 0.7 if weapon else 0.4)
    row[:, instancing.YAW_STEP] = SPIN * TICK * (kind not in POWER_UPS)
    row[:, instancing.SCALE] = 1.5 * weapon.scale if weapon else 1.2
    if weapon:
        row[:, instancing.TILT], row[:, instancing.TINT] = 0.3, parse_tint(weapon.tint)
    return row


def aura_row(kind: str) -> gpu.Array:
    """Return the sprite under a pickup at the origin. A power-up has none, so its size is zero."""
    image, size = (SpriteImage.GLOW, 0.45) if kind == "money" else (SpriteImage.RING, 0.7)
    aura = SpriteStyle(
        image,
        _AURA_COLOURS.get(kind, _GOLD),
        size=(size, size),
        life=NO_FADE,
        kind=SpriteKind.DECAL,
    )
    return aura.rows((0, 0, 0.05), UP, scale=float(kind not in POWER_UPS))
