"""A harpoon gun: a teak stock, a brass air tube, a reel of line and a barbed spear."""

import math
from pathlib import Path

import numpy as np

from modelling.examples.painted import (
    Array,
    Surface,
    Swatch,
    Texels,
    blend,
    build_object,
    colour,
    lathe,
    mottle,
    ramp,
    tube,
)
from modelling.toolkit.export import add_object

_TEAK, _DARK_TEAK = colour("#7a5234"), colour("#2e1c12")
_BRASS, _TARNISH, _VERDIGRIS = colour("#c9a25a"), colour("#3d2c14"), colour("#3f9484")
_STEEL, _BLUED = colour("#cdd8e0"), colour("#39434f")
_ENAMEL, _IVORY, _GLOW = colour("#126a74"), colour("#eadcb8"), colour("#30e8d0")
_SPEAR_HEIGHT, _TIP = 0.066, 0.74  # metres
_SHARP_ANGLE = math.radians(50)


def _shine(at: Texels) -> Array:
    """Streaks of light along a metal tube, as an artist paints them."""
    return 0.5 + 0.3 * np.cos(at.round * 2 * np.pi + 0.6) + 0.25 * np.cos(at.round * 6 * np.pi + 2)


def _paint_teak(at: Texels) -> Array:
    grain = np.sin(9 * mottle(at, (45, 5, 45)) + 260 * at.z) + mottle(at, (500, 25, 500), seed=1)
    wood = blend(_TEAK, _DARK_TEAK, 0.35 + 0.2 * grain)
    wave = np.abs(at.z + 0.008 - 0.007 * np.sin(at.y * 110))
    return blend(wood, _IVORY, ramp(wave, 0.004, 0.002) * (np.abs(at.y + 0.04) < 0.17))


def _paint_brass(at: Texels) -> Array:
    brass = blend(_TARNISH, _BRASS, _shine(at) + 0.12 * mottle(at, 160))
    return blend(brass, _VERDIGRIS, 0.6 * ramp(mottle(at, 90, seed=4), 0.6, 1.1))


def _paint_steel(at: Texels) -> Array:
    return blend(_BLUED, _STEEL, _shine(at) + 0.1 * mottle(at, 120))


def _paint_barrel(at: Texels) -> Array:
    """Blued steel with rows of vents, between brass collars."""
    steel = blend(_BLUED * 0.5, _STEEL * 0.6, _shine(at) ** 2 + 0.08 * mottle(at, 120))
    vents = ramp(np.sin(at.y * 190), 0.2, 0.5) * ramp(np.cos(at.round * 8 * np.pi), -0.3, -0.6)
    collars = ramp(np.abs(at.y - 0.07), 0.15, 0.155)
    return blend(blend(steel, _BLUED * 0.15, vents), _paint_brass(at), collars)


def _paint_barb(at: Texels) -> tuple[Array, Array]:
    return _paint_steel(at), _GLOW * 0.8 * ramp(at.along, 0.5, 0.15)[..., None]


def _paint_tank(at: Texels) -> tuple[Array, Array]:
    enamel = blend(_ENAMEL * 0.55, _ENAMEL * 1.3, _shine(at))
    enamel = blend(enamel, _IVORY, ramp(np.abs(np.abs(at.along - 0.5) - 0.26), 0.022, 0.014))
    enamel = blend(enamel, _BLUED, ramp(mottle(at, 170), 0.85, 1.0))
    slot = (np.abs(at.along - 0.5) < 0.19) * ramp(np.abs(np.abs(at.round - 0.5) - 0.4), 0.05, 0.04)
    bars = slot * ramp(np.sin(at.along * 80), -0.5, 0)
    ends = ramp(np.abs(at.along - 0.5), 0.33, 0.34)
    return blend(blend(enamel, _BLUED * 0.4, slot), _paint_brass(at), ends), _GLOW * bars[..., None]


def _paint_line(at: Texels) -> Array:
    coils = np.abs(np.sin(at.along * 9 * np.pi))
    twist = np.sin((at.round * 22 + at.along * 18) * 2 * np.pi)
    return blend(_DARK_TEAK, _IVORY, 0.15 + 0.6 * coils + 0.15 * twist)


