"""A lava crab: a coral shell under cracked basalt, with a glowing heart between its claws."""

from pathlib import Path

import numpy as np

from modelling.examples import crab_rig
from modelling.examples.crab_rig import ARM, HEART, LEGS, THUMB_HINGE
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

_CORAL, _WINE, _CREAM = colour("#d8431f"), colour("#6e1420"), colour("#f0d3a0")
_BASALT, _ASH = colour("#241f28"), colour("#5b5262")
_LAVA, _WHITE_HOT = colour("#f0500a"), colour("#ffd060")
_EYE_GLOW = colour("#38c8b4")
# The shell from its belly to its crown: each ring's share of the full width, and its height.
_SHELL = [
    *[(0.0, 0.3), (0.45, 0.31), (0.72, 0.38), (0.86, 0.52), (0.9, 0.62), (1.0, 0.66)],
    *[(0.97, 0.72), (0.84, 0.82), (0.62, 0.9), (0.32, 0.95), (0.0, 0.965)],
]
_RIM = 5  # the widest ring
_SHELL_SIDES = 32


def _chitin(at: Texels) -> Array:
    """Red on top and cream below, with pale freckles."""
    facing_up = np.cos(at.round * 2 * np.pi)
    red = blend(_CORAL, _WINE, 0.3 + 0.35 * mottle(at, 11) + 0.25 * facing_up)
    red = blend(red, _CREAM, 0.75 * ramp(mottle(at, 75, seed=2), 0.75, 1.0))
    return blend(red, _CREAM, 0.85 * ramp(facing_up + 0.2 * mottle(at, 30), -0.45, -0.95))


