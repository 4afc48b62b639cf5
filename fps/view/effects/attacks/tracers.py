"""The lines of instant shots: a bullet's streak, a beam that lingers, and lightning."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from fps.core.geometry import Vector, along
from fps.view.effects.attacks.attack_looks import WHITE
from fps.view.effects.emitters import ParticleEmitter
from fps.view.render import gpu
from fps.view.render.sprites import Colour, SpriteKind, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage

_BULLET = SpriteStyle(
    SpriteImage.BEAM, (0.62, 0.62, 0.62), size=(0.018, 0.006), life=0.09, kind=SpriteKind.BEAM
)
_RAY = SpriteStyle(
    SpriteImage.LINE, (0.75, 0.75, 0.75), size=(0.04, 0.01), life=0.14, kind=SpriteKind.BEAM
)
# These two are 1 m wide, and `_widths` sizes them.
_BEAM = SpriteStyle(
    SpriteImage.LINE,
    (1.25, 1.25, 1.25),
    opacity=0.7,
    size=(1.7, 0.2),
    life=0.6,
    kind=SpriteKind.BEAM,
)
_BOLT = SpriteStyle(
    SpriteImage.LINE, (1.4, 1.4, 1.4), opacity=0.7, size=(1.2, 0.6), life=0.1, kind=SpriteKind.BEAM
)
_COIL = SpriteStyle(
    SpriteImage.GLOW, WHITE, opacity=0.5, size=(0.75, 0.4), life=0.75, drag=2, see_through=0.4
)
_MAX_LENGTH = 60.0  # metres of a bullet's streak
_MAX_BEAM_LENGTH = 150.0
_BEAM_STEPS = np.linspace(0, 1, 15)
_COIL_STEPS = np.linspace(0, 1, 150)
_COIL_TURNS = 6
_BOLT_STEPS = np.linspace(0, 1, 13)
_STRIKES = np.array([0.0, 0.06, 0.12])  # seconds: lightning strikes again along a new path
_FORK_JOINTS = 4, 7, 9


class TracerLines(NamedTuple):
    starts: gpu.Array  # (line, axis)
    ends: gpu.Array
    hue: Colour
    eye: Vector
    scale: float  # of their width, so that a zoom does not enlarge them
    flickers: bool
    weight: float = 1.0  # a harder kick draws a wider line


def add_tracers(emitter: ParticleEmitter, tracer: str, lines: TracerLines) -> None:
    """Draw a tracer along some lines, if it is one of the kinds that are lines."""
    if len(lines.ends) and tracer in _TRACERS:
        _TRACERS[tracer](emitter, lines)


def add_ray(
    emitter: ParticleEmitter, start: Vector, end: Vector, hue: Colour, width: float
) -> None:
    """Draw one plain line, for a shot that does not start at the player's weapon."""
    span = along(end, start, -1)
    emitter.particles.add(_RAY.tinted(hue).rows(start, span, emitter.time, size=width))


def _add_bullets(emitter: ParticleEmitter, lines: TracerLines) -> None:
    spans = _spans(lines, _MAX_LENGTH)
    style = _BULLET.tinted(lines.hue)
    emitter.particles.add(
        style.rows(lines.starts, spans, emitter.time, size=lines.scale * lines.weight)
    )


def _add_beams(emitter: ParticleEmitter, lines: TracerLines) -> None:
    """A bright core that thins away, in a coil that drifts apart. Only the first has a coil."""
    spans = _spans(lines, _MAX_BEAM_LENGTH)
    points = _points_along(lines, spans, _BEAM_STEPS)
    _add_polylines(emitter, _BEAM, lines, points, emitter.time)
    coil = _points_along(lines, spans, _COIL_STEPS)[0]
    across, up = _cross_axes(spans[0])
    angles = _COIL_STEPS * _COIL_TURNS * math.tau
    widths = _widths(lines, coil) / math.sqrt(lines.weight)
    outward = (np.outer(np.cos(angles), across) + np.outer(np.sin(angles), up)) * widths[:, None]
    style = _COIL.tinted(lines.hue)
    emitter.particles.add(style.rows(coil + outward * 3, outward * 5, emitter.time, size=widths))


