"""Draws the monument, spawners and props, with one draw call for each model and LOD."""

import math
from functools import lru_cache
from operator import attrgetter

import numpy as np

from fps.content.assets.catalogue import model_triangles
from fps.core.geometry import UP, Bools, Ints, Vector, along
from fps.core.units import TICK
from fps.sim.entities import boss_spawn, spawner
from fps.sim.world import World
from fps.view.camera import PlayerCamera
from fps.view.render import gpu, instancing
from fps.view.render.culling.cylinders import cylinders
from fps.view.render.instancing import InstanceBatch
from fps.view.render.lod import draws_worth_making, fewest_simplified, simplify_model
from fps.view.render.models import AnimationClip, load_model
from fps.view.render.sprites import NO_FADE, SpriteKind, SpriteStyle
from fps.view.render.textures.sprite_atlas import SpriteImage

LIGHTING_TIME = 1.4  # seconds from the win until the monument is lit, in time with its sound
CRYSTAL_HEIGHT, _UNLIT_HEIGHT = 7.5, 6.0  # metres
BEACON = SpriteStyle(
    SpriteImage.BEAM,
    (0.08, 0.62, 0.55),
    opacity=0.3,
    size=(0.6, 0.6),
    life=NO_FADE,
    kind=SpriteKind.BEAM,
)
_HALO = SpriteStyle(SpriteImage.GLOW, (0.04, 0.4, 0.36), size=(1.0, 1.0), life=NO_FADE)
_STAR = SpriteStyle(SpriteImage.STAR, (0.2, 0.9, 0.8), size=(1.0, 1.0), life=NO_FADE)
_SPAWNER_GLOW = SpriteStyle(SpriteImage.GLOW, (0.9, 0.3, 0.04), size=(1.0, 1.0), life=NO_FADE)
_GLOWS_KEPT = 256
_SPAWN_MOMENT = 0.65  # how far through its clip a spawner releases a round
_LOD_RANGES = 1.5, 3.5  # where each simpler model starts, in multiples of `fine_range`
_LOD_CELLS = 0.12, 0.32  # metres within which its vertices are merged
_ANIMATION_MARGIN = 2.0  # metres by which a clip may move parts outside the model's bounds


