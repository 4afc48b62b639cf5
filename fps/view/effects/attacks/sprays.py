"""The flame and water tracers: a stream from the muzzle that fills the weapon's cone and range."""

import math
from typing import NamedTuple

import numpy as np

from fps.content.schema.attacks import AttackSpec
from fps.core.geometry import Vector
from fps.core.units import TICK
from fps.sim.state.events import Shot
from fps.sim.world import World
from fps.view.effects.attacks import attack_looks
from fps.view.effects.attacks.muzzle import Muzzle, player_velocity
from fps.view.effects.attacks.tracers import rays_in_cone
from fps.view.effects.emitters import ParticleEmitter
from fps.view.effects.flash_light import Flare, FlashLight
from fps.view.render import gpu
from fps.view.render.sprites import Colour, SpriteKind, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage


class _Layer(NamedTuple):
    """One kind of particle in a spray."""

    style: SpriteStyle
    rate: float  # particles a second
    fill: float  # the share of the cone's angle that it fills
    reach: float  # the share of the range that it crosses
    billows: bool = False  # its size is in radii of the cone's far end, and not in metres


_FLAME_BODY = SpriteStyle(
    SpriteImage.PUFF,
    (1.15, 1.15, 1.15),
    0.5,
    (0.025, 0.52),
    0.5,
    gravity=-3,
    drag=1,
    see_through=0.75,
    cooling=1,
)
_FLAME_JET = SpriteStyle(
    SpriteImage.PUFF, (1.5, 1.5, 1.5), 0.6, (0.035, 0.34), 0.22, see_through=0.53, cooling=0.9
)
_EMBER = SpriteStyle(
    SpriteImage.BEAM,
    (1.6, 1.6, 1.6),
    size=(0.006, 0.02),
    life=0.55,
    kind=SpriteKind.STREAK,
    drag=1,
    cooling=0.7,
)
_MIST = SpriteStyle(
    SpriteImage.SMOKE, (0.3, 0.3, 0.3), 0.24, (0.02, 0.5), 0.5, gravity=2, drag=1, see_through=0.8
)
_WATER_JET = SpriteStyle(
    SpriteImage.BEAM,
    (0.8, 0.8, 0.8),
    0.75,
    (0.022, 0.24),
    0.3,
    SpriteKind.STREAK,
    gravity=5,
    see_through=0.35,
)
_FOAM = SpriteStyle(
    SpriteImage.PUFF, (0.85, 0.85, 0.85), 0.6, (0.025, 0.22), 0.36, gravity=5, see_through=0.45
)
_DROPS = SpriteStyle(
    SpriteImage.BEAM,
    (0.9, 0.9, 0.9),
    0.6,
    (0.005, 0.05),
    0.45,
    SpriteKind.STREAK,
    gravity=7,
    drag=0.5,
)
_LAYERS = {
    "flame": (
        _Layer(_FLAME_BODY, rate=52, fill=0.7, reach=1, billows=True),
        _Layer(_FLAME_JET, rate=130, fill=0.25, reach=0.35),
        _Layer(_EMBER, rate=40, fill=1, reach=1),
    ),
    "water": (
        _Layer(_MIST, rate=45, fill=0.8, reach=1, billows=True),
        _Layer(_WATER_JET, rate=210, fill=0.4, reach=0.75),
        _Layer(_FOAM, rate=120, fill=0.55, reach=0.7),
        _Layer(_DROPS, rate=260, fill=1, reach=1),
    ),
}
_STEADY_INTERVAL = 0.3  # seconds between shots up to which they join into one stream
_GUSH_TIME, _GUSH_DENSITY = 0.1, 5.5  # a slower shot is one short, dense gush
_MIN_ANGLE = 3.0  # degrees
_MAX_RANGE = 30.0  # metres
_MAX_BILLOW = 4.0  # metres
_MAX_STREAMS = 3  # as multishot has
_MAX_FRAME = 0.1  # seconds' worth of particles that one tick emits
_FLAME_LIGHT = 0.9


class _Stream(NamedTuple):
    layers: tuple[_Layer, ...]
    hue: Colour
    offsets: gpu.Array  # of each barrel's direction from the aim
    angle: float  # radians
    length: float
    density: float
    slot: int
    ends_at: float
    glows: bool


