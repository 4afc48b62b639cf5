"""The soldier: a wide-winged gargoyle that spits fire from its core."""

import itertools

from mathutils import Vector

from modelling.parts.crust_plates import blade, sheet, web
from modelling.parts.lava_rock import ashen, boulder, claw, core, cracked, joint, limb, shard
from modelling.toolkit.collapse import collapse
from modelling.toolkit.gait import both_sides, sided, wave
from modelling.toolkit.geometry import Point, Shape, join
from modelling.toolkit.kinematics import hinged
from modelling.toolkit.lod import far
from modelling.toolkit.palette import CRUST, EMBER, LAVA, OBSIDIAN, WHITE_HOT, Paint
from modelling.toolkit.primitives import hull, symmetric, tube
from modelling.toolkit.rig import Bone, Model, Move, Pose, added, cycle, keyed

SKIN = Paint((0.12, 0.045, 0.03))
BODY = (0, 0, 0.55)
CORE = (0, 0.25, 0.46)
SHOULDER, WRIST = (0.18, 0.02, 0.68), (0.72, 0.16, 0.94)
FLANK = (0.1, -0.26, 0.34)  # where the wing's skin meets the body
FINGERS = [(0.66, -0.36, 0.3), (1.08, -0.34, 0.34), (1.4, -0.22, 0.55), (1.52, 0, 0.95)]


def _body() -> Shape:
    chest = boulder((0, 0.02, 0.57), (0.26, 0.25, 0.24), seed=4, corners=16)
    routes = [((side * 0.16, 0.2, 0.62), (side * 0.15, -0.2, 0.7)) for side in (-1, 1)]
    belly = limb((0, -0.02, 0.48), (0, -0.34, 0.3), (0.17, 0.16, 0.08), seed=2)
    belly = cracked(belly, [((0, -0.05, 0.25), (0.1, -0.4, 0.3))], 0.03)
    setting = claw((0.17, 0.1, 0.55), (0.23, 0.27, 0.55), (0.14, 0.41, 0.53), 0.055)
    setting += claw((0.1, 0.08, 0.4), (0.16, 0.23, 0.31), (0.08, 0.38, 0.33), 0.05)
    spines = shard((0, -0.08, 0.72), (0, -0.34, 0.9), 0.08)
    spines += shard((0, -0.18, 0.52), (0, -0.44, 0.64), 0.07)
    return cracked(chest, routes, 0.035) + belly + setting.paired() + spines


def _head() -> Shape:
    skull = [(0.08, 0.1, 0.88), (0.11, 0.12, 0.72), (0.12, 0.3, 0.84), (0.09, 0.33, 0.72)]
    skull += [(0.03, 0.33, 0.89), (0.03, 0.5, 0.77), (0.01, 0.54, 0.68)]
    eye = [(0.04, 0.46, 0.79), (0.135, 0.32, 0.86), (0.115, 0.37, 0.775), (0.04, 0.33, 0.8)]
    horn = claw((0.06, 0.3, 0.85), (0.17, 0.16, 0.93), (0.16, -0.02, 1.1), 0.06)
    fang = shard((0.06, 0.38, 0.73), (0.07, 0.42, 0.64), 0.025)
    jaw = symmetric([(0.08, 0.2, 0.72), (0.05, 0.22, 0.64), (0.03, 0.46, 0.64)], OBSIDIAN)
    jaw += symmetric([(0.07, 0.22, 0.74), (0.07, 0.22, 0.68), (0.03, 0.44, 0.67)], EMBER)
    ear = shard((0.09, 0.22, 0.77), (0.27, 0.08, 0.84), 0.05)
    side = hull(eye, WHITE_HOT) + horn + fang + ear
    return ashen(symmetric(skull, CRUST), 2) + jaw + side.paired()


def _rib(tip: Point, radius: float) -> Shape:
    start, end = Vector(WRIST), Vector(WRIST).lerp(Vector(tip), 1.08)
    bend = start.lerp(end, 0.45) + Vector((0.01, 0.01, 0.025))
    return tube([start, bend, end], [radius, radius * 0.75, 0], 3, OBSIDIAN)


def _wings() -> list[Bone]:
    arm = limb(SHOULDER, WRIST, (0.1, 0.095, 0.05), seed=5, sides=4)
    arm = cracked(arm, [((0.25, 0.2, 0.7), (0.7, 0.25, 0.92))], 0.03)
    arm += web(WRIST, FLANK, FINGERS[0], SKIN) + sheet((SHOULDER, WRIST, FLANK), SKIN)
    hand = join(web(WRIST, a, b, SKIN) for a, b in itertools.pairwise(FINGERS))
    hand += join(_rib(tip, 0.035) for tip in FINGERS[:-1]) + _rib(FINGERS[-1], 0.06)
    hand += joint(WRIST, 0.07) + shard(WRIST, (0.68, 0.3, 1.12), 0.05)
    return [
        *both_sides("wing_{side}", SHOULDER, arm, "body"),
        *both_sides("hand_{side}", WRIST, hand, "wing_{side}"),
    ]


