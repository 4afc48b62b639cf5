"""Draws what flies through a fight: shots, meteors and the player's drones."""

import math

import numpy as np

from fps.content.assets.fitting.refs import drone_model
from fps.core.geometry import UP, Vector, along, look_angles, wrap_angle
from fps.core.units import ticks
from fps.sim.entities import allies, meteors
from fps.sim.state import events
from fps.sim.world import World
from fps.view.actors.flying_shots import FlyingShots
from fps.view.effects.emitters import ParticleEmitter
from fps.view.render import gpu, instancing
from fps.view.render.instancing import InstancedModel
from fps.view.render.models import load_model
from fps.view.render.sprites import NO_FADE, SpriteKind, SpriteStyle, stepping
from fps.view.render.textures.sprite_atlas import SpriteImage

_FIRE = SpriteStyle(
    SpriteImage.PUFF,
    (1.2, 0.43, 0.06),
    opacity=0.6,
    size=(1.5, 0.5),
    life=0.3,
    see_through=0.9,
    cooling=1,
)
_SMOKE = SpriteStyle(
    SpriteImage.SMOKE, (0.06, 0.05, 0.05), opacity=0.45, size=(0.8, 1.9), life=1.1, see_through=1
)
_IMPACT_MARKER = SpriteStyle(
    SpriteImage.DISC,
    (0.85, 0.2, 0.02),
    opacity=0.35,
    size=(1.0, 1.0),
    life=NO_FADE,
    kind=SpriteKind.DECAL,
)
_ZAP = SpriteStyle(SpriteImage.STAR, (0.2, 1.0, 0.9), size=(0.3, 0.5), life=0.1)
_ENGINE = SpriteStyle(SpriteImage.GLOW, (0.04, 0.3, 0.27), size=(0.45, 0.45), life=NO_FADE)
_TUMBLE = 0.1  # radians a tick


class ProjectileRenderer:
    def __init__(self, parent: gpu.Node, world: World, emitter: ParticleEmitter) -> None:
        self._emitter = emitter
        self._root = parent = parent.attach_new_node("projectiles")
        self.shots = FlyingShots(parent, emitter)
        self._meteors = InstancedModel(parent, load_model("meteor"))
        drones = {kind: drone_model(item) for kind, item in world.tuning.items.items() if item.ally}
        self._drones = {
            kind: InstancedModel(parent, load_model(ref)) for kind, ref in drones.items()
        }
        self._has_models = False  # at the latest tick: a meteor or a drone
        # Each drone's position and yaw, by the id() of its state.
        self._previous_poses: dict[int, tuple[Vector, float]] = {}
        self._latest_poses: dict[int, tuple[Vector, float]] = {}

    def reset(self) -> None:
        self._previous_poses, self._latest_poses = {}, {}
        self.shots.reset()

    def set_visible(self, visible: bool) -> None:
        gpu.set_visible(self._root, visible)

    def on_event(self, event: events.Event, world: World) -> None:
        emitter = self._emitter
        match event:
            case events.AllyLost(pos=pos):
                emitter.spray(_ZAP, pos, count=8, motion=UP, scatter=5)
            case events.AllyLaunched():
                emitter.spray(_ZAP, along(world.eye, UP, 0.6), count=6, motion=UP, scatter=6)

    def after_tick(self, world: World) -> None:
        self._previous_poses = self._latest_poses
        self._latest_poses = {id(ally): (ally.pos, ally.yaw) for ally in world.state.allies}

    def emit_trails(self, world: World) -> None:
        state, time, add = world.state, self._emitter.time, self._emitter.particles.add
        self.shots.emit_trails(world)
        for meteor in state.meteors if not state.tick % 2 else ():
            pos = meteors.position(meteor, state.tick - 1)
            add(_FIRE.rows(pos, birth=time, rotation=state.tick))
            add(_SMOKE.rows(pos, birth=time + 0.1, rotation=state.tick))

    def draw(self, world: World, muzzle: Vector, time: float) -> list[gpu.Array]:
        """Pose the models and return the sprites. No shot stays in the air after a level ends."""
        self.shots.draw(world, muzzle, time)
        had_models, self._has_models = (
            self._has_models,
            bool(world.state.meteors or world.state.allies),
        )
        if not (had_models or self._has_models):
            return []
        return self._draw_meteors(world) + self._draw_drones(world, time)

    def _draw_meteors(self, world: World) -> list[gpu.Array]:
        """The impact marker shows the blast's radius, and fills as the time runs out."""
        rules, now = world.tuning.rules.meteors, world.state.tick
        falling = world.state.meteors if world.playing else []
        rows, sprites = instancing.default_rows(len(falling)), []
        for row, meteor in zip(rows, falling, strict=True):
            row[instancing.POSITION] = pos = meteors.position(meteor, now)
            row[instancing.STEP] = along(pos, meteors.position(meteor, now - 1), -1)
            row[instancing.TILT], row[instancing.TILT_STEP] = now * _TUMBLE, _TUMBLE
            filled = 1 - (meteor.lands_at - now) / ticks(rules.warning)
            positions = [along(meteor.impact, UP, -0.12)] * 2
            radii = np.multiply((1, max(filled, 0.05)), rules.radius)
            sprites.append(_IMPACT_MARKER.rows(positions, UP, scale=radii))
        self._meteors.set_rows(rows)
        return sprites

    def _draw_drones(self, world: World, time: float) -> list[gpu.Array]:
        sprites: list[gpu.Array] = []
        flying = allies.active(world)
        for kind, instances in self._drones.items():
            drones = [ally for ally in flying if ally.kind == kind]
            rows = instancing.default_rows(len(drones))
            for row, ally in zip(rows, drones, strict=True):
                previous_pos, yaw = self._previous_poses.get(id(ally), (ally.pos, ally.yaw))
                pos = along(ally.pos, UP, 0.04 * math.sin(3 * time + len(sprites)))
                step = along(ally.pos, previous_pos, -1)
                row[instancing.POSITION], row[instancing.STEP] = pos, step
                row[instancing.YAW] = math.radians(ally.yaw)
                row[instancing.YAW_STEP] = math.radians(wrap_angle(ally.yaw - yaw))
                if (target := world.enemies.find(ally.target)) is not None:
                    _, pitch = look_angles(ally.pos, world.enemies.centre(target))
                    row[instancing.TILT] = math.radians(pitch)
                sprites.append(stepping(_ENGINE.rows(pos), step))
            if drones:
                idle = instances.model.clip("idle")
                pose = instancing.clip_pose(idle, time / idle.seconds, loops=True)
                rows[:, instancing.POSE] = pose
                rows[:, instancing.BLEND_STEP] = instancing.clip_step(idle, idle.seconds)
            instances.set_rows(rows)
        return sprites