def _crust(at: Texels, under: Array, cover: Array, cells: int, reach: float) -> tuple[Array, Array]:
    """Lay plates of basalt over a colour, with lava in the cracks between them."""
    points = np.stack([np.abs(at.x), at.y, at.z], axis=-1)
    covered = points[cover > 0.3]
    seeds = [covered[len(covered) // 2]]
    for _ in range(cells):  # each as far as it can be from the others
        seeds.append(
            covered[np.linalg.norm(covered[:, None] - seeds, axis=-1).min(axis=1).argmax()]
        )
    bent = points + 0.1 * reach * np.stack([mottle(at, 3 / reach, seed) for seed in range(3)], -1)
    nearest = np.sort(np.linalg.norm(bent[..., None, :] - seeds, axis=-1))
    gap = (nearest[..., 1] - nearest[..., 0]) / reach
    plate = blend(_BASALT, _ASH, 0.65 * ramp(gap, 0.15, 0.9) + 0.2 * mottle(at, 50))
    crack = ramp(gap, 0.2, 0.04) * ramp(cover, 0.5, 1)
    lava = blend(_LAVA, _WHITE_HOT, 0.7 * ramp(gap, 0.07, 0))
    return blend(blend(under, plate, cover), _WINE, crack), lava * crack[..., None] * 0.85


def _paint_shell(at: Texels) -> tuple[Array, Array]:
    red = blend(_CORAL, _WINE, 0.25 + 0.3 * mottle(at, 12) + 0.7 * ramp(at.z, 0.69, 0.78))
    red = blend(red, _CREAM, 0.7 * ramp(mottle(at, 70, seed=2), 0.75, 1.0))
    seams = ramp(np.abs(np.sin(at.round * 14 * np.pi)), 0.25, 0) + ramp(np.sin(at.z * 62), 0.85, 1)
    belly = blend(_CREAM, _WINE, 0.12 + 0.5 * seams + 0.8 * ramp(at.z, 0.55, 0.63))
    socket = ramp(np.hypot(at.x / 1.25, at.z - HEART[2]), 0.17, 0.12) * (at.y > 0)
    under = blend(blend(belly, red, ramp(at.z, 0.61, 0.645)), _BASALT, socket)
    return _crust(at, under, ramp(at.z + 0.02 * mottle(at, 22), 0.735, 0.76), cells=13, reach=0.13)


def _paint_leg(at: Texels) -> Array:
    joints = sum(ramp(np.abs(at.along - joint), 0.035, 0.01) for joint in (0.42, 0.68))
    banded = blend(_chitin(at), _CREAM, 0.8 * joints)
    return blend(banded, _BASALT, ramp(at.along, 0.76, 0.9) + ramp(at.along, 0.14, 0.02))


def _paint_claw(at: Texels) -> tuple[Array, Array]:
    back = np.cos(at.round * 2 * np.pi - 0.5) + 0.2 * mottle(at, 25)
    cover = ramp(back, 0.1, 0.3) * ramp(at.along, 0.1, 0.16) * ramp(at.along, 0.64, 0.58)
    return _crust(at, _paint_pincer(at), cover, cells=7, reach=0.08)


def _paint_pincer(at: Texels) -> Array:
    return blend(_chitin(at), _CREAM, ramp(at.along + 0.04 * mottle(at, 40), 0.68, 0.9))


def _paint_eye(at: Texels) -> tuple[Array, Array]:
    ball = ramp(at.along, 0.5, 0.56)
    pupil = ramp(np.abs(at.x - 0.17), 0.016, 0.008)
    glow = _EYE_GLOW * (ball * (1 - pupil))[..., None]
    return blend(blend(_CORAL, _WINE, at.along * 2), _BASALT, ball), glow


def _paint_heart(at: Texels) -> tuple[Array, Array]:
    glow = blend(_LAVA * 0.8, _WHITE_HOT, ramp(at.along + 0.12 * mottle(at, 60), 0.35, 1))
    return glow * 0.2, glow


def _paint_spike(at: Texels) -> Array:
    return blend(blend(_WINE, _CORAL, at.along * 3), _CREAM, ramp(at.along, 0.35, 0.8))


def _paint_crag(at: Texels) -> tuple[Array, Array]:
    return blend(_BASALT, _ASH, at.along), _LAVA * ramp(at.along, 0.4, 0.1)[..., None] * 0.7


_SHELL_PAINT = Swatch(0, 256, 512, 256, _paint_shell)
_CLAW = Swatch(0, 0, 192, 256, _paint_claw)
_LEG = Swatch(192, 0, 96, 256, _paint_leg)
_THUMB = Swatch(288, 0, 80, 128, _paint_pincer)
_ARM = Swatch(288, 128, 80, 128, _chitin)
_EYE, _HEART = Swatch(368, 0, 64, 128, _paint_eye), Swatch(432, 0, 80, 128, _paint_heart)
_SPIKE, _CRAG = Swatch(368, 128, 64, 128, _paint_spike), Swatch(432, 128, 80, 128, _paint_crag)
_BODY = {"body": 1}


def _shell() -> Surface:
    turns = np.arange(_SHELL_SIDES) / _SHELL_SIDES * 2 * np.pi
    x, y = 0.56 * np.sin(turns) * (1 - 0.16 * np.cos(turns)), -0.43 * np.cos(turns)
    rings = np.array([np.column_stack([x * w, y * w, 0 * x + z]) for w, z in _SHELL])
    rings[_RIM, 1::2, :2] *= 0.95  # a scalloped edge
    rings[:, :, :2] += 1e-4 * np.column_stack([x, y])
    return Surface(rings, _SHELL_PAINT, _BODY)


def _leg(index: int) -> Surface:
    hip, knee, foot = np.array(LEGS[index])
    outward = (foot - hip) * (1, 1, 0)
    path = [hip + (knee - hip) * share for share in (0, 0.3, 0.7, 0.92)] + [knee + 0.02 * outward]
    for share, bow in ((0.12, 0.07), (0.3, 0.11), (0.47, 0.12), (0.58, 0.12), (0.8, 0.08), (1, 0)):
        path.append(knee + (foot - knee) * share + bow * outward)
    radii = [0.05, 0.072, 0.07, 0.05, 0.058, 0.062, 0.062, 0.038, 0.046, 0.03, 0]
    lower = np.array([0, 0, 0, 0.2, 0.5, 0.85, 1, 1, 1, 1, 1])
    root = np.eye(len(lower))[0] * 0.5
    weights = {"body": root, f"thigh{index}.R": 1 - lower - root, f"shin{index}.R": lower}
    return Surface(tube(path, radii, sides=6), _LEG, weights)


def _claw() -> list[Surface]:
    shoulder, elbow, wrist = np.array(ARM)
    path = [shoulder, (shoulder + elbow) / 2, elbow, (elbow + wrist) / 2, wrist]
    weights = {"arm.R": [1, 1, 0.6, 0.2, 0], "claw.R": [0, 0, 0.4, 0.8, 1]}
    arm = Surface(tube(path, [0.06, 0.085, 0.07, 0.09, 0.06]), _ARM, weights)
    steps = [(0, -0.04, 0), (0, 0, 0), (0, 0.08, 0.01), (-0.02, 0.19, 0.01), (-0.06, 0.29, -0.02)]
    steps += [(-0.1, 0.36, -0.08), (-0.15, 0.46, -0.09), (-0.2, 0.54, -0.06), (-0.23, 0.59, 0)]
    radii = [0, 0.08, (0.125, 0.15), (0.135, 0.175), (0.11, 0.14), 0.072, 0.052, 0.032, 0]
    palm = Surface(tube(wrist + steps, radii, sides=10), _CLAW, {"claw.R": 1})
    steps = [(0, -0.03, -0.03), (-0.03, 0.07, 0.04), (-0.09, 0.19, 0.06), (-0.14, 0.28, 0.02)]
    path = np.add(THUMB_HINGE, [*steps, (-0.18, 0.33, -0.05)])
    thumb = Surface(tube(path, [0.05, 0.066, 0.052, 0.032, 0]), _THUMB, {"thumb.R": 1})
    teeth = [
        _spike(wrist + at, (0, 0, 0.09), 0.03, _SPIKE, "claw.R")
        for at in ((-0.125, 0.41, -0.06), (-0.17, 0.49, -0.07))
    ]
    return [arm, palm, thumb, *teeth, _spike(elbow, (0.17, -0.03, 0.1), 0.05, _SPIKE, "arm.R")]


def _spike(foot: Array, reach: Array, radius: float, swatch: Swatch, bone: str = "body") -> Surface:
    profile = [(0, radius), (0.5, 0.62 * radius), (1, 0)]
    return Surface(lathe(foot, np.add(foot, reach), profile, sides=5), swatch, {bone: 1})


def _right_side() -> list[Surface]:
    stalk = [(0, 0.035), (0.5, 0.022), (0.6, 0.045), (0.76, 0.056), (0.92, 0.04), (1, 0)]
    eye = lathe((0.14, 0.36, 0.7), (0.18, 0.47, 1.06), stalk)
    horns = [
        ((0.3, 0.33, 0.69), (0.09, 0.15, 0.06)),
        ((0.45, 0.21, 0.69), (0.17, 0.11, 0.09)),
        ((0.5, 0.04, 0.7), (0.24, 0.02, 0.16)),
    ]
    crags = [((0.2, 0.08, 0.89), 0.15), ((0.13, -0.17, 0.88), 0.19), ((0.35, -0.08, 0.82), 0.14)]
    return [
        *(_leg(index) for index in range(len(LEGS))),
        *_claw(),
        Surface(eye, _EYE, {"body": [1, 0.4, 0, 0, 0, 0], "eyes": [0, 0.6, 1, 1, 1, 1]}),
        *(_spike(foot, reach, 0.055, _SPIKE) for foot, reach in horns),
        *(_spike(at, (0.25 * at[0], -0.05, rise), 0.085, _CRAG) for at, rise in crags),
    ]


def build(images: Path) -> None:
    dome = [(0, 0.12), (0.5, 0.115), (0.8, 0.08), (0.95, 0.04), (1, 0)]
    heart = lathe(np.add(HEART, (0, -0.12, 0)), np.add(HEART, (0, 0.05, 0)), dome, sides=10)
    side = _right_side()
    surfaces = [_shell(), Surface(heart, _HEART, _BODY), *side, *(one.mirrored() for one in side)]
    crab_rig.animate(build_object("Crab", surfaces, 512, images))
