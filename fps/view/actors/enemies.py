"""Draws the enemies. Each kind has three levels of detail, and one draw call for each."""

import math

import numpy as np

from fps.content.assets.catalogue import model_names
from fps.content.schema.enemies import Enemy
from fps.content.schema.level_checks import referenced_kinds
from fps.core.geometry import UP, Floats, Ints, Vector, with_z
from fps.core.units import TICK, ticks
from fps.sim.state.events import EnemyKilled
from fps.sim.world import World
from fps.view.actors import enemy_animation
from fps.view.actors.corpses import CorpseList
from fps.view.actors.interpolation import EnemyInterpolator
from fps.view.camera import PlayerCamera
from fps.view.render import gpu, instancing
from fps.view.render.instancing import InstanceBatch
from fps.view.render.lod import simplify_model
from fps.view.render.models import load_model
from fps.view.render.sprite_atlas import SpriteImage
from fps.view.render.sprites import SpriteKind, SpriteStyle

_STEADY_LIFE = 1e4  # seconds: the sprite is written again every frame, and must not fade
_SHADOW = SpriteStyle(
    SpriteImage.GLOW,
    (0.0, 0.0, 0.0),
    opacity=0.85,
    size=(2.6, 2.6),
    life=_STEADY_LIFE,
    kind=SpriteKind.DECAL,
)
_SPARK = SpriteStyle(
    SpriteImage.GLOW, (1.5, 0.75, 0.15), opacity=0.3, size=(0.016, 0.016), life=_STEADY_LIFE
)
_SPARK_RANGE = 12.0  # metres beyond which a flyer also shows a spark
_MAX_SHADOWS = 96
# A walker changes model at `fine_range`, and a taller enemy farther away.
_LOD_RANGE_SCALE = 0.73
_RISE_TIME = 0.45  # seconds that a new enemy takes to rise out of the ground
_FLASH_TIME = 0.1  # seconds of the flash after a hit
# One pair for each step down in detail. An enemy takes the step beyond `first` times its own
# LOD range, or when `second` times the quality's `fine_range` enemies are nearer to the camera.
_LOD_STEPS = (1.0, 0.6), (3.0, 3.5)


