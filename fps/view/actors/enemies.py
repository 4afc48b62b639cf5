"""Draws the enemies: three draws for each kind, from its finest model to its lightest."""

import math

import numpy as np

from fps.content.assets.catalogue import model_names
from fps.content.schema.level import named_kinds
from fps.content.schema.tuning import Enemy
from fps.core.geometry import UP, Floats, Ints, Vector, lifted
from fps.core.units import TICK, ticks
from fps.sim.state.events import EnemyKilled
from fps.sim.world import World
from fps.view.actors import enemy_animation
from fps.view.actors.corpses import CorpseList
from fps.view.actors.interpolation import EnemyInterpolator
from fps.view.camera import Eye
from fps.view.render import gpu, instancing
from fps.view.render.instancing import InstanceBatch
from fps.view.render.lod import simplify_model
from fps.view.render.models import load_model
from fps.view.render.sprite_atlas import Picture
from fps.view.render.sprites import SpriteKind, SpriteStyle

_SHADOW = SpriteStyle(Picture.GLOW, (0.0, 0.0, 0.0), 0.85, (2.6, 2.6), 1e4, SpriteKind.DECAL)
_SPARK = SpriteStyle(Picture.GLOW, (1.5, 0.75, 0.15), 0.3, (0.016, 0.016), 1e4)
_SPARK_RANGE = 12.0
_MAX_SHADOWS = 96
_LOD_RANGE_SCALE = (
    0.73  # so that a walker changes model at the fine range, and a taller enemy later
)
_RISE_TIME = 0.45  # of a newcomer, out of the ground
_FLASH_TIME = 0.1
# An enemy has a lighter model beyond so many fine ranges, or behind so many others for each metre
# of that range.
_LOD_STEPS = (1.0, 0.6), (3.0, 3.5)


