"""Draws what is in the air on either side: fireballs, meteors and drones."""

import math

import numpy as np

from fps.core.geometry import UP, Vector, along, angles, toward, wrap
from fps.core.units import TICK, ticks
from fps.sim.entities import allies, meteors
from fps.sim.state import events
from fps.sim.world import World
from fps.view.effects.emitters import ParticleEmitter
from fps.view.render import gpu, instancing
from fps.view.render.instancing import InstancedModel
from fps.view.render.models import load_model
from fps.view.render.sprite_atlas import Picture
from fps.view.render.sprites import NO_FADE, SpriteKind, SpriteStyle

_FIREBALL = SpriteStyle(Picture.GLOW, (2.4, 0.75, 0.12), 1.0, (1.9, 1.9), NO_FADE)
_CORONA = SpriteStyle(Picture.FLASH, (1.3, 0.4, 0.05), 0, (1.5, 1.5), NO_FADE)
_TAIL = SpriteStyle(Picture.FLAME, (0.7, 0.17, 0.02), 0.4, (0.6, 0.15), 0.25)
_FIRE = SpriteStyle(Picture.SMOKE, (1.3, 0.5, 0.1), 0.3, (1.5, 0.5), 0.3)
_SMOKE = SpriteStyle(Picture.SMOKE, (0.06, 0.05, 0.05), 0.45, (0.8, 1.9), 1.1)
_IMPACT_MARKER = SpriteStyle(
    Picture.DISC, (0.85, 0.2, 0.02), 0.35, (1.0, 1.0), NO_FADE, SpriteKind.DECAL
)
_SPLASH = SpriteStyle(Picture.FLAME, (1.2, 0.4, 0.06), 0.1, (0.35, 0.1), 0.3, drag=5)
_RAY = SpriteStyle(Picture.LINE, (0.1, 0.75, 0.65), 0, (0.04, 0.01), 0.12, SpriteKind.BEAM)
_ZAP = SpriteStyle(Picture.STAR, (0.2, 1.0, 0.9), 0, (0.3, 0.5), 0.1)
_ENGINE = SpriteStyle(Picture.GLOW, (0.04, 0.3, 0.27), 0, (0.45, 0.45), NO_FADE)
_MIN_TAIL_DISTANCE = 4.0  # metres from the eye within which a fireball leaves no tail
_CANNON_SCALE = 5.0  # of its ray and flash, against a drone's