class Sprays:
    """A shot opens the stream until the next is due. It follows the muzzle and the aim."""

    def __init__(self, emitter: ParticleEmitter, light: FlashLight) -> None:
        self._emitter, self._light = emitter, light
        self.clear()

    def clear(self) -> None:
        self._stream: _Stream | None = None
        self._emitted_until = 0.0

    def on_shot(
        self, world: World, shot: Shot, attack: AttackSpec, aim: Vector, time: float
    ) -> None:
        if attack.tracer not in _LAYERS or not shot.traces:
            return
        spans = np.array([trace.end for trace in shot.traces[:: attack.pellets]]) - world.eye
        lengths = np.linalg.norm(spans, axis=1, keepdims=True) + 1e-6
        reach = attack.range if attack.cone else min(attack.range, float(lengths.max()))
        interval = attack.burst_interval if world.player.burst_left else attack.fire_interval
        is_steady = interval <= _STEADY_INTERVAL and attack.trigger in ("auto", "burst")
        colours = attack_looks.colours_of(attack, hostile=False)
        if not self._stream:
            self._emitted_until = time - TICK
        self._stream = _Stream(
            layers=_LAYERS[attack.tracer],
            hue=colours.fire if attack.tracer == "flame" else colours.water,
            offsets=(spans / lengths - aim)[:_MAX_STREAMS],
            angle=math.radians(max(attack.cone or attack.spread, _MIN_ANGLE)),
            length=min(reach, _MAX_RANGE),
            density=1.0 if is_steady else _GUSH_DENSITY,
            slot=world.player.slot,
            ends_at=time + (interval + TICK if is_steady else _GUSH_TIME),
            glows=attack.tracer == "flame",
        )

    def draw(self, world: World, muzzle: Muzzle, aim: Vector, time: float) -> None:
        stream = self._stream
        if not (stream and world.playing and stream.slot == world.player.slot):
            self._stream = None
            return
        until = min(time + TICK, stream.ends_at)  # through the frames before the next tick
        since, self._emitted_until = max(self._emitted_until, until - _MAX_FRAME), until
        if time > stream.ends_at:
            self._stream = None
        if until <= since:
            self._emitted_until = since
            return
        for offset in stream.offsets:
            axis = (offset + aim) / np.linalg.norm(offset + aim)
            for layer in stream.layers:
                self._emit(world, muzzle, stream, layer, axis, (since, until), time)
        if stream.glows:
            x, y, z = np.add(world.eye, np.multiply(aim, min(stream.length / 3, 2.5))).tolist()
            flicker = 1 + 0.15 * math.sin(time * 37)
            self._light.offer(Flare((x, y, z), stream.hue, _FLAME_LIGHT * flicker, time, decay=12))

    def _emit(
        self,
        world: World,
        muzzle: Muzzle,
        stream: _Stream,
        layer: _Layer,
        axis: gpu.Array,
        period: tuple[float, float],
        time: float,
    ) -> None:
        rng, style, (since, until) = self._emitter.rng, layer.style, period
        expected = layer.rate * stream.density * (until - since) / math.sqrt(len(stream.offsets))
        count = int(expected + rng.random())
        if not count:
            return
        spread, roll, reach, birth = rng.random((4, count))
        fill = layer.fill if stream.density == 1 else math.sqrt(layer.fill)  # a gush has no jet
        rays = rays_in_cone(axis, stream.angle * fill * np.sqrt(spread), roll * math.tau)
        # The cone's apex is the eye, so each particle makes for a point on a ray from there.
        ends = world.eye + rays * (stream.length * layer.reach * (0.8 + 0.2 * reach))[:, None]
        ends[:, 2] += style.gravity * style.life**2 / 2
        velocity = (ends - muzzle.pos) * ((1 + style.drag * style.life) / style.life)
        velocity += player_velocity(world)
        far_radius = min(max(stream.length * math.sin(stream.angle), 0.7), _MAX_BILLOW)
        size = far_radius if layer.billows else 1.0
        births = since + birth * (until - since)
        starts = muzzle.pos + np.multiply.outer(births - time, player_velocity(world))
        rows = style.tinted(stream.hue).rows(starts, velocity, births, 1.0, roll * 40, size)
        self._emitter.particles.add(rows)