class PropRenderer:
    def __init__(self, parent: gpu.Node, world: World, fine_range: float) -> None:
        fixtures = world.terrain.fixtures  # the spawners, then the monument, then the props
        self._batch = batch = InstanceBatch(parent, "fixtures")
        self._rows = instancing.default_rows(len(fixtures))
        self._first_draw = np.zeros(len(fixtures), np.int64)  # each one's nearest LOD
        self._fewest_simplified = np.zeros(len(fixtures), np.int64)
        self._radii, tops = np.zeros((2, len(fixtures)))
        self._idle = np.zeros((3, len(fixtures)))  # first frame, frames, seconds
        self._can_move = np.zeros(len(fixtures), np.bool_)
        self._cannons: list[tuple[gpu.Array, AnimationClip]] = []
        for row, fixture in zip(self._rows, fixtures, strict=True):
            row[instancing.POSITION], row[instancing.YAW] = fixture.pos, math.radians(fixture.yaw)
        for ref in sorted(
            dict.fromkeys(one.model for one in fixtures), key=attrgetter("file.path")
        ):
            indices = np.flatnonzero([fixture.model == ref for fixture in fixtures])
            model, corners = load_model(ref), model_triangles(ref)
            self._first_draw[indices] = batch.add_model(model, "PER_PIXEL")
            for cell in _LOD_CELLS:
                batch.add_model(simplify_model(model, cell), "FLAT")
            self._fewest_simplified[indices] = fewest_simplified(model, fine_range)
            self._can_move[indices] = bool(model.clips)
            margin, idle = _ANIMATION_MARGIN * bool(model.clips), model.clip("idle")
            self._radii[indices] = np.hypot(corners[..., 0], corners[..., 1]).max() + margin
            tops[indices] = self._rows[indices, instancing.Z] + corners[..., 2].max() + margin
            seconds = idle.seconds if idle.frames > 1 else math.inf  # so that its rows never change
            self._idle[:, indices] = np.vstack([idle.first, idle.frames, seconds])
            if "shot" in model.clips:
                self._cannons.append((indices, model.clips["shot"]))
        for index, fixture in enumerate(fixtures):
            self._idle[2, index] = fixture.period or self._idle[2, index]
        self._lod_ranges = np.multiply(_LOD_RANGES, fine_range)
        self._phases = 0.37 * np.arange(len(fixtures))  # so that neighbours are out of step
        self._xy = (self._rows[:, instancing.X] + 1j * self._rows[:, instancing.Y]).astype(complex)
        self.bounds = cylinders(self._xy, self._radii, tops, self._rows[:, instancing.Z])
        self._idle_steps = self._idle[1] * TICK / self._idle[2]
        self._round_clip = load_model("spawner").clip("round")
        self._visible: Bools | None = None
        self.monument_brightness = 0.0  # from 0 to 1

    def draw(
        self,
        world: World,
        camera: PlayerCamera,
        visible: Bools,
        time: float,
        since_win: float | None,
    ) -> list[gpu.Array]:
        """Pose the props. Return the glow sprites of the spawners and the monument."""
        if is_culled_anew := visible is not self._visible:
            self._visible, self._draw_ids = visible, self._choose_draws(camera, visible)
            self._shows_motion = bool(np.count_nonzero(self._can_move & visible))
        if self._shows_motion:
            first, frames, seconds = self._idle
            instancing.set_looping_poses(self._rows, first, frames, time / seconds + self._phases)
            self._rows[:, instancing.BLEND_STEP] = self._idle_steps
            self._pose_cannons(world)
        sprites = self._pose_spawners(world) + self._pose_monument(world, time, since_win)
        if is_culled_anew or self._shows_motion:
            self._batch.set_rows(self._rows.compress(visible, axis=0), self._draw_ids)
        return sprites

    def _choose_draws(self, camera: PlayerCamera, visible: Bools) -> Ints:
        details = self._lod_ranges.searchsorted(np.abs(self._xy - camera.xy) - self._radii)
        return draws_worth_making(self._first_draw, details, self._fewest_simplified)[visible]

    def _play(
        self, rows: int | gpu.Array, clip: AnimationClip, progress: float, step: float
    ) -> None:
        """Pose some props in a clip that plays once. `step` is its progress in the latest tick."""
        self._rows[rows, instancing.POSE] = instancing.clip_pose(clip, progress)
        self._rows[rows, instancing.BLEND_STEP] = step * clip.frames

    def _pose_cannons(self, world: World) -> None:
        """A cannon recoils when it fires, and its glow returns as it cools."""
        seconds_left = (world.state.cannons_ready_at - world.state.tick) * TICK
        interval = world.tuning.rules.allies.cannon_interval
        cooled = 1 - max(seconds_left, 0) / interval
        for indices, shot in self._cannons:
            if (progress := cooled * interval / shot.seconds) < 1:
                self._play(indices, shot, progress, TICK / shot.seconds * world.playing)
            self._rows[indices, instancing.GLOW] = 3.5 if cooled == 1 else 0.8 * cooled

    def _pose_spawners(self, world: World) -> list[gpu.Array]:
        clip, sprites = self._round_clip, []
        for index, site in enumerate(world.terrain.spawners):
            progress = _round_progress(world, site.digit, clip.seconds)
            row = self._rows[index]
            heat = 0.0
            if progress < 1 and not spawner.is_idle(world, index + 1):
                heat = min(progress / _SPAWN_MOMENT, (1 - progress) / (1 - _SPAWN_MOMENT))
                self._play(index, clip, progress, TICK / clip.seconds * world.playing)
            row[instancing.GLOW] = 1.3 + 7 * heat
            sprites.append(_spawner_glow(site.pos, heat))
        return sprites

    def _pose_monument(self, world: World, time: float, since_win: float | None) -> list[gpu.Array]:
        monument = world.terrain.monument
        if monument is None:
            return []
        row = self._rows[index := len(world.terrain.spawners)]
        has_relics = world.player.relics >= world.relics_needed
        ready = has_relics and not boss_spawn.is_monument_sealed(world)
        power = 0.3 + 0.06 * math.sin(time * 4) if ready else 0.04 + 0.05 * world.player.relics
        self.monument_brightness = 0.0
        if since_win is not None:
            self.monument_brightness = min(since_win / LIGHTING_TIME, 1) ** 3
            power = 0.3 + 0.7 * self.monument_brightness
            light, lit = (load_model("monument").clip(name) for name in ("light", "lit"))
            if since_win < light.seconds:
                self._play(index, light, since_win / light.seconds, TICK / light.seconds)
            else:
                progress = (since_win - light.seconds) / lit.seconds
                row[instancing.POSE] = instancing.clip_pose(lit, progress, loops=True)
                row[instancing.BLEND_STEP] = instancing.clip_step(lit, lit.seconds)
        row[instancing.GLOW] = 0.25 + 4 * power
        risen = min((since_win or 0) / LIGHTING_TIME, 1) ** 2
        crystal = along(monument, UP, _UNLIT_HEIGHT + (CRYSTAL_HEIGHT - _UNLIT_HEIGHT) * risen)
        sprites = [_HALO.rows(crystal, scale=0.6 + 1.8 * power)]
        if ready or self.monument_brightness:
            sprites.append(BEACON.rows(crystal, (0, 0, 160), scale=1.3 * power))
        if self.monument_brightness:
            pulse = 3.6 + 0.3 * math.sin(time * 3)
            sprites.append(_STAR.rows(crystal, scale=self.monument_brightness * pulse))
        return sprites


@lru_cache(maxsize=_GLOWS_KEPT)
def _spawner_glow(foot: Vector, heat: float) -> gpu.Array:
    return _SPAWNER_GLOW.rows(along(foot, UP, 2.0), scale=1.1 + 3.2 * heat)


def _round_progress(world: World, digit: int, clip_seconds: float) -> float:
    """Return how far through its clip a spawner is: 1 or more if the clip is not playing."""
    first_round, interval = spawner.timing(world, digit)
    seconds_to_round = spawner.ticks_to_round(world, digit) * TICK
    warning = max(world.tuning.rules.spawner.warning, TICK)
    if seconds_to_round < warning:
        return (1 - seconds_to_round / warning) * _SPAWN_MOMENT
    if world.state.tick > first_round:
        return _SPAWN_MOMENT + (interval * TICK - seconds_to_round) / clip_seconds
    return 1.0