class EnemyRenderer:
    def __init__(self, parent: gpu.Node, world: World, fine_range: float) -> None:
        self._batch, self._fine_range = InstanceBatch(parent, "crowd"), fine_range
        kinds = len(world.enemies.kinds)
        self._first_draw = np.full(kinds, -1)  # each kind's near draw; two more follow
        self._clips = enemy_animation.clip_table([])  # of each draw
        self.reset(world)

    def reset(self, world: World) -> None:
        self._world, self._enemies = world, world.enemies
        enemies = world.enemies
        self._kind_constants = np.array(
            [_drawing_constants(spec, self._fine_range) for spec in enemies.specs]
        )
        # A boss's model is large, so it is loaded only for a level that names it, or on sight.
        named = {kind for _, kind, _ in named_kinds(world.level, world.tuning)}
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
        self._load_kind(kind := self._enemies.kinds.index(event.kind))
        self.corpses.add(kind, event.pos, yaw, floor, time)

    def crumble_all(self, eye: Eye, time: float) -> None:
        """The level is won: those nearest are seen to come apart, and the rest are simply gone."""
        enemies, clip = self._enemies, self._world.terrain.clip
        for row in np.abs(enemies.at - eye.at).argsort()[::-1].tolist():
            floor = clip.floor_at(complex(enemies.at[row]))
            self.on_enemy_killed(EnemyKilled(*enemies.identity(row)), floor, time)
        self.has_crumbled = True

    def position(self, row: int) -> Vector:
        return lifted(self._motion.xy[row], self._motion.z[row])

    def draw(
        self, eye: Eye, tick: int, share: float, elapsed: float, time: float, flashes: bool
    ) -> list[gpu.Array]:
        """Show the crowd a share of the way to a tick, and return its shadows and sparks."""
        enemies, tracks = self._enemies, self._motion
        tracks.interpolate(share, elapsed)
        seen = eye.may_see(tracks.xy, enemies.bound + 0.5, tracks.z + enemies.height * 1.3)
        who = seen.nonzero()[0][: 0 if self.has_crumbled else None]
        gaps = np.abs(tracks.xy[who] - eye.at)
        order = gaps.argsort()
        who, gaps = who[order], gaps[order]
        rows, which = self._pose(who, gaps, tick - 1 + share, share, flashes)
        sprites = self._shadows_and_sparks(
            rows[:_MAX_SHADOWS], who[:_MAX_SHADOWS], gaps[:_MAX_SHADOWS]
        )
        for kind in {body.kind for body in self.corpses.entries}:
            near = int(self._first_draw[kind])
            model, height = self._batch.draws[near].model, enemies.specs[kind].height
            dead = self.corpses.rows(kind, model, height, time)
            rows, which = (
                np.concatenate([rows, dead]),
                np.concatenate([which, np.full(len(dead), near)]),
            )
        self._batch.set_rows(rows, which)
        return sprites

    def _shadows_and_sparks(self, rows: gpu.Array, who: Ints, gaps: Floats) -> list[gpu.Array]:
        """Each has a shadow. A far flyer's core is a spark of about one size at any distance."""
        enemies, at, sprites = self._enemies, self._motion.xy[who], []
        feet, radius = rows[:, instancing.POSITION].copy(), enemies.radius[who]
        feet[:, 2] = self._motion.z[who] + 0.05
        if enemies.flyers and (flies := enemies.flies[who]).any():
            far = (flies & ~enemies.is_boss[who] & (gaps > _SPARK_RANGE)).nonzero()[0]
            nose = self._motion.facing[who[far]] * 0.6
            ahead = np.column_stack([nose.real, nose.imag, enemies.height[who[far]] / 2])
            sprites.append(_SPARK.rows(feet[far] + ahead, scale=gaps[far]))
            routes = self._world.terrain.pursuit
            cells = routes.cells(at[flies])
            feet[flies, 2] = routes.floors[cells] + 0.05
            radius[flies] *= routes.open[cells]
        return [*sprites, _SHADOW.rows(feet, UP, scale=radius)]

    def _load_kind(self, kind: int) -> None:
        if self._first_draw[kind] >= 0:
            return
        spec, troupe = self._enemies.specs[kind], self._batch
        near, name = load_model(spec.model), f"{spec.model}_far"
        far = load_model(name) if name in model_names() else near
        self._first_draw[kind] = troupe.add_model(near, "STONE")
        troupe.add_model(simplify_model(far, 0.01 * spec.height), "FLAT")
        troupe.add_model(
            simplify_model(far, min(0.45 * spec.radius + 0.08 * spec.height, 0.6)), "FLAT"
        )
        self._clips = enemy_animation.clip_table([draw.model for draw in troupe.draws])

    def _pose(
        self, who: Ints, gaps: Floats, now: float, share: float, flashes: bool
    ) -> tuple[gpu.Array, Ints]:
        """Return a row and a draw for each of these enemies, who come nearest first."""
        enemies, rows = self._enemies, instancing.default_rows(len(who))
        if not len(who):
            return rows, who
        kinds = enemies.kind[who]
        for kind in kinds[self._first_draw[kinds] < 0].tolist():
            self._load_kind(kind)
        height, windup, flash, flinches, least_step, fine_range, tilt = self._kind_constants[
            kinds
        ].T
        which = self._first_draw[kinds]
        for times, places in _LOD_STEPS:
            far, most = gaps > times * fine_range, round(places * self._fine_range)
            far[most:] |= flinches[most:] > 0  # a boss always has a place
            which += far
        moments = np.array([enemies.strike_from[who], enemies.hurt_at[who], enemies.born_at[who]])
        struck, hurt, born = np.where(moments > 0, (now - moments) * TICK, 1e6)
        hurt = np.maximum(hurt, 0)
        winding = np.maximum(1 + struck / windup, 0) * (struck < 0)
        rising = np.minimum(np.maximum(1 - born / _RISE_TIME, 0), 1)
        at, facing = self._motion.xy[who], self._motion.facing[who]
        rows[:, instancing.X], rows[:, instancing.Y] = at.real, at.imag
        rows[:, instancing.Z] = self._motion.z[who] - rising * rising * height
        rows[:, instancing.YAW] = np.arctan2(-facing.real, facing.imag)
        rows[:, instancing.HIT_FLASH] = np.maximum(1 - hurt / _FLASH_TIME, 0) * flash * flashes
        rows[:, instancing.GLOW] *= 1 + 2.5 * winding + 2 * rising
        rows[:, instancing.RIM] = 1 + 6 * winding
        step = self._motion.last_step[who]
        cycle = self._motion.walk_cycles[who] - step * (1 - share)
        enemy_animation.animate_enemies(
            rows,
            self._clips[which],
            step > least_step,
            cycle,
            now,
            winding,
            struck,
            hurt * flinches,
        )
        if enemies.flyers:
            nose = np.arctan2(enemies.rise[who], np.abs(enemies.velocity[who]) + 3)
            rows[:, instancing.TILT] = nose * tilt
        self._pose_divers_and_bosses(rows, who, which, now)
        return rows, which

    def _pose_divers_and_bosses(self, rows: gpu.Array, who: Ints, which: Ints, now: float) -> None:
        """A flyer blazes before it dives, and a boss has clips of its own."""
        state, enemies = self._world.state, self._enemies
        for flight in state.flights:
            if flight.mode in ("aim", "dive"):
                ablaze = enemies.id[who] == flight.id
                rows[ablaze, instancing.GLOW], rows[ablaze, instancing.RIM] = 9, 14
        for duel in state.duels:
            for index in (enemies.id[who] == duel.id).nonzero()[0].tolist():
                model = self._batch.draws[which[index]].model
                enemy_animation.animate_boss(
                    rows[index], model, duel, enemies.spec(who[index]), now
                )


def _drawing_constants(spec: Enemy, fine_range: float) -> tuple[float, ...]:
    """Return the figures of a kind that `_pose` unpacks."""
    return (
        spec.height,
        max(ticks(spec.windup), 1) * TICK,
        0.12 if spec.boss else 0.55,
        not spec.boss,  # under fire a boss would do nothing but flinch
        (spec.speed * 0.5 if spec.flight else 0.2) * TICK / spec.stride,
        fine_range * _LOD_RANGE_SCALE * math.sqrt(spec.height) * (2 if spec.boss else 1),
        0.0 if spec.flight is None else 1.1 if spec.flight.dive_speed else 0.3,
    )
