"""The tank: a walking cliff of basalt columns, with fists like piers."""

from modelling.parts.lava_rock import (
    ashen,
    boulder,
    column,
    core,
    cracked,
    joint,
    limb,
    seam,
    shard,
)
from modelling.toolkit.collapse import collapse
from modelling.toolkit.gait import Legs, both_sides, footfall, sided, wave
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.lod import far
from modelling.toolkit.palette import CRUST, EMBER, OBSIDIAN, WHITE_HOT
from modelling.toolkit.primitives import hull, lathe, symmetric
from modelling.toolkit.rig import Bone, Model, Move, Pose, cycle, keyed

STRIDE = 1.6  # metres covered by one walk cycle
HIPS = (0, -0.1, 1.1)
WAIST = (0, -0.1, 1.25)
CORE = (0, 0.44, 2.1)
SHOULDER, ELBOW = (0.76, 0, 2.3), (0.86, 0, 1.55)
LEGS = Legs("leg", (0.28, -0.1, 1.08), (0.34, 0.14, 0.66), (0.34, -0.08, 0.2), HIPS)
CLIFF = [  # x, y, bottom, top, height of a molten seam
    (0, -0.44, 1.3, 2.8, 2.3),
    (0, -0.08, 1.9, 3.0, None),
    (0.29, -0.27, 1.42, 2.97, 2.0),
    (-0.29, -0.27, 1.36, 2.72, 1.8),
    (0.33, 0.08, 1.4, 2.66, 1.55),
    (-0.33, 0.08, 1.46, 2.88, 2.62),
    (0.17, -0.58, 1.7, 2.36, None),
    (-0.17, -0.6, 1.55, 2.15, 1.85),
    (0.42, 0.32, 1.74, 2.36, 2.0),
    (-0.42, 0.32, 1.66, 2.28, 1.92),
    (0.185, 0.3, 1.28, 1.78, None),
    (-0.185, 0.3, 1.36, 1.74, None),
]
CRAGS = [(0, 1, 6, 7), (2, 4, 8), (3, 5, 9), (10, 11)]  # the columns that hold together


def _flared(shape: Shape) -> Shape:
    return shape.warped(lambda p: (p.x * (1 + 0.3 * (p.z - 2.1)), p.y, p.z))


def _torso() -> list[Bone]:
    """A molten trunk, and the crags round it that fall away from each other in death."""
    outline = [(0.2, 1.15), (0.36, 1.55), (0.42, 2.1), (0.3, 2.45)]
    trunk = lathe(outline, 6, [EMBER, EMBER.shade(0.5), EMBER.shade(0.5)], caps=False)
    bones = [Bone("torso", WAIST, _flared(trunk.moved(y=-0.06)), "hips")]
    for index, members in enumerate(CRAGS):
        crag = Shape()
        for seed in members:
            x, y, low, high, split = CLIFF[seed]
            crag += column(x, y, low, high, 0.18, seed)
            if split:
                crag += seam(x, y, split, 0.18, seed)
        bones.append(Bone(f"crag_{index}", WAIST, _flared(crag), "torso"))
    return [*bones, *both_sides("shoulder_{side}", SHOULDER, _shoulder(), "torso")]


def _shoulder() -> Shape:
    pad = boulder((0.76, 0.02, 2.28), (0.35, 0.4, 0.32), seed=5, corners=14)
    routes = [((0.72, 0.4, 2.3), (1.1, -0.2, 2.4)), ((0.8, -0.4, 2.2), (0.7, 0, 2.6))]
    spur = column(0, 0, 0, 0.42, 0.15, 30).turned(14, 20).moved(0.78, -0.14, 2.38)
    return cracked(pad, routes, 0.07) + spur


def _head() -> Shape:
    skull = [(0.2, 0.05, 2.36), (0.17, 0.05, 2.74), (0.19, 0.44, 2.4), (0.1, 0.54, 2.39)]
    skull += [(0.18, 0.42, 2.66), (0.07, 0.5, 2.66)]
    brow = [(0, 0.62, 2.55), (0, 0.58, 2.67), (0.26, 0.5, 2.65), (0.23, 0.46, 2.76)]
    brow += [(0.2, 0.3, 2.62), (0, 0.3, 2.76), (0, 0.4, 2.56)]
    eye = [(0.035, 0.535, 2.52), (0.18, 0.48, 2.61), (0.17, 0.49, 2.51), (0.06, 0.42, 2.58)]
    tusk = shard((0.17, 0.46, 2.36), (0.25, 0.6, 2.52), 0.06)
    side = hull(brow, OBSIDIAN) + hull(eye, WHITE_HOT) + tusk
    return (ashen(symmetric(skull, CRUST), 1) + side.paired()).moved(0, 0.04, 0.02)


def _fist() -> Shape:
    """A pier of a forearm and three knuckles, hanging from the origin."""
    pier = column(0, 0, -0.72, -0.08, 0.27, 41) + seam(0, 0, -0.45, 0.27, 3)
    pier += column(0.14, -0.17, -0.6, 0.22, 0.13, 42)
    hand = boulder((0, 0, -0.92), (0.31, 0.36, 0.3), seed=9, corners=14)
    hand = cracked(hand, [((0.05, 0.3, -0.75), (0.3, -0.2, -1.05))], 0.06)
    knuckles = join(
        boulder((x, y, -1.1), (0.125, 0.17, 0.17), seed, corners=8)
        for seed, (x, y) in enumerate(((-0.19, 0.14), (0, 0.22), (0.19, 0.14)))
    )
    return pier + hand + knuckles


