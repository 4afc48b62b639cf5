"""The surface of a pool of water or lava, and the view from under it."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
from panda3d import core

from fps.content.levels.mover_sites import MoverSite
from fps.core.geometry import QUAD_TRIANGLES, Vector
from fps.core.units import CELL
from fps.sim import surfaces
from fps.sim.entities.machinery import signals
from fps.sim.space.areas import area_holds
from fps.sim.space.terrain import Terrain
from fps.sim.world import World
from fps.view.effects.vignette import attach_edge_ring
from fps.view.machinery.block_mesh import sides_of
from fps.view.machinery.device import Device, Moment, mover_bounds
from fps.view.machinery.lamps import LampDevice
from fps.view.render import gpu

_INTO_ROCK = 0.35  # metres by which the surface runs into a wall, whose drawn rock is uneven
_GLINTS = 4  # lamps that show in water at once, as in pool.frag
_GLINT_CANDIDATES = 8
_GLINT_HEIGHT = 8.0  # metres over a pool's highest from which a lamp no longer shows in it
_RESURVEY_DISTANCE = 0.5  # metres that the eye moves before the lamps are chosen again
_IMMERSION_COLOURS = {"water": core.Vec3(0.05, 0.23, 0.27), "lava": core.Vec3(0.95, 0.3, 0.03)}
_Vertex = tuple[float, float, float, float, float, float]


class PoolDevice(Device):
    def __init__(self, parent: gpu.Node, terrain: Terrain, index: int) -> None:
        self._index, self._site = index, terrain.movers[index]
        super().__init__(self._site.entity, mover_bounds(self._site), index)
        vertices = np.array([*_vertices(terrain, self._site)])
        indices = np.arange(0, len(vertices), 4)[:, None] + QUAD_TRIANGLES
        mesh = gpu.make_geom({"vertex": vertices[:, :3], "span": vertices[:, 3:]}, indices)
        self.node = parent.attach_new_node("pool")
        self._surface = node = gpu.attach_mesh(self.node, "pool", mesh, never_cull=True)
        node.set_shader(gpu.load_shader("pool", self._site.kind.upper()))
        node.set_two_sided(True)
        node.set_bin("ground", 0)
        if self._site.kind == "water":
            blend = core.ColorBlendAttrib
            node.set_attrib(blend.make(blend.M_add, blend.O_one, blend.O_one_minus_incoming_alpha))
            node.set_depth_write(False)
            node.set_bin("fixed", -1)
        self._inputs = gpu.DynamicShaderInputs(node)
        self._inputs.set(level=core.Vec3(self._site.start))

    def pose(self, moment: Moment) -> bool:
        gpu.set_visible(self._surface, moment.tops[self._index] > self._site.base)
        return False

    def slide(self, top: float) -> None:
        self._inputs.set(level=core.Vec3(top))


def _vertices(terrain: Terrain, site: MoverSite) -> Iterator[_Vertex]:
    """Yield a quad for each span, and one down each side that nothing holds in. See pool.vert."""
    layout, floors = terrain.layout, terrain.static_space.floors
    highest, cell_sides = max(site.start, site.end), sides_of(CELL, CELL)
    for row, column, span in zip(*(part.tolist() for part in site.spans), strict=True):
        floor, ceiling = (
            layout.floor.item(row, column, span),
            layout.ceiling.item(row, column, span),
        )
        ceiling, corner = min(ceiling, highest + 1), complex(column, row) * CELL
        reaches = []
        for side in cell_sides:
            beside = corner + complex(CELL, CELL) / 2 + side.outward * CELL
            node = floors.node_at(beside, floor)
            is_rock = (
                layout.grid.glyph_at(beside) in ("#", None) or floors.floor_of[node] >= highest
            )
            reaches.append(side.outward * _INTO_ROCK * is_rock)
            other = floors.mover.item(node)
            if not is_rock and (other < 0 or terrain.movers[other].kind != site.kind):
                foot = max(floor, floors.floor_of[node])
                start = corner + side.origin - side.outward * 0.01
                end = start + side.outward * 1j * CELL
                for at, is_top in ((start, 0), (end, 0), (end, 1), (start, 1)):
                    yield at.real, at.imag, is_top, foot, ceiling, 1
        for index, side in enumerate(cell_sides):
            at = corner + side.origin + reaches[index] + reaches[index - 1]
            yield at.real, at.imag, 1, floor, ceiling, 0


class PoolOptics:
    """What pools need of the camera: the lamps that glint in water, and the tint under it."""

    def __init__(self, parent: gpu.Node, terrain: Terrain, lamps: Sequence[LampDevice]) -> None:
        pools = [site for site in terrain.movers if site.kind == "water"]
        self._lamps = [lamp for lamp in lamps if any(_shines_on(lamp.pos, site) for site in pools)]
        self._positions, self._colours = (
            core.PTA_LVecBase3f.empty_array(_GLINTS) for _ in range(2)
        )
        parent.set_shader_inputs(glint_at=self._positions, glint=self._colours)
        self._tint = attach_edge_ring(parent, "vignette", "IMMERSED", sort=8, clear=0.0)
        self._tint_inputs = gpu.DynamicShaderInputs(self._tint)
        self._tint_inputs.set(tint=_IMMERSION_COLOURS["water"], strength=core.Vec3(1))
        self.reset()

    def reset(self) -> None:
        self._eye: Vector = (math.inf, 0.0, 0.0)

    def draw(self, world: World, eye: Vector) -> None:
        liquids = [
            name for name in _IMMERSION_COLOURS if surfaces.pool_at(world, eye, name) is not None
        ]
        gpu.set_visible(self._tint, liquids)
        if liquids:
            self._tint_inputs.set(tint=_IMMERSION_COLOURS[liquids[0]])
        if math.dist(eye, self._eye) > _RESURVEY_DISTANCE:
            self._eye = eye
            self._choose_glints(world, eye)

    def _choose_glints(self, world: World, eye: Vector) -> None:
        lit = (lamp for lamp in self._lamps if signals.is_on(world, lamp.entity))
        nearest = sorted(lit, key=lambda lamp: math.dist(lamp.pos, eye))[:_GLINT_CANDIDATES]
        seen = (lamp for lamp in nearest if world.space.is_clear(eye, lamp.pos))
        for slot in range(_GLINTS):
            lamp = next(seen, None)
            self._positions[slot] = core.Vec3(*lamp.pos) if lamp else core.Vec3(0, 0, -1)
            self._colours[slot] = core.Vec3(*lamp.hue) if lamp else core.Vec3(0)


def _shines_on(pos: Vector, pool: MoverSite) -> bool:
    west, south, east, north = pool.spec.area
    around = west - CELL, south - CELL, east + CELL, north + CELL
    return area_holds(around, *pos[:2]) and pos[2] < max(pool.start, pool.end) + _GLINT_HEIGHT
