"""The light volume that the shaders read, kept in step with a game's lights and movers."""

import time
from typing import Any, NamedTuple, cast

import numpy as np
from panda3d import core

from fps.content.schema.acts import Act
from fps.sim.world import World
from fps.view.light.baker import LightBaker
from fps.view.light.diffusion import Job, finish
from fps.view.light.scenery import FixedScenery, Switches, read_switches
from fps.view.render import gpu

_FRAME_SHARE = 0.12  # of a frame's time that may go on baking
_LEAST_BUDGET = 0.002  # seconds


class _KeptLight(NamedTuple):
    switches: Switches  # of the game at that moment
    baker: LightBaker
    was_finished: bool  # or else its light was still following a door


class LightVolume:
    """One volume serves level after level, so that a reload bakes only what was edited."""

    def __init__(self) -> None:
        self._light, self._flow = core.Texture("light volume"), core.Texture("light flow")
        self._baker: LightBaker | None = None
        self._switches: Switches | None = None  # that are shown, or else being baked
        self._job: Job[None] | None = None
        self._kept: _KeptLight | None = None

    def set_level(self, world: World, act: Act) -> dict[str, object]:
        """Bake a level, and return the inputs that lighting.glsl needs."""
        self.scenery = FixedScenery(world, act)
        grid = self.scenery.grid
        if self._baker is None or self._baker.grid != grid:
            self._baker = LightBaker(grid)
        self._switches = self._kept = None
        self.catch_up(world)
        return {
            "light_volume": self._light,
            "light_flow": self._flow,
            "volume_corner": core.Vec3(*grid.corner),
            "volume_layer": grid.layer_height,
            "volume_scale": core.Vec3(*1 / (grid.voxel_size * grid.shape[::-1])),
        }

    @property
    def sky_shares(self) -> gpu.Array:
        assert self._baker
        return self._baker.sky_shares

    def keep(self, world: World) -> None:
        """Keep the light that is shown, so that a load of this moment need not bake it."""
        assert self._baker
        switches = read_switches(world)
        is_finished = self._job is None and switches == self._switches
        self._kept = _KeptLight(switches, self._baker.copy(), is_finished)

    def catch_up(self, world: World) -> None:
        """Show a game's light at once, as after a load."""
        kept, switches = self._kept, read_switches(world)
        if self._job is None and switches == self._switches:
            return
        if kept and kept.switches == switches:
            self._baker, self._job = kept.baker.copy(), None
            self._switches = switches if kept.was_finished else None
            self._show_baked()
            return
        self._start_job(world)
        if self._job:
            finish(self._job)
            self._job = None
        self.keep(world)

    def update(self, world: World, elapsed: float) -> None:
        """Give part of a frame to baking, if a light or a mover has changed."""
        if self._job is None:
            self._start_job(world)
        if self._job is None:
            return
        deadline = time.perf_counter() + max(elapsed * _FRAME_SHARE, _LEAST_BUDGET)
        for _ in self._job:
            if time.perf_counter() > deadline:
                return
        self._job = None

    def _start_job(self, world: World) -> None:
        switches = read_switches(world)
        if switches != self._switches:
            self._switches, self._job = switches, self._bake(world, switches)

    def _bake(self, world: World, switches: Switches) -> Job[None]:
        assert self._baker
        yield from self._baker.bake(self.scenery.with_movers(world, switches))
        self._show_baked()

    def _show_baked(self) -> None:
        assert self._baker
        _upload(self._light, self._baker.light)
        _upload(self._flow, self._baker.flow)


def _upload(texture: core.Texture, image: gpu.Array) -> None:
    layers, rows, columns, _ = image.shape
    if (columns, rows, layers) != (texture.x_size, texture.y_size, texture.z_size):
        texture.setup_3d_texture(columns, rows, layers, texture.T_unsigned_byte, texture.F_rgba8)
        texture.set_auto_texture_scale(core.ATS_none)
        texture.set_minfilter(core.SamplerState.FT_linear)
        texture.set_magfilter(core.SamplerState.FT_linear)
        texture.wrap_u = texture.wrap_v = texture.wrap_w = core.SamplerState.WM_clamp
    np.frombuffer(cast(Any, texture.modify_ram_image()), np.uint8)[:] = image.ravel()