_WOOD = Swatch(0, 0, 112, 256, _paint_teak)
_TANK = Swatch(112, 0, 80, 160, _paint_tank)
_LINE = Swatch(112, 160, 80, 96, _paint_line)
_BARREL = Swatch(192, 160, 64, 96, _paint_barrel)
_METAL = Swatch(192, 0, 64, 64, _paint_brass)
_SHAFT, _BARB = Swatch(192, 64, 32, 96, _paint_steel), Swatch(224, 64, 32, 96, _paint_barb)
_CAPSULE = [(0, 0), (0.03, 0.6), (0.12, 1), (0.88, 1), (0.97, 0.6), (1, 0)]
_DISC = [(0, 0), (0.01, 0.9), (0.3, 1), (0.99, 1), (1, 0)]


def _turned(start: tuple, end: tuple, shape: list, radius: object, **section: float) -> Array:
    return lathe(start, end, [(at, np.multiply(radius, size)) for at, size in shape], **section)


def _stock() -> list[Surface]:
    ahead = -0.3, -0.295, -0.22, -0.1, 0.05, 0.3, 0.46, 0.465
    heights = -0.025, -0.025, -0.014, 0, 0, 0.008, 0.014, 0.014
    radii = [0, (0.028, 0.05), (0.03, 0.046), (0.036, 0.046), (0.035, 0.044), (0.028, 0.034)]
    path = [(0, y, z) for y, z in zip(ahead, heights, strict=True)]
    body = tube(path, [*radii, (0.022, 0.026), 0], sides=12, square=0.4)
    grip = _turned((0, -0.09, -0.02), (0, -0.16, -0.19), _CAPSULE, (0.023, 0.032))
    guard = tube(
        [(0, 0, -0.04), (0, -0.005, -0.085), (0, -0.05, -0.105), (0, -0.11, -0.1)], [0.006] * 4, 4
    )
    bands = [
        _turned((0, y, z), (0, y + 0.028, z), _DISC, size, sides=12, square=0.4)
        for y, z, size in ((0.27, 0.008, (0.033, 0.041)), (0.445, 0.014, (0.028, 0.034)))
    ]
    return [
        Surface(body, _WOOD),
        Surface(grip, _LINE),
        *(Surface(b, _METAL) for b in (*bands, guard)),
    ]


def _spear() -> list[Surface]:
    def along(y: float, x: float = 0.0, z: float = 0.0) -> tuple[float, float, float]:
        return x, y, _SPEAR_HEIGHT + z

    barrel = [(0, 0), (0.02, 0.02), (0.08, 0.028), (0.14, 0.028), (0.16, 0.02), (0.84, 0.018)]
    barrel += [(0.88, 0.028), (0.99, 0.031), (1, 0.008)]
    head = [(0, 0.008), (0.25, (0.05, 0.02)), (1, 0)]
    barbs = [
        lathe(along(0.645), along(0.55, *flare), [(0, 0.004), (0.3, 0.016), (1, 0)], sides=4)
        for flare in ((0.075, 0), (-0.075, 0), (0, 0.06))
    ]
    return [
        Surface(lathe(along(-0.16), along(0.3), barrel, sides=12), _BARREL),
        Surface(lathe(along(0.29), along(0.63), [(0, 0.009), (1, 0.009)], sides=6), _SHAFT),
        Surface(lathe(along(0.61), along(_TIP), head, sides=4), _BARB),
        *(Surface(barb, _BARB) for barb in barbs),
    ]


def _fittings() -> list[Surface]:
    ends = (-0.052, -0.14, 0.018), (-0.052, 0.11, 0.018)
    tank = Surface(_turned(*ends, _CAPSULE, 0.031, sides=12), _TANK)
    reel = [(0, 0.044), (0.5, 0.05), (1, 0.044)]
    line = [(-0.05, 0.22, 0.04), (-0.04, 0.33, 0.012), (-0.025, 0.47, 0.022), (0, 0.58, 0.062)]
    return [
        tank,
        tank.mirrored(),
        Surface(lathe((-0.03, 0.2, -0.005), (-0.074, 0.2, -0.005), reel, sides=12), _LINE),
        Surface(
            _turned((-0.072, 0.2, -0.005), (-0.082, 0.2, -0.005), _DISC, 0.056, sides=12), _METAL
        ),
        Surface(_turned((-0.08, 0.22, 0.02), (-0.11, 0.22, 0.02), _DISC, 0.009, sides=6), _WOOD),
        Surface(tube(line, [0.004] * len(line), sides=4), _LINE),
    ]


def build(images: Path) -> None:
    gun = build_object("Harpoon", [*_stock(), *_spear(), *_fittings()], 256, images)
    gun.data.set_sharp_from_angle(angle=_SHARP_ANGLE)
    add_object("muzzle", None).location = 0, -_TIP, _SPEAR_HEIGHT
