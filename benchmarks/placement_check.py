"""Finds bodies and pickups that are inside a solid or outside the map.

It works from the level's map and the rock as it is drawn. It does not use the game's collision
boxes or footing, because those are what it checks.
"""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from fps.content.schema.level import SOLID_GLYPHS, prop_legs
from fps.core.geometry import Bools, Floats, Points, Vector, xy
from fps.core.units import CELL
from fps.sim.entities.item_placement import ITEM_RADIUS
from fps.sim.space.meshes.ray_shapes import RayShapes
from fps.sim.space.raycast import Raycaster
from fps.sim.space.terrain import Terrain, fixture_triangles
from fps.sim.world import World

_TOLERANCE = 1e-3  # metres, for rounding
_MAX_FOOTING = 0.75  # metres. A larger enemy stands on this radius, so that it fits a corridor
# Half the width, and the height, in metres. A pad throws bodies over the sea.
_LOW_GLYPHS = {"o": (0.5, 4.0), "+": (0.25, 1.0), "=": (CELL / 2, 0.1)}
_ROCK_ROUGHNESS = 0.4  # metres by which drawn rock may fall short of its box
_CORNERS = np.array([[1 + 1j], [1 - 1j], [-1 + 1j], [-1 - 1j]])
_SKY_HEIGHT = 200.0  # metres above a point, from which a ray is cast down to it


class PlacementCheck:
    def __init__(self, world: World) -> None:
        self._world = world
        self._map_size = world.terrain.grid.size
        self._meshes = [fixture_triangles(fixture) for fixture in world.terrain.fixtures]
        self._boxes = _cell_boxes(world, self._meshes)
        self._boxes_without_props = _cell_boxes(world, meshes=[])
        self._mesh_min = np.array([mesh.min(axis=(0, 1)) for mesh in self._meshes]).reshape(-1, 3)
        self._mesh_max = np.array([mesh.max(axis=(0, 1)) for mesh in self._meshes]).reshape(-1, 3)

    def find_misplaced_bodies(self) -> Iterator[str]:
        """Yield a message for the player, and for each enemy and ally, that is misplaced."""
        yield from self._find_misplaced_walkers()
        yield from self._find_misplaced_flyers()

    def find_misplaced_pickups(self) -> Iterator[str]:
        """A pickup that is still gliding down is checked where it will land."""
        pickups = self._world.state.pickups
        positions = np.array([pickup.landing or pickup.pos for pickup in pickups]).reshape(-1, 3)
        at, z = positions[:, 0] + 1j * positions[:, 1], positions[:, 2]
        step_height = self._world.tuning.player.movement.step_height
        outside = self._are_outside(at)
        buried = _are_in_boxes(self._boxes, at, z, radius=np.zeros(len(at)))
        buried |= _are_in_boxes(self._boxes, at, z + step_height, np.full(len(at), ITEM_RADIUS))
        for index in np.flatnonzero(outside | buried).tolist():
            yield _describe(pickups[index].kind, positions[index].tolist(), outside[index])

    def _find_misplaced_walkers(self) -> Iterator[str]:
        """Check the walking enemies and, as the last entry of each array, the player."""
        world, enemies, tuning = self._world, self._world.enemies, self._world.tuning.player
        rows = np.flatnonzero(~enemies.flies)
        at = np.append(enemies.at[rows], world.player.at)
        # An enemy takes a few ticks to rise onto a step.
        z = np.append(enemies.z[rows] + tuning.movement.step_height, world.player.z)
        if not world.player.health and world.player.may_cross_sea:  # drowned, so in the sea
            z[-1] += _LOW_GLYPHS["="][1]
        radius = np.append(np.minimum(enemies.radius[rows], _MAX_FOOTING), tuning.body.radius)
        outside = self._are_outside(at)
        for index in np.flatnonzero(outside | _are_in_boxes(self._boxes, at, z, radius)).tolist():
            if index == len(rows):
                yield _describe("the player", world.player.pos, outside[index])
            else:
                enemy_id, kind, pos = enemies.identity(rows[index])
                yield _describe(f"{kind} {enemy_id}", pos, outside[index])

    def _find_misplaced_flyers(self) -> Iterator[str]:
        """Check the centre of each drone and flying enemy against the solids as they are drawn."""
        enemies = self._world.enemies
        flyers = [(ally.kind, ally.pos) for ally in self._world.state.allies if ally.health]
        for row in enemies.flyers:
            name = f"{enemies.kinds[enemies.kind[row]]} {enemies.id[row]}"
            flyers.append((name, enemies.centre(row)))
        if not flyers:
            return
        positions = np.array([pos for _, pos in flyers])
        outside = self._are_outside(positions[:, 0] + 1j * positions[:, 1])
        points = positions[:, None]
        in_range = (self._mesh_min < points) & (points < self._mesh_max)  # by flyer, mesh and axis
        for index, (name, pos) in enumerate(flyers):
            meshes = [self._meshes[near] for near in np.flatnonzero(in_range[index].all(axis=1))]
            if (
                outside[index]
                or self._is_in_rock(pos)
                or any(_is_in_mesh(pos, mesh) for mesh in meshes)
            ):
                yield _describe(name, pos, outside[index])

    def _are_outside(self, at: Points) -> Bools:
        x, y = at.real, at.imag
        return ~((x >= 0) & (x <= self._map_size.real) & (y >= 0) & (y <= self._map_size.imag))

    def _is_in_rock(self, point: Vector) -> bool:
        """A point is in the rock if it is inside its cell's box and hidden from the sky."""
        terrain = self._world.terrain
        x, y, z = point
        cell = (xy(point) - terrain.rock.origin) / CELL
        index = int(cell.imag), int(cell.real)
        in_box = terrain.rock.wall[index] or z < terrain.rock.tops[index]
        floors = self._world.space.floors
        node = floors.node_at(xy(point), z)
        is_in_slab = floors.is_on_slab[node] and z < floors.floor[node]
        if is_in_slab or math.isfinite(floors.ceiling[node]):  # it is hidden in any case
            heights = z + np.array([-_ROCK_ROUGHNESS, _ROCK_ROUGHNESS])
            at, radius = np.full(2, xy(point)), np.full(2, -_ROCK_ROUGHNESS)
            return bool(_are_in_boxes(self._boxes_without_props, at, heights, radius).all())
        return bool(in_box and not _rock_surfaces(terrain).is_clear((x, y, z + _SKY_HEIGHT), point))