class EnemyRenderer:
    def __init__(self, parent: gpu.Node, world: World, fine_range: float) -> None:
        self._batch, self._fine_range = InstanceBatch(parent, "enemies"), fine_range
        kinds = len(world.enemies.kinds)
        self._first_draw = np.full(kinds, -1)  # each kind's nearest LOD, or -1 until loaded
        self._clips = enemy_animation.clip_table([])  # a row for each draw
        self.reset(world)

    def reset(self, world: World) -> None:
        self._world, self._enemies = world, world.enemies
        enemies = world.enemies
        self._kind_constants = np.array(
            [_drawing_constants(spec, self._fine_range) for spec in enemies.specs]
        )
        # A boss's model is large, so it is loaded only if the level names it, or when first seen.
        named = {kind for _, kind, _ in referenced_kinds(world.level, world.tuning)}
        for kind, name in enumerate(enemies.kinds):
            if name in named or not enemies.specs[kind].boss:
                self._load_kind(kind)
        self._motion = EnemyInterpolator(enemies)
        self.corpses, self.has_crumbled = CorpseList(), False

    def after_tick(self) -> None:
        self._motion.after_tick()

    def on_enemy_killed(self, event: EnemyKilled, floor: float, time: float) -> None:
        facing = self._motion.facing[self._motion.ids == event.id]
        yaw = float(np.angle(facing[0] * -1j)) if len(facing) else 0.0
        kind = self._enemies.kinds.index(event.kind)
        self._load_kind(kind)
        self.corpses.add(kind, event.pos, yaw, floor, time)

    def crumble_all(self, camera: PlayerCamera, time: float) -> None:
        """After a win, turn the nearest enemies into corpses and stop drawing the rest."""
        enemies, space = self._enemies, self._world.space
        for row in np.abs(enemies.at - camera.xy).argsort()[::-1].tolist():
            floor = space.floor_below(*enemies.pos(row))
            self.on_enemy_killed(EnemyKilled(*enemies.identity(row)), floor, time)
        self.has_crumbled = True

    def position(self, row: int) -> Vector:
        """Return where an enemy is drawn in this frame."""
        return with_z(self._motion.xy[row], self._motion.z[row])

    def draw(
        self,
        camera: PlayerCamera,
        tick: int,
        alpha: float,
        elapsed: float,
        time: float,
        flashes: bool,
    ) -> list[gpu.Array]:
        """Pose the enemies between two ticks. Return the sprites of their shadows and sparks."""
        enemies, motion = self._enemies, self._motion
        motion.interpolate(alpha, elapsed)
        visible = camera.may_see(
            motion.xy, enemies.bounding_radius + 0.5, motion.z + enemies.height * 1.3
        )
        indices = visible.nonzero()[0][: 0 if self.has_crumbled else None]
        distances = np.abs(motion.xy[indices] - camera.xy)
        order = distances.argsort()
        indices, distances = indices[order], distances[order]
        rows, draw_ids = self._pose(indices, distances, tick - 1 + alpha, alpha, flashes)
        sprites = self._shadows_and_sparks(
            rows[:_MAX_SHADOWS], indices[:_MAX_SHADOWS], distances[:_MAX_SHADOWS]
        )
        for kind in {corpse.kind for corpse in self.corpses.entries}:
            near_draw = int(self._first_draw[kind])
            model, height = self._batch.draws[near_draw].model, enemies.specs[kind].height
            corpse_rows = self.corpses.rows(kind, model, height, time)
            rows = np.concatenate([rows, corpse_rows])
            draw_ids = np.concatenate([draw_ids, np.full(len(corpse_rows), near_draw)])
        self._batch.set_rows(rows, draw_ids)
        return sprites

    def _shadows_and_sparks(
        self, rows: gpu.Array, indices: Ints, distances: Floats
    ) -> list[gpu.Array]:
        """Each enemy has a blob shadow. A far flyer also has a spark of constant size on screen."""
        enemies, xy, sprites = self._enemies, self._motion.xy[indices], []
        feet, radius = rows[:, instancing.POSITION].copy(), enemies.radius[indices]
        feet[:, 2] = self._motion.z[indices] + 0.05
        if enemies.flyers and (flies := enemies.flies[indices]).any():
            far = (flies & ~enemies.is_boss[indices] & (distances > _SPARK_RANGE)).nonzero()[0]
            nose = self._motion.facing[indices[far]] * 0.6
            ahead = np.column_stack([nose.real, nose.imag, enemies.height[indices[far]] / 2])
            sprites.append(_SPARK.rows(feet[far] + ahead, scale=distances[far]))
            space = self._world.space
            feet[flies, 2] = space.ground_heights(xy[flies]) + 0.05
            radius[flies] *= space.are_open(xy[flies])
        return [*sprites, _SHADOW.rows(feet, UP, scale=radius)]

    def _load_kind(self, kind: int) -> None:
        if self._first_draw[kind] >= 0:
            return
        spec, batch = self._enemies.specs[kind], self._batch
        near, name = load_model(spec.model), f"{spec.model}_far"
        far = load_model(name) if name in model_names() else near
        self._first_draw[kind] = batch.add_model(near, "PER_PIXEL")
        batch.add_model(simplify_model(far, 0.01 * spec.height), "FLAT")
        coarsest_cell = min(0.45 * spec.radius + 0.08 * spec.height, 0.6)
        batch.add_model(simplify_model(far, coarsest_cell), "FLAT")
        self._clips = enemy_animation.clip_table([draw.model for draw in batch.draws])

    def _pose(
        self, indices: Ints, distances: Floats, now: float, alpha: float, flashes: bool
    ) -> tuple[gpu.Array, Ints]:
        """Return an instance row and a draw id for each enemy. `indices` is nearest first."""
        enemies, rows = self._enemies, instancing.default_rows(len(indices))
        if not len(indices):
            return rows, indices
        kinds = enemies.kind[indices]
        for kind in kinds[self._first_draw[kinds] < 0].tolist():
            self._load_kind(kind)
        constants = self._kind_constants[kinds].T
        height, windup, flash, flinches, min_walk_step, lod_range, tilt = constants
        draw_ids = self._first_draw[kinds]
        for range_factor, slots_per_metre in _LOD_STEPS:
            far = distances > range_factor * lod_range
            slots = round(slots_per_metre * self._fine_range)
            far[slots:] |= flinches[slots:] > 0  # only a boss never flinches, and it is exempt
            draw_ids += far
        moments = np.array(
            [enemies.strike_from[indices], enemies.hurt_at[indices], enemies.born_at[indices]]
        )
        since_strike, since_hurt, since_birth = np.where(moments > 0, (now - moments) * TICK, 1e6)
        since_hurt = np.maximum(since_hurt, 0)
        windup_progress = np.maximum(1 + since_strike / windup, 0) * (since_strike < 0)
        rising = np.minimum(np.maximum(1 - since_birth / _RISE_TIME, 0), 1)
        xy, facing = self._motion.xy[indices], self._motion.facing[indices]
        rows[:, instancing.X], rows[:, instancing.Y] = xy.real, xy.imag
        rows[:, instancing.Z] = self._motion.z[indices] - rising * rising * height
        rows[:, instancing.YAW] = np.arctan2(-facing.real, facing.imag)
        flash_left = np.maximum(1 - since_hurt / _FLASH_TIME, 0)
        rows[:, instancing.HIT_FLASH] = flash_left * flash * flashes
        rows[:, instancing.GLOW] *= 1 + 2.5 * windup_progress + 2 * rising
        rows[:, instancing.RIM] = 1 + 6 * windup_progress
        step = self._motion.last_step[indices]
        cycle = self._motion.walk_cycles[indices] - step * (1 - alpha)
        enemy_animation.animate_enemies(
            rows,
            self._clips[draw_ids],
            step > min_walk_step,
            cycle,
            now,
            windup_progress,
            since_strike,
            since_hurt * flinches,
        )
        if enemies.flyers:
            pitch = np.arctan2(
                enemies.vertical_speed[indices], np.abs(enemies.velocity[indices]) + 3
            )
            rows[:, instancing.TILT] = pitch * tilt
        self._pose_divers_and_bosses(rows, indices, draw_ids, now)
        return rows, draw_ids

    def _pose_divers_and_bosses(
        self, rows: gpu.Array, indices: Ints, draw_ids: Ints, now: float
    ) -> None:
        """A flyer glows before and during its dive, and a boss has clips of its own."""
        state, enemies = self._world.state, self._enemies
        for flight in state.flyer_states:
            if flight.mode in ("aim", "dive"):
                diver = enemies.id[indices] == flight.id
                rows[diver, instancing.GLOW], rows[diver, instancing.RIM] = 9, 14
        for boss_state in state.boss_states:
            for index in (enemies.id[indices] == boss_state.id).nonzero()[0].tolist():
                model = self._batch.draws[draw_ids[index]].model
                enemy_animation.animate_boss(
                    rows[index], model, boss_state, enemies.spec(indices[index]), now
                )


def _drawing_constants(spec: Enemy, fine_range: float) -> tuple[float, ...]:
    """Return the values that `_pose` needs for one kind of enemy."""
    windup = max(ticks(spec.windup), 1) * TICK
    flash = 0.12 if spec.boss else 0.55
    flinches = not spec.boss  # under fire, a boss would do nothing but flinch
    min_walk_step = (spec.speed * 0.5 if spec.flight else 0.2) * TICK / spec.stride
    lod_range = fine_range * _LOD_RANGE_SCALE * math.sqrt(spec.height) * (2 if spec.boss else 1)
    tilt = 0.0
    if spec.flight:
        tilt = 1.1 if spec.flight.dive_speed else 0.3
    return spec.height, windup, flash, flinches, min_walk_step, lod_range, tilt
