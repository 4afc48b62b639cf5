"""The roc, a flying boss that throws volleys and burns with a beam: its clips."""

from modelling.bosses.roc_body import TAIL, roc_bones
from modelling.toolkit.collapse import collapse
from modelling.toolkit.gait import sided, wave
from modelling.toolkit.rig import Clip, Model, Move, Pose, added, cycle, keyed, shaken

SCREAM = {"head": Move((0, 4, 4)), "jaw": Move((4, 0, 0)), **sided("pinion", Move((0, 3, 0)))}


def _wings(lifts: tuple[float, float, float], sweeps: tuple[float, float, float]) -> Pose:
    """How far the shoulder, elbow and wrist are raised and swung forward, in degrees."""
    pose: dict[str, Move] = {}
    for name, lift, sweep in zip(("wing", "forewing", "pinion"), lifts, sweeps, strict=True):
        pose |= sided(name, Move((0, -lift, sweep)))
    return pose


def _posed(pitch: float, push: float, rise: float, neck: float, jaw: float) -> Pose:
    return {
        "body": Move((pitch, 0, 0), (0, push, rise)),
        "neck": Move((neck * 0.6, 0, 0)),
        "head": Move((neck * 0.4, 0, 0)),
        "jaw": Move((-jaw, 0, 0)),
        "crest": Move((-jaw * 0.5, 0, 0)),
        "tail_0": Move((-pitch * 0.5, 0, 0)),
        **sided("leg", Move((pitch, 0, 0))),
    }


def _bared(share: float) -> Pose:
    """The breast feathers parted and the core swollen."""
    breast = Move((0, 0, -75 * share), (0.05 * share, 0, 0))
    return {**sided("breast", breast), "core": Move(scale=1 + 0.35 * share)}


def _trailing(phase: float, swing: float) -> Pose:
    """A wave that runs down the tail."""
    return {
        f"tail_{i}": Move((swing * wave(phase - 0.16 * i), 0, swing * wave(phase - 0.2 * i + 0.3)))
        for i in range(len(TAIL))
    }


def _flap(phase: float, pitch: float, reach: float) -> Pose:
    lifts = (reach * wave(phase) - 3, 14 * wave(phase - 0.14) - 6, 20 * wave(phase - 0.24) - 4)
    sweeps = (-9 * wave(phase) + pitch / 3, -6 * wave(phase - 0.1), -8 * wave(phase - 0.2))
    nod = 4 * wave(phase - 0.2)
    pose = _posed(pitch + nod / 2, 0, -0.14 * wave(phase - 0.08), -0.8 * pitch - nod, 4)
    return added(pose | _wings(lifts, sweeps), _trailing(phase, 7))


def _displayed() -> Pose:
    return _posed(-4, 0, 0, 30, 34) | _wings((16, -10, 12), (-6, 0, 4)) | _bared(1)


def _beam(phase: float) -> Pose:
    shudder = wave(4 * phase)
    quiver = _wings((shudder, 1.2 * wave(4 * phase - 0.2), 3 * wave(4 * phase - 0.3)), (0, 0, 0))
    quiver |= {"body": Move((0, 0.5 * wave(3 * phase), 0), (0, 0.025 * shudder, 0))}
    quiver |= {"core": Move(scale=1 + 0.07 * shudder), "head": Move((0, 0, 3 * wave(3 * phase)))}
    return added(_displayed(), added(quiver, _trailing(phase, 4)))


def _stunned(phase: float) -> Pose:
    beat = wave(2 * phase)
    pose = _posed(-5, 0, -0.12 - 0.05 * beat, -12, 24) | _bared(0.95 + 0.1 * beat)
    pose |= _wings((-14 + 7 * beat, -24 + 5 * wave(2 * phase - 0.2), -22), (-8, 4, 8))
    loll = {"neck": Move((0, 32 + 6 * wave(phase), 0)), "head": Move((-18, 16, -14))}
    loll |= {"crest": Move((36, 0, 0)), "body": Move((0, 4 * wave(phase), 0))}
    return added(pose, added(loll, _trailing(phase, 4)))


def _arrive(wrapped: Pose) -> Clip:
    """It spins down wrapped in its wings, throws them open and screams."""
    braking = _posed(16, 0, -0.4, -10, 10) | _wings((44, 10, 14), (-10, 0, 0))
    beaten = _posed(4, 0, 0.35, -14, 6) | _wings((-26, -16, -18), (24, 14, 10))
    scream = _posed(10, -0.1, 0.2, 26, 44) | _wings((26, -4, 16), (-10, 0, 0)) | _bared(0.6)
    clip = list(
        keyed({0: wrapped, 17: wrapped, 26: braking, 35: beaten, 44: scream, 64: scream, 75: {}})
    )
    for frame in range(26):
        left = (1 - frame / 26) ** 2
        descent = Move((0, 0, 540 * left), (0, 0, 12 * left), 1 - 0.9 * left**2)
        clip[frame] = added(clip[frame], {"body": descent})
    return shaken(clip, 42, 67, SCREAM)


def roc() -> Model:
    bones = roc_bones()
    drawn = _posed(18, -0.4, 0.2, 4, 20) | _wings((38, 6, 14), (-34, -8, -10))
    thrown = _posed(-14, 0.45, -0.05, 10, 40) | _wings((-4, -12, -6), (46, 22, 24))
    spent = _posed(-6, 0.1, 0.2, 0, 16) | _wings((-26, -18, -22), (30, 14, 12))
    flinch = _posed(9, -0.25, 0, 22, 26) | _wings((10, -16, -16), (10, 8, 8))
    wrapped = _posed(-8, 0, 0, -26, 0) | _wings((-8, -22, -22), (48, 56, 48))
    agony = _posed(24, -0.3, 0.5, 42, 46) | _wings((50, 6, 12), (-12, 0, 0)) | _bared(1.4)
    lurch = added(spent | _bared(1.5), {"body": Move((0, 18, 10)), "neck": Move((10, -25, 0))})
    broken = _posed(12, -0.2, 0.9, 50, 48) | _wings((34, -40, -46), (0, 10, 10)) | _bared(2.2)
    throes = shaken(
        keyed({0: {}, 5: agony, 15: lurch, 26: agony, 34: agony, 42: broken}), 3, 42, SCREAM
    )
    clips = {
        "idle": cycle(40, lambda phase: _flap(phase, 0, 20)),
        "walk": cycle(30, lambda phase: _flap(phase, -32, 30)),
        "windup": keyed({0: {}, 15: added(drawn, _wings((4, 3, 3), (-4, 0, 0))), 21: drawn}),
        "attack": keyed({0: drawn, 4: thrown, 11: spent, 24: {}}),
        "flinch": keyed({0: {}, 2: flinch, 10: {}}),
        "arrive": _arrive(wrapped),
        "signal": keyed(
            {
                0: {},
                9: wrapped,
                12: wrapped,
                18: added(_displayed(), _bared(0.2)),
                24: _beam(0),
                45: _beam(0),
            }
        ),
        "power": cycle(20, _beam),
        "stunned": cycle(60, _stunned),
        "death": collapse(bones, throes, 75, 1.4, fixed=["jaw", "crest"]),
    }
    return Model(bones=bones, clips=clips, shadow_reach=0.35, grounded=False)


MODELS = {"roc": roc}
