"""Draws everything that a level file puts on one storey, secrets too."""

import math

import numpy as np
from scipy import ndimage

from fps.content.levels.key_emblems import key_emblems
from fps.content.schema.acts import Sea
from fps.content.schema.machinery import Collapse, Pad, Trigger
from fps.content.schema.values import Area
from fps.core.collision_layers import Layer
from fps.core.geometry import Ints, Vector, with_z, xy
from fps.core.units import CELL
from fps.sim.world import World
from fps.ui.map import marks, wires
from fps.ui.map.floor_plan import DIMMED, FloorPlan
from fps.ui.map.marks import Mark
from fps.ui.map.shapes import Shapes
from fps.ui.map.storeys import Storeys
from fps.ui.plan.panel import Panel
from fps.ui.toolkit import theme

FIRES, RESETS = (1.0, 0.92, 0.25, 1), (1.0, 0.5, 0.75, 1)
# The icon and the colour of what only a designer's plan shows, by table or by kind.
SYMBOLS = {
    "trigger": ("rapid_fire", (0.8, 0.6, 1.0, 1)),
    "pool": ("flask", (0.45, 0.75, 1.0, 1)),
    "collapse": ("brittle", theme.WHITE),
    "boss": ("skull", theme.RED),
    "enemy": ("triangle", theme.ORANGE),
    "item": ("square", theme.BRASS),
    "secret": ("star", theme.BRASS),
    "light": ("ring", theme.WHITE),
}
_BORDER = 3 * CELL  # metres shown round a storey
_SMALL_ICON = 9
_AREA_OPACITY = 0.1
_MIN_NOTED_CELLS, _MAX_NOTES = 5, 150  # the largest floors of one height have it written on them
_NOTE = 1, 1, 1, 0.62


