"""The titan, a boss that hurls rocks and pounds the ground: its clips."""

from collections.abc import Sequence

from modelling.bosses.titan_body import FIST, LEGS, titan_bones
from modelling.toolkit.collapse import collapse
from modelling.toolkit.gait import footed, footfall, sided, wave
from modelling.toolkit.geometry import Point
from modelling.toolkit.kinematics import reaching
from modelling.toolkit.rig import Bone, Clip, Model, Move, Pose, added, blend, cycle, keyed, shaken

STRIDE = 3.6  # metres covered by one walk cycle
KNUCKLES = 0.8  # the height of a fist's centre when it rests on the ground
ROAR = {"head": Move((0, 2, 3)), "jaw": Move((3, 0, 0)), "torso": Move((0.6, 0.6, 0))}
STRAIN = sided("forearm", Move((2.5, 0, 0)))


def _posed(push: float, rise: float, torso: Point, head: float, jaw: float) -> Pose:
    return {
        "hips": Move(shift=(0, push, rise)),
        "torso": Move(torso),
        "head": Move((head, 0, -0.7 * torso[2])),
        "jaw": Move((-jaw, 0, 0)),
    }


def _arms(arm: Point, forearm: Point, shrug: float = 0) -> Pose:
    pose = sided("arm", Move(arm)) | sided("forearm", Move(forearm))
    return pose | sided("pauldron", Move((0, -shrug, 0)))


def _opened(share: float) -> Pose:
    """The ribs swung apart and the core swollen."""
    return {**sided("ribs", Move((0, 0, -42 * share))), "core": Move(scale=1 + 0.16 * share)}


def _on_fists(bones: Sequence[Bone], pose: Pose, x: float, y: float) -> Pose:
    """Both fists set on the ground."""
    pose = reaching(bones, pose, "forearm_right", FIST, (x, y, KNUCKLES))
    return pose | sided("arm", pose["arm_right"]) | sided("forearm", pose["forearm_right"])


def _idle(phase: float) -> Pose:
    breath, lag = wave(phase), wave(phase - 0.12)
    pose = _posed(0, 0.03 * breath, (1.2 * breath, 0, 0), -2 * lag, 4 + 4 * breath)
    return pose | _arms((0, -1.5 * lag, 0), (3 * lag, 0, 0), 2 * breath) | _opened(0.14 * breath)


def _walk(phase: float) -> Pose:
    swing, lag = wave(phase + 0.25), wave(phase + 0.12)
    return {
        "hips": Move(
            (0, 0, 4 * swing), (0.08 * wave(phase), 0, -0.16 - 0.08 * wave(2 * phase + 0.1))
        ),
        "torso": Move((-5 - wave(2 * phase), 3 * wave(phase), -11 * swing)),
        "head": Move((3, 0, 6 * swing)),
        **LEGS.steps(*(footfall(phase + shift, STRIDE, 0.56, 0.55) for shift in (0, 0.5))),
        **sided("arm", Move((4 - 15 * swing, -3, 0)), Move((4 + 15 * swing, -3, 0))),
        **sided("forearm", Move((10 - 9 * lag, 0, 0)), Move((10 + 9 * lag, 0, 0))),
    }


def _throwing(push: float, torso: Point, right: tuple[float, float], left: float) -> Pose:
    """`right` is the pitch of that arm and forearm; the left arm balances them."""
    pose = _posed(push, -0.25, torso, -0.6 * torso[0], 18) | LEGS.steps((0, 0, 0))
    pose |= sided("arm", Move((right[0], right[0] / 9, 0)), Move((left, -10, 0)))
    return pose | sided("forearm", Move((right[1], 0, 0)), Move((25, 0, 0)))


def _hurl() -> tuple[Clip, Clip]:
    """The wind-up, in which a rock swells in the fist, and the throw."""
    held = {"missile": Move(shift=(0, 0.1, -0.85), scale=3.6)}
    gripped = _throwing(0, (-6, 0, 6), (45, 55), 0) | held
    cocked = _throwing(-0.3, (8, -6, -24), (150, 52), 50) | held
    loosed = _throwing(0.25, (-12, -4, 16), (128, 8), 10)
    spent = _throwing(0.45, (-26, 4, 30), (52, 12), -25)
    attack = list(keyed({0: cocked, 4: loosed | held}))
    attack += [added(loosed, {"arm_right": Move((-26, 0, 0))})]
    attack += keyed({0: attack[-1], 3: spent, 9: spent, 25: {}})[1:]
    return keyed({0: {}, 9: gripped, 21: cocked, 27: cocked}), attack


