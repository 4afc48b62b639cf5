"""The flank cannon: a coiled brass barrel between cheeks of stone."""

from mathutils import Vector

from modelling.parts.masonry import crystal, finial, moulding, stained, sun_sign
from modelling.toolkit.culling import trimmed
from modelling.toolkit.curves import about, swell
from modelling.toolkit.geometry import Shape, rotation
from modelling.toolkit.palette import BRASS, DARK_STONE, IRON, PALE_STONE, STONE, TURQUOISE
from modelling.toolkit.primitives import lathe, profile
from modelling.toolkit.rig import Bone, Model, Move, Pose, cycle, keyed

TRUNNION = Vector((0, -0.2, 1.1))
ELEVATION = 20  # degrees
LENGTH = 1.19  # from the trunnions to the muzzle
AIM = rotation(x=ELEVATION) @ Vector((0, 1, 0))


def _laid(shape: Shape) -> Shape:
    """Lay what was built up Z from the origin along the barrel, from the trunnions."""
    return shape.turned(x=ELEVATION - 90).moved(*TRUNNION)


def _mount() -> Shape:
    outline = [(0.75, 0), (0.75, 0.2), (0.66, 0.3), (0.66, 0.4)]
    mount = moulding(outline, [DARK_STONE, STONE, STONE], cut=0.2)
    side = [(-0.62, 0.4), (0.5, 0.4), (0.42, 0.7), (0.2, 0.9), (0.14, 1.25), (-0.1, 1.38)]
    cheek = profile([*side, (-0.34, 1.25), (-0.42, 0.8)], 0.22, PALE_STONE).moved(0.42)
    cap = lathe([(0.17, 0), (0.14, 0.07), (0, 0.12)], 6, BRASS, caps=False)
    cheek += cap.turned(y=90).moved(0.53, *TRUNNION.yz)
    cheek += sun_sign(0.2, BRASS).turned(z=-90).moved(0.536, -0.05, 0.66)
    bed = profile([(-0.3, 0.4), (0.45, 0.4), (0.25, 0.9), (-0.15, 0.75)], 0.64, DARK_STONE)
    return trimmed(stained(mount + cheek.paired() + bed, 1))


def _barrel() -> Shape:
    outline = [(0.12, -0.62), (0.28, -0.46), (0.32, -0.1), (0.3, 0.25), (0.17, 0.34), (0.15, 1.02)]
    outline += [(0.2, 1.08), (0.26, LENGTH), (0.17, LENGTH), (0, LENGTH - 0.25)]
    paints = [BRASS, BRASS.shade(0.6), BRASS, BRASS, IRON, BRASS, BRASS, IRON, TURQUOISE]
    return lathe(outline, 8, paints, caps=False) + crystal(0.14, 0.46, 4).moved(z=-0.66)


def _coils() -> Shape:
    coils = Shape()
    for index in range(3):
        outline = [(0.15, -0.07), (0.26 - 0.015 * index, 0), (0.15, 0.07)]
        coil = lathe(outline, 8, [TURQUOISE.shade(0.35), TURQUOISE], caps=False)
        coils += coil.moved(z=0.48 + 0.2 * index)
    return coils + finial(0.055, 0.72, BRASS).turned(x=3).moved(0, 0.28, 0.27).around(3)


def _recoil(share: float) -> Pose:
    return {
        "barrel": Move((5 * share, 0, 0), AIM * -0.3 * share),
        "coils": Move((0, 0, 0), AIM * -0.06 * share),
    }


def _humming(phase: float) -> Pose:
    return {"coils": Move(about(AIM, 360 * phase), AIM * 0.03 * swell(2 * phase))}


def cannon() -> Model:
    bones = [
        Bone("mount", shape=_mount()),
        Bone("barrel", TRUNNION, _laid(_barrel()), "mount"),
        Bone("coils", TRUNNION, _laid(_coils()), "barrel"),
    ]
    shot = keyed({0: {}, 1: _recoil(0.85), 3: _recoil(1), 11: {}})
    return Model(bones=bones, clips={"idle": cycle(90, _humming), "shot": shot}, shadow_reach=0.3)


MODELS = {"cannon": cannon}
