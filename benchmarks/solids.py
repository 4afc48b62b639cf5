"""Finds a body inside a solid or outside the map, from the level's own map and drawn rock.

It asks neither the clip boxes nor the footing, since those are what it checks.
"""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from fps.content.schema.level import SOLID_GLYPHS, prop_legs
from fps.core.geometry import Flags, Floats, Points, Vector, plan
from fps.core.units import CELL
from fps.sim.entities.item_placement import ITEM_RADIUS
from fps.sim.space.build import fixture_triangles
from fps.sim.space.raycast import Surfaces
from fps.sim.space.terrain import Terrain
from fps.sim.world import World

_SLACK = 1e-3  # metres, for rounding
_WIDEST = 0.75  # metres: a larger enemy's feet take no more room, so that it fits a corridor
_CORNERS = np.array([[1 + 1j], [1 - 1j], [-1 + 1j], [-1 - 1j]])
_SKY = 200.0


class Solids:
    def __init__(self, world: World) -> None:
        grid = world.terrain.grid
        self._world, self._size = world, grid.size
        self._floor = np.pad(grid.heights, 1)
        self._half = np.pad(grid.cells(SOLID_GLYPHS), 1, constant_values=True) * (CELL / 2)
        self._top = np.full(self._floor.shape, np.inf)  # of the solid in a cell
        self._fixtures = [fixture_triangles(fixture) for fixture in world.terrain.fixtures]
        for prop, mesh in zip(world.level.props[::-1], self._fixtures[::-1], strict=False):
            for leg in prop_legs(prop, world.tuning):
                cell = int(leg.imag // CELL) + 1, int(leg.real // CELL) + 1
                self._half[cell] = world.tuning.props[prop.kind].width / 2
                self._top[cell] = mesh[..., 2].max()
        corners = [(mesh.min(axis=(0, 1)), mesh.max(axis=(0, 1))) for mesh in self._fixtures]
        self._low, self._high = np.array(corners).reshape(-1, 2, 3).transpose(1, 0, 2)

    def bodies(self) -> Iterator[str]:
        """Yield what is wrong with the place of the player, an enemy or an ally."""
        world, enemies, tuning = self._world, self._world.enemies, self._world.tuning.player
        rows = np.flatnonzero(~enemies.flies)
        at = np.append(enemies.at[rows], world.player.at)
        # An enemy takes a few ticks to rise onto a step.
        z = np.append(enemies.z[rows] + tuning.movement.step_height, world.player.z)
        radius = np.append(np.minimum(enemies.radius[rows], _WIDEST), tuning.body.radius)
        outside = self._outside(at)
        for index in np.flatnonzero(outside | self._overlapping(at, z, radius)).tolist():
            if index == len(rows):
                yield _fault("the player", world.player.pos, outside[index])
            else:
                enemy_id, kind, pos = enemies.identity(rows[index])
                yield _fault(f"{kind} {enemy_id}", pos, outside[index])
        aloft = [(ally.kind, ally.pos) for ally in world.state.allies if ally.health]
        for row in enemies.flyers:
            aloft.append(
                (f"{enemies.kinds[enemies.kind[row]]} {enemies.id[row]}", enemies.middle(row))
            )
        if aloft:
            yield from self._aloft(aloft)

    def _aloft(self, things: list[tuple[str, Vector]]) -> Iterator[str]:
        """Of a thing in the air its middle counts, and solids end where they are drawn to."""
        places = np.array([place for _, place in things])
        outside = self._outside(places[:, 0] + 1j * places[:, 1])
        boxed = ((self._low < places[:, None]) & (places[:, None] < self._high)).all(axis=2)
        for index, (name, place) in enumerate(things):
            meshes = [self._fixtures[near] for near in boxed[index].nonzero()[0]]
            if outside[index] or self._buried(place) or any(_encloses(it, place) for it in meshes):
                yield _fault(name, place, outside[index])

    def pickups(self) -> Iterator[str]:
        """Of one that is gliding down, the place where it will land counts."""
        things = self._world.state.pickups
        places = np.array([thing.landing or thing.pos for thing in things]).reshape(-1, 3)
        at = places[:, 0] + 1j * places[:, 1]
        outside, reached = (
            self._outside(at),
            places[:, 2] + self._world.tuning.player.movement.step_height,
        )
        buried = self._overlapping(at, places[:, 2], np.zeros(len(at)))
        buried |= self._overlapping(at, reached, np.full(len(at), ITEM_RADIUS))
        for index in np.flatnonzero(outside | buried).tolist():
            yield _fault(things[index].kind, places[index].tolist(), outside[index])

    def _outside(self, at: Points) -> Flags:
        x, y = at.real, at.imag
        return ~((x >= 0) & (x <= self._size.real) & (y >= 0) & (y <= self._size.imag))

    def _overlapping(self, at: Points, z: Floats, radius: Floats) -> Flags:
        """Say which discs are in a solid, or in a floor that is above their height."""
        corners = np.nan_to_num(at + _CORNERS * radius)
        rows = (corners.imag // CELL + 1).clip(0, self._floor.shape[0] - 1).astype(int)
        columns = (corners.real // CELL + 1).clip(0, self._floor.shape[1] - 1).astype(int)
        half = self._half[rows, columns] * (z < self._top[rows, columns])
        half[self._floor[rows, columns] > z + _SLACK] = CELL / 2
        x = np.abs(at.real - (columns - 0.5) * CELL) - half
        y = np.abs(at.imag - (rows - 0.5) * CELL) - half
        depth = radius - np.hypot(x.clip(0), y.clip(0)) - np.maximum(x, y).clip(max=0)
        overlapping: Flags = ((half > 0) & (depth > _SLACK)).any(axis=0)
        return overlapping

    def _buried(self, point: Vector) -> bool:
        """Say whether a point is in the rock: within its cell's box, and hidden from the sky."""
        terrain, (x, y, z) = self._world.terrain, point
        cell = (plan(point) - terrain.rock.origin) / CELL
        index = int(cell.imag), int(cell.real)
        low = terrain.rock.wall[index] or z < terrain.rock.tops[index]
        return bool(low and not _bare_rock(terrain).clear((x, y, z + _SKY), point))


@lru_cache(maxsize=1)
def _bare_rock(terrain: Terrain) -> Surfaces:
    """Without the fixtures, since to be under an arch is not to be buried."""
    return Surfaces(np.concatenate([terrain.rock.ground, terrain.rock.mesh.triangles]))


def _encloses(mesh: Floats, point: Vector) -> bool:
    """By the share of the sphere round a point that the triangles cover, so holes do no harm."""
    a, b, c = (mesh - point).transpose(1, 0, 2)
    la, lb, lc = (np.linalg.norm(corner, axis=1) for corner in (a, b, c))
    below = la * lb * lc + np.vecdot(a, b) * lc + np.vecdot(b, c) * la + np.vecdot(c, a) * lb
    return bool(np.arctan2(np.vecdot(a, np.cross(b, c)), below).sum() > np.pi)


def _fault(name: str, place: Vector, outside: bool) -> str:
    where = "outside the map" if outside else "inside a solid"
    return f"{name} is {where}, at {place[0]:.2f} {place[1]:.2f} {place[2]:.2f}"
