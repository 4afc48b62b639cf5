"""Draws what stands in a level: the monument, spawners and props, with one draw for each model."""

import math

import numpy as np

from fps.content.assets.catalogue import model_triangles
from fps.core.geometry import UP, along
from fps.core.units import TICK
from fps.sim.entities import boss_spawn, spawner
from fps.sim.world import World
from fps.view.camera import Eye
from fps.view.render import gpu, instancing
from fps.view.render.instancing import InstanceBatch
from fps.view.render.lod import simplify_model
from fps.view.render.models import AnimationClip, load_model
from fps.view.render.sprite_atlas import Picture
from fps.view.render.sprites import NO_FADE, SpriteKind, SpriteStyle

LIGHTING_TIME = 1.4  # from the win to the monument's blaze, where its sound has its chord
CRYSTAL_HEIGHT, _UNLIT_HEIGHT = 7.5, 6.0
BEACON = SpriteStyle(Picture.BEAM, (0.08, 0.62, 0.55), 0.3, (0.6, 0.6), NO_FADE, SpriteKind.BEAM)
_HALO = SpriteStyle(Picture.GLOW, (0.04, 0.4, 0.36), 0.0, (1.0, 1.0), NO_FADE)
_STAR = SpriteStyle(Picture.STAR, (0.2, 0.9, 0.8), 0.0, (1.0, 1.0), NO_FADE)
_SPAWNER_GLOW = SpriteStyle(Picture.GLOW, (0.9, 0.3, 0.04), 0.0, (1.0, 1.0), NO_FADE)
_SPAWN_MOMENT = 0.65  # how far through its clip a spawner lets a round out
_LOD_RANGES, _LOD_CELLS = (
    (1.5, 3.5),
    (0.12, 0.32),
)  # so many fine ranges off, corners are joined in metres
_ANIMATION_MARGIN = 2.0  # metres by which a clip may carry a model's parts beyond it


