"""The basic enemy: a hunched, horned biped with long clawed arms."""

from modelling.parts.lava_rock import ashen, boulder, claw, core, cracked, joint, limb, shard
from modelling.toolkit.collapse import collapse
from modelling.toolkit.gait import Legs, both_sides, footfall, sided, wave
from modelling.toolkit.geometry import Shape, join
from modelling.toolkit.lod import far
from modelling.toolkit.palette import CRUST, LAVA, OBSIDIAN, WHITE_HOT
from modelling.toolkit.primitives import hull, symmetric
from modelling.toolkit.rig import Bone, Model, Move, Pose, cycle, keyed

STRIDE = 1.6  # metres covered by one walk cycle
HIPS = (0, -0.1, 0.82)
CORE = (0, 0.24, 1.1)
SHOULDER, ELBOW, WRIST = (0.34, 0.06, 1.44), (0.44, -0.04, 1.08), (0.42, 0.2, 0.74)
LEGS = Legs("leg", (0.16, -0.1, 0.8), (0.22, 0.12, 0.48), (0.22, -0.1, 0.11), HIPS)


def _torso() -> Shape:
    ribs = boulder((0, 0, 1.2), (0.3, 0.25, 0.29), seed=3, corners=18)
    routes = [((side * 0.15, 0.2, 1.15), (side * 0.3, -0.2, 1.1)) for side in (-1, 1)]
    routes += [((0, -0.25, 1.2), (side * 0.2, -0.1, 0.95)) for side in (-1, 1)]
    breast = boulder((0.17, 0.17, 1.33), (0.17, 0.13, 0.11), seed=5, corners=9)
    cage = claw((0.2, 0.1, 1.17), (0.23, 0.25, 1.17), (0.14, 0.36, 1.15), 0.055)
    cage += claw((0.14, 0.08, 1.03), (0.17, 0.22, 0.98), (0.09, 0.33, 1.0), 0.05)
    return cracked(ribs, routes, 0.035) + (breast + cage).paired() + joint((0, -0.07, 0.95), 0.16)


def _hump() -> Shape:
    hump = boulder((0, -0.04, 1.54), (0.33, 0.33, 0.29), seed=8, corners=20)
    routes = [((side * 0.2, 0.22, 1.6), (side * 0.15, -0.35, 1.45)) for side in (-1, 1)]
    routes += [((0, -0.35, 1.4), (side * 0.3, -0.05, 1.75)) for side in (-1, 1)]
    spines = shard((0, 0.04, 1.74), (0, -0.04, 1.95), 0.1)
    spines += shard((0, -0.17, 1.68), (0, -0.4, 1.88), 0.11)
    spines += shard((0, -0.27, 1.5), (0, -0.56, 1.6), 0.1)
    spines += shard((0.17, -0.08, 1.68), (0.29, -0.22, 1.89), 0.09).paired()
    return cracked(hump, routes, 0.04) + spines


def _head() -> Shape:
    skull = [(0.11, 0.18, 1.7), (0.14, 0.2, 1.52), (0.11, 0.42, 1.5), (0.04, 0.5, 1.49)]
    skull += [(0.12, 0.41, 1.64), (0.02, 0.49, 1.6), (0.05, 0.34, 1.72)]
    brow = [(0, 0.53, 1.585), (0, 0.44, 1.68), (0.17, 0.42, 1.665), (0.14, 0.32, 1.68)]
    brow += [(0.13, 0.38, 1.6), (0, 0.44, 1.58)]
    eye = [(0.03, 0.502, 1.56), (0.125, 0.44, 1.625), (0.11, 0.45, 1.555), (0.05, 0.4, 1.58)]
    horn = claw((0.1, 0.3, 1.66), (0.25, 0.36, 1.72), (0.25, 0.47, 1.88), 0.06)
    fang = shard((0.045, 0.465, 1.51), (0.045, 0.48, 1.43), 0.025)
    side = hull(brow, OBSIDIAN) + hull(eye, WHITE_HOT) + horn + fang
    return ashen(symmetric(skull, CRUST), 1) + side.paired()


