"""The kamikaze: an obsidian dart with swept fins and a burning nose."""

from mathutils import Vector

from modelling.parts.crust_plates import blade, plated, sheet
from modelling.parts.lava_rock import claw, shard
from modelling.toolkit.collapse import collapse
from modelling.toolkit.gait import both_sides, sided, wave
from modelling.toolkit.geometry import Point, Shape
from modelling.toolkit.lod import far
from modelling.toolkit.palette import CRUST, EMBER, LAVA, MOLTEN, OBSIDIAN, WHITE_HOT
from modelling.toolkit.primitives import hull, lathe, loft
from modelling.toolkit.rig import Bone, Model, Move, Pose, added, cycle, keyed

AXIS = 0.38  # the height of the line from nose to tail
BODY = (0, 0, AXIS)
CORE = (0, 0.66, AXIS)


def _laid(shape: Shape) -> Shape:
    """From along +Z to along the dart's axis."""
    return shape.turned(x=-90).moved(z=AXIS)


def _body() -> Shape:
    outline = [(0.07, -0.66), (0.11, -0.36), (0.16, -0.05), (0.21, 0.3), (0.16, 0.55)]
    shell = plated(lathe(outline, 5, CRUST), 0.025, 0.5, seed=3)
    prongs = claw((0, 0.15, 0.38), (0, 0.25, 0.6), (0, 0.17, 0.86), 0.06).around(5).turned(z=36)
    eye = [(0.07, 0.54, 0.53), (0.17, 0.36, 0.56), (0.16, 0.44, 0.49), (0.06, 0.4, 0.5)]
    brow = shard((0.07, 0.48, 0.55), (0.24, 0.02, 0.68), 0.05)
    return _laid(shell + prongs) + (hull(eye, WHITE_HOT) + brow).paired()


def _nose() -> Shape:
    outline = [(0, 0.42), (0.185, 0.57), (0.17, 0.72), (0.09, 0.89), (0, 1.06)]
    return _laid(lathe(outline, 7, [EMBER, LAVA, MOLTEN, WHITE_HOT], caps=False).mottled(0.2))


def _fin(front: Point, back: Point, tip: Point, thickness: float) -> Shape:
    """A swept fin, thick at its root, whose trailing edge burns."""
    nose, heel, point = Vector(front), Vector(back), Vector(tip)
    shoulder = nose.lerp(point, 0.5) + (nose - heel) * 0.22
    notch = heel.lerp(point, 0.4) + (nose - heel) * 0.12
    outward = (point - nose).cross(heel - nose).normalized() * thickness
    ridges = [[nose.lerp(heel, 0.4) + outward * side] * 5 for side in (-1, 1)]
    fin = loft([ridges[0], [nose, shoulder, point, notch, heel], ridges[1]], OBSIDIAN.shade(1.3))
    flame = notch + (heel - nose) * 0.2
    return (
        fin.mottled(0.3) + sheet((heel, notch, flame), EMBER) + sheet((notch, point, flame), LAVA)
    )


def _flames() -> Shape:
    jet = lathe([(0, -1.08), (0.06, -0.8), (0.085, -0.66), (0, -0.55)], 5, [EMBER, LAVA, MOLTEN])
    tongues = blade((0, 0.04, -0.55), (0, 0.17, -0.95), 0.09, (1, 0, 0), hot=0.35).around(3)
    return _laid(jet.mottled(0.2) + tongues)


def _posed(pitch: float, push: float, sweep: float, lift: float, burn: float) -> Pose:
    """`sweep` folds the fins back, `lift` raises them, and `burn` swells the nose and the jet."""
    return {
        "body": Move((pitch, 0, 0), (0, push, 0)),
        "core": Move(scale=1 + 0.3 * burn),
        "tail": Move(scale=1 + 0.6 * burn),
        "crest": Move((sweep * 0.5, 0, 0)),
        "keel": Move((-sweep * 0.5, 0, 0)),
        **sided("fin", Move((0, -lift, -sweep))),
        **sided("canard", Move((0, lift, -sweep))),
    }


def _fly(phase: float, sweep: float, beat: float, burn: float) -> Pose:
    pose = _posed(0, 0, sweep, beat * wave(2 * phase), burn + 0.12 * wave(4 * phase + 0.1))
    sway = Move((0, beat * 0.5 * wave(phase), 0), (0, 0, -0.002 * beat * wave(2 * phase)))
    return added(pose, {"body": sway, "tail": Move((0, 0, 0.6 * beat * wave(2 * phase - 0.2)))})


def kamikaze() -> Model:
    fin = _fin((0.15, 0.34, 0.44), (0.08, -0.3, 0.28), (0.72, -0.6, 0.52), 0.07)
    canard = blade((0.12, 0.42, 0.34), (0.46, 0.14, 0.17), 0.16, (0, 0, 1), hot=0.25)
    crest = _fin((0, 0.14, 0.52), (0, -0.36, 0.46), (0, -0.68, 0.82), 0.05)
    keel = _fin((0, 0, 0.26), (0, -0.42, 0.3), (0, -0.68, 0), 0.045)
    bones = [
        Bone("body", BODY, _body()),
        Bone("core", CORE, _nose(), "body"),
        Bone("tail", (0, -0.58, AXIS), _flames(), "body"),
        Bone("crest", (0, 0.14, 0.52), crest, "body"),
        Bone("keel", (0, 0, 0.26), keel, "body"),
        *both_sides("fin_{side}", (0.15, 0.25, AXIS), fin, "body"),
        *both_sides("canard_{side}", (0.12, 0.42, 0.34), canard, "body"),
    ]
    dive = cycle(12, lambda phase: _fly(phase, 20, 3, 1))
    flare = _posed(24, -0.25, -26, 22, 0.8)
    throes = keyed({0: {}, 3: _posed(30, -0.15, -35, 40, 1.3)})
    clips = {
        "idle": cycle(32, lambda phase: _fly(phase, -6, 20, 0)),
        "walk": cycle(20, lambda phase: _fly(phase, 5, 13, 0.3)),
        "windup": keyed({0: {}, 6: flare, 13: _posed(28, -0.32, -30, 28, 1.2), 18: dive[0]}),
        "attack": dive,
        "flinch": keyed({0: {}, 2: {**flare, "body": Move((12, 35, 10), (0, -0.1, 0))}, 8: {}}),
        "death": collapse(bones, throes, 21, 0.7, burning=["core", "tail"]),
    }
    return Model(bones=bones, clips=clips, shadow_reach=0.15, grounded=False)


def kamikaze_far() -> Model:
    nose = lathe([(0, 0.4), (0.2, 0.66), (0, 1.06)], 6, [LAVA, MOLTEN], caps=False)
    jet = lathe([(0, -1.08), (0.1, -0.68), (0, -0.55)], 3, LAVA, caps=False)
    return far(kamikaze(), 150, 5, 18, given={"core": _laid(nose), "tail": _laid(jet)})


MODELS = {"kamikaze": kamikaze, "kamikaze_far": kamikaze_far}
