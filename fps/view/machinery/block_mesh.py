"""Builds a mover's mesh from quads in the level's materials, and slides it into its floor."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from fps.content.levels.materials import SIDES, TOP, UNDERSIDE
from fps.content.levels.mover_sites import MoverSite
from fps.core.geometry import BOX_CORNERS, BOX_QUADS, Floats, Ints, Vector, with_z
from fps.core.units import CELL
from fps.sim.space.terrain import Terrain
from fps.view.materials.surfaces import Surfaces
from fps.view.render import gpu

SILL = 0.015  # metres by which a mover that is down stands over its floor, or the two would flicker
UNIT_BOX = BOX_CORNERS[BOX_QUADS]  # (quad, corner, xyz)
BOX_FACES = [UNDERSIDE, TOP, SIDES, SIDES, SIDES, SIDES]
_NEXT_CORNER = [1, 2, 3, 0]


class Side(NamedTuple):
    """An upright side of a mover. Points on it are (along it from the left, height)."""

    origin: complex  # its left end, seen from outside
    outward: complex
    width: float

    def point(self, along: float, z: float, out: float = 0.0) -> Vector:
        return with_z(self.origin + self.outward * complex(out, along), z)


def sides_of(width: float, depth: float) -> list[Side]:
    """Return the sides of an oblong whose south-west corner is the origin."""
    return [
        Side(0j, -1j, width),
        Side(complex(width, 0), 1, depth),
        Side(complex(width, depth), 1j, width),
        Side(complex(0, depth), -1, depth),
    ]


def size_of(site: MoverSite) -> tuple[float, float]:
    west, south, east, north = site.spec.area
    return east - west, north - south


def start_corners(site: MoverSite) -> tuple[Floats, Floats]:
    """Return the lowest and the highest corner of a mover that has not moved."""
    west, south, east, north = site.spec.area
    return np.array([west, south, site.base]), np.array([east, north, site.start])


def open_sides(terrain: Terrain, site: MoverSite) -> tuple[Side, ...]:
    """Return the sides, from the mover's south-west corner, that are not wholly against a wall."""
    layout, corner = terrain.layout, complex(*site.spec.area[:2])
    low, high = site.base, max(site.start, site.end)

    def is_open(at: complex) -> bool:
        if layout.grid.glyph_at(at) is None:
            return False
        cell = layout.span_at((at.real, at.imag))[:2]
        is_beside = (layout.floor[cell] < high) & (layout.ceiling[cell] > low)
        return bool((is_beside & (layout.glyph[cell] != "#")).any())

    return tuple(
        side
        for side in sides_of(*size_of(site))
        if any(
            is_open(corner + side.origin + side.outward * complex(1, along))
            for along in range(1, round(side.width), 2)
        )
    )


class QuadList:
    """Quads are anticlockwise from outside. A shade of 1 leaves a material as it is."""

    def __init__(self) -> None:
        self._parts: list[tuple[Floats, Ints, Floats]] = []

    def add(self, quads: Floats, materials: ArrayLike, shade: ArrayLike = 1.0) -> None:
        count = len(quads)
        self._parts.append((quads, np.full(count, materials), np.full(count, shade, float)))

    def add_box(self, low: Vector, high: Vector, faces: tuple[int, ...], shade: float = 1) -> None:
        self.add(np.where(UNIT_BOX, high, low), np.take(faces, BOX_FACES), shade)

    def add_plates(
        self,
        side: Side,
        rectangles: ArrayLike,
        depths: tuple[float, float],
        material: int,
        bevel: float = 0.0,
    ) -> None:
        """Raise (left, bottom, right, top) rectangles from one depth out of a side to another."""
        outlines = np.reshape(rectangles, (-1, 4))[:, [[0, 1], [2, 1], [2, 3], [0, 3]]]
        self.add_reliefs(side, outlines, depths, material, bevel)

    def add_reliefs(
        self,
        side: Side,
        outlines: Floats,
        depths: tuple[float, float],
        material: int,
        bevel: float = 0,
    ) -> None:
        """Like `add_plates`, for any anticlockwise outlines of four corners."""
        inward = np.sign(outlines.mean(axis=1, keepdims=True) - outlines)

        def placed(points: Floats, out: float) -> Floats:
            at = side.origin + side.outward * (out + 1j * points[..., 0])
            return np.stack([at.real, at.imag, points[..., 1]], axis=-1)

        back, front = placed(outlines, depths[0]), placed(outlines + inward * bevel, depths[1])
        rims = np.stack([back, back[:, _NEXT_CORNER], front[:, _NEXT_CORNER], front], axis=2)
        self.add(np.concatenate([front, rims.reshape(-1, 4, 3)]), material)

    def arrays(self) -> tuple[Floats, Ints, Floats]:
        quads, materials, shades = map(np.concatenate, zip(*self._parts, strict=True))
        return quads, materials, shades


class BlockMesh(NamedTuple):
    """The mesh of a door or a lift, with its top at a height of 0. Like movers share one."""

    quads: Floats
    materials: Ints
    shades: Floats
    whole: gpu.Geom

    @classmethod
    def of(cls, surfaces: Surfaces, quads: QuadList) -> "BlockMesh":
        arrays = quads.arrays()
        return cls(*arrays, surfaces.geom(*arrays))


class SlidingBlock:
    """It is cut off at its floor, so that nothing hangs into the room below.

    A cut makes a new mesh. So while the block slides into solid ground, it stays whole.
    """

    def __init__(
        self,
        parent: gpu.Node,
        surfaces: Surfaces,
        terrain: Terrain,
        site: MoverSite,
        mesh: BlockMesh,
    ) -> None:
        self._surfaces, self._site, self._mesh = surfaces, site, mesh
        self.node = surfaces.attach(parent, mesh.whole)
        self._depth = self._height = -float(mesh.quads[..., 2].min())  # as it is cut, and whole
        self._is_exposed = _lowest_floor_near(terrain, site) < site.base - SILL

    def set_top(self, top: float) -> None:
        site, mesh = self._site, self._mesh
        needs_cut = self._is_exposed or top in (site.start, site.end)
        top = max(top, site.base + SILL)
        self.node.set_pos(*site.spec.area[:2], top)
        depth = min(top - site.base, self._height) if needs_cut else self._height
        if depth == self._depth:
            return
        geom, self._depth = mesh.whole, depth
        if depth < self._height:
            quads = np.maximum(mesh.quads, (-np.inf, -np.inf, -depth))
            shows = (mesh.quads[..., 2].max(axis=1) > -depth) & gpu.face_normals(quads).any(axis=1)
            geom = self._surfaces.geom(quads[shows], mesh.materials[shows], mesh.shades[shows])
        self.node.node().set_geom(0, geom)


def _lowest_floor_near(terrain: Terrain, site: MoverSite) -> float:
    """Return the lowest floor of a mover's own cells and of those round them."""
    west, south, east, north = (round(edge / CELL) for edge in site.spec.area)
    rows, columns = slice(max(south - 1, 0), north + 1), slice(max(west - 1, 0), east + 1)
    return float(terrain.layout.floor[rows, columns, 0].min())
