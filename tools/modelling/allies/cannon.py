"""The flank cannon: a brass barrel with glowing coils, on a stone mount."""

from mathutils import Vector

from modelling.parts.masonry import crystal, finial, moulding, sun_emblem, with_soot
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.curves import axis_rotation, pulse
from modelling.toolkit.geometry import Shape, rotation
from modelling.toolkit.palette import BRASS, DARK_STONE, IRON, PALE_STONE, STONE, TURQUOISE
from modelling.toolkit.primitives import extrude, lathe
from modelling.toolkit.rig import Bone, Model, Pose, Transform, keyframe_clip, looping_clip

TRUNNION = Vector((0, -0.2, 1.1))
ELEVATION = 20  # degrees
LENGTH = 1.19  # from the trunnions to the muzzle
AIM = rotation(x=ELEVATION) @ Vector((0, 1, 0))


def _along_barrel(shape: Shape) -> Shape:
    """Lay a shape that was built along +Z along the barrel, with its origin on the trunnions."""
    return shape.rotated(x=ELEVATION - 90).moved(*TRUNNION)


def _mount() -> Shape:
    outline = [(0.75, 0), (0.75, 0.2), (0.66, 0.3), (0.66, 0.4)]
    mount = moulding(outline, [DARK_STONE, STONE, STONE], cut=0.2)
    side = [(-0.62, 0.4), (0.5, 0.4), (0.42, 0.7), (0.2, 0.9), (0.14, 1.25), (-0.1, 1.38)]
    cheek = extrude([*side, (-0.34, 1.25), (-0.42, 0.8)], 0.22, PALE_STONE).moved(0.42)
    cap = lathe([(0.17, 0), (0.14, 0.07), (0, 0.12)], 6, BRASS, caps=False)
    cheek += cap.rotated(y=90).moved(0.53, *TRUNNION.yz)
    cheek += sun_emblem(0.2, BRASS).rotated(z=-90).moved(0.536, -0.05, 0.66)
    bed = extrude([(-0.3, 0.4), (0.45, 0.4), (0.25, 0.9), (-0.15, 0.75)], 0.64, DARK_STONE)
    return cull_hidden(with_soot(mount + cheek.with_mirror() + bed, height=1))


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
    return coils + finial(0.055, 0.72, BRASS).rotated(x=3).moved(0, 0.28, 0.27).radial_array(3)


def _recoil_pose(fraction: float) -> Pose:
    return {
        "barrel": Transform((5 * fraction, 0, 0), AIM * -0.3 * fraction),
        "coils": Transform((0, 0, 0), AIM * -0.06 * fraction),
    }


def _idle_pose(phase: float) -> Pose:
    return {"coils": Transform(axis_rotation(AIM, 360 * phase), AIM * 0.03 * pulse(2 * phase))}


def cannon() -> Model:
    bones = [
        Bone("mount", shape=_mount()),
        Bone("barrel", TRUNNION, _along_barrel(_barrel()), "mount"),
        Bone("coils", TRUNNION, _along_barrel(_coils()), "barrel"),
    ]
    shot = keyframe_clip({0: {}, 1: _recoil_pose(0.85), 3: _recoil_pose(1), 11: {}})
    return Model(
        bones=bones,
        clips={"idle": looping_clip(90, _idle_pose), "shot": shot},
        occlusion_distance=0.3,
    )


MODELS = {"cannon": cannon}
