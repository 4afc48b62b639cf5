"""Draws the enemies. Those of one model and level of detail take one draw call."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fps.content.levels.level_checks import referenced_kinds
from fps.content.schema.enemies import Enemy
from fps.core.geometry import Floats, Ints, Points, Vector, with_z
from fps.core.units import TICK, ticks
from fps.sim.combat import enemy_status
from fps.sim.state.events import EnemyKilled
from fps.sim.world import World
from fps.view.actors import dying_bosses, enemy_animation, enemy_meshes, enemy_paint, enemy_shadows
from fps.view.actors.corpses import CorpseList
from fps.view.actors.interpolation import EnemyInterpolator
from fps.view.camera import PlayerCamera
from fps.view.render import gpu, instancing

_RISE_TIME = 0.45  # seconds that a new enemy takes to rise out of the ground
_FLASH_TIME = 0.1  # seconds of the flash after a hit
_SWELLING = 0.12  # of its size, by which an enemy grows before it blows itself up
_BURST_POSE = 0.08  # seconds into its attack clip, at which an enemy stays during a burst


class DrawnEnemies(NamedTuple):
    """The enemies that may be in view in this frame, nearest first."""

    rows: Ints  # in the simulation's columns
    feet: gpu.Array  # (enemy, xyz)
    distances: Floats  # metres at which they appear to be, through any zoom
    windup_progress: Floats  # from 0 to 1, and 0 outside a wind-up
    details: Ints  # each one's `EnemyDetail`


class EnemyRenderer:
    def __init__(self, parent: gpu.Node, world: World, fine_range: float) -> None:
        self._meshes, self._fine_range = enemy_meshes.EnemyMeshes(parent), fine_range
        self.reset(world)

    def reset(self, world: World) -> None:
        self._world, self._enemies = world, world.enemies
        enemies = world.enemies
        self._kind_constants = np.array(
            [_drawing_constants(spec, self._fine_range) for spec in enemies.specs]
        )
        self._kind_rows = np.concatenate(list(map(enemy_paint.resting_row, enemies.specs)))
        self._first_draw = np.full(len(enemies.kinds), -1)  # -1 until the kind is loaded
        # A boss's model is large, so it is loaded only if the level names it, or when first seen.
        named = {kind for _, kind, _ in referenced_kinds(world.level, world.tuning)}
        for kind, name in enumerate(enemies.kinds):
            if name in named or not enemies.specs[kind].boss:
                self._load_kind(kind)
        self._motion = EnemyInterpolator(enemies)
        self.corpses, self.has_crumbled = CorpseList(), False
        none = np.zeros(0, np.int64)
        self.drawn = DrawnEnemies(none, np.zeros((0, 3)), np.zeros(0), np.zeros(0), none)

    def after_tick(self) -> None:
        self._motion.after_tick(enemy_status.paces(self._world))

    def on_enemy_killed(self, event: EnemyKilled, floor: float, time: float) -> None:
        if any(death.id == event.id for death in self._world.state.boss_deaths):
            return
        facing = self._motion.facing[self._motion.ids == event.id]
        yaw = float(np.angle(facing[0] * -1j)) if len(facing) else 0.0
        kind = self._enemies.kinds.index(event.kind)
        self._load_kind(kind)
        floors = self._world.space.floors
        node = floors.node_at(self._world.space.clamp_inside(complex(*event.pos[:2])), floor)
        self.corpses.add(kind, event.pos, yaw, floor, time, floors.is_on_slab.item(node))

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

    def body_point(self, row: int, offset: Vector) -> Vector:
        """Return where a point of an enemy's model, which faces +y, is drawn in this frame."""
        turned = complex(offset[1], -offset[0]) * self._motion.facing.item(row)
        return with_z(self._motion.xy.item(row) + turned, self._motion.z.item(row) + offset[2])

    def draw(
        self,
        camera: PlayerCamera,
        tick: int,
        alpha: float,
        elapsed: float,
        time: float,
        flashes: bool,
        dying: Sequence[dying_bosses.DyingBoss] = (),
    ) -> list[gpu.Array]:
        """Pose the enemies between two ticks. Return the sprites of their shadows and sparks."""
        enemies, motion = self._enemies, self._motion
        motion.interpolate(alpha, elapsed)
        tops = motion.z + enemies.height * 1.3
        bottoms = np.where(enemies.flies, -np.inf, motion.z)  # a flyer's shadow is on the floor
        visible = camera.may_see(motion.xy, enemies.bounding_radius + 0.5, tops, bottoms)
        indices = visible.nonzero()[0][: 0 if self.has_crumbled else None]
        zoom = enemy_meshes.magnification(camera.lens.get_vfov())
        distances = np.abs(motion.xy[indices] - camera.xy) / zoom
        order = distances.argsort()
        indices, distances = indices[order], distances[order]
        rows, draw_ids, windup_progress = self._pose(indices, distances, tick, alpha, flashes)
        if enemies.statuses_until >= max(tick, 1):
            enemy_paint.show_statuses(rows, enemies, indices, tick, time)
        feet, details = rows[:, instancing.POSITION], draw_ids % len(enemy_meshes.EnemyDetail)
        self.drawn = DrawnEnemies(indices, feet, distances, windup_progress, details)
        sprites = enemy_shadows.sprites(self._world, motion, indices, distances)
        for kind in {corpse.kind for corpse in self.corpses.entries}:
            near_draw = int(self._first_draw[kind])
            model = self._meshes.model(near_draw)
            corpse_rows = self.corpses.rows(kind, model, enemies.specs[kind], time)
            rows = np.concatenate([rows, corpse_rows])
            draw_ids = np.concatenate([draw_ids, np.full(len(corpse_rows), near_draw)])
        for boss in dying:
            near_draw = self._meshes.first_draw(boss.spec)
            rows = np.concatenate([rows, boss.row(self._meshes.model(near_draw), flashes)])
            draw_ids = np.append(draw_ids, near_draw)
        self._meshes.batch.set_rows(rows, draw_ids)
        return sprites

    def _load_kind(self, kind: int) -> None:
        self._first_draw[kind] = self._meshes.first_draw(self._enemies.specs[kind])

    def _pose(
        self, indices: Ints, distances: Floats, tick: int, alpha: float, flashes: bool
    ) -> tuple[gpu.Array, Ints, Floats]:
        """Return each enemy's instance row, draw id and wind-up. `indices` is nearest first."""
        enemies, motion, now = self._enemies, self._motion, tick - 1 + alpha
        kinds = enemies.kind[indices]
        rows = self._kind_rows[kinds]
        if not len(indices):
            return rows, indices, distances
        for kind in kinds[self._first_draw[kinds] < 0].tolist():
            self._load_kind(kind)
        constants = self._kind_constants[kinds].T
        height, windup, flash, flinches, min_walk_step, tilt, swelling, heats = constants[:-3]
        burst, near, alone = constants[-3:]
        details = enemy_meshes.choose_details(distances, near, alone, self._fine_range)
        draw_ids = self._first_draw[kinds] + details
        moments = np.array(
            [enemies.strike_from[indices], enemies.hurt_at[indices], enemies.born_at[indices]]
        )
        since_strike, since_hurt, since_birth = np.where(moments > 0, (now - moments) * TICK, 1e6)
        since_hurt = np.maximum(since_hurt, 0)
        windup_progress = np.maximum(1 + since_strike / windup, 0) * (since_strike < 0)
        if enemies.shooters:
            is_shot = enemies.strike_until[indices] < enemies.strike_from[indices]
            heats = heats * ~is_shot
            # It is not a new wind-up that comes between the shots of a burst.
            in_burst = is_shot & (since_strike < 0) & (enemies.burst_left[indices] < burst - 1)
            windup_progress[in_burst], since_strike[in_burst] = 0, _BURST_POSE
        rising = np.minimum(np.maximum(1 - since_birth / _RISE_TIME, 0), 1)
        xy, facing = motion.xy[indices], motion.facing[indices]
        rows[:, instancing.X], rows[:, instancing.Y] = xy.real, xy.imag
        rows[:, instancing.Z] = motion.z[indices]
        if rising.any():
            self._show_rising(rows, xy, rising * rising, height)
        rows[:, instancing.YAW] = np.arctan2(-facing.real, facing.imag)
        rows[:, instancing.SCALE] *= 1 + swelling * windup_progress
        flash_left = np.maximum(1 - since_hurt / _FLASH_TIME, 0)
        rows[:, instancing.HIT_FLASH] = flash_left * flash * flashes
        rows[:, instancing.GLOW] *= 1 + 2.5 * windup_progress + 2 * rising
        enemy_paint.show_outline(rows, distances / height, windup_progress)
        enemy_paint.show_heat(rows, heats * windup_progress)
        step = motion.last_step[indices]
        timing = enemy_animation.EnemyTiming(
            walking=step > min_walk_step,
            walk_cycle=motion.walk_cycles[indices] - step * (1 - alpha),
            idle_seconds=(now - motion.ticks_lost[indices]) * TICK,
            windup_progress=windup_progress,
            since_strike=since_strike,
            since_hurt=since_hurt * flinches,
        )
        enemy_animation.animate_enemies(
            rows, self._meshes.clips[draw_ids], timing, self._world, indices
        )
        if enemies.flyers:
            pitch = np.arctan2(
                enemies.vertical_speed[indices], np.abs(enemies.velocity[indices]) + 3
            )
            rows[:, instancing.TILT] = pitch * tilt
        enemy_animation.animate_divers_and_bosses(
            rows, self._world, indices, now, lambda index: self._meshes.model(draw_ids[index])
        )
        return rows, draw_ids, windup_progress

    def _show_rising(self, rows: gpu.Array, xy: Points, buried: Floats, height: Floats) -> None:
        """On a slab an enemy grows instead, or its legs would hang into the room below."""
        floors = self._world.space.floors
        is_on_slab = floors.is_on_slab.take(floors.nodes_at(xy, rows[:, instancing.Z]), mode="clip")
        rows[:, instancing.Z] -= buried * height * ~is_on_slab
        rows[:, instancing.SCALE] *= 1 - buried * is_on_slab


def _drawing_constants(spec: Enemy, fine_range: float) -> tuple[float, ...]:
    """Return the values that `_pose` needs for one kind of enemy."""
    windup = max(ticks(spec.windup), 1) * TICK
    flash = 0.12 if spec.boss else 0.55
    flinches = not spec.boss  # under fire, a boss would do nothing but flinch
    min_walk_step = (spec.speed * 0.5 if spec.flight else 0.2) * TICK / spec.stride
    tilt = 0.0
    if spec.flight:
        tilt = 1.1 if spec.flight.dive_speed else 0.3
    swelling = _SWELLING * spec.self_destructs
    heats = enemy_paint.blow_heat(spec)
    burst = spec.shot.burst if spec.shot else 1
    ranges = enemy_meshes.lod_ranges(spec, fine_range)
    return (
        spec.height,
        windup,
        flash,
        flinches,
        min_walk_step,
        tilt,
        swelling,
        heats,
        burst,
        *ranges,
    )
