"""The tank: a walking cliff of basalt columns, with fists like piers."""

from modelling.gait import Legs, both_sides, footfall, sided, wave
from modelling.geometry import Shape, join
from modelling.lava import ashen, boulder, column, core, cracked, joint, limb, shard
from modelling.palette import CRUST, EMBER, LAVA, OBSIDIAN, WHITE_HOT
from modelling.rig import Bone, Model, Move, Pose, cycle, keyed
from modelling.shapes import hull, lathe, symmetric

STRIDE = 1.6  # metres covered by one walk cycle
HIPS = (0, -0.1, 1.1)
CORE = (0, 0.42, 2.08)
SHOULDER, ELBOW = (0.76, 0, 2.3), (0.86, 0, 1.55)
LEGS = Legs("leg", (0.28, -0.1, 1.08), (0.34, 0.14, 0.66), (0.34, -0.08, 0.2), HIPS)
CLIFF = [  # x, y, bottom, top
    (0, -0.42, 1.3, 2.86),
    (0, -0.06, 1.6, 3.0),
    (0.3, -0.26, 1.42, 2.97),
    (-0.3, -0.26, 1.36, 2.78),
    (0.33, 0.1, 1.4, 2.7),
    (-0.33, 0.1, 1.46, 2.86),
    (0.55, -0.1, 1.85, 2.74),
    (-0.55, -0.1, 1.8, 2.64),
    (0.2, -0.55, 1.7, 2.4),
    (-0.2, -0.57, 1.6, 2.22),
    (0.41, 0.34, 1.72, 2.42),
    (-0.41, 0.34, 1.66, 2.36),
    (0.165, 0.3, 1.28, 1.8),
    (-0.165, 0.3, 1.36, 1.78),
]


def _torso() -> Shape:
    cliff = Shape()
    for seed, (x, y, low, high) in enumerate(CLIFF):
        stone = column(x, y, low, high, 0.175, seed)
        if y > 0.32 or y < -0.5:
            route = ((0, y * 1.6, (low + high) / 2), (x * 2.5, y, high))
            stone = cracked(stone, [route], 0.06, seed)
        cliff += stone
    furnace = lathe([(0.2, 1.15), (0.36, 1.55), (0.46, 2.1), (0.36, 2.5)], 6, [EMBER, LAVA, EMBER])
    return cliff + furnace.moved(y=-0.08)


def _head() -> Shape:
    skull = [(0.2, 0.05, 2.36), (0.17, 0.05, 2.74), (0.19, 0.44, 2.4), (0.1, 0.54, 2.39)]
    skull += [(0.18, 0.42, 2.66), (0.07, 0.5, 2.66)]
    brow = [(0, 0.62, 2.55), (0, 0.58, 2.67), (0.26, 0.5, 2.65), (0.23, 0.46, 2.76)]
    brow += [(0.2, 0.3, 2.62), (0, 0.3, 2.76), (0, 0.4, 2.56)]
    eye = [(0.035, 0.535, 2.52), (0.18, 0.48, 2.61), (0.17, 0.49, 2.51), (0.06, 0.42, 2.58)]
    tusk = shard((0.17, 0.46, 2.36), (0.25, 0.6, 2.52), 0.06)
    side = hull(brow, OBSIDIAN) + hull(eye, WHITE_HOT) + tusk
    return ashen(symmetric(skull, CRUST), 1) + side.paired()


def _arms() -> list[Bone]:
    pad = boulder((0.8, 0.02, 2.3), (0.32, 0.37, 0.3), seed=5, corners=14)
    upper = cracked(pad, [((0.7, 0.4, 2.25), (1.1, -0.2, 2.4))], 0.06)
    upper += column(0, 0, 0, 0.42, 0.13, 30).turned(y=18).moved(0.82, 0, 2.4)
    upper += limb((0.8, 0, 2.15), (0.86, 0, 1.66), (0.17, 0.21, 0.16), seed=3, sides=4)
    piers = [(0, 0.16, -0.1, 1.12), (0.15, -0.1, -0.2, 1.04), (-0.15, -0.1, 0.05, 1.08)]
    fist = join(
        cracked(column(x, y, low, high, 0.17, seed), [((x * 3, y * 3, 0.6), (-y, x, 0))], 0.05)
        for seed, (x, y, low, high) in enumerate(piers, start=40)
    )
    fist += lathe([(0.12, 0.05), (0.16, 1.0)], 3, LAVA).turned(z=60)
    fist = fist.warped(lambda p: (p.x * (0.75 + 0.3 * p.z), p.y * (0.8 + 0.45 * p.z), p.z))
    fore = fist.turned(x=192).moved(0.82, 0.02, 1.46) + joint(ELBOW, 0.19)
    return [
        *both_sides("arm_{side}", SHOULDER, upper, "torso"),
        *both_sides("forearm_{side}", ELBOW, fore, "arm_{side}"),
    ]


def _legs() -> list[Bone]:
    thigh = limb((0.28, -0.1, 1.12), (0.34, 0.12, 0.72), (0.18, 0.24, 0.17), seed=8, sides=4)
    shin = column(0, 0, 0, 0.56, 0.21, 50).turned(x=-20).moved(0.34, -0.06, 0.14)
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
    arm, forearm = Move((155 * share, 24, 0)), Move((15, 30, 0))
    pose = _posed(Move(shift=(0, -0.06, 0.03)), 9 * share, arm, forearm)
    return {**pose, "core": Move(scale=1.18)}


def _slam(depth: float) -> Pose:
    hips = Move(shift=(0, 0.08, -0.3 * depth))
    return _posed(hips, -42 * depth, Move((62, 0, 10)), Move((-2, 0, 0)))


def tank() -> Model:
    gather = _posed(Move(shift=(0, 0, -0.1)), -8, Move((8, -8, 0)), Move((25, 0, 0)))
    flinch = _posed(Move(shift=(0, -0.07, -0.04)), 7, Move((6, -9, 0)), Move((14, 0, 0)))
    bones = [
        Bone("hips", HIPS, boulder((0, -0.1, 1.08), (0.38, 0.3, 0.2), seed=2, corners=10)),
        Bone("torso", (0, -0.1, 1.25), _torso(), "hips"),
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
    }
    return Model(bones=bones, clips=clips, shadow_reach=0.4)


MODELS = {"tank": tank}