def _jaw() -> Shape:
    bone = [(0.12, 0.22, 1.48), (0.09, 0.25, 1.37), (0.09, 0.47, 1.42), (0.04, 0.46, 1.35)]
    tongue = [(0.1, 0.24, 1.52), (0.1, 0.24, 1.44), (0.07, 0.44, 1.41), (0.07, 0.41, 1.49)]
    tusk = shard((0.09, 0.44, 1.41), (0.125, 0.5, 1.53), 0.03)
    return symmetric(bone, CRUST) + symmetric(tongue, LAVA) + tusk.paired()


def _arms() -> list[Bone]:
    pad = boulder((0.37, 0.05, 1.48), (0.17, 0.2, 0.16), seed=11, corners=12)
    pad = cracked(pad, [((0.33, 0.25, 1.45), (0.5, -0.1, 1.55))], 0.035)
    upper = pad + shard((0.42, 0.03, 1.54), (0.56, -0.04, 1.75), 0.08)
    upper += limb((0.38, 0.04, 1.4), (0.44, -0.03, 1.13), (0.095, 0.125, 0.08), seed=2, sides=4)
    fore = limb((0.44, -0.02, 1.04), WRIST, (0.075, 0.135, 0.1), seed=4)
    fore = cracked(
        fore, [((0.44, 0.3, 0.85), (0.5, 0.02, 1.1)), ((0.55, 0.1, 0.8), (0.35, -0.1, 0.95))], 0.035
    ) + joint(ELBOW, 0.08)
    fore += shard((0.45, 0, 0.98), (0.5, -0.22, 1.14), 0.06)
    fore += join(
        claw((x, 0.19, 0.78), (x + spread, 0.31, 0.62), (x + spread, 0.27, 0.44), 0.05, hot=True)
        for x, spread in ((0.36, -0.04), (0.42, 0), (0.48, 0.03))
    )
    return [
        *both_sides("arm_{side}", SHOULDER, upper, "torso"),
        *both_sides("forearm_{side}", ELBOW, fore, "arm_{side}"),
    ]


def _legs() -> list[Bone]:
    thigh = limb((0.16, -0.11, 0.84), (0.22, 0.1, 0.52), (0.1, 0.145, 0.085), seed=6)
    thigh = cracked(thigh, [((0.2, 0.15, 0.7), (0.35, -0.15, 0.75))], 0.025)
    shin = limb((0.22, 0.08, 0.44), (0.22, -0.1, 0.1), (0.095, 0.13, 0.08), seed=7)
    shin = cracked(shin, [((0.25, 0.15, 0.3), (0.3, -0.15, 0.12))], 0.025)
    shin += joint(LEGS.knee, 0.085) + shard((0.22, 0.1, 0.38), (0.23, 0.24, 0.58), 0.07)
    sole = [(0.07, -0.12, 0), (0.12, 0.14, 0), (0.06, -0.07, 0.17), (0.09, 0.1, 0.08)]
    foot = symmetric(sole, CRUST)
    foot += shard((0.06, 0.1, 0.04), (0.09, 0.26, 0), 0.055).paired()
    return LEGS.bones("hips", thigh, shin, foot.moved(0.22, -0.08))


def _standing(hips: Move) -> Pose:
    return {"hips": hips, **LEGS.planted(hips)}


def _idle(phase: float) -> Pose:
    breath = wave(phase)
    return {
        **_standing(Move(shift=(0, 0, 0.012 * breath))),
        "torso": Move((2 * breath, 0, 0)),
        "head": Move((-3 * breath, 0, 0)),
        "jaw": Move((-5 - 5 * breath, 0, 0)),
        "core": Move(scale=1 + 0.05 * breath),
        **sided("arm", Move((3 * wave(phase - 0.15), -2 * breath, 0))),
    }


