"""The ram, a boss that gores and charges: its clips."""

from modelling.bosses.ram_body import FORE, HIND, MANE, ram_bones
from modelling.toolkit.collapse import collapse
from modelling.toolkit.gait import footed, footfall, wave
from modelling.toolkit.geometry import Point
from modelling.toolkit.rig import Clip, Model, Move, Pose, added, cycle, keyed, shaken

STRIDE = 2.6  # metres covered by one walk cycle
CHARGE_STRIDE = 7.0  # and by one cycle of the charge
HOOVES = ["jaw", "fore_foot", "hind_foot"]  # what stays fixed when it falls apart
ROAR = {"head": Move((0, 3, 4)), "jaw": Move((4, 0, 0))}


def _posed(pitch: float, push: float, rise: float, head: Point, jaw: float = 0) -> Pose:
    return {
        "body": Move((pitch, 0, 0), (0, push, rise)),
        "head": Move(head),
        "jaw": Move((-jaw, 0, 0)),
    }


def _roused(share: float) -> Pose:
    """The mane bristling, the tail up and the core swollen."""
    mane = {f"mane_{i}": Move((-14 * share, 0, 0), (0, 0, 0.2 * share)) for i in range(len(MANE))}
    return {**mane, "tail": Move((-70 * share, 0, 0)), "core": Move(scale=1 + 0.18 * share)}


def _footed(clip: Clip) -> Clip:
    return footed(clip, "body", FORE, HIND)


def _idle(phase: float) -> Pose:
    breath = wave(phase)
    pose = _posed(0, 0, 0.03 * breath, (2 * wave(phase - 0.15), 0, 0), 3 + 3 * breath)
    return added(pose | _roused(0.12 * breath), {"tail": Move((0, 14 * wave(phase + 0.2), 0))})


def _walk(phase: float) -> Pose:
    fore = [footfall(phase + lag, STRIDE, 0.6, 0.32) for lag in (0, 0.5)]
    hind = [footfall(phase + lag, STRIDE, 0.6, 0.28) for lag in (0.3, 0.8)]
    bob = -0.1 - 0.035 * wave(2 * phase + 0.1)
    return {
        "body": Move((wave(2 * phase), 1.5 * wave(phase), 0), (0, 0, bob)),
        "head": Move((-3 * wave(2 * phase - 0.1), -3 * wave(phase), 4 * wave(phase + 0.2))),
        "tail": Move((-10, 18 * wave(phase), 0)),
        **FORE.steps(*fore),
        **HIND.steps(*hind),
    }


def _charge(phase: float) -> Pose:
    pitch = -3 - 7 * wave(phase + 0.05)
    fore = [footfall(phase + lag, CHARGE_STRIDE, 0.26, 0.7) for lag in (0, -0.12)]
    hind = [footfall(phase + lag, CHARGE_STRIDE, 0.26, 0.55) for lag in (0.52, 0.4)]
    pose = _posed(pitch, 0, -0.14 - 0.1 * wave(phase + 0.1), (-20 - 0.7 * pitch, 0, 0), 12)
    return pose | _roused(1 + 0.25 * wave(phase - 0.2)) | FORE.steps(*fore) | HIND.steps(*hind)


def _signal() -> Clip:
    """Three scrapes of a forehoof, head down."""
    keys = {0: {}, 45: _charge(0)}
    for frame in (7, 18, 29):
        raised = _posed(2, -0.15, 0, (-20, -14, 12), 22) | FORE.steps((0, 1.0, 0.95), (0, 0, 0))
        struck = _posed(-6, -0.2, -0.2, (-24, 3, 0), 4) | FORE.steps((0, 0.55, 0), (0, 0, 0))
        dragged = _posed(-6, -0.3, -0.2, (-24, 12, -8)) | FORE.steps((0, -0.9, 0.1), (0, 0, 0))
        for lag, pose in ((0, raised), (2, struck), (6, dragged)):
            keys[frame + lag] = pose | _roused(1.2 + 0.1 * lag)
    keys[40] = _posed(-4, -0.45, -0.32, (-22, 0, 0), 16) | _roused(1.3)
    return keyed(keys)


def _stunned(phase: float) -> Pose:
    """Down on its haunches, with the head lolling about the core's usual place."""
    head = (-11 + 2 * wave(phase + 0.25), 17 + 9 * wave(phase), 4 * wave(phase + 0.25))
    pose = _posed(12, 0.1, -0.62 + 0.03 * wave(2 * phase), head, 24 + 5 * wave(2 * phase))
    pose |= _roused(-0.6) | FORE.steps((0, 0.75, 0), (0, 0.45, 0)) | HIND.steps((0, 0.3, 0))
    return pose | {"core": Move(scale=1.3 + 0.08 * wave(2 * phase)), "tail": Move((-25, 0, 0))}


def _reared(share: float) -> Pose:
    pose = _posed(30 * share, -0.35, 0.45 * share, (10, 0, 0), 36) | _roused(1)
    return pose | FORE.steps((0, 0.1, 1.7 * share), (0, -0.2, 1.35 * share))


def ram() -> Model:
    bones = ram_bones()
    low = _posed(-7, -0.35, -0.22, (-30, -12, -12), 6) | _roused(0.7)
    toss = _posed(12, 0.5, 0.12, (36, 16, 14), 26) | _roused(1) | FORE.steps((0, 0.6, 0.5))
    landed = _posed(-2, 0.2, -0.14, (10, 4, 4), 10) | FORE.steps((0, 0.2, 0))
    flinch = _posed(3, -0.16, -0.06, (12, 8, -10), 18)
    crouch = _posed(-4, 0, -0.5, (-20, 0, 0))
    roar = _posed(3, 0.2, -0.1, (22, 0, 0), 40) | _roused(1.3)
    gathering = collapse(bones, _footed([crouch]), 22, 1.8, HOOVES, seed=4)[::-1]
    rising = keyed(
        {0: crouch, 11: _reared(1), 15: _reared(1.05), 20: crouch, 26: roar, 44: roar, 53: {}}
    )
    bursting = {"core": Move(scale=1.7)}
    buckled = _posed(-12, 0.1, -0.5, (8, 18, 10), 36) | _roused(1.8) | bursting
    throes = keyed({0: {}, 4: flinch, 14: _reared(1), 27: _reared(1.1), 34: buckled, 42: buckled})
    clips = {
        "idle": cycle(50, _idle),
        "walk": cycle(36, _walk),
        "windup": keyed({0: {}, 13: added(low, {"head": Move((-4, 0, 0))}), 18: low}),
        "attack": keyed({0: low, 4: toss, 8: toss, 14: landed, 24: {}}),
        "flinch": keyed({0: {}, 2: flinch, 10: {}}),
        "signal": _signal(),
        "power": cycle(16, _charge),
        "stunned": cycle(50, _stunned),
    }
    clips = {name: _footed(clip) for name, clip in clips.items()}
    clips["arrive"] = [*gathering[:-1], *_footed(shaken(rising, 24, 47, ROAR))]
    clips["death"] = collapse(bones, _footed(shaken(throes, 10, 42, ROAR)), 75, 1.5, HOOVES)
    return Model(bones=bones, clips=clips, shadow_reach=0.5)


MODELS = {"ram": ram}
