"""A second opinion on what is solid and what is open: from the level's blocks, not from Space."""

import math
from collections import deque

import numpy as np

STEP = 0.5  # metres
FAR = 1e3  # the top of what is solid at every height
_SKIN = 1e-4  # metres by which a body may overlap a box
_ROCK_ROUGHNESS = 0.35  # metres that drawn rock, which is what stops a flyer, strays from its box
_POST_INSET = 0.2  # metres by which a drawn column or railing is thinner than its box
_NARROW = {"o": 0.5, "+": 0.25}  # half the width of what does not fill its cell


class Solids:
    """Boxes, each as west, south, east, north, bottom and top."""

    def __init__(self, world):
        self._world = world
        blocks = world.terrain.layout.blocks
        self._built, self._rock, self._barriers, self._walls = [], [], [], []
        for row, column, level in np.argwhere(np.isfinite(blocks.top) & (blocks.collapse < 0)):
            x, y, index = 2 * column + 1, 2 * row + 1, (row, column, level)
            bottom, top, glyph = (
                max(blocks.bottom[index], -FAR),
                blocks.top[index],
                blocks.glyph[index],
            )
            (self._built if level else self._rock).append([x - 1, y - 1, x + 1, y + 1, bottom, top])
            roof = min([*blocks.bottom[row, column, level + 1 :], FAR])
            if glyph in _NARROW and roof > top:
                half, height = _NARROW[glyph], 1 if glyph == "+" else 4
                box = [x - half, y - half, x + half, y + half, top, min(top + height, roof)]
                self._built.append(box)
            elif glyph in "#=" and not level and roof > top:
                box = [x - 1, y - 1, x + 1, y + 1, top, roof]
                (self._walls if glyph == "#" else self._barriers).append(box)
        self._rock += [[*wall[:5], min(wall[5], wall[4] + 3)] for wall in self._walls]
        self._built, self._rock, self._barriers, self._walls = (
            np.reshape(boxes, (-1, 6))
            for boxes in (self._built, self._rock, self._barriers, self._walls)
        )

    def trespassers(self):
        """Return a line for each body that is inside something."""
        world = self._world
        movers, water = self._movers()
        hard = np.concatenate([self._built, movers])
        rock = self._rock + _ROCK_ROUGHNESS * np.array([1, 1, -1, -1, 0, -1])
        is_post = hard[:, 2:3] - hard[:, 0:1] < 2
        in_the_air = np.concatenate(
            [hard + is_post * _POST_INSET * np.array([1, 1, -1, -1, 0, -1]), rock]
        )
        dry = np.concatenate([hard, self._rock, self._walls])
        on_foot = np.concatenate([dry, self._barriers, water])
        player, enemies, body = world.player, world.enemies, world.player_body
        thrown = {throw.enemy for throw in world.state.machinery.throws}
        bodies = [
            (
                "player",
                player.pos,
                body.radius,
                body.height,
                dry if player.may_cross_sea else on_foot,
            )
        ]
        for row in range(len(enemies)):
            enemy, kind, (x, y, z) = enemies.identity(row)
            radius, height = min(enemies.radius[row], 0.45), enemies.height[row]
            if enemies.flies[row]:
                bodies.append((kind, enemies.centre(row), 0, 0, in_the_air))
                bodies.append(
                    (f"{kind}, head to foot", (x, y, z), 0, height, _slabs(hard, z + height / 2))
                )
            else:  # its feet take a few ticks to rise by a step
                boxes = dry if enemy in thrown else on_foot
                bodies.append((kind, (x, y, z + STEP), radius, height - STEP, boxes))
        bodies += [
            (ally.kind, ally.pos, 0, 0, in_the_air) for ally in world.state.allies if ally.health
        ]
        for pickup in world.state.pickups:  # one may lie under water, until that drains
            boxes = in_the_air if pickup.landing else dry
            bodies.append((pickup.kind, (*pickup.pos[:2], pickup.pos[2] + 0.01), 0, 0, boxes))
        return [
            f"{name} at {np.round(pos, 2)} is in {box}"
            for name, pos, radius, height, boxes in bodies
            if (box := overlapped(pos, radius, height, boxes)) is not None
        ]

    def _movers(self):
        world, solid, water = self._world, [], []
        for site, mover in zip(world.terrain.movers, world.state.machinery.movers, strict=True):
            if site.kind == "water":
                water += _deep_water(world.terrain.layout, site, mover.top)
            elif site.kind != "collapse" or mover.top == site.start:
                solid.append([*site.spec.area, site.base, mover.top])
        return np.reshape(solid, (-1, 6)), np.reshape(water, (-1, 6))


def overlapped(pos, radius, height, boxes):
    """Return a box that an upright cylinder overlaps. With no size, it is a point."""
    x, y, z = pos
    is_near = (boxes < (x + radius, y + radius, math.inf, math.inf, z + height, math.inf)) & (
        boxes > (-math.inf, -math.inf, x - radius, y - radius, -math.inf, z + _SKIN)
    )
    for box in boxes[is_near.all(axis=1)].tolist():
        west, south, east, north, bottom, top = box
        dx, dy = max(west - x, x - east), max(south - y, y - north)
        outside = math.hypot(max(dx, 0), max(dy, 0)) + min(max(dx, dy), 0)
        if outside < radius - _SKIN and bottom < min(top, z + height - _SKIN):
            return box
    return None


