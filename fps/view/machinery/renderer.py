"""Draws a level's machinery. A device is posed only when it has changed and may be in view."""

from collections import defaultdict

import numpy as np

from fps.core.geometry import Bools, Vector
from fps.sim.world import World
from fps.view.machinery.build import build_devices
from fps.view.machinery.device import Device, Moment
from fps.view.machinery.lamps import LampDevice
from fps.view.machinery.mover_motion import MoverMotion, MoverMove
from fps.view.machinery.pools import PoolDevice, PoolOptics
from fps.view.materials.surfaces import Surfaces
from fps.view.render import gpu, instancing
from fps.view.render.culling.cylinders import cylinders
from fps.view.render.instancing import InstanceBatch
from fps.view.render.models import load_model
from fps.view.render.sprites import LIFE, NO_SPRITES, STEP, SpritePool


class MachineryRenderer:
    def __init__(self, parent: gpu.Node, surfaces: Surfaces, world: World) -> None:
        root = parent.attach_new_node("machinery")
        self.devices = devices = build_devices(root, surfaces, world)
        self._batch = InstanceBatch(root, "machinery")
        parts = [model for device in devices for model in device.models]
        draws = {
            name: self._batch.add_model(load_model(name), "PLAIN") for name in sorted(set(parts))
        }
        self._draw_ids = np.array([draws[name] for name in parts], np.intp)
        self._rows, self._row_owners = self._gather("rows", instancing.default_rows(0))
        self._sprites, self._sprite_owners = self._gather("sprites", NO_SPRITES)
        self._pool = SpritePool(root, "machinery glow", len(self._sprites) + 1, sort=2)
        bounds = np.array([device.bounds for device in devices], complex).reshape(-1, 4).T
        radii, bottoms, tops = bounds[1:].real
        self.bounds = cylinders(bounds[0], radii, tops, bottoms)
        self._by_entity = {device.entity.id: index for index, device in enumerate(devices)}
        self._by_mover: dict[int | None, list[int]] = defaultdict(list)
        for index, device in enumerate(devices):
            self._by_mover[device.mover].append(index)
        self._optics = None
        if any(isinstance(device, PoolDevice) for device in devices):
            lamps = [device for device in devices if isinstance(device, LampDevice)]
            self._optics = PoolOptics(root, world.terrain, lamps)
        self._visible = np.ones(len(devices), np.bool_)
        self.reset(world)

    def reset(self, world: World) -> None:
        self.motion = MoverMotion(world)
        self._fired = dict(world.state.machinery.fired)
        self._stale = np.ones(len(self.devices), np.bool_)
        self._has_steps = False
        self._sliding: list[tuple[Device, MoverMove]] = []
        self._was_reset = True

    def draw(self, world: World, eye: Vector, visible: Bools, elapsed: float) -> None:
        """Pose those of the `bounds` that are visible, `elapsed` seconds after the last time."""
        if not self.devices:
            return
        self._notice_changes(world)
        to_pose = self._stale & visible
        had_steps, self._has_steps = self._has_steps, bool(np.count_nonzero(to_pose))
        if had_steps or self._has_steps:
            earlier = self._rows.copy()
            self._pose(world, to_pose)
            # What was hidden may have been posed long ago.
            was_shown = self._visible[self._row_owners, None] & (not self._was_reset)
            instancing.set_steps(self._rows, np.where(was_shown, earlier, self._rows), elapsed)
            self._follow_moves(visible)
        if had_steps or self._has_steps or self._is_new(visible):
            self._show(visible)
        self._was_reset = False
        if self._optics:
            self._optics.draw(world, eye)

    def cull(self, world: World, visible: Bools) -> None:
        """Follow a turn of the camera between two calls of `draw`."""
        if self._is_new(visible):
            self._pose(world, self._stale & visible & ~self._visible)
            self._follow_moves(visible)
            self._show(visible)

    def slide(self, lag: float) -> None:
        """Call on every frame. A mover is a mesh of its own, which has no steps."""
        for device, move in self._sliding:
            device.slide(move.new - move.step * lag)

    def _is_new(self, visible: Bools) -> bool:
        return visible.tobytes() != self._visible.tobytes()

    def _pose(self, world: World, chosen: Bools) -> None:
        moment = Moment(world, world.state.tick, self.motion.tops)
        for index in chosen.nonzero()[0].tolist():
            device = self.devices[index]
            self._stale[index] = device.pose(moment)
            if device.mover is not None and device.mover not in self.motion.stepping:
                device.slide(moment.tops[device.mover])

    def _follow_moves(self, visible: Bools) -> None:
        self._sliding = [
            (self.devices[index], move)
            for move in self.motion.moves
            for index in self._by_mover[move.mover]
            if move.step and visible[index]
        ]
        for device, move in self._sliding:
            device.sprites[:, STEP] = 0, 0, move.step * (move.site.kind != "water")

    def _show(self, visible: Bools) -> None:
        for index in (visible != self._visible).nonzero()[0].tolist():
            if node := self.devices[index].node:
                gpu.set_visible(node, visible[index])
        self._visible = visible
        shown = visible[self._row_owners] & (self._rows[:, instancing.SCALE] > 0)
        self._batch.set_rows(self._rows.compress(shown, axis=0), self._draw_ids[shown])
        glowing = visible[self._sprite_owners] & (self._sprites[:, LIFE] > 0)
        self._pool.set_rows(self._sprites.compress(glowing, axis=0))

    def _notice_changes(self, world: World) -> None:
        machinery = world.state.machinery
        changed = [f"pad {throw.pad}" for throw in machinery.throws]
        if machinery.fired != self._fired:
            changed += [name for name, _ in machinery.fired.items() ^ self._fired.items()]
            self._fired = dict(machinery.fired)
            if self._optics:
                self._optics.reset()
        for name in changed:
            if name in self._by_entity:
                self._stale[self._by_entity[name]] = True
        for move in self.motion.moves:
            self._stale[self._by_mover[move.mover]] = True

    def _gather(self, column: str, empty: gpu.Array) -> tuple[gpu.Array, gpu.Array]:
        """Join one array of every device, and give each a view of its own rows of the result."""
        parts = [getattr(device, column) for device in self.devices]
        joined, counts = np.concatenate([empty, *parts]), [len(part) for part in parts]
        for device, view in zip(
            self.devices, np.split(joined, np.cumsum(counts, dtype=int)), strict=False
        ):
            setattr(device, column, view)
        return joined, np.arange(len(parts)).repeat(counts)
