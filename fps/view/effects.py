"""What events look like: flashes, tracers, sparks, decals, blood and rubble."""

import math

import numpy as np
from panda3d.core import Vec3

from fps.core.geometry import UP, Vector, along, between, direction, lifted, plan
from fps.sim.model import events
from fps.sim.world import World
from fps.view import gpu
from fps.view.atlas import Picture
from fps.view.rubble import Rubble
from fps.view.sprites import Form, Sprites, Style
from fps.view.things import CRYSTAL_HEIGHT, LIGHTING_TIME

_FLASH = Style(Picture.FLASH, (1.5, 0.85, 0.3), size=(0.2, 0.27), life=0.05)
_TRACER = Style(Picture.BEAM, (0.12, 0.6, 0.52), size=(0.014, 0.006), life=0.08, form=Form.BEAM)
_SPARK = Style(Picture.BEAM, (1.6, 0.95, 0.35), 0, (0.013, 0.006), 0.32, Form.STREAK, gravity=11)
_GLINT = Style(Picture.FLASH, (1.3, 0.75, 0.3), size=(0.16, 0.3), life=0.07)
_DUST = Style(Picture.SMOKE, (0.17, 0.155, 0.145), 0.42, (0.1, 0.42), 0.6, drag=3)
_HOLE = Style(Picture.HOLE, (0.3, 0.28, 0.26), 0.92, (0.1, 0.1), 90, Form.DECAL)
_BLOOD = Style(Picture.CHIP, (1.0, 0.3, 0.03), 0.9, (0.05, 0.015), 0.55, gravity=13)
_SPURT = Style(Picture.SMOKE, (0.85, 0.22, 0.02), 0.35, (0.12, 0.4), 0.2, drag=4)
_POOL = Style(Picture.SPLAT, (0.55, 0.1, 0.01), 0.75, (0.9, 1.05), 9, Form.DECAL)
_BLAST = Style(Picture.GLOW, (1.1, 0.42, 0.08), size=(1.6, 3.0), life=0.2)
_SMOKE = Style(Picture.SMOKE, (0.07, 0.06, 0.06), 0.4, (0.35, 1.0), 0.9, drag=2.5)
_SHOCK = Style(Picture.RING, (0.9, 0.4, 0.1), size=(0.4, 3.4), life=0.35, form=Form.DECAL)
_MOTE = Style(Picture.GLOW, (0.2, 1.1, 0.95), size=(0.1, 0.02), life=1.2, drag=1.5)
_WAVE = Style(Picture.RING, (0.15, 0.9, 0.8), size=(0.5, 22), life=1.3, form=Form.DECAL)
_FLAME = Style(Picture.SMOKE, (0.9, 0.3, 0.04), 0.1, (0.22, 0.05), 0.6)
_HEALING = Style(Picture.GLOW, (1.2, 0.25, 0.22), size=(0.1, 0.02), life=1.2, drag=1.5)
_GOLD = Style(Picture.GLOW, (1.2, 0.85, 0.25), size=(0.1, 0.02), life=1.2, drag=1.5)
_TRAIL = Style(Picture.GLOW, (0.1, 0.55, 0.5), size=(0.16, 0.04), life=0.35)
_FIREBALL = Style(Picture.SMOKE, (1.3, 0.5, 0.1), 0.25, (0.7, 1.7), 0.35, drag=6)
_SOOT = Style(Picture.SMOKE, (0.07, 0.06, 0.06), 0.45, (0.7, 1.8), 1.2, drag=2.5)
_SCORCH = Style(Picture.SMOKE, (0.0, 0.0, 0.0), 0.8, (1.6, 1.6), 30, Form.DECAL)
_FLASH_LIGHT = Vec3(15, 8.5, 3.5)


