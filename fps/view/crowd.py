"""Draws the enemies: a draw for each kind's near model and its far one, posed from the state."""

import math

import numpy as np

from fps.content.assets import model_names
from fps.content.level import named_kinds
from fps.core.geometry import Flags, Floats, Points, Vector, lifted, units
from fps.core.units import TICK, ticks
from fps.sim.model.events import EnemyKilled
from fps.sim.world import World
from fps.view import gpu, instances, poses
from fps.view.assets import Model, load_model
from fps.view.atlas import Picture
from fps.view.camera import Eye
from fps.view.fallen import Fallen
from fps.view.instances import Instances
from fps.view.sprites import Form, Style

_SHADOW = Style(Picture.GLOW, (0.0, 0.0, 0.0), 0.85, (2.6, 2.6), 1e4, Form.DECAL)
_SPARK = Style(Picture.GLOW, (1.5, 0.75, 0.15), 0.3, (0.016, 0.016), 1e4)
_SPARK_RANGE = 12.0
_MOST_SHADOWS = 96
_SIZE_FOR_RANGE = 0.73  # so that a walker changes model at the fine range, and a taller enemy later
_RISE_TIME = 0.45  # of a newcomer, out of the ground
_FLASH_TIME = 0.1


class Crowd:
    def __init__(self, parent: gpu.Node, world: World, fine_range: float) -> None:
        self._parent, self._fine_range = parent, fine_range
        self._kinds: dict[int, list[Instances]] = {}
        self.reset(world)

    def reset(self, world: World) -> None:
        self._world, self._enemies = world, world.enemies
        enemies = world.enemies
        # A boss's model is large, so it is loaded only for a level that names it, or on sight.
        named = {kind for _, kind, _ in named_kinds(world.level, world.tuning)}
        for kind, name in enumerate(enemies.kinds):
            if name in named or not enemies.specs[kind].boss:
                self._load(kind)
        self._ids = enemies.id
        self.fallen, self.crumbled = Fallen(), False
        self._from = self._to = self._at = enemies.at.copy()
        self._z_from = self._z_to = self._z = enemies.z.copy()
        self._facing = enemies.facing.copy()
        self._stride = enemies.id * 0.37  # walk cycles completed

    def after_tick(self) -> None:
        """Note where everyone has got to, so that frames can show the way between two ticks."""
        self._follow_rows()
        enemies = self._enemies
        self._from, self._to = self._to, enemies.at.copy()
        self._z_from, self._z_to = self._z_to, enemies.z.copy()
        strides = np.array([spec.stride for spec in enemies.specs])[enemies.kind]
        self._stride = self._stride + np.abs(self._to - self._from) / strides

    def hear(self, event: EnemyKilled, floor: float, time: float) -> None:
        facing = self._facing[self._ids == event.id]
        yaw = float(np.angle(facing[0] * -1j)) if len(facing) else 0.0
        self.fallen.add(self._enemies.kinds.index(event.kind), event.pos, yaw, floor, time)

    def crumble(self, eye: Eye, time: float) -> None:
        """The level is won: those nearest are seen to come apart, and the rest are simply gone."""
        enemies, clip = self._enemies, self._world.terrain.clip
        for row in np.abs(enemies.at - eye.at).argsort()[::-1].tolist():
            floor = clip.floor_at(complex(enemies.at[row]))
            self.hear(EnemyKilled(*enemies.identity(row)), floor, time)
        self.crumbled = True

    def position(self, row: int) -> Vector:
        return lifted(self._at[row], self._z[row])

    def draw(
        self, eye: Eye, tick: int, share: float, elapsed: float, time: float, flashes: bool
    ) -> gpu.Array:
        """Show the crowd a share of the way to a tick, and return its shadows and sparks."""
        self._follow_rows()
        enemies, now = self._enemies, tick - 1 + share
        self._at = self._from + (self._to - self._from) * share
        self._z = self._z_from + (self._z_to - self._z_from) * share
        turned = self._facing + (enemies.facing - self._facing) * (1 - math.exp(-16 * elapsed))
        self._facing = np.where(np.abs(turned) > 0.5, units(turned), enemies.facing)
        seen = eye.may_see(self._at, enemies.bound + 0.5, self._z + enemies.height * 1.3)
        seen &= not self.crumbled
        gaps = np.abs(self._at - eye.at)
        present = set(enemies.kind[seen].tolist())
        for kind in present - self._kinds.keys():
            self._load(kind)
        for kind, draws in self._kinds.items():
            dead = self.fallen.rows(kind, draws[0].model, enemies.specs[kind].height, time)
            if kind not in present:
                for draw, rows in zip(draws, (dead, dead[:0]), strict=False):
                    draw.show(rows)
                continue
            mine = seen & (enemies.kind == kind)
            far = (gaps > self._fine_range * _SIZE_FOR_RANGE * np.sqrt(enemies.height)) & (
                len(draws) > 1
            )
            for draw, who, more in zip(
                draws, (mine & ~far, mine & far), (dead, dead[:0]), strict=False
            ):
                rows = self._rows(who, kind, draw.model, now, share)
                rows[:, instances.HIT] *= flashes
                draw.show(np.concatenate([rows, more]))
        near = np.flatnonzero(seen)
        near = near[gaps[near].argsort()[:_MOST_SHADOWS]]
        routes = self._world.terrain.pursuit
        cells = routes.cells(self._at[near])
        near, cells = (part[routes.open[cells] | ~enemies.flies[near]] for part in (near, cells))
        ground = np.where(enemies.flies[near], routes.floors[cells], self._z[near])
        feet = np.column_stack([self._at.real[near], self._at.imag[near], ground + 0.05])
        sprites = _SHADOW.rows(feet, (0, 0, 1), scale=enemies.radius[near]) if len(near) else _NONE
        return np.concatenate([sprites, self._cores(seen, gaps)]) if enemies.flyers else sprites

    def _cores(self, seen: Flags, gaps: Floats) -> gpu.Array:
        """A far flyer's core is a spark of about the same size at any distance."""
        enemies = self._enemies
        who = np.flatnonzero(seen & enemies.flies & ~enemies.is_boss & (gaps > _SPARK_RANGE))[
            :_MOST_SHADOWS
        ]
        at = self._at[who] + self._facing[who] * 0.6
        spots = np.column_stack([at.real, at.imag, self._z[who] + enemies.height[who] / 2])
        return _SPARK.rows(spots, scale=gaps[who])

    def _load(self, kind: int) -> None:
        if kind not in self._kinds:
            self._kinds[kind] = _draws(self._parent, self._enemies.specs[kind].model)

    def _follow_rows(self) -> None:
        """Line the view's own columns up with the simulation's, after a birth or a death."""
        enemies = self._enemies
        if enemies.id is self._ids:
            return
        old = np.isin(self._ids, enemies.id)
        new = slice(np.count_nonzero(old), None)  # newcomers always go at the end

        def carried(mine: gpu.Array, fresh: gpu.Array) -> gpu.Array:
            return np.concatenate([mine[old], fresh[new]])

        self._from, self._to = carried(self._from, enemies.at), carried(self._to, enemies.at)
        self._z_from, self._z_to = carried(self._z_from, enemies.z), carried(self._z_to, enemies.z)
        self._facing = carried(self._facing, enemies.facing)
        self._stride = carried(self._stride, enemies.id * 0.37)
        self._ids = enemies.id

    def _rows(self, who: Flags, kind: int, model: Model, now: float, share: float) -> gpu.Array:
        enemies = self._enemies
        rows = instances.blank(int(who.sum()))
        if not len(rows):
            return rows
        spec = enemies.specs[kind]

        def since(moments: gpu.Array) -> Floats:
            return np.where(moments[who] > 0, (now - moments[who]) * TICK, 1e6)

        struck, hurt = since(enemies.strike_from), np.maximum(since(enemies.hurt_at), 0)
        winding = np.clip(1 + struck / max(ticks(spec.windup) * TICK, TICK), 0, 1) * (struck < 0)
        rising = np.clip(1 - since(enemies.born_at) / _RISE_TIME, 0, 1)
        at: Points = self._at[who]
        rows[:, instances.X], rows[:, instances.Y] = at.real, at.imag
        rows[:, instances.Z] = self._z[who] - rising**2 * spec.height
        rows[:, instances.YAW] = np.angle(self._facing[who] * -1j)
        rows[:, instances.HIT] = np.maximum(1 - hurt / _FLASH_TIME, 0) * (
            0.12 if spec.boss else 0.55
        )
        rows[:, instances.GLOW] *= 1 + 2.5 * winding + 2 * rising
        rows[:, instances.RIM] = 1 + 6 * winding
        step = np.abs(self._to[who] - self._from[who])
        cycle = self._stride[who] - step / spec.stride * (1 - share)
        moving = step > (spec.speed * 0.5 if spec.flight else 0.2) * TICK
        hurt = hurt + 1e6 * bool(spec.boss)  # or under fire it would do nothing but flinch
        poses.move(rows, model, np.where(moving, cycle, np.nan), now, winding, struck, hurt)
        if spec.flight:
            nose = np.arctan2(enemies.rise[who], np.abs(enemies.velocity[who]) + 3)
            rows[:, instances.TILT] = nose * (1.1 if spec.flight.dive_speed else 0.3)
            warned = [
                flight.id for flight in self._world.state.flights if flight.mode in ("aim", "dive")
            ]
            if warned:
                ablaze = np.isin(enemies.id[who], warned)
                rows[ablaze, instances.GLOW], rows[ablaze, instances.RIM] = 9, 14
        for index, enemy_id in enumerate(enemies.id[who].tolist() if spec.boss else ()):
            poses.duel(rows[index : index + 1], model, self._world.state.duel(enemy_id), spec, now)
        return rows


_NONE = _SHADOW.rows((0, 0, 0))[:0]


def _draws(parent: gpu.Node, model: str) -> list[Instances]:
    names = [name for name in (model, f"{model}_far") if name in model_names()]
    draws = [
        Instances(parent, load_model(name), "STONE" if name == model else "PLAIN") for name in names
    ]
    for draw in draws:
        draw.node.set_bin("solid", 0)
    return draws