class ProjectileRenderer:
    def __init__(self, parent: gpu.Node, world: World, bursts: ParticleEmitter) -> None:
        self._emitter = bursts
        self._root = parent = parent.attach_new_node("missiles")
        self._meteors = InstancedModel(parent, load_model("meteor"))
        drones = {kind: item.model for kind, item in world.tuning.items.items() if item.ally}
        self._drones = {
            kind: InstancedModel(parent, load_model(name)) for kind, name in drones.items()
        }
        # Each drone's place and yaw, by its identity: a tick ago, and at the latest tick.
        self._previous_poses: dict[int, tuple[Vector, float]] = {}
        self._latest_poses: dict[int, tuple[Vector, float]] = {}

    def reset(self) -> None:
        self._previous_poses, self._latest_poses = {}, {}

    def set_visible(self, shown: bool) -> None:
        gpu.show(self._root, shown)

    def on_event(self, event: events.Event, world: World) -> None:
        bursts = self._emitter
        match event:
            case events.BoltBurst(pos):
                bursts.spray(_SPLASH, pos, 7, UP, 2.5)
            case events.AllyShot(kind, start, end):
                size = 1.0 if kind in world.tuning.items else _CANNON_SCALE
                bursts.particles.add(_RAY.rows(start, np.subtract(end, start), bursts.time, size))
                bursts.particles.add(_ZAP.rows([start, end], birth=bursts.time, scale=size**0.7))
            case events.AllyLost(pos=pos):
                bursts.spray(_ZAP, pos, 8, UP, 5)
            case events.AllyLaunched():
                bursts.spray(_ZAP, along(world.eye, UP, 0.6), 6, UP, 6)

    def after_tick(self, world: World) -> None:
        self._previous_poses = self._latest_poses
        self._latest_poses = {id(ally): (ally.pos, ally.yaw) for ally in world.state.allies}

    def emit_trails(self, world: World) -> None:
        state, time, add = world.state, self._emitter.time, self._emitter.particles.add
        if state.bolts and not state.tick % 3:
            spots, radii = _bolt_spheres(world, 0.5)
            far = np.linalg.norm(spots - world.eye, axis=1) > _MIN_TAIL_DISTANCE
            add(_TAIL.rows(spots[far], birth=time, scale=radii[far] + 0.5, rotation=state.tick))
        for meteor in state.meteors if not state.tick % 2 else ():
            pos = meteors.position(meteor, state.tick - 1)
            add(_FIRE.rows(pos, birth=time, rotation=state.tick))
            add(_SMOKE.rows(pos, birth=time + 0.1, rotation=state.tick))

    def draw(self, world: World, share: float, time: float) -> list[gpu.Array]:
        """Return the sprites that go with them. Once a level ends, no shot hangs in the air."""
        sprites = self._draw_meteors(world, share) + self._draw_drones(world, share, time)
        if world.state.bolts and world.playing:
            spots, radii = _bolt_spheres(world, share)
            sprites += [
                _FIREBALL.rows(spots, scale=radii),
                _CORONA.rows(spots, scale=radii, rotation=time * 9),
            ]
        return sprites

    def _draw_meteors(self, world: World, share: float) -> list[gpu.Array]:
        """The mark shows the burst's reach, and fills as the time runs out."""
        rules, now = world.tuning.rules.meteors, world.state.tick - 1 + share
        falling = world.state.meteors if world.playing else []
        rows, sprites = instancing.default_rows(len(falling)), []
        for row, meteor in zip(rows, falling, strict=True):
            row[instancing.POSITION], row[instancing.TILT] = (
                meteors.position(meteor, now),
                now * 0.1,
            )
            filled = 1 - (meteor.lands_at - now) / ticks(rules.warning)
            spots = [along(meteor.mark, UP, -0.12)] * 2
            sprites.append(
                _IMPACT_MARKER.rows(
                    spots, UP, scale=np.multiply((1, max(filled, 0.05)), rules.radius)
                )
            )
        self._meteors.set_rows(rows)
        return sprites

    def _draw_drones(self, world: World, share: float, time: float) -> list[gpu.Array]:
        sprites: list[gpu.Array] = []
        flying = allies.flying(world)
        for kind, draw in self._drones.items():
            mine = [ally for ally in flying if ally.kind == kind]
            rows = instancing.default_rows(len(mine))
            for row, ally in zip(rows, mine, strict=True):
                before, yaw = self._previous_poses.get(id(ally), (ally.pos, ally.yaw))
                row[instancing.POSITION] = toward(
                    before, ally.pos, math.dist(before, ally.pos) * share
                )
                row[instancing.Z] += 0.04 * math.sin(3 * time + len(sprites))
                row[instancing.YAW] = math.radians(yaw + wrap(ally.yaw - yaw) * share)
                if (target := world.enemies.find(ally.target)) is not None:
                    row[instancing.TILT] = math.radians(
                        angles(ally.pos, world.enemies.middle(target))[1]
                    )
                sprites.append(_ENGINE.rows(tuple(row[instancing.POSITION].tolist())))
            if mine:
                idle = draw.model.clip("idle")
                rows[:, instancing.POSE] = instancing.clip_pose(
                    idle, time / idle.seconds, loops=True
                )
            draw.set_rows(rows)
        return sprites


def _bolt_spheres(world: World, share: float) -> tuple[gpu.Array, gpu.Array]:
    """Return their places a share of the way through the tick, and their radii."""
    bolts, kinds = world.state.bolts, world.tuning.enemies
    radii = [shot.radius if (shot := kinds[bolt.kind].shot) else 0.0 for bolt in bolts]
    spots = [along(bolt.pos, bolt.velocity, (share - 1) * TICK) for bolt in bolts]
    return np.array(spots), np.array(radii)
