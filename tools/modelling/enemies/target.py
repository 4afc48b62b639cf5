"""The firing range's target dummy."""

from mathutils import Vector

from modelling.parts.cloth import CANVAS
from modelling.parts.masonry import strip
from modelling.toolkit.culling import cull_hidden
from modelling.toolkit.curves import sine
from modelling.toolkit.geometry import Shape
from modelling.toolkit.palette import (
    BRASS,
    IRON,
    LAVA,
    LEATHER,
    MOLTEN,
    SOOT,
    WOOD,
    Paint,
)
from modelling.toolkit.primitives import box, circle, lathe, loft
from modelling.toolkit.rig import Bone, Model, Pose, Transform, keyframe_clip, looping_clip

STRAW = Paint((0.42, 0.3, 0.09))
SACKING = Paint((0.25, 0.18, 0.1))
HINGE = (0, 0, 0.2)
BULLS_EYE_HEIGHT = 1.25


def _tuft(radius: float, length: float) -> Shape:
    """Straw that splays up Z from the origin to a ragged end."""
    fringe = [
        corner * (0.75 if index % 2 else 1.3) + Vector((0, 0, length * (0.6 if index % 2 else 1)))
        for index, corner in enumerate(circle(radius, 10))
    ]
    rings = [circle(radius * 0.65, 10), fringe, circle(0, 10, length * 0.5)]
    return loft(rings, STRAW, caps=False).triangulated().mottled(0.25)


def _stand() -> Shape:
    skid = box((0.13, 0.8, 0.11), WOOD.shade(0.6)).moved(0.24, 0, 0.055)
    skid += box((0.05, 0.16, 0.2), BRASS).moved(0.1, 0, 0.19)
    return cull_hidden(skid.with_mirror() + box((0.72, 0.18, 0.09), WOOD.shade(0.8)).moved(z=0.085))


def _body() -> Shape:
    outline = [(0.2, 0.82), (0.2, 0.9), (0.3, 1.15), (0.33, 1.42), (0.2, 1.53), (0.06, 1.57)]
    trunk = lathe(outline, 8, [LEATHER, *[SACKING] * 4], caps=False).mottled(0.12)
    body = (trunk + _tuft(0.26, 0.34).rotated(x=180).moved(z=0.86)).scaled(1, 0.62, 1)
    body += box((0.12, 0.12, 0.6), WOOD).moved(z=0.43)
    sleeve = lathe([(0.11, 0), (0.085, 0.2), (0.06, 0.25)], 5, [SACKING, LEATHER], caps=False)
    body += (
        (sleeve + _tuft(0.08, 0.17).moved(z=0.22)).rotated(y=100).moved(0.25, 0, 1.42).with_mirror()
    )
    disc = [(0.27, -0.1), (0.28, 0.03), (0.24, 0.035), (0.18, 0.035), (0.12, 0.035), (0.06, 0.045)]
    paints = [WOOD, IRON, LAVA, SOOT, LAVA, MOLTEN]
    board = lathe([*disc, (0, 0.05)], 10, paints, caps=False).rotated(x=-90)
    return body + board.moved(0, 0.2, BULLS_EYE_HEIGHT)


def _head() -> Shape:
    head = lathe([(0.06, 1.54), (0.14, 1.62), (0.15, 1.75)], 6, CANVAS.shade(0.8), caps=False)
    helm = [(0.14, 1.74), (0.21, 1.73), (0.15, 1.78), (0.1, 1.86), (0, 1.9)]
    head += lathe(helm, 6, [IRON, BRASS, BRASS, BRASS], caps=False)
    stitch = strip(0.015, -0.035, 0.035, SOOT)
    eye = (stitch.rotated(y=45) + stitch.rotated(y=-45)).moved(0.04, 0.132, 1.68)
    return head + eye.with_mirror()


def _tipped_pose(body: float, head: float) -> Pose:
    """Tip the body and the head backwards, in degrees."""
    return {"body": Transform((body, 0, 0)), "head": Transform((head, 0, 0))}


def _idle_pose(phase: float) -> Pose:
    return {
        "body": Transform((1.2 * sine(phase), 0, 0)),
        "head": Transform((0, 3 * sine(phase), 0)),
    }


def target() -> Model:
    bones = [
        Bone("stand", shape=_stand()),
        Bone("body", HINGE, _body(), "stand"),
        Bone("head", (0, 0, 1.55), _head(), "body"),
    ]
    flinch = {
        0: {},
        2: _tipped_pose(15, -14),
        6: _tipped_pose(-6, 12),
        9: _tipped_pose(2, -5),
        11: {},
    }
    fall = [_tipped_pose(90 * (frame / 10) ** 1.6, -20 * sine(frame / 20)) for frame in range(10)]
    bounce = keyframe_clip(
        {
            0: _tipped_pose(90, 0),
            4: _tipped_pose(79, -14),
            8: _tipped_pose(90, 0),
            13: _tipped_pose(90, 0),
        }
    )
    clips = {
        "idle": looping_clip(90, _idle_pose),
        "flinch": keyframe_clip(flinch),
        "death": [*fall, *bounce],
    }
    return Model(bones=bones, clips=clips, occlusion_distance=0.2)


MODELS = {"target": target}