def _slabs(boxes, middle):
    """A flyer may brush the top of a railing, but no part of it is beyond a floor or a ceiling."""
    return boxes[
        (boxes[:, 2] - boxes[:, 0] >= 2) & (boxes[:, 3] - boxes[:, 1] >= 2) & (boxes[:, 4] > 0)
    ]


def _deep_water(layout, site, top):
    spans = zip(*site.spans[:2], layout.floor[site.spans], layout.ceiling[site.spans], strict=True)
    return [
        [2 * column, 2 * row, 2 * column + 2, 2 * row + 2, floor, min(ceiling, FAR)]
        for row, column, floor, ceiling in spans
        if top > floor + STEP
    ]


def open_ways(world, goal, height):
    """Return the floors, as (x, y, z), from which a body can walk, drop, ride and be thrown to one.

    The movers must be at rest.
    """
    rooms, pads = _rooms(world), {arc.start: arc for arc in world.terrain.pads}
    lifts = {
        (2 * column + 1, 2 * row + 1, site.start): site.end
        for site in world.terrain.movers
        if site.is_automatic_lift
        for row, column in zip(*site.spans[:2], strict=True)
    }
    comes_from = {}
    for (x, y), spans in rooms.items():
        for floor, ceiling, is_clear in spans:
            here = x, y, floor
            if not is_clear or ceiling - floor < height:
                continue
            if here in pads:
                arc = pads[here]
                is_unroofed = all(rooms[_cell(point)][-1][0] <= point[2] for point in arc.path)
                ends = [(*_cell(arc.end), arc.end[2])] if arc.arrives and is_unroofed else []
            else:
                heights = [
                    z for z in (floor, lifts.get(here)) if z is not None and z + height <= ceiling
                ]
                ends = [end for z in heights for end in _steps(rooms, x, y, z, ceiling, height)]
            for end in ends:
                comes_from.setdefault(end, []).append(here)
    found, waiting = {goal}, deque([goal])
    while waiting:
        new = [start for start in comes_from.get(waiting.popleft(), ()) if start not in found]
        found.update(new)
        waiting += new
    return sorted(found)


def standing_places(world, height):
    """Return the floors that hold nothing, and that no lift or pad takes a body away from."""
    moving = {arc.start[:2] for arc in world.terrain.pads}
    for site in world.terrain.movers:
        if site.is_automatic_lift:
            moving |= {
                (2 * column + 1, 2 * row + 1) for row, column in zip(*site.spans[:2], strict=True)
            }
    return [
        (x, y, floor)
        for (x, y), spans in _rooms(world).items()
        for floor, ceiling, is_clear in spans
        if is_clear and ceiling - floor >= height and (x, y) not in moving
    ]


def _cell(point):
    return point[0] // 2 * 2 + 1, point[1] // 2 * 2 + 1


def _steps(rooms, x, y, z, ceiling, height):
    for to in ((x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2)):
        for floor, other_ceiling, is_clear in rooms.get(to, ()):
            if (
                is_clear
                and floor <= z + STEP
                and min(ceiling, other_ceiling) >= max(floor, z) + height
            ):
                yield (*to, floor)


def _rooms(world):
    """Return each cell's floors, as (floor, ceiling, whether nothing is on it), lowest first."""
    blocks, rooms = world.terrain.layout.blocks, {}
    sites = list(zip(world.terrain.movers, world.state.machinery.movers, strict=True))
    fallen = [
        site.entity.number
        for site, mover in sites
        if site.kind == "collapse" and mover.top != site.start
    ]
    props = [fixture.pos for fixture in world.terrain.fixtures]
    for row, column in np.ndindex(blocks.top.shape[:2]):
        x, y = 2 * column + 1, 2 * row + 1
        stack = np.isfinite(blocks.top[row, column]) & ~np.isin(
            blocks.collapse[row, column], fallen
        )
        bottoms, tops, decks, glyphs = (
            part[row, column][stack].tolist()
            for part in (blocks.bottom, blocks.top, blocks.deck, blocks.glyph)
        )
        rooms[x, y] = []
        for floor, deck, glyph, ceiling in zip(
            tops, decks, glyphs, [*bottoms[1:], math.inf], strict=True
        ):
            is_clear = (glyph in ".~@" or floor > deck) and (x, y, floor) not in props
            for site, mover in sites:
                west, south, east, north = site.spec.area
                is_in_it = (
                    west < x < east
                    and south < y < north
                    and floor < mover.top
                    and ceiling > site.base
                )
                if is_in_it and site.kind in ("door", "water"):
                    is_clear &= mover.top <= floor + STEP
                elif is_in_it and site.kind != "collapse":
                    floor = mover.top
            rooms[x, y].append((floor, ceiling, is_clear))
    return rooms
