"""The fast enemy: a low hound of tuff, with a crest of blades and a molten waist."""

from modelling.parts.lava_rock import (
    boulder,
    claw,
    glowing_core,
    molten_joint,
    rock_limb,
    shard,
    with_ash,
    with_cracks,
)
from modelling.parts.stone_kinds import TUFF, in_stone
from modelling.toolkit.collapse import collapse_clip
from modelling.toolkit.curves import sine
from modelling.toolkit.gait import Legs, foot_offset
from modelling.toolkit.geometry import Point, Shape, join
from modelling.toolkit.lod import build_lod
from modelling.toolkit.palette import CRUST, EMBER, LAVA, OBSIDIAN, WHITE_HOT
from modelling.toolkit.primitives import hull, symmetric_hull, tube
from modelling.toolkit.rig import Bone, Model, Pose, Transform, keyframe_clip, looping_clip

STRIDE = 2.4  # metres covered by one gallop cycle
BODY = (0, 0, 0.55)
CORE = (0, 0.38, 0.42)
FORE = Legs("fore", (0.22, 0.22, 0.56), (0.27, 0.08, 0.31), (0.26, 0.26, 0.06), BODY)
HIND = Legs("hind", (0.15, -0.4, 0.54), (0.22, -0.25, 0.32), (0.22, -0.48, 0.06), BODY)


def _crest(*blades: Point) -> Shape:
    """Blades along the spine, each given by the y and z of its base and the z of its tip."""
    return join(shard((0, y, z), (0, y - 0.2, top), 0.12).scaled(0.5, 1, 1) for y, z, top in blades)


def _chest() -> Shape:
    chest = boulder((0, 0.17, 0.56), (0.23, 0.27, 0.23), seed=4, corners=18)
    routes = [((side * 0.1, 0.35, 0.7), (side * 0.2, -0.1, 0.55)) for side in (-1, 1)]
    routes += [((side * 0.15, 0.1, 0.76), (0, 0.4, 0.7)) for side in (-1, 1)]
    mane = shard((0.12, 0.26, 0.68), (0.27, 0.06, 0.9), 0.08)
    neck = rock_limb((0, 0.24, 0.64), (0, 0.47, 0.66), (0.15, 0.15, 0.11), seed=5)
    setting = claw((0.12, 0.24, 0.46), (0.155, 0.36, 0.43), (0.1, 0.47, 0.4), 0.05)
    setting += claw((0.05, 0.2, 0.4), (0.07, 0.3, 0.29), (0.045, 0.42, 0.3), 0.05)
    crest = _crest((0.24, 0.7, 0.97), (0.08, 0.68, 0.93))
    return with_cracks(chest, routes, width=0.035) + neck + crest + (mane + setting).with_mirror()


def _hindquarters() -> Shape:
    rump = boulder((0, -0.41, 0.56), (0.16, 0.18, 0.14), seed=9, corners=12)
    rump = with_cracks(rump, [((0, -0.4, 0.72), (0.1, -0.6, 0.5))], width=0.03)
    waist = tube([(0, 0.02, 0.54), (0, -0.34, 0.56)], [0.16, 0.085], 6, EMBER).mottled(0.4)
    back = rock_limb((0, 0.02, 0.68), (0, -0.36, 0.63), (0.11, 0.09, 0.07), seed=3, sides=4)
    ribs = join(
        claw((0.03, y + 0.02, 0.69), (reach, y, 0.58), (reach * 0.55, y - 0.03, low), 0.05)
        for y, reach, low in ((-0.09, 0.16, 0.36), (-0.18, 0.135, 0.4), (-0.26, 0.11, 0.44))
    )
    return rump + waist + back + ribs.with_mirror() + _crest((-0.1, 0.65, 0.85), (-0.35, 0.6, 0.8))


def _head() -> Shape:
    skull = [(0.08, 0.38, 0.76), (0.135, 0.43, 0.61), (0.12, 0.56, 0.72), (0.11, 0.58, 0.6)]
    skull += [(0.04, 0.56, 0.77), (0.05, 0.82, 0.6), (0.03, 0.84, 0.655)]
    eye = [(0.06, 0.68, 0.7), (0.14, 0.565, 0.745), (0.135, 0.615, 0.67), (0.04, 0.58, 0.69)]
    brow = shard((0.06, 0.62, 0.725), (0.19, 0.34, 0.89), 0.05)
    cheek = shard((0.1, 0.52, 0.64), (0.24, 0.36, 0.68), 0.055)
    teeth = join(
        shard((x, y, 0.61), (x, y + 0.01, 0.61 - length), 0.02)
        for x, y, length in ((0.04, 0.8, 0.09), (0.062, 0.72, 0.06), (0.08, 0.65, 0.055))
    )
    side = hull(eye, WHITE_HOT) + brow + cheek + teeth
    roof = with_ash(symmetric_hull(skull, CRUST), seed=2).painted(
        EMBER, lambda face: face.normal.z < -0.95
    )
    return roof + side.with_mirror()


def _jaw() -> Shape:
    bone = [(0.1, 0.45, 0.59), (0.06, 0.48, 0.52), (0.04, 0.78, 0.54), (0.02, 0.75, 0.505)]
    tongue = [(0.08, 0.46, 0.61), (0.08, 0.46, 0.56), (0.03, 0.74, 0.56)]
    fang = shard((0.04, 0.75, 0.535), (0.06, 0.765, 0.61), 0.02)
    return symmetric_hull(bone, OBSIDIAN) + symmetric_hull(tongue, EMBER) + fang.with_mirror()


