"""Finds bodies and pickups that are inside a solid or outside the map.

It works from the level's map and the rock as it is drawn. It does not use the game's collision
boxes or footing, because those are what it checks.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from solid_boxes import LOW_GLYPHS, SolidBoxes, cells_under

from fps.core.geometry import Floats, Vector, with_z, xy
from fps.core.units import CELL
from fps.sim.entities.item_placement import ITEM_RADIUS
from fps.sim.space.collision.raycast import Raycaster
from fps.sim.space.meshes.ray_shapes import RayShapes
from fps.sim.space.terrain import Terrain, fixture_triangles
from fps.sim.world import World

_MAX_FOOTING = 0.75  # metres. A larger enemy stands on this radius, so that it fits a corridor
_ROCK_ROUGHNESS = 0.4  # metres by which drawn rock may fall short of its box
_LOOKOUT_HEIGHT = 1.0  # metres above a floor, from which a point in a cave is looked for
_SKY_HEIGHT = 200.0  # metres above a point, from which a ray is cast down to it


class PlacementCheck:
    def __init__(self, world: World) -> None:
        self._world = world
        self._map_size = world.terrain.grid.size
        meshes = [fixture_triangles(fixture) for fixture in world.terrain.fixtures]
        self._solids = SolidBoxes(world, meshes)
        self._solids_without_props = SolidBoxes(world, meshes=[])
        # The fixtures over each cell, with the least and the greatest corner of each.
        self._meshes: dict[tuple[int, int], list[tuple[Floats, Vector, Vector]]] = defaultdict(list)
        for mesh in meshes:
            low, high = mesh.min(axis=(0, 1)).tolist(), mesh.max(axis=(0, 1)).tolist()
            for cell in cells_under(low[0], low[1], high[0], high[1]):
                self._meshes[cell].append((mesh, low, high))

    def find_misplaced_bodies(self) -> Iterator[str]:
        """Yield a message for the player, and for each enemy and ally, that is misplaced."""
        yield from self._find_misplaced_walkers()
        yield from self._find_misplaced_player()
        yield from self._find_misplaced_flyers()

    def find_misplaced_pickups(self) -> Iterator[str]:
        """A pickup that is still gliding down is checked where it will land."""
        step_height = self._world.tuning.player.movement.step_height
        for pickup in self._world.state.pickups:
            x, y, z = pos = pickup.landing or pickup.pos
            if (
                self._is_outside(x, y, z)
                or self._solids.overlaps(x, y, z, radius=0)
                or self._solids.overlaps(x, y, z + step_height, ITEM_RADIUS)
            ):
                yield self._describe(pickup.kind, pos)

    def _find_misplaced_walkers(self) -> Iterator[str]:
        enemies = self._world.enemies
        step_height = self._world.tuning.player.movement.step_height
        thrown = {throw.enemy for throw in self._world.state.machinery.throws}
        columns = enemies.id, enemies.flies, enemies.at, enemies.z, enemies.radius
        for row, (enemy_id, flies, at, z, radius) in enumerate(
            zip(*(column.tolist() for column in columns), strict=True)
        ):
            # A pad's flight is planned for the player's body, and a wider one takes the same path.
            widest = self._world.player_body.radius if enemy_id in thrown else _MAX_FOOTING
            # An enemy takes a few ticks to rise onto a step.
            if not flies and self._is_misplaced(at, z + step_height, min(radius, widest)):
                _, kind, pos = enemies.identity(row)
                yield self._describe(f"{kind} {enemy_id}", pos)

    def _find_misplaced_player(self) -> Iterator[str]:
        player = self._world.player
        has_drowned = not player.health and player.may_cross_sea
        is_falling_in = player.may_cross_sea and not player.grounded and player.z > 0
        z = max(player.z, LOW_GLYPHS["="][1]) if is_falling_in else player.z
        z += LOW_GLYPHS["="][1] if has_drowned else 0
        if self._is_misplaced(player.at, z, self._world.tuning.player.body.radius):
            yield self._describe("the player", player.pos)

    def _is_misplaced(self, at: complex, z: float, radius: float) -> bool:
        x, y = at.real, at.imag
        return (
            self._is_outside(x, y, z)
            or self._solids.overlaps(x, y, z, radius)
            or self._solids.overlaps_mover(x, y, z, radius)
        )

    def _find_misplaced_flyers(self) -> Iterator[str]:
        """Check the centre of each drone and flying enemy against the solids as they are drawn."""
        enemies = self._world.enemies
        for ally in self._world.state.allies:
            if ally.health and self._is_misplaced_in_air(ally.pos):
                yield self._describe(ally.kind, ally.pos)
        for row in enemies.flyers:
            if self._is_misplaced_in_air(centre := enemies.centre(row)):
                enemy_id, kind, _ = enemies.identity(row)
                yield self._describe(f"{kind} {enemy_id}", centre)

    def _is_misplaced_in_air(self, point: Vector) -> bool:
        return (
            self._is_outside(*point)
            or self._is_in_rock(point)
            or self._is_in_fixture(point)
            or self._solids.overlaps_mover(*point, radius=0)
        )

    def _is_outside(self, x: float, y: float, z: float) -> bool:
        size = self._map_size
        return not (0 <= x <= size.real and 0 <= y <= size.imag and math.isfinite(z))

    def _is_in_fixture(self, point: Vector) -> bool:
        x, y, z = point
        for mesh, low, high in self._meshes.get((int(x // CELL), int(y // CELL)), ()):
            is_in_range = low[0] < x < high[0] and low[1] < y < high[1] and low[2] < z < high[2]
            if is_in_range and _is_in_mesh(point, mesh):
                return True
        return False

    def _is_in_rock(self, point: Vector) -> bool:
        """A point is in the rock if it is inside its cell's box and hidden from the sky."""
        terrain, floors = self._world.terrain, self._world.space.floors
        x, y, z = point
        node = floors.node_at(xy(point), z)
        is_in_slab = floors.is_on_slab[node] and z < floors.floor[node]
        # Drawn rock strays from its cells, so a roof also hides the cracks in the walls under it.
        near = (xy(point) + _ROCK_ROUGHNESS * way for way in (0, 1, -1, 1j, -1j))
        is_roofed = any(math.isfinite(floors.ceiling[floors.node_below(at, z)]) for at in near)
        if is_in_slab or is_roofed:  # it is hidden in any case
            overlaps, margin = self._solids_without_props.overlaps, _ROCK_ROUGHNESS
            is_deep = overlaps(x, y, z - margin, -margin) and overlaps(x, y, z + margin, -margin)
            return is_deep and not self._is_seen_from_open_air(point)
        cell = (xy(point) - terrain.rock.origin) / CELL
        index = int(cell.imag), int(cell.real)
        in_box = terrain.rock.wall[index] or z < terrain.rock.tops[index]
        return bool(in_box and not _rock_surfaces(terrain).is_clear((x, y, z + _SKY_HEIGHT), point))

    def _is_seen_from_open_air(self, point: Vector) -> bool:
        """A cave's roof is drawn rounded, and a spawner does not fill its span."""
        floors, surfaces = self._world.space.floors, _rock_surfaces(self._world.terrain)
        cells = (floors.cell_at(xy(point) + CELL * way) for way in (0, 1, -1, 1j, -1j))
        for node in (node for cell in cells for node in floors.stacks[cell]):
            eye = with_z(floors.centre.item(node), floors.floor_of[node] + _LOOKOUT_HEIGHT)
            if not self._solids_without_props.overlaps(*eye, 0) and surfaces.is_clear(eye, point):
                return True
        return False

    def _describe(self, name: str, pos: Vector) -> str:
        where = "outside the map" if self._is_outside(*pos) else "inside a solid"
        return f"{name} is {where}, at {pos[0]:.2f} {pos[1]:.2f} {pos[2]:.2f}"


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
