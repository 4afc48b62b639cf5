"""The parts of a level's space that never change, and that every game in it can share."""

from collections.abc import Sequence
from dataclasses import dataclass

from fps.content.levels.mover_sites import MoverSite
from fps.core.geometry import Floats, Ints
from fps.sim.space.collision.flight_height import FlightHeight
from fps.sim.space.collision.raycast import Raycaster
from fps.sim.space.floors import Floors
from fps.sim.space.routes.nav_edges import NavAgent


@dataclass(frozen=True, eq=False)
class StaticSpace:
    floors: Floors  # as built, without the movers
    open_sky: list[float]
    rays: Raycaster
    flight_height: FlightHeight
    movers: Sequence[MoverSite]
    mover_nodes: Sequence[Ints]
    lift_high: Floats
    enemy_agent: NavAgent  # as tall as the player