def _legs(legs: Legs, bulk: float, seed: int) -> list[Bone]:
    x, y, z = legs.hip
    thigh = rock_limb((x, y, z + 0.08), legs.knee, (bulk * 0.7, bulk, 0.05), seed)
    thigh = with_cracks(thigh, [((x + 0.2, y + 0.05, z + 0.05), legs.knee)], width=0.022, seed=seed)
    shin = rock_limb(legs.knee, legs.ankle, (0.06, 0.075, 0.045), seed + 1, sides=4)
    paw = symmetric_hull([(0.04, -0.05, 0), (0.07, 0.07, 0), (0.04, 0.01, 0.1)], CRUST)
    paw += shard((0.035, 0.04, 0.03), (0.055, 0.16, 0), 0.035).with_mirror()
    paw = paw.moved(legs.ankle[0], legs.ankle[1])
    return legs.bones("body", thigh, shin + molten_joint(legs.knee, 0.06), paw)


def _tail() -> Shape:
    path = [(0, -0.52, 0.6), (0, -0.66, 0.62), (0, -0.74, 0.7), (0, -0.8, 0.86)]
    return tube(path, [0.06, 0.04, 0.05, 0], 4, [CRUST, OBSIDIAN, LAVA])


def _pose(body: Transform, head: float, jaw: float, tail: float, fore: Point, hind: Point) -> Pose:
    """A pose that is the same on both sides; `fore` and `hind` offset the paws."""
    return {
        "body": body,
        "head": Transform((head, 0, 0)),
        "jaw": Transform((-jaw, 0, 0)),
        "tail": Transform((tail, 0, 0)),
        **FORE.solve_ik(body, fore),
        **HIND.solve_ik(body, hind),
    }


def _idle_pose(phase: float) -> Pose:
    pant = sine(2 * phase)
    body = Transform(translation=(0, 0, 0.01 * pant))
    return {
        **_pose(body, 2 * pant, 6 + 5 * pant, 0, (0, 0, 0), (0, 0, 0)),
        "tail": Transform((0, 0, 22 * sine(phase))),
        "core": Transform(scale=1 + 0.05 * pant),
    }


def _gallop_pose(phase: float, crouch: float = 0) -> Pose:
    """One phase of the gallop. As `crouch` goes from 0 to 1, the hound drops and snarls."""
    pitch = -7 * sine(phase + 0.05) * (1 - crouch) - 7 * crouch
    height = -0.05 - 0.035 * sine(phase + 0.1) * (1 - crouch) - 0.11 * crouch
    body = Transform((pitch, 0, 0), (0, 0, height))
    lift = 0.2 - 0.12 * crouch
    fore = [foot_offset(phase + lag, STRIDE, stance=0.25, lift=lift) for lag in (0, -0.12)]
    hind = [foot_offset(phase + lag, STRIDE, stance=0.25, lift=lift) for lag in (0.5, 0.38)]
    return {
        "body": body,
        "head": Transform((-0.7 * pitch + 30 * crouch, 0, 0)),
        "jaw": Transform((-10 - 42 * crouch, 0, 0)),
        "tail": Transform(((30 + 18 * sine(phase - 0.2)) * (1 - crouch) - 20 * crouch, 0, 0)),
        "core": Transform(scale=1 + 0.2 * crouch),
        **FORE.solve_ik(body, *fore),
        **HIND.solve_ik(body, *hind),
    }


def fast() -> Model:
    windup = [_gallop_pose(frame / 14, crouch=min(frame / 5, 1)) for frame in range(15)]
    leap = _pose(Transform((16, 0, 0), (0, 0.1, 0.2)), 8, 55, 55, (0, 0.58, 0.62), (0, -0.3, 0.2))
    bite = _pose(Transform((-8, 0, 0), (0, 0.15, 0.16)), -4, 0, 30, (0, 0.45, 0.2), (0, -0.2, 0.42))
    land = _pose(Transform((-5, 0, 0), (0, 0.05, -0.08)), 0, 5, 0, (0, 0.05, 0), (0, 0, 0))
    flinch = _pose(Transform((7, 6, 8), (0, -0.08, -0.05)), 20, 25, 35, (0, 0, 0), (0, 0, 0))
    rearing = Transform((30, 14, 10), (0, -0.12, 0.12))
    recoil = _pose(rearing, 30, 55, -30, (0, 0.1, 0.5), (0, 0, 0))
    bones = [
        Bone("body", BODY, _chest()),
        Bone("loins", BODY, _hindquarters(), "body"),
        Bone("core", CORE, glowing_core(CORE, 0.125), "body"),
        Bone("head", (0, 0.4, 0.66), _head(), "body"),
        Bone("jaw", (0, 0.47, 0.59), _jaw(), "head"),
        Bone("tail", (0, -0.53, 0.6), _tail(), "body"),
        *_legs(FORE, 0.115, seed=12),
        *_legs(HIND, 0.125, seed=20),
    ]
    clips = {
        "idle": looping_clip(30, _idle_pose),
        "walk": looping_clip(14, _gallop_pose),
        "windup": windup,
        "attack": keyframe_clip({0: windup[-1], 3: leap, 7: leap, 10: bite, 13: land, 17: {}}),
        "flinch": keyframe_clip({0: {}, 2: flinch, 8: {}}),
        "death": collapse_clip(
            bones,
            keyframe_clip({0: {}, 3: recoil}),
            frames=21,
            scatter=0.6,
            attached=["jaw", "fore_foot", "hind_foot"],
        ),
    }
    return Model(bones=bones, clips=clips, occlusion_distance=0.22)


MODELS = {
    "fast": lambda: in_stone(fast(), TUFF),
    "fast_far": lambda: in_stone(build_lod(fast(), triangles=200, spikes=7, slivers=13), TUFF),
}
