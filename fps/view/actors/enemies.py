"""Draws the enemies. Those of one model and level of detail take one draw call."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fps.content.levels.level_checks import referenced_kinds
from fps.content.schema.enemies import Enemy
from fps.core.geometry import Bools, Floats, Ints, Points, Vector, along, with_z
from fps.core.units import TICK, ticks
from fps.sim.combat import enemy_status
from fps.sim.state.events import EnemyKilled
from fps.sim.world import World
from fps.view.actors import dying_bosses, enemy_animation, enemy_meshes, enemy_paint, enemy_shadows
from fps.view.actors.corpses import Corpse, CorpseList
from fps.view.actors.drawn_enemies import NONE_DRAWN, DrawnEnemies
from fps.view.actors.enemy_motion import EnemyMotion
from fps.view.camera import PlayerCamera
from fps.view.render import gpu, instancing
from fps.view.render.culling.cylinders import cylinders

_RISE_TIME = 0.45  # seconds that a new enemy takes to rise out of the ground
_STRAYING = 0.6  # metres that an enemy may move before it is culled again
_REACH = 0.5 + _STRAYING  # metres round its hitboxes, for its limbs and its shadow
_FLASH_TIME = 0.1  # seconds of the flash after a hit
_SWELLING = 0.12  # of its size, by which an enemy grows before it blows itself up
_BURST_POSE = 0.08  # seconds into its attack clip, at which an enemy stays during a burst


class _Lineup(NamedTuple):
    """The visible enemies, nearest first, with what stays the same until they are culled again."""

    visible: Bools  # the culling that it was made from
    indices: Ints
    distances: Floats
    details: Ints
    draw_ids: Ints
    resting_rows: gpu.Array
    clips: Floats
    constants: list[Floats]  # the `_drawing_constants`, all but the ranges


class EnemyRenderer:
    def __init__(self, parent: gpu.Node, world: World, fine_range: float) -> None:
        self._meshes, self._fine_range = enemy_meshes.EnemyMeshes(parent), fine_range
        self.lag = 0.0  # ticks by which this frame is behind the latest
        self.reset(world)

    def reset(self, world: World) -> None:
        self._world, self._enemies = world, world.enemies
        enemies = world.enemies
        self._kind_constants = np.array(
            [_drawing_constants(spec, self._fine_range) for spec in enemies.specs]
        ).T.copy()
        self._kind_rows = np.concatenate(list(map(enemy_paint.resting_row, enemies.specs)))
        self._first_draw = np.full(len(enemies.kinds), -1)  # -1 until the kind is loaded
        # A boss's model is large, so it is loaded only if the level names it, or when first seen.
        named = {kind for _, kind, _ in referenced_kinds(world.level, world.tuning)}
        for kind, name in enumerate(enemies.kinds):
            if name in named or not enemies.specs[kind].boss:
                self._load_kind(kind)
        self._motion = EnemyMotion(enemies)
        self.corpses, self.has_crumbled = CorpseList(), False
        self.drawn = NONE_DRAWN
        self._lineup: _Lineup | None = None
        self._bounded: tuple[Ints | None, Points, Floats] = None, enemies.at, enemies.z
        self._bounds = np.zeros((5, 0))

    def after_tick(self) -> None:
        self._motion.after_tick(enemy_status.paces(self._world))

    def on_enemy_killed(self, event: EnemyKilled, floor: float, time: float) -> None:
        if any(death.id == event.id for death in self._world.state.boss_deaths):
            return
        facing = self._motion.facing[self._motion.ids == event.id]
        yaw = float(np.angle(facing[0] * -1j)) if len(facing) else 0.0
        spec = self._world.tuning.enemies[event.kind]
        draw_id = self._meshes.first_draw(spec)
        floors = self._world.space.floors
        node = floors.node_at(self._world.space.clamp_inside(complex(*event.pos[:2])), floor)
        if clip := self._meshes.model(draw_id).clips.get("death"):
            is_on_slab = floors.is_on_slab.item(node)
            self.corpses.add(Corpse(spec, clip, draw_id, event.pos, yaw, floor, time, is_on_slab))

    def crumble_all(self, camera: PlayerCamera, time: float) -> None:
        """After a win, turn the nearest enemies into corpses and stop drawing the rest."""
        enemies, space = self._enemies, self._world.space
        for row in np.abs(enemies.at - camera.xy).argsort()[::-1].tolist():
            floor = space.floor_below(*enemies.pos(row))
            self.on_enemy_killed(EnemyKilled(*enemies.identity(row)), floor, time)
        self.has_crumbled = True

    def position(self, row: int) -> Vector:
        """Return where an enemy is drawn in this frame."""
        return along(self.feet(row), self.step(row), -self.lag)

    def feet(self, row: int) -> Vector:
        return with_z(self._motion.xy.item(row), self._motion.z.item(row))

    def step(self, row: int) -> Vector:
        motion = self._motion
        rise = motion.z.item(row) - motion.previous_z.item(row)
        return with_z(motion.xy.item(row) - motion.previous_xy.item(row), rise)

    def body_point(self, row: int, offset: Vector) -> Vector:
        """Return where a point of an enemy's model, which faces +y, is at the latest tick."""
        turned = complex(offset[1], -offset[0]) * self._motion.facing.item(row)
        return with_z(self._motion.xy.item(row) + turned, self._motion.z.item(row) + offset[2])

    def bounds(self) -> Floats:
        """Return the same cylinders until an enemy has come, gone, or strayed from its own."""
        enemies, motion = self._enemies, self._motion
        motion.sync_rows()
        ids, xy, z = self._bounded
        if ids is motion.ids and not np.count_nonzero(
            np.abs(motion.xy - xy) + np.abs(motion.z - z) > _STRAYING
        ):
            return self._bounds
        self._bounded, bottoms = (motion.ids, motion.xy, motion.z), motion.z - _STRAYING
        if enemies.flyers:  # a flyer's shadow is on the floor
            bottoms[enemies.flies] = -np.inf
        tops = motion.z + enemies.height * 1.3 + _STRAYING
        self._bounds = cylinders(motion.xy, enemies.bounding_radius + _REACH, tops, bottoms)
        return self._bounds

    def draw(
        self,
        camera: PlayerCamera,
        visible: Bools,
        time: float,
        flashes: bool,
        dying: Sequence[dying_bosses.DyingBoss] = (),
    ) -> list[gpu.Array]:
        """Pose those of the `bounds` that are visible. Return their shadows and sparks."""
        rows, draw_ids, sprites = [instancing.default_rows(0)], [NONE_DRAWN.rows], []
        if not self._lineup or visible is not self._lineup.visible:
            self._lineup = self._line_up(camera, visible)
        self.drawn = NONE_DRAWN
        if len(self._lineup.indices) and not self.has_crumbled:
            rows[0], draw_ids[0] = self._pose(self._lineup, time, flashes), self._lineup.draw_ids
            sprites = enemy_shadows.sprites(self._world, self._motion, self.drawn)
        if self.corpses.entries:
            corpse_rows, corpse_draws = self.corpses.rows(time)
            rows.append(corpse_rows)
            draw_ids.append(corpse_draws)
        for boss in dying:
            near_draw = self._meshes.first_draw(boss.spec)
            rows.append(boss.row(self._meshes.model(near_draw), flashes))
            draw_ids.append(np.array([near_draw]))
        self._meshes.batch.set_rows(np.concatenate(rows), np.concatenate(draw_ids))
        return sprites

    def _load_kind(self, kind: int) -> None:
        self._first_draw[kind] = self._meshes.first_draw(self._enemies.specs[kind])

    def _line_up(self, camera: PlayerCamera, visible: Bools) -> _Lineup:
        indices, zoom = visible.nonzero()[0], enemy_meshes.magnification(camera.lens.get_vfov())
        distances = np.abs(self._motion.xy.take(indices) - camera.xy) / zoom
        order = distances.argsort()
        indices, distances = indices[order], distances[order]
        kinds = self._enemies.kind[indices]
        for kind in kinds[self._first_draw[kinds] < 0].tolist():
            self._load_kind(kind)
        rows = self._kind_rows.take(kinds, 0)
        *constants, near, alone = self._kind_constants.take(kinds, axis=1)
        enemy_paint.show_outline(rows, distances / constants[0])
        details = enemy_meshes.choose_details(distances, near, alone, self._fine_range)
        draw_ids = self._first_draw[kinds] + details
        clips = self._meshes.clips.take(draw_ids, axis=2)
        return _Lineup(visible, indices, distances, details, draw_ids, rows, clips, constants)

    def _pose(self, lineup: _Lineup, time: float, flashes: bool) -> gpu.Array:
        world, enemies, motion = self._world, self._enemies, self._motion
        _, indices, distances, details, draw_ids, rows, clips, constants = lineup
        height, windup, flash, flinches, min_walk_step, tilt, swelling, heats, burst = constants
        tick, rows = world.state.tick, rows.copy()
        moments = np.array([enemies.strike_from, enemies.hurt_at, enemies.born_at]).take(indices, 1)
        since_strike, since_hurt, since_birth = np.where(moments > 0, (tick - moments) * TICK, 1e6)
        self._place(rows, indices)
        if np.count_nonzero(since_birth < _RISE_TIME):
            self._show_rising(rows, motion.xy[indices], since_birth, height)
        rows[:, instancing.HIT_FLASH] = (
            np.maximum(1 - since_hurt / _FLASH_TIME, 0) * flash * flashes
        )
        windup_progress = np.zeros(len(rows))
        if np.count_nonzero(is_winding_up := since_strike < 0):
            windup_progress = np.maximum(1 + since_strike / windup, 0) * is_winding_up
            if enemies.shooters:
                is_shot = enemies.strike_until[indices] < enemies.strike_from[indices]
                heats = heats * ~is_shot
                # It is not a new wind-up that comes between the shots of a burst.
                in_burst = is_shot & is_winding_up & (enemies.burst_left[indices] < burst - 1)
                windup_progress[in_burst], since_strike[in_burst] = 0, _BURST_POSE
            enemy_paint.show_windup(rows, windup_progress, swelling, heats)
        step, statuses = (
            motion.last_step[indices],
            enemy_paint.find_statuses(enemies, indices, tick),
        )
        timing = enemy_animation.EnemyTiming(
            walking=step > min_walk_step,
            walk_cycle=motion.walk_cycles[indices],
            walk_step=step,
            idle_seconds=(tick - motion.ticks_lost[indices]) * TICK,
            idle_step=TICK * world.playing * (1 if motion.paces is None else motion.paces[indices]),
            windup_progress=windup_progress,
            since_strike=since_strike,
            since_hurt=since_hurt * flinches,
            stunned=statuses.get("stun"),
        )
        enemy_animation.animate_enemies(rows, clips, timing, world, indices)
        if enemies.flyers:
            pitch = np.arctan2(
                enemies.vertical_speed[indices], np.abs(enemies.velocity[indices]) + 3
            )
            rows[:, instancing.TILT] = pitch * tilt
        enemy_animation.animate_divers_and_bosses(
            rows, world, indices, lambda index: self._meshes.model(draw_ids[index])
        )
        if statuses:
            enemy_paint.show_statuses(rows, statuses, enemies.id[indices], time)
        feet, steps = rows[:, instancing.POSITION], rows[:, instancing.STEP]
        self.drawn = DrawnEnemies(
            indices, feet, steps, distances, windup_progress, details, statuses
        )
        return rows

    def _place(self, rows: gpu.Array, indices: Ints) -> None:
        motion = self._motion
        xy, z, facing = motion.xy[indices], motion.z[indices], motion.facing[indices]
        step = xy - motion.previous_xy[indices]
        turn = facing * motion.previous_facing[indices].conjugate()
        rows[:, instancing.X], rows[:, instancing.Y], rows[:, instancing.Z] = xy.real, xy.imag, z
        rows[:, instancing.X_STEP], rows[:, instancing.Y_STEP] = step.real, step.imag
        rows[:, instancing.Z_STEP] = z - motion.previous_z[indices]
        rows[:, instancing.YAW] = np.arctan2(-facing.real, facing.imag)
        rows[:, instancing.YAW_STEP] = np.arctan2(turn.imag, turn.real)

    def _show_rising(
        self, rows: gpu.Array, xy: Points, since_birth: Floats, height: Floats
    ) -> None:
        """On a slab an enemy grows instead, or its legs would hang into the room below."""
        floors, rising = self._world.space.floors, np.maximum(1 - since_birth / _RISE_TIME, 0)
        is_on_slab = floors.is_on_slab.take(floors.nodes_at(xy, rows[:, instancing.Z]), mode="clip")
        depth = rising * height * ~is_on_slab
        rows[:, instancing.Z] -= depth * rising
        rows[:, instancing.Z_STEP] += depth * (2 * TICK / _RISE_TIME * self._world.playing)
        rows[:, instancing.SCALE] *= 1 - rising * rising * is_on_slab
        rows[:, instancing.GLOW] *= 1 + 2 * rising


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