def _are_in_boxes(boxes: Floats, at: Points, z: Floats, radius: Floats) -> Bools:
    """Say which discs overlap a box that reaches above them, from below them."""
    corners = np.nan_to_num(at + _CORNERS * radius)
    row_count, column_count = boxes.shape[1:3]
    rows = (corners.imag // CELL + 1).clip(0, row_count - 1).astype(int)
    columns = (corners.real // CELL + 1).clip(0, column_count - 1).astype(int)
    half_x, half_y, bottom, top = boxes[:, rows, columns]  # by corner, disc and box
    is_level = (bottom <= z[:, None]) & (z[:, None] + _TOLERANCE < top) & (half_x > 0)
    # The disc's radius, less the signed distance from its centre to the box.
    x = np.abs(at.real - (columns - 0.5) * CELL)[..., None] - half_x
    y = np.abs(at.imag - (rows - 0.5) * CELL)[..., None] - half_y
    depth = radius[:, None] - np.hypot(x.clip(0), y.clip(0)) - np.maximum(x, y).clip(max=0)
    overlapping: Bools = (is_level & (depth > _TOLERANCE)).any(axis=(0, 2))
    return overlapping


def _cell_boxes(world: World, meshes: list[Floats]) -> Floats:
    """Return half_x, half_y, bottom and top, by cell and box, with a border of solid cells.

    For each of a cell's blocks there is the block, what the map puts on it, and a prop.
    """
    blocks = world.terrain.layout.blocks
    half = np.where(np.isfinite(blocks.top) & (blocks.collapse < 0), CELL / 2, 0)
    roof = np.dstack([blocks.bottom[..., 1:], np.full(blocks.top.shape[:2], np.inf)])
    width = np.isin(blocks.glyph, list(SOLID_GLYPHS)) * (blocks.top == blocks.deck) * (CELL / 2)
    for glyph, (glyph_width, height) in _LOW_GLYPHS.items():
        chosen = blocks.glyph == glyph
        width[chosen], roof[chosen] = glyph_width, np.minimum(roof, blocks.top + height)[chosen]
    props = np.zeros((4, *half.shape))
    # The props are the last of the fixtures, so the two lists are matched from their ends.
    for prop, mesh in zip(world.level.props[::-1], meshes[::-1], strict=False):
        spec, layout = world.tuning.props[prop.kind], world.terrain.layout
        halves = (spec.width / 2, (spec.depth or spec.width) / 2)[:: -1 if prop.turns % 2 else 1]
        legs = [(leg.real, leg.imag, *prop.at[2:]) for leg in prop_legs(prop, world.tuning)]
        base = min(layout.on_floor(leg)[2] for leg in legs)
        top = base + spec.top if spec.top else mesh[..., 2].max()
        for leg in legs:
            props[(slice(None), *layout.span_at(leg))] = *halves, base, top
    boxes = np.concatenate(
        [[half, half, blocks.bottom, blocks.top], [width, width, blocks.top, roof], props], axis=3
    )
    border = np.array([CELL / 2, CELL / 2, -np.inf, np.inf])[:, None, None, None]
    padded: Floats = border * np.ones(np.add(boxes.shape, (0, 2, 2, 0)))
    padded[:, 1:-1, 1:-1] = boxes
    return padded


@lru_cache(maxsize=1)
def _rock_surfaces(terrain: Terrain) -> Raycaster:
    """Return the rock without the fixtures, because a point under an arch is not buried."""
    return RayShapes().raycaster(terrain.rock, terrain.masonry, fixtures=[])


def _is_in_mesh(point: Vector, mesh: Floats) -> bool:
    """Say whether the triangles cover over half of the sphere around the point.

    This winding number test still works if the mesh has holes.
    """
    a, b, c = (mesh - point).transpose(1, 0, 2)
    la, lb, lc = (np.linalg.norm(corner, axis=1) for corner in (a, b, c))
    numerator = np.vecdot(a, np.cross(b, c))
    denominator = la * lb * lc + np.vecdot(a, b) * lc + np.vecdot(b, c) * la + np.vecdot(c, a) * lb
    half_solid_angles = np.arctan2(numerator, denominator)
    return bool(half_solid_angles.sum() > np.pi)


def _describe(name: str, pos: Vector, outside: bool) -> str:
    where = "outside the map" if outside else "inside a solid"
    return f"{name} is {where}, at {pos[0]:.2f} {pos[1]:.2f} {pos[2]:.2f}"
