"""What every piece of machinery has in common, as the renderer sees it."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from fps.content.levels.areas import area_centre
from fps.content.levels.mover_sites import MoverSite
from fps.content.levels.wiring import Entity
from fps.core.geometry import Vector
from fps.core.units import TICK
from fps.sim.world import World
from fps.view.render import gpu, instancing
from fps.view.render.models import load_model
from fps.view.render.sprites import NO_SPRITES


class Moment(NamedTuple):
    """The instant for which the devices are posed."""

    world: World
    tick: int
    tops: Sequence[float]  # of the movers, at that instant

    def seconds_since(self, tick: int) -> float:
        return max(self.tick - tick, 0) * TICK

    def seconds_since_fired(self, entity: Entity) -> float | None:
        fired_at = self.world.state.machinery.fired.get(entity.id)
        return None if fired_at is None else self.seconds_since(fired_at)


class Bounds(NamedTuple):
    """An upright cylinder that holds a device wherever it moves."""

    at: complex
    radius: float
    bottom: float
    top: float


class Device:
    """Its look is a function of the state alone, so it is right after a load or a rewind.

    The renderer replaces `rows` and `sprites` with views of its own arrays, so write into them.
    """

    def __init__(self, entity: Entity, bounds: Bounds, mover: int | None = None) -> None:
        self.entity, self.bounds = entity, bounds
        self.mover = mover  # the index of the one that it is, or that it rides
        self.node: gpu.Node | None = None  # a mesh of its own
        self.models: list[str] = []
        self.rows = instancing.default_rows(0)  # one for each model; one of no scale is not drawn
        self.sprites = NO_SPRITES  # one of no life is not drawn

    def add_part(self, model: str, pos: Vector, yaw: float = 0.0, scale: float = 1.0) -> int:
        """Return the part's row."""
        row = instancing.default_rows(1)
        row[:, instancing.POSITION], row[:, instancing.YAW] = pos, math.radians(yaw)
        row[:, instancing.SCALE] = scale
        self.models.append(model)
        self.rows = np.concatenate([self.rows, row])
        return len(self.models) - 1

    def play_use(self, seconds: float) -> bool:
        """Pose the first part this far into its `use` clip. Say whether the clip goes on."""
        clip = load_model(self.models[0]).clip("use")
        self.rows[0, instancing.POSE] = instancing.clip_pose(clip, seconds / clip.seconds)
        return seconds < clip.seconds

    def pose(self, moment: Moment) -> bool:
        """Say whether it must be posed again even if it is not fired, reset or moved."""
        raise NotImplementedError

    def slide(self, top: float) -> None:
        """Show its own mesh, if it has one, with its mover's top at this height."""


def mover_bounds(site: MoverSite, margin: float = 0.5) -> Bounds:
    west, south, east, north = site.spec.area
    radius = math.hypot(east - west, north - south) / 2 + margin
    heights = site.base, site.start, site.end
    return Bounds(area_centre(site.spec.area), radius, min(heights), max(heights) + margin)
