"""The forge's moving machinery: the great wheel, a train of cogs and a trip hammer."""

from modelling.parts.forge_paints import CAST_BRASS, CAST_IRON, COPPER, VERDIGRIS, WORN_STEEL
from modelling.parts.masonry import moulding, sun_emblem
from modelling.toolkit.geometry import Shape
from modelling.toolkit.palette import WHITE_HOT, Paint
from modelling.toolkit.primitives import box, extrude, lathe, loft, ring
from modelling.toolkit.rig import Bone, Model, Transform, keyframe_clip, looping_clip

TURN_FRAMES = 24
GREAT_HUB = (0, 0, 6.2)


def _taper(
    inner: float, outer: float, widths: tuple[float, float], depth: float, paint: Paint
) -> Shape:
    """A spoke or a tooth, along +Y."""
    corners = (-1, -1), (-1, 1), (1, 1), (1, -1)
    rings = [
        [(x * width / 2, y, z * depth / 2) for x, z in corners]
        for y, width in zip((inner, outer), widths, strict=True)
    ]
    return loft(rings, paint).without_faces(lambda face: face.normal.y < -0.9)


def _cog(radius: float, teeth: int, spokes: int, depth: float, paint: Paint) -> Shape:
    """A toothed wheel that stands upright, with its axle along Y through the origin."""
    pitch, rim = 6.2 * radius / teeth, radius * 0.86
    cog = ring(rim - radius * 0.07, radius * 0.16, depth, teeth, paint)
    tooth = _taper(rim * 0.97, radius, (pitch * 0.5, pitch * 0.28), depth * 0.9, paint.shade(1.2))
    spoke = _taper(0, rim * 0.9, (radius * 0.17, radius * 0.08), depth * 0.5, paint.shade(0.7))
    hub = lathe([(radius * 0.19, -depth * 0.6), (radius * 0.19, depth * 0.6)], 8, CAST_IRON)
    return (cog + tooth.radial_array(teeth) + spoke.radial_array(spokes) + hub).rotated(x=90)


def great_wheel() -> Model:
    """It dips into the floor, or into the lava that drives it."""
    wheel = _cog(7, 20, 5, 1.0, CAST_BRASS) + ring(3.3, 0.5, 0.7, 10, VERDIGRIS).rotated(x=90)
    outline = [(-3, 0), (-2, 0), (0, 4.9), (2, 0), (3, 0), (0.6, 6.9), (-0.6, 6.9)]
    trestle = extrude(outline, 0.3, CAST_IRON).rotated(z=90).moved(y=0.76)
    trestle += sun_emblem(1.3, CAST_BRASS.shade(1.4)).scaled(1, 0.3, 1).moved(0, 0.92, GREAT_HUB[2])
    bones = [
        Bone("frame", shape=trestle.radial_array(2)),
        Bone("wheel", GREAT_HUB, wheel.moved(*GREAT_HUB).mottled(0.08), "frame"),
    ]
    idle = looping_clip(TURN_FRAMES, lambda phase: {"wheel": Transform((0, 360 * phase, 0))})
    return Model(bones=bones, clips={"idle": idle}, occlusion_distance=0.5, on_ground=False)


def cog_train() -> Model:
    """Two meshed cogs on a post. The small one has half the teeth, so it turns twice as fast."""
    low, high = (0, 0.1, 2.0), (0, 0.1, 4.66)
    post = moulding([(0.45, 0), (0.45, 0.5), (0.28, 0.7), (0.24, 5.2)], VERDIGRIS)
    bones = [
        Bone("post", shape=post.scaled(1.6, 0.6, 1).moved(y=-0.22)),
        Bone("small", low, _cog(0.95, 6, 3, 0.34, COPPER).rotated(y=30).moved(*low), "post"),
        Bone("large", high, _cog(1.9, 12, 4, 0.34, CAST_BRASS).moved(*high), "post"),
    ]
    idle = looping_clip(
        TURN_FRAMES,
        lambda phase: {
            "small": Transform((0, -720 * phase, 0)),
            "large": Transform((0, 360 * phase, 0)),
        },
    )
    return Model(bones=bones, clips={"idle": idle}, occlusion_distance=0.2)


def trip_hammer() -> Model:
    """A ram that is hauled up between two guides, and drops on a glowing billet."""
    guide = moulding([(0.24, 0), (0.24, 0.9), (0.15, 1.2), (0.15, 5.2)], VERDIGRIS)
    frame = guide.scaled(1, 2.4, 1).moved(0.74).with_mirror()
    frame += box((2.2, 1.1, 0.6), CAST_BRASS, bevel=0.1).moved(z=5.4)
    frame += lathe([(0.5, 5.7), (0.5, 6.6), (0.2, 7)], 8, [COPPER, CAST_BRASS])
    frame += moulding([(0.7, 0), (0.7, 0.3), (0.42, 0.6), (0.5, 1)], [*[CAST_IRON] * 2, WORN_STEEL])
    frame += box((0.7, 0.36, 0.14), WHITE_HOT).moved(z=1.07)
    paints = [WORN_STEEL, CAST_BRASS, CAST_IRON]
    ram = moulding([(0.36, 1.14), (0.55, 1.5), (0.55, 2.4), (0.2, 2.7)], paints, cut=0.1)
    ram += lathe([(0.13, 2.7), (0.13, 5.15)], 6, WORN_STEEL, caps=False)
    raised = {"ram": Transform(translation=(0, 0, 1.7))}
    idle = keyframe_clip({0: {}, 4: {}, 18: raised, 22: raised, 24: {}})
    bones = [Bone("frame", shape=frame.mottled(0.07)), Bone("ram", shape=ram, parent="frame")]
    return Model(bones=bones, clips={"idle": idle}, occlusion_distance=0.2)


MODELS = {"great_wheel": great_wheel, "cog_train": cog_train, "trip_hammer": trip_hammer}