def _arms() -> list[Bone]:
    upper = limb((0.78, 0, 2.3), (0.85, 0, 1.68), (0.22, 0.28, 0.2), seed=3)
    fore = _fist().turned(x=14).moved(0.84, 0, 1.55) + joint(ELBOW, 0.22)
    return [
        *both_sides("arm_{side}", SHOULDER, upper, "torso"),
        *both_sides("forearm_{side}", ELBOW, fore, "arm_{side}"),
    ]


def _legs() -> list[Bone]:
    thigh = limb((0.28, -0.1, 1.12), (0.34, 0.12, 0.72), (0.22, 0.27, 0.2), seed=8)
    shin = column(0, 0, 0, 0.56, 0.24, 50).turned(x=-20).moved(0.34, -0.06, 0.14)
    sole = [
        (0.19, -0.25, 0),
        (0.24, 0.22, 0),
        (0.12, 0.38, 0),
        (0.17, -0.2, 0.26),
        (0.16, 0.24, 0.17),
    ]
    foot = ashen(symmetric(sole, CRUST), 4).moved(0.34, -0.06)
    return LEGS.bones("hips", thigh, shin + joint((0.34, 0.1, 0.68), 0.2), foot)


def _posed(hips: Move, torso: float, arm: Move, forearm: Move) -> Pose:
    return {
        "hips": hips,
        **LEGS.planted(hips),
        "torso": Move((torso, 0, 0)),
        "head": Move((-0.4 * torso, 0, 0)),
        **sided("arm", arm),
        **sided("forearm", forearm),
    }


def _idle(phase: float) -> Pose:
    breath = wave(phase)
    hips = Move(shift=(0, 0, 0.015 * breath))
    return {
        **_posed(hips, breath, Move((0, -1.5 * wave(phase - 0.1), 0)), Move()),
        "core": Move(scale=1 + 0.04 * breath),
    }


def _walk(phase: float) -> Pose:
    swing = wave(phase + 0.25)
    bob = -0.06 - 0.04 * wave(2 * phase + 0.1)
    hips = Move((0, 0, 4 * swing), (0.05 * wave(phase), 0, bob))
    feet = [footfall(phase + lag, STRIDE, 0.55, 0.2) for lag in (0, 0.5)]
    lag = wave(phase + 0.12)
    return {
        "hips": hips,
        **LEGS.planted(hips, *feet),
        "torso": Move((-2, 3 * wave(phase), -10 * swing), (0, 0, 0.03)),
        "head": Move((0, 0, 5 * swing)),
        **sided("arm", Move((-14 * swing, -2, 0)), Move((14 * swing, -2, 0))),
        **sided("forearm", Move((9 - 8 * lag, 0, 0)), Move((9 + 8 * lag, 0, 0))),
    }


def _raised(share: float) -> Pose:
    arm, forearm = Move((150 * share, 28, 0)), Move((10, 44, 0))
    pose = _posed(Move(shift=(0, -0.06, 0.03)), 9 * share, arm, forearm)
    return {**pose, "core": Move(scale=1.18)}


def _slam(depth: float) -> Pose:
    hips = Move(shift=(0, 0.08, -0.24 * depth))
    return _posed(hips, -38 * depth, Move((74, 0, 12)), Move((-6, 0, 0)))


def tank() -> Model:
    gather = _posed(Move(shift=(0, 0, -0.1)), -8, Move((8, -8, 0)), Move((25, 0, 0)))
    flinch = _posed(Move(shift=(0, -0.07, -0.04)), 7, Move((6, -9, 0)), Move((14, 0, 0)))
    recoil = _posed(Move(shift=(0, -0.16, -0.04)), 20, Move((30, -55, 0)), Move((40, 0, 0)))
    recoil = {**recoil, "head": Move((22, 0, 0)), "core": Move(scale=1.3)}
    sag = _posed(Move(shift=(0, -0.12, -0.22)), 12, Move((20, -40, 0)), Move((25, 0, 0)))
    throes = keyed({0: {}, 3: recoil, 9: {**sag, "core": Move(scale=1.5)}})
    bones = [
        Bone("hips", HIPS, boulder((0, -0.1, 1.08), (0.46, 0.36, 0.26), seed=2, corners=10)),
        *_torso(),
        Bone("core", CORE, core(CORE, 0.28), "torso"),
        Bone("head", (0, 0.2, 2.45), _head(), "torso"),
        *_arms(),
        *_legs(),
    ]
    clips = {
        "idle": cycle(30, _idle),
        "walk": cycle(30, _walk),
        "windup": keyed({0: {}, 5: gather, 18: _raised(1.06), 23: _raised(1)}),
        "attack": keyed({0: _raised(1), 4: _slam(1), 7: _slam(0.94), 12: _slam(1), 27: {}}),
        "flinch": keyed({0: {}, 2: flinch, 10: {}}),
        "death": collapse(bones, throes, 36, 0.9, fixed=["leg_foot"], burning=["core", "torso"]),
    }
    return Model(bones=bones, clips=clips, shadow_reach=0.4)


FAR_PARTS = {"torso": Shape()}  # the crags hide it
MODELS = {"tank": tank, "tank_far": lambda: far(tank(), 260, spikes=0, slivers=22, given=FAR_PARTS)}