def _legs() -> Shape:
    leg = tube(
        [(0.1, -0.14, 0.38), (0.17, 0, 0.22), (0.15, -0.08, 0.1)], [0.08, 0.05, 0.035], 4, CRUST
    )
    talons = claw((0.15, -0.09, 0.12), (0.16, 0.04, 0.1), (0.16, 0.08, 0), 0.035, hot=True)
    return (leg + talons + shard((0.15, -0.07, 0.12), (0.15, -0.17, 0), 0.03)).paired()


def _tail() -> Shape:
    path = [(0, -0.3, 0.32), (0, -0.58, 0.18), (0, -0.86, 0.2)]
    barb = blade((0, -0.78, 0.19), (0, -1.14, 0.26), 0.22, (0, 0, 1), EMBER)
    return tube(path, [0.07, 0.045, 0.025], 4, CRUST) + barb.painted(LAVA, lambda f: f.normal.x > 0)


def _spread(lift: float, sweep: float, fold: float) -> Pose:
    """The wings raised, swung forward, and folded down at the wrist, in degrees."""
    crease = Vector(WRIST) - Vector(FINGERS[0])
    return {**sided("wing", Move((0, -lift, sweep))), **sided("hand", hinged(crease, fold))}


def _flap(phase: float, pitch: float, reach: float) -> Pose:
    beat = wave(phase)
    return {
        "body": Move((pitch + 3 * wave(phase - 0.2), 0, 0), (0, 0, -0.05 * wave(phase - 0.08))),
        "head": Move((-0.8 * pitch - 3 * wave(phase - 0.2), 0, 0)),
        "legs": Move((pitch + 8 * wave(phase - 0.3), 0, 0)),
        "tail": Move((12 * wave(phase - 0.35), 0, 0)),
        **_spread(reach * beat - 6, -10 * beat + pitch / 3, 6 - 24 * wave(phase - 0.17)),
    }


def _posed(pitch: float, push: float, head: float, glow: float) -> Pose:
    return {
        "body": Move((pitch, 0, 0), (0, push, 0)),
        "head": Move((head, 0, 0)),
        "legs": Move((pitch, 0, 0)),
        "tail": Move((pitch / 2, 0, 0)),
        "core": Move(scale=glow),
    }


def soldier() -> Model:
    bones = [
        Bone("body", BODY, _body()),
        Bone("core", CORE, core(CORE, 0.17), "body"),
        Bone("head", (0, 0.14, 0.76), _head(), "body"),
        Bone("legs", (0, -0.14, 0.38), _legs(), "body"),
        Bone("tail", (0, -0.3, 0.32), _tail(), "body"),
        *_wings(),
    ]
    dip = added(_posed(-6, 0, 0, 0.9), _spread(-25, 12, 25))
    rear = added(_posed(24, -0.16, 8, 1.45), _spread(34, -18, -16))
    spit = added(_posed(-12, 0.2, 26, 0.7), _spread(-18, 42, 30))
    kick = added(_posed(8, -0.12, 5, 0.85), _spread(-28, 15, 20))
    flinch = added(_posed(16, -0.12, 22, 1), _spread(20, 25, 50))
    struck = added(_posed(35, -0.15, 35, 1.4), _spread(55, -15, -20))
    folded = added(_posed(10, -0.1, -30, 1.2), _spread(5, 40, 105))
    throes = keyed({0: {}, 3: struck, 8: folded})
    clips = {
        "idle": cycle(22, lambda phase: _flap(phase, 0, 26)),
        "walk": cycle(16, lambda phase: _flap(phase, -24, 36)),
        "windup": keyed({0: {}, 4: dip, 11: added(rear, _spread(8, 0, 0)), 15: rear}),
        "attack": keyed({0: rear, 3: spit, 7: kick, 15: {}}),
        "flinch": keyed({0: {}, 2: flinch, 9: {}}),
        "death": collapse(bones, throes, 24, 0.5, fixed=["legs", "tail", "head"]),
    }
    return Model(bones=bones, clips=clips, shadow_reach=0.2, grounded=False)


def _far_web(first: Point, second: Point) -> Shape:
    """As `web`, in 6 triangles."""
    notch = Vector(first).lerp(Vector(second), 0.5).lerp(Vector(WRIST), 0.3)
    edge = notch.lerp(Vector(WRIST), -0.2)
    return sheet((WRIST, first, notch, second), SKIN.shade(0.8)) + sheet(
        (notch, edge, second), LAVA
    )


def soldier_far() -> Model:
    """A hull would lose the scallops of the wings and the gap between the legs."""
    arm = _far_web(FLANK, FINGERS[0]) + sheet((SHOULDER, WRIST, FLANK), SKIN.shade(0.8))
    arm += shard(SHOULDER, WRIST, 0.13, CRUST)
    hand = join(_far_web(a, b) for a, b in itertools.pairwise(FINGERS))
    hand += shard(WRIST, FINGERS[-1], 0.07)
    given = {"legs": shard((0.12, -0.1, 0.42), (0.17, 0, 0), 0.1, CRUST).paired()}
    for name, shape in (("wing", arm), ("hand", hand)):
        given |= {f"{name}_right": shape, f"{name}_left": shape.mirrored()}
    return far(soldier(), 170, spikes=6, slivers=8, given=given)


MODELS = {"soldier": soldier, "soldier_far": soldier_far}