def _walk(phase: float) -> Pose:
    swing = wave(phase + 0.25)
    bob = -0.06 - 0.03 * wave(2 * phase + 0.15)
    hips = Move((0, 0, 5 * swing), (0.025 * wave(phase), 0, bob))
    feet = [footfall(phase + lag, STRIDE, 0.5, 0.17) for lag in (0, 0.5)]
    return {
        "hips": hips,
        **LEGS.planted(hips, *feet),
        "torso": Move((-2, 4 * wave(phase), -14 * swing), (0, 0, 0.03)),
        "head": Move((3 + 3 * wave(2 * phase), 0, 8 * swing)),
        "jaw": Move((-8 - 5 * wave(2 * phase), 0, 0)),
        **sided("arm", Move((-26 * swing, -3, 0)), Move((26 * swing, -3, 0))),
        **sided(
            "forearm", Move((12 - 14 * wave(phase + 0.15), 0, 0)), Move((12 + 14 * swing, 0, 0))
        ),
    }


def _rear(share: float) -> Pose:
    """Both claws thrown high and wide, roaring."""
    return {
        **_standing(Move(shift=(0, -0.06, -0.03))),
        "torso": Move((14 * share, 0, 0)),
        "head": Move((4, 0, 0)),
        "jaw": Move((-34, 0, 0)),
        "core": Move(scale=1.2),
        **sided("arm", Move((140 * share, 58, 0))),
        **sided("forearm", Move((5, 18, 0))),
    }


def basic() -> Model:
    crouch = {
        **_standing(Move(shift=(0, 0, -0.07))),
        "torso": Move((-8, 0, 0)),
        **sided("arm", Move((10, -10, 0))),
    }
    strike = {
        **_standing(Move(shift=(0, 0.18, -0.12))),
        "torso": Move((-24, 0, 0)),
        "head": Move((18, 0, 0)),
        "jaw": Move((-25, 0, 0)),
        **sided("arm", Move((80, 0, 14))),
        **sided("forearm", Move((-20, 0, 0))),
    }
    follow = {**strike, **sided("arm", Move((45, 0, 20)))}
    flinch = {
        **_standing(Move(shift=(0, -0.08, -0.04))),
        "torso": Move((15, 4, 12)),
        "head": Move((16, 0, -14)),
        "jaw": Move((-22, 0, 0)),
        **sided("arm", Move((18, -22, 0))),
    }
    recoil = {
        **_standing(Move(shift=(0, -0.16, -0.04))),
        "torso": Move((30, -6, 14), (0, 0, 0.05)),
        "head": Move((32, 0, -12)),
        "jaw": Move((-42, 0, 0)),
        "core": Move(scale=1.4),
        **sided("arm", Move((35, -70, 0)), Move((55, -45, 0))),
        **sided("forearm", Move((35, 0, 0))),
    }
    bones = [
        Bone("hips", HIPS, boulder((0, -0.1, 0.8), (0.21, 0.17, 0.14), seed=1, corners=10)),
        Bone("torso", (0, -0.07, 0.95), _torso(), "hips"),
        Bone("hump", (0, -0.04, 1.54), _hump(), "torso"),
        Bone("core", CORE, core(CORE, 0.16), "torso"),
        Bone("head", (0, 0.22, 1.55), _head(), "torso"),
        Bone("jaw", (0, 0.24, 1.48), _jaw(), "head"),
        *_arms(),
        *_legs(),
    ]
    clips = {
        "idle": cycle(30, _idle),
        "walk": cycle(24, _walk),
        "windup": keyed({0: {}, 3: crouch, 10: _rear(1.08), 14: _rear(1)}),
        "attack": keyed({0: _rear(1), 3: strike, 6: follow, 15: {}}),
        "flinch": keyed({0: {}, 2: flinch, 9: {}}),
        "death": collapse(bones, keyed({0: {}, 3: recoil}), 21, 0.8, fixed=["jaw", "leg_foot"]),
    }
    return Model(bones=bones, clips=clips, shadow_reach=0.3)


MODELS = {"basic": basic, "basic_far": lambda: far(basic(), 200, spikes=8, slivers=16)}