class Effects:
    def __init__(self, parent: gpu.Node) -> None:
        self._rng = np.random.default_rng()  # the view's own: it must not touch the game's streams
        self.decals = Sprites(parent, "decals", 192, order=0)
        self.particles = Sprites(parent, "particles", 640, order=3)
        self._rubble = Rubble(parent, self._rng)
        self._shots: list[events.Shot] = []
        self._time = 0.0
        self._flashed = -1.0
        self._blast: tuple[Vector, float] = (UP, -9.0)

    def clear(self) -> None:
        for pool in (self.decals, self.particles, self._rubble, self._shots):
            pool.clear()

    def hear(self, event: events.Event, world: World, time: float) -> None:
        self._time = time
        match event:
            case events.Shot():
                self._shots, self._flashed = [event], time
                for trace in event.traces:
                    if trace.hit == "surface":
                        self._mark(trace, 6 if len(event.traces) == 1 else 2)
            case events.Attack(pos=pos):
                back = between(pos, world.eye)
                self._spray(_BLOOD, pos, 14 if event.weak_point else 8, along(UP, back, 1.6), 1.7)
                self._spray(_SPURT, along(pos, back, 0.15), 2, back, 0.7)
                self._spray(_GLINT, along(pos, back, 0.2), 1)
            case events.EnemyKilled(kind=kind, pos=pos):
                self._burst(world, kind, pos)
            case events.Strike(kind=kind, pos=pos) if world.tuning.enemies[kind].knockback:
                self._lay(self.particles, _SHOCK, pos)
                self._spray(_DUST, pos, 12, UP, 4.0)
            case events.SpawnRound(pos=pos):
                self._spray(_BLOOD, along(pos, UP, 2.2), 30, (0, 0, 6), 2.0)
                self._lay(self.particles, _SHOCK, pos)
            case events.Explosion(pos=pos, radius=radius):
                self._explode(world, pos, radius)
            case events.ItemUsed() | events.KitFitted() | events.LevelUp():
                healing = isinstance(event, events.ItemUsed) and event.health
                shielding = isinstance(event, events.ItemUsed) and event.shield
                self._swirl(world, _HEALING if healing else _MOTE if shielding else _GOLD)
            case events.Ablaze():
                ahead = along(world.eye, direction(world.player.yaw, -38), 1.0)
                self._spray(_FLAME, ahead, 14, UP, 0.6)
            case events.PickObject() | events.PickTotem() | events.Resurrection():
                self._spray(_MOTE, along(world.player.pos, UP, 0.8), 50, UP, 2.2)
                self._lay(self.particles, _WAVE, world.player.pos)
            case events.Win() if world.terrain.monument:
                self._time += LIGHTING_TIME
                self._spray(_MOTE, along(world.terrain.monument, UP, CRYSTAL_HEIGHT), 200, UP, 6)
                self._lay(self.particles, _WAVE, world.terrain.monument)

    def draw(
        self, root: gpu.Node, muzzle: Vector, elapsed: float, time: float, flashes: bool
    ) -> None:
        """A flash and its tracers are made here, when the barrel's place in this frame is known."""
        self._time = self._flashed
        for shot in self._shots:
            if flashes:
                self._spray(_FLASH, muzzle, 1)
            if not shot.traces:
                continue
            ends = np.array([trace.end for trace in shot.traces]) - muzzle
            ends *= np.minimum(60 / (np.linalg.norm(ends, axis=1, keepdims=True) + 1e-6), 1)
            self.particles.add(_TRACER.rows(muzzle, ends, self._flashed))
        self._shots = []
        blast = 22 * math.exp(-9 * (time - self._blast[1]))
        glare, source = max(
            (math.exp(-35 * (time - self._flashed)), muzzle), (blast, self._blast[0])
        )
        root.set_shader_inputs(flash_at=Vec3(*source), flash=_FLASH_LIGHT * (glare * flashes))
        self._rubble.draw(elapsed)
        self.decals.upload()
        self.particles.upload()

    def trail(self, world: World, time: float) -> None:
        for shot in world.state.projectiles:
            if math.dist(shot.pos, world.eye) > 1.5:
                self.particles.add(_TRAIL.rows(shot.pos, birth=time))

    def _explode(self, world: World, at: Vector, radius: float) -> None:
        self._blast = along(at, UP, 1.0), self._time
        self._spray(_SOOT, at, 9, (0, 0, 1.5), radius * 0.45)
        self._spray(_FIREBALL, at, 12, UP, radius * 0.9)
        self._spray(_SPARK, at, 40, (0, 0, 4), radius * 1.8)
        clip = world.terrain.clip
        if clip.inside(plan(at)) and at[2] - (floor := clip.floor_at(plan(at))) < 1.5:
            self._lay(self.particles, _SHOCK, lifted(plan(at), floor))
            self._lay(self.decals, _SCORCH, lifted(plan(at), floor))

    def _swirl(self, world: World, style: Style) -> None:
        """Motes that rise round the player, mostly where they can be seen."""
        turns = self._rng.normal(world.player.yaw, 45, 36)
        ring = [along(world.eye, direction(yaw, self._rng.uniform(-40, -10)), 1.5) for yaw in turns]
        rise = self._rng.normal((0, 0, 1.6), 0.3, (len(ring), 3))
        self.particles.add(
            style.rows(ring, rise, self._time, self._rng.uniform(0.35, 0.7, len(ring)))
        )

    def _mark(self, trace: events.Trace, sparks: int) -> None:
        at = along(trace.end, trace.normal, 0.012)
        self.decals.add(_HOLE.rows(at, trace.normal, self._time, turn=self._rng.uniform(0, 6.3)))
        out = along(at, trace.normal, 0.08)
        self._spray(_SPARK, out, sparks, along((0, 0, 1), trace.normal, 3), 2.0)
        self._spray(_DUST, out, 1, trace.normal, 0.2)
        self._spray(_GLINT, out, 1)

    def _burst(self, world: World, kind: str, feet: Vector) -> None:
        spec = world.tuning.enemies[kind]
        middle = along(feet, UP, spec.height * 0.55)
        push = along((0, 0, 0), between(world.player.pos, feet), 2.5)
        self._rubble.burst(feet, spec.radius, spec.height, push)
        self._spray(_SMOKE, middle, 4, UP, 1.2)
        self._spray(_BLOOD, middle, 22, (0, 0, 3), 2.6)
        self._spray(_BLAST, middle, 1)
        self._lay(self.decals, _POOL, feet)

    def _spray(
        self, style: Style, at: Vector, count: int, motion: Vector = (0, 0, 0), scatter: float = 0.0
    ) -> None:
        rng = self._rng
        velocity = rng.normal(motion, scatter, (count, 3))
        scale, turn = rng.uniform(0.7, 1.3, count), rng.uniform(0, math.tau, count)
        self.particles.add(style.rows(at, velocity, self._time, scale, turn))

    def _lay(self, pool: Sprites, style: Style, feet: Vector) -> None:
        turn = self._rng.uniform(0, math.tau)
        pool.add(style.rows(along(feet, UP, 0.045), UP, self._time, turn=turn))
