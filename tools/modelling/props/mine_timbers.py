"""The mine's carpentry: the headframe, trestle bents, a gallery's frame and a derrick."""

from itertools import pairwise

from mathutils import Vector

from modelling.parts.struts import HEMP, PINE, TARRED, brace, spokes, strut
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.palette import IRON, STEEL, WHITE_HOT, Paint
from modelling.toolkit.primitives import box, lathe, ring, rock
from modelling.toolkit.rig import Bone, Model, Transform, looping_clip

ENGINE_GREEN = Paint((0.035, 0.14, 0.075))
SIGNAL_YELLOW = Paint((0.62, 0.42, 0.05))
VOLCANIC_GLASS = Paint((0.035, 0.022, 0.075), "metal")
_CREOSOTED = Paint((0.07, 0.035, 0.02))
_TIERS = (0.4, 5.5, 10.0, 14.0, 17.5)  # metres up the headframe
_AXLE_HEIGHT, _SHEAVE_RADIUS, _SHEAVE_FRAMES = 21.6, 3.3, 240
_BACKSTAY_REACH = 19.0  # metres to the cliff, in which its backstays are footed
_BENT_SPAN, _BENT_BAY = 6.0, 4.0  # metres between a bent's posts, and halfway to the next bent


def _tower() -> Shape:
    """Two raked legs, each a pair of posts, tied, cross-braced and stayed from behind."""

    def post(z: float, side: int, face: int) -> tuple[float, float, float]:
        return side * (6.1 - 0.2 * z), face * (0.5 + 0.03 * z), z

    half = Shape()
    for face in (1, -1):
        half += strut(post(0.1, 1, face), post(_TIERS[-1], 1, face), 0.8, _CREOSOTED)
        half += brace(post(_TIERS[-1], 1, face), (0, face * 0.9, _AXLE_HEIGHT), 0.6, _CREOSOTED)
        for low, high in pairwise(_TIERS[1:]):
            half += brace(post(low, 1, face), post(high, -1, face), 0.4, _CREOSOTED)
        half += brace(post(3, 1, face), (2.4, face * 0.7, _TIERS[1]), 0.4, _CREOSOTED)
    head, foot = Vector((1.6, 1, _AXLE_HEIGHT - 2)), Vector((4.5, _BACKSTAY_REACH, 3))
    half += strut(head, foot, 0.8, _CREOSOTED)
    half += brace(post(_TIERS[2], 1, 1), head.lerp(foot, 0.55), 0.45, _CREOSOTED)
    half += brace(post(_TIERS[2], 1, 1), head.lerp(foot, 0.22), 0.45, _CREOSOTED)
    half += box((1.9, 1.9, 0.7), IRON).moved(6, 0, 0.35)
    ties = join(
        box((2 * post(z, 1, 1)[0] + 1.4, 2 * post(z, 1, 1)[1] + 0.8, 0.45), TARRED).moved(z=z)
        for z in _TIERS[1:-1]
    )
    deck = box((8.4, 3.6, 0.5), ENGINE_GREEN).moved(z=_TIERS[-1])
    return half.with_mirror() + ties + deck


def headframe() -> Model:
    cables = join(
        brace((side * _SHEAVE_RADIUS, 0, _AXLE_HEIGHT), (side * 0.3, 0, 5.2), 0.12, IRON)
        for side in (1, -1)
    )
    pulley = lathe([(0, 3.9), (0.6, 4.6), (0.6, 5.3)], 6, SIGNAL_YELLOW, caps=False)
    sheave = ring(_SHEAVE_RADIUS, 0.5, 0.6, 16, SIGNAL_YELLOW)
    sheave += spokes(_SHEAVE_RADIUS, 8, 0.24, ENGINE_GREEN)
    sheave += lathe([(0.5, -1.3), (0.75, 0), (0.5, 1.3)], 8, IRON)
    bones = [
        Bone("tower", shape=(_tower() + cables + pulley).mottled(0.08)),
        Bone("sheave", (0, 0, _AXLE_HEIGHT), sheave.rotated(x=90).moved(z=_AXLE_HEIGHT), "tower"),
    ]
    turn = looping_clip(_SHEAVE_FRAMES, lambda phase: {"sheave": Transform((0, 360 * phase, 0))})
    return Model(bones=bones, clips={"idle": turn})