class StoreyPlans:
    def __init__(self, world: World, sea: Sea) -> None:
        self._world, self._floors = world, world.terrain.static_space.floors
        self.storeys = Storeys(self._floors)
        self._plan = FloorPlan(world, self.storeys, sea)
        self._drawings = [self._plan.draw(storey) for storey in range(self.storeys.count)]
        self.parts = wires.list_parts(world.terrain)
        self._wires = wires.list_wires(self.parts)
        emblems = key_emblems(world.level)
        self._labelled = [
            (plain, plain.kind) for plain in marks.landmarks(world) if plain.kind != "spawners"
        ]
        self._labelled.append((marks.plain_mark("player", world.terrain.start), "start"))
        for part in self.parts:
            if part.pos and part.entity.table in marks.SYMBOLS:
                self._labelled.append((marks.entity_mark(world, part.entity, emblems), part.title))
            elif part.pos:
                self._labelled.append((self._own_mark(part, part.pos), part.title))

    def area_of(self, storey: int) -> Area:
        at, size = self._floors.centre[self._nodes(storey)], self._floors.size
        reach = _BORDER + CELL / 2
        west, south = (max(axis.min() - reach, -CELL) for axis in (at.real, at.imag))
        east, north = (
            min(at.real.max() + reach, size.real + CELL),
            min(at.imag.max() + reach, size.imag + CELL),
        )
        return float(west), float(south), float(east), float(north)

    def title_of(self, storey: int) -> str:
        z = self._floors.floor[self._nodes(storey)]
        heights = " to ".join(f"{height:g}" for height in np.unique([z.min(), z.max()]))
        return f"Storey {storey + 1}: z = {heights}"

    def draw(self, storey: int, scale: float) -> Panel:
        """The storey under it is shown dimly, to steer by."""
        panel = Panel(self.area_of(storey), scale)
        if storey:
            panel.paint(self._drawings[storey - 1], DIMMED)
        panel.paint(self._drawings[storey])
        panel.add_grid()
        here = [pair for pair in self._labelled if self._is_on(storey, pair[0].pos, pair[0].top)]
        areas = Shapes()
        for mark, _ in here:
            if mark.area:
                areas.add_area(mark.area, mark.colour, _AREA_OPACITY, 2)
        panel.paint(areas)
        elsewhere = self._add_arrows(panel, storey)
        for mark in self._small_marks():
            if self._is_on(storey, mark.pos):
                panel.add_icon(xy(mark.pos), mark.icon, mark.colour, _SMALL_ICON)
        for mark, _ in reversed(here):
            panel.add_icon(xy(mark.pos), mark.icon, mark.colour)
        for mark, text in here:
            panel.add_label(xy(mark.pos), text, mark.colour)
        for pos, text in elsewhere:
            panel.add_label(xy(pos), f"{text} (storey {self.storeys.at(pos[2]) + 1})", theme.MUTED)
        self._add_heights(panel, storey)
        return panel

    def _nodes(self, storey: int) -> Ints:
        return np.flatnonzero(self._plan.is_floor & (self.storeys.of_node == storey))

    def _is_on(self, storey: int, pos: Vector, top: float | None = None) -> bool:
        return not self.storeys.rise(storey, pos[2], top)

    def _own_mark(self, part: wires.Part, pos: Vector) -> Mark:
        entity = part.entity
        kind = self._kind_of_placement(entity.number) if entity.table == "place" else entity.table
        mark = Mark(kind, *SYMBOLS[kind], pos, getattr(entity.spec, "area", None))
        if isinstance(entity.spec, Collapse):
            return mark._replace(pos=with_z(xy(pos), entity.spec.bottom), top=entity.spec.top)
        if isinstance(entity.spec, Trigger) and entity.spec.z is None:
            return mark._replace(top=math.inf)  # it goes off on every storey
        return mark

    def _kind_of_placement(self, index: int) -> str:
        placed = self._world.level.place[index]
        if placed.kind in self._world.tuning.enemies:
            return "enemy"
        return "secret" if placed.secret else "item"

    def _small_marks(self) -> list[Mark]:
        level, on_floor = self._world.level, self._world.terrain.layout.on_floor
        lights = [
            Mark(
                "light",
                SYMBOLS["light"][0],
                theme.from_hex(light.colour or "#ffffff"),
                on_floor(light.at),
            )
            for light in level.light
        ]
        kinds = [self._kind_of_placement(index) for index in range(len(level.place))]
        return lights + [
            Mark(kind, *SYMBOLS[kind], on_floor(placed.at))
            for kind, placed in zip(kinds, level.place, strict=True)
        ]

    def _add_arrows(self, panel: Panel, storey: int) -> list[tuple[Vector, str]]:
        """Draw those that begin here, and return the ends that are on other storeys."""
        elsewhere = {}
        for source, target, resets in self._wires:
            if source.pos and target.pos and self._is_on(storey, source.pos):
                panel.add_arrow(xy(source.pos), xy(target.pos), RESETS if resets else FIRES, resets)
                if not self._is_on(storey, target.pos):
                    elsewhere[target.pos] = target.title
        for part in self.parts:
            if (
                isinstance(pad := part.entity.spec, Pad)
                and part.pos
                and self._is_on(storey, part.pos)
            ):
                panel.add_arrow(xy(part.pos), complex(*pad.to[:2]), theme.TURQUOISE, dashed=True)
        return list(elsewhere.items())

    def _add_heights(self, panel: Panel, storey: int) -> None:
        floors, nodes = self._floors, self._nodes(storey)
        nodes = nodes[floors.open_to(Layer.SEA | Layer.PROP)[nodes]]
        heights = np.full(len(floors.stack), math.nan)
        heights[floors.cell[nodes]] = floors.floor[nodes]
        patches = []
        for z in np.unique(floors.floor[nodes]).tolist():
            numbers, _ = ndimage.label(heights.reshape(-1, floors.columns) == z)
            depth = ndimage.distance_transform_cdt(numbers > 0).ravel()
            for number in np.flatnonzero(np.bincount(numbers.ravel())[1:] >= _MIN_NOTED_CELLS):
                cells = np.flatnonzero(numbers == number + 1)
                patches.append((z, cells[np.argsort(-depth[cells], kind="stable")]))
        for z, cells in sorted(patches, key=lambda patch: -len(patch[1]))[:_MAX_NOTES]:
            for at in floors.centre[cells[:_MAX_NOTES]].tolist():
                if panel.add_note(at, f"{z:g}", _NOTE):
                    break
