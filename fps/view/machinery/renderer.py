"""Draws a level's machinery. A device is posed only when it has changed and may be in view."""

from collections import defaultdict

import numpy as np

from fps.sim.world import World
from fps.view.camera import PlayerCamera
from fps.view.machinery.build import build_devices
from fps.view.machinery.device import Moment
from fps.view.machinery.lamps import LampDevice
from fps.view.machinery.mover_motion import MoverMotion
from fps.view.machinery.pools import PoolDevice, PoolOptics
from fps.view.materials.surfaces import Surfaces
from fps.view.render import gpu, instancing
from fps.view.render.instancing import InstanceBatch
from fps.view.render.models import load_model
from fps.view.render.sprites import LIFE, NO_SPRITES, SpritePool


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
        self._at, (self._radii, self._bottoms, self._tops) = bounds[0], bounds[1:].real.copy()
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

    def draw(self, world: World, camera: PlayerCamera, alpha: float) -> dict[int, float]:
        """Return the last frame's top of each mover that has moved since."""
        if not self.devices:
            return {}
        alpha = alpha if world.playing else 1.0
        moved = self.motion.interpolate(alpha)
        self._notice_changes(world, moved)
        visible = camera.may_see(self._at, self._radii, self._tops, self._bottoms)
        to_pose = (self._stale & visible).nonzero()[0].tolist()
        to_toggle = (visible != self._visible).nonzero()[0].tolist()
        moment = Moment(world, world.state.tick - 1 + alpha, self.motion.tops)
        for index in to_pose:
            self._stale[index] = self.devices[index].pose(moment)
        for index in to_toggle:
            if node := self.devices[index].node:
                gpu.set_visible(node, visible[index])
        if to_pose or to_toggle:
            self._visible = visible
            shown = visible[self._row_owners] & (self._rows[:, instancing.SCALE] > 0)
            self._batch.set_rows(self._rows[shown], self._draw_ids[shown])
            glowing = visible[self._sprite_owners] & (self._sprites[:, LIFE] > 0)
            self._pool.set_rows(self._sprites[glowing])
        if self._optics:
            self._optics.draw(world, camera.pos)
        return moved

    def _notice_changes(self, world: World, moved: dict[int, float]) -> None:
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
        for mover in moved:
            self._stale[self._by_mover[mover]] = True

    def _gather(self, column: str, empty: gpu.Array) -> tuple[gpu.Array, gpu.Array]:
        """Join one array of every device, and give each a view of its own rows of the result."""
        parts = [getattr(device, column) for device in self.devices]
        joined, counts = np.concatenate([empty, *parts]), [len(part) for part in parts]
        for device, view in zip(
            self.devices, np.split(joined, np.cumsum(counts, dtype=int)), strict=False
        ):
            setattr(device, column, view)
        return joined, np.arange(len(parts)).repeat(counts)