def _raised(share: float) -> Pose:
    pose = _posed(-0.15, 0.04, (10 * share, 0, 0), 6, 30) | _opened(0.5)
    return pose | _arms((168 * share, 6, 0), (12, 20, 0), 14)


def _stunned(bones: Sequence[Bone], phase: float) -> Pose:
    breath = wave(phase)
    pose = _posed(-0.45, -0.5 + 0.04 * breath, (-18 + breath, 13, 0), -20 + 3 * breath, 20)
    pose |= _opened(1.15 + 0.12 * wave(2 * phase)) | LEGS.steps((0, -0.5, 0), (0, 0.3, 0))
    pose = added(pose, {"core": Move(shift=(-0.1, 0.2, 0.22))})
    pose |= {"arm_left": Move((14 + 2 * breath, -4, 0)), "forearm_left": Move((12, 0, 0))}
    return reaching(bones, pose, "forearm_right", FIST, (2.9, 0.9, KNUCKLES))


def _arrive(bones: Sequence[Bone]) -> Clip:
    """It breaks out of the ground fists first, heaves itself up and roars."""
    hauling = _posed(-0.3, -0.9, (-34, 0, 0), 16, 8)
    roar = _posed(0, -0.25, (14, 0, 0), 18, 38) | _arms((25, -52, 0), (70, 0, 0), 12) | _opened(1)
    braced = _on_fists(bones, hauling, 2.4, 1.6)
    keys = {0: _raised(1), 13: _raised(1), 27: braced, 36: braced, 46: roar, 64: roar, 75: {}}
    clip = footed(shaken(keyed(keys), 44, 67, ROAR), "hips", LEGS)
    depths = {0: 10.8, 13: 5.2, 24: 2.4, 36: 0, 75: 0}
    sinking = keyed({frame: {"hips": Move(shift=(0, 0, -d))} for frame, d in depths.items()})
    return [added(pose, sunk) for pose, sunk in zip(clip, sinking, strict=True)]


def _death(bones: Sequence[Bone]) -> Clip:
    struck = (
        _posed(-0.4, -0.2, (20, -6, 12), 26, 40) | _arms((20, -48, 0), (40, 0, 0), 12) | _opened(1)
    )
    doubled = (
        _posed(-0.3, -0.8, (-26, 6, -8), -10, 20) | _arms((30, -8, 20), (85, 0, 0)) | _opened(0.4)
    )
    bursting = (
        _posed(0, -1.0, (22, 0, 0), 32, 44) | _arms((10, -78, 0), (30, 0, 0), 16) | _opened(2)
    )
    throes = keyed({0: {}, 5: struck, 18: doubled, 29: bursting, 38: added(bursting, _opened(0.4))})
    throes = footed(shaken(throes, 3, 38, ROAR | STRAIN), "hips", LEGS)
    return collapse(bones, throes, 75, 1.8, fixed=["jaw", "missile", "leg_foot"])


def titan() -> Model:
    bones = titan_bones()
    windup, attack = _hurl()
    flinch = _posed(-0.14, -0.08, (6, 2, 5), 12, 20) | _arms((4, -7, 0), (14, 0, 0), 5)
    gather = _posed(0, -0.35, (-12, 0, 0), 6, 6) | _arms((14, -10, 0), (50, 0, 0))
    blow = _on_fists(bones, _posed(-0.35, -1.0, (-46, 0, 0), 34, 30), 1.0, 3.1)
    jolt = _on_fists(bones, _posed(-0.35, -1.18, (-50, 0, 0), 28, 20), 1.0, 3.1)
    # The downswing stops a frame short of the blow, which is the first frame of `power`.
    downswing = [blend(_raised(1.06), blow, (frame / 5) ** 1.7) for frame in range(1, 5)]
    signal = keyed({0: {}, 7: gather, 19: _raised(1), 41: _raised(1.06)})
    pounding = keyed({0: blow, 2: jolt, 6: blow, 20: _raised(1), 25: _raised(1.06)})
    clips = {
        "idle": cycle(60, _idle),
        "walk": cycle(48, _walk),
        "windup": windup,
        "attack": attack,
        "flinch": keyed({0: {}, 3: flinch, 12: {}}),
        "signal": [*shaken(signal, 19, 41, STRAIN | ROAR), *downswing],
        "power": [*pounding, *downswing],
        "stunned": cycle(60, lambda phase: _stunned(bones, phase)),
    }
    clips = {name: footed(clip, "hips", LEGS) for name, clip in clips.items()}
    clips |= {"arrive": _arrive(bones), "death": _death(bones)}
    return Model(bones=bones, clips=clips, shadow_reach=0.6)


MODELS = {"titan": titan}