def _add_lightning(emitter: ParticleEmitter, lines: TracerLines) -> None:
    rng, strikes = emitter.rng, _STRIKES if lines.flickers else _STRIKES[:1]
    straight = _points_along(lines, _spans(lines, _MAX_BEAM_LENGTH), _BOLT_STEPS)
    births = emitter.time + strikes.repeat(len(straight))
    points = np.tile(straight, (len(strikes), 1, 1))
    reach = _widths(lines, points)[..., None] * 1.7
    points[:, 1:-1] += (rng.normal(0, 1, points.shape) * reach)[:, 1:-1]
    lasting = 1.0 if lines.flickers else 2.5
    _add_polylines(emitter, _BOLT, lines, points, births, lasting)
    roots = points[:, _FORK_JOINTS].reshape(-1, 1, 3)
    twigs = rng.normal(0, 2, (len(roots), 3, 3)) * reach[:, _FORK_JOINTS].reshape(-1, 1, 1)
    twigs[:, 0] = 0
    thin = lines._replace(scale=lines.scale * 0.5)
    forks = roots + twigs.cumsum(axis=1)
    _add_polylines(emitter, _BOLT, thin, forks, births.repeat(len(_FORK_JOINTS)), lasting)


def _add_polylines(
    emitter: ParticleEmitter,
    style: SpriteStyle,
    lines: TracerLines,
    points: gpu.Array,
    births: gpu.Array | float,
    lasting: float = 1.0,
) -> None:
    """`points` is (line, joint, axis), and `births` has a time for each line."""
    starts, spans = points[:, :-1].reshape(-1, 3), np.diff(points, axis=1).reshape(-1, 3)
    birth = np.broadcast_to(births, len(points)).repeat(points.shape[1] - 1)
    widths = _widths(lines, starts + spans / 2) / lasting
    emitter.particles.add(style.tinted(lines.hue).rows(starts, spans, birth, lasting, size=widths))


def _spans(lines: TracerLines, longest: float) -> gpu.Array:
    spans = lines.ends - lines.starts
    lengths = np.linalg.norm(spans, axis=1, keepdims=True) + 1e-6
    return np.asarray(spans * np.minimum(longest / lengths, 1))


def _points_along(lines: TracerLines, spans: gpu.Array, steps: gpu.Array) -> gpu.Array:
    """Return (line, step, axis). The steps lengthen away from the eye, to look even on screen."""
    near = np.linalg.norm(lines.starts - lines.eye, axis=1, keepdims=True) + 0.1
    far = np.linalg.norm(lines.starts + spans - lines.eye, axis=1, keepdims=True) + 0.1
    ratio = np.maximum(far / near, 1.01)
    shares = (ratio**steps - 1) / (ratio - 1)
    return np.asarray(lines.starts[:, None] + spans[:, None] * shares[..., None])


def _widths(lines: TracerLines, points: gpu.Array) -> gpu.Array:
    """Return half widths in metres. They grow with distance, so that a far line still shows."""
    return np.asarray(
        (0.008 + 0.006 * np.linalg.norm(points - lines.eye, axis=-1)) * lines.scale * lines.weight
    )


def _cross_axes(span: gpu.Array) -> tuple[gpu.Array, gpu.Array]:
    """Return two unit vectors at right angles to a line, and to each other."""
    x, y, z = span.tolist()
    yaw, pitch = math.atan2(y, x), math.atan2(z, math.hypot(x, y))
    across = math.sin(yaw), -math.cos(yaw), 0
    up = -math.sin(pitch) * math.cos(yaw), -math.sin(pitch) * math.sin(yaw), math.cos(pitch)
    return np.array(across), np.array(up)


def rays_in_cone(axis: gpu.Array, angles: gpu.Array, rolls: gpu.Array) -> gpu.Array:
    """Return unit vectors at these angles from a unit axis, and rolls round it, in radians."""
    across, up = _cross_axes(axis)
    outward = np.outer(np.cos(rolls), across) + np.outer(np.sin(rolls), up)
    return np.asarray(np.outer(np.cos(angles), axis) + outward * np.sin(angles)[:, None])


_TRACERS: dict[str, Callable[[ParticleEmitter, TracerLines], None]] = {
    "bullet": _add_bullets,
    "beam": _add_beams,
    "lightning": _add_lightning,
}