def _bent(ties: tuple[float, ...]) -> Model:
    """Two posts under a deck, with a cross between each two ties. The last tie is the cap."""
    top, reach = ties[-1], _BENT_SPAN / 2
    half = brace((reach, 0, 0), (reach, 0, top), 0.55, PINE)
    half += lathe([(0.56, 0), (0.46, 0.5)], 4, TARRED).moved(reach)
    for low, high in pairwise(ties):
        half += brace((reach, 0.1, low), (-reach, 0.1, high), 0.24, PINE.shade(0.75))
    knee = min(top - 2.4, _BENT_BAY)
    for along in (1, -1):
        half += brace((reach, 0, top - knee), (reach, along * _BENT_BAY, top), 0.28, PINE)
    shape = half + half.rotated(z=180)
    shape += join(box((_BENT_SPAN + 1.5, 0.7, 0.36), TARRED).moved(z=z - 0.18) for z in ties)
    return Model(shape.moved(reach).mottled(0.1), occlusion_distance=0.3)


def trestle_low() -> Model:
    return _bent((3.3, 4.5))


def trestle_tall() -> Model:
    return _bent((3.5, 7.0, 10.5))


def _lantern() -> Shape:
    outline = [(0, -0.5), (0.13, -0.46), (0.16, -0.2), (0.2, -0.19), (0.02, -0.06), (0.02, 0)]
    return lathe(outline, 5, [IRON, WHITE_HOT, IRON, IRON, IRON], caps=False)


def pit_frame() -> Model:
    half = strut((2.05, 0, 0.02), (1.9, 0, 3.4), 0.42, PINE)
    half += brace((1.95, 0, 2.4), (0.9, 0, 3.4), 0.24, PINE.shade(0.75))
    half += box((0.5, 0.5, 0.14), IRON).moved(1.97, 0, 2.2)
    half += box((0.36, 1.5, 0.3), TARRED).moved(1.9, 0, 3.92)
    cap = box((5.9, 0.52, 0.5), PINE.shade(0.9), bevel=0.05).moved(z=3.55)
    board = box((1.3, 0.6, 0.3), SIGNAL_YELLOW).moved(z=3.55)
    shape = (half.with_mirror() + cap + board).mottled(0.08) + _lantern().moved(z=3.3)
    return Model(shape, occlusion_distance=0.3)


def derrick() -> Model:
    """A mast and a jib, from which a bucket of obsidian hangs."""
    head, tip = (0, 0, 7.5), (0, 5.2, 7.0)
    shape = lathe([(1.25, 0), (1.1, 0.5)], 4, TARRED) + strut((0, 0, 0.4), head, 0.45, PINE)
    shape += brace((0.7, 0, 0.5), (0, 0, 3), 0.2, PINE.shade(0.75)).radial_array(4)
    shape += strut((0, 0.1, 2.3), tip, 0.32, PINE) + brace(head, tip, 0.06, HEMP)
    drum = [(0.42, -0.5), (0.42, -0.42), (0.22, -0.4), (0.22, 0.4), (0.42, 0.42), (0.42, 0.5)]
    paints = [ENGINE_GREEN, ENGINE_GREEN, HEMP, ENGINE_GREEN, ENGINE_GREEN]
    shape += lathe(drum, 6, paints).rotated(y=90).moved(0, -0.45, 1.2)
    shape += brace((0, -0.6, 1.3), head, 0.05, HEMP) + brace(tip, (0, 5.2, 4.9), 0.06, HEMP)
    bucket = lathe([(0.45, 0), (0.66, 0.8), (0.7, 0.95)], 7, [ENGINE_GREEN, STEEL])
    bucket += rock((0.55, 0.55, 0.4), VOLCANIC_GLASS, seed=2, corners=9).moved(z=1)
    bucket += brace((0.66, 0, 0.9), (0, 0, 1.9), 0.05, IRON).with_mirror()
    return Model((shape + bucket.moved(0, 5.2, 3.05)).mottled(0.08), occlusion_distance=0.3)


MODELS = {
    "headframe": headframe,
    "trestle_low": trestle_low,
    "trestle_tall": trestle_tall,
    "pit_frame": pit_frame,
    "derrick": derrick,
}