class PropRenderer:
    def __init__(self, parent: gpu.Node, world: World, fine_range: float) -> None:
        fixtures = world.terrain.fixtures  # the spawners, then the monument, then the props
        self._batch = troupe = InstanceBatch(parent, "fixtures")
        self._rows = instancing.default_rows(len(fixtures))
        self._first_draw = np.zeros(
            len(fixtures), np.int64
        )  # each one's near draw; two more follow
        self._radii, self._tops = np.zeros((2, len(fixtures)))
        self._idle = np.zeros((3, len(fixtures)))  # first frame, frames, seconds
        self._cannons: list[tuple[gpu.Array, AnimationClip]] = []
        for row, fixture in zip(self._rows, fixtures, strict=True):
            row[instancing.POSITION], row[instancing.YAW] = fixture.pos, math.radians(fixture.yaw)
        for name in sorted({fixture.model for fixture in fixtures}):
            mine = np.flatnonzero([fixture.model == name for fixture in fixtures])
            model, corners = load_model(name), model_triangles(name)
            self._first_draw[mine] = troupe.add_model(model, "STONE")
            for cell in _LOD_CELLS:
                troupe.add_model(simplify_model(model, cell), "FLAT")
            swing, idle = _ANIMATION_MARGIN * bool(model.clips), model.clip("idle")
            self._radii[mine] = np.hypot(corners[..., 0], corners[..., 1]).max() + swing
            self._tops[mine] = self._rows[mine, instancing.Z] + corners[..., 2].max() + swing
            seconds = idle.seconds if idle.frames > 1 else math.inf  # so that its rows never change
            self._idle[:, mine] = np.vstack([idle.first, idle.frames, seconds])
            self._cannons += [(mine, model.clips["shot"])] if "shot" in model.clips else []
        self._lod_ranges = np.multiply(_LOD_RANGES, fine_range)
        self._phases = 0.37 * np.arange(len(fixtures))
        self._xy = (self._rows[:, instancing.X] + 1j * self._rows[:, instancing.Y]).astype(complex)
        self.monument_brightness = 0.0  # of the monument, from 0 to 1

    def draw(self, world: World, eye: Eye, time: float, since_win: float | None) -> list[gpu.Array]:
        """Return the sprites that go with them."""
        first, frames, seconds = self._idle
        instancing.set_looping_poses(self._rows, first, frames, time / seconds + self._phases)
        self._pose_cannons(world)
        sprites = self._pose_spawners(world) + self._pose_monument(world, time, since_win)
        seen = eye.may_see(self._xy, self._radii, self._tops)
        which = self._first_draw + self._lod_ranges.searchsorted(
            np.abs(self._xy - eye.at) - self._radii
        )
        self._batch.set_rows(self._rows[seen], which[seen])
        return sprites

    def _pose_cannons(self, world: World) -> None:
        """They recoil, and glow again as they cool."""
        left = (world.state.cannons_ready_at - world.state.tick) * TICK
        cooled = 1 - max(left, 0) / (interval := world.tuning.rules.allies.cannon_interval)
        for mine, shot in self._cannons:
            if (done := cooled * interval / shot.seconds) < 1:
                self._rows[mine, instancing.POSE] = instancing.clip_pose(shot, done)
            self._rows[mine, instancing.GLOW] = 3.5 if cooled == 1 else 0.8 * cooled

    def _pose_spawners(self, world: World) -> list[gpu.Array]:
        rules, clip = world.tuning.rules.spawner, load_model("spawner").clip("round")
        wait = spawner.ticks_to_round(world) * TICK
        swell = max(1 - wait / max(rules.warning, TICK), 0)
        since = rules.interval - wait if world.state.tick * TICK > rules.first_round else math.inf
        done = swell * _SPAWN_MOMENT if swell else _SPAWN_MOMENT + since / clip.seconds
        sprites = []
        for index, vent in enumerate(world.terrain.vents):
            row = self._rows[index]
            busy = done < 1 and not spawner.is_idle(world, index + 1)
            heat = min(done / _SPAWN_MOMENT, (1 - done) / (1 - _SPAWN_MOMENT)) if busy else 0.0
            if busy:
                row[instancing.POSE] = instancing.clip_pose(clip, done)
            row[instancing.GLOW] = 1.3 + 7 * heat
            sprites.append(_SPAWNER_GLOW.rows(along(vent.pos, UP, 2.0), scale=1.1 + 3.2 * heat))
        return sprites

    def _pose_monument(self, world: World, time: float, since_win: float | None) -> list[gpu.Array]:
        monument = world.terrain.monument
        if monument is None:
            return []
        row = self._rows[len(world.terrain.vents)]
        ready = world.player.relics >= world.tuning.rules.monument.relics and not boss_spawn.sealed(
            world
        )
        power = 0.3 + 0.06 * math.sin(time * 4) if ready else 0.04 + 0.05 * world.player.relics
        self.monument_brightness = (
            0.0 if since_win is None else min(since_win / LIGHTING_TIME, 1) ** 3
        )
        if since_win is not None:
            power = 0.3 + 0.7 * self.monument_brightness
            light, lit = (load_model("monument").clip(name) for name in ("light", "lit"))
            if since_win < light.seconds:
                row[instancing.POSE] = instancing.clip_pose(light, since_win / light.seconds)
            else:
                done = (since_win - light.seconds) / lit.seconds
                row[instancing.POSE] = instancing.clip_pose(lit, done, loops=True)
        row[instancing.GLOW] = 0.25 + 4 * power
        risen = min((since_win or 0) / LIGHTING_TIME, 1) ** 2
        crystal = along(monument, UP, _UNLIT_HEIGHT + (CRYSTAL_HEIGHT - _UNLIT_HEIGHT) * risen)
        sprites = [_HALO.rows(crystal, scale=0.6 + 1.8 * power)]
        if ready or self.monument_brightness:
            sprites.append(BEACON.rows(crystal, (0, 0, 160), scale=1.3 * power))
        if self.monument_brightness:
            sprites.append(
                _STAR.rows(
                    crystal, scale=self.monument_brightness * (3.6 + 0.3 * math.sin(time * 3))
                )
            )
        return sprites
