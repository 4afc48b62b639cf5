"""What the player's map holds: the storeys that they have seen, drawn, and the marks on them."""

import numpy as np

from fps.content.schema.acts import Sea
from fps.core.geometry import Points, with_z
from fps.sim.world import World
from fps.ui.map import marks
from fps.ui.map.floor_plan import FloorPlan
from fps.ui.map.map_view import make_mesh
from fps.ui.map.marks import Mark
from fps.ui.map.sight import Survey
from fps.ui.map.storeys import Storeys
from fps.view.render.gpu import Geom

_SHUT_OPACITY, _OPEN_OPACITY = 0.55, 0.12  # of the tint on a door's or a lift's area


class PlayerMap:
    """It is kept from one opening to the next, so that only the newest of the trail is surveyed."""

    def __init__(self, world: World) -> None:
        self.terrain = world.terrain
        self._survey, self._storeys = Survey(world), Storeys(world.terrain.static_space.floors)
        self._drawn: tuple[object, ...] = ()

    def update(self, world: World, sea: Sea) -> None:
        feet = world.floor_under(world.player)
        self.player_storey = self._storeys.at(feet)
        self._survey.update(world)
        secret = marks.secret_doors(world, self._survey)
        seen = self._survey.seen & ~secret
        known = marks.known_marks(world, seen)
        self.marks = [*known, marks.plain_mark("player", with_z(world.player.at, feet))]
        self.seen_points: Points = self.terrain.static_space.floors.centre[seen]
        tops = [mover.top for mover in world.state.machinery.movers]
        if (drawing := (seen.tobytes(), tops, known, sea)) != self._drawn:
            self._drawn = drawing
            plan = FloorPlan(world, self._storeys, sea, secret)
            self.meshes: dict[int, Geom] = {}
            for storey in np.unique(self._storeys.of_node[seen & plan.is_floor]).tolist():
                shapes = plan.draw(storey, seen)
                for mark in known:
                    if mark.area and not self.rise_to(mark, storey):
                        is_shut = mark.top is None and not mark.is_spent
                        opacity = _SHUT_OPACITY if is_shut else _OPEN_OPACITY
                        shapes.add_area(mark.area, mark.colour, opacity, 1)
                self.meshes[storey] = make_mesh(shapes.rows)
        self.storeys = sorted({*self.meshes, self.player_storey})

    def rise_to(self, mark: Mark, storey: int) -> int:
        """Return how many storeys a mark is above one, or below it if negative."""
        return self._storeys.rise(storey, mark.pos[2], mark.top)
