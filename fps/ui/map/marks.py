"""The symbols that stand for things on a plan, and which of them the player knows of."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from fps.content.levels.key_emblems import KeyEmblem, key_emblems
from fps.content.levels.materials import SIDES
from fps.content.levels.mover_sites import MoverSite
from fps.content.levels.wiring import Entity
from fps.content.schema.machinery import Checkpoint, Door, DoorKey, Switch
from fps.content.schema.values import Area
from fps.core.geometry import Bools, Vector, xy
from fps.sim.entities.machinery import notices, signals, switches
from fps.sim.world import World
from fps.ui.map.sight import Survey
from fps.ui.toolkit import theme
from fps.ui.toolkit.theme import Colour

# The icon and the colour of each kind, in the legend's order. A kind is a key of [map].
SYMBOLS: dict[str, tuple[str, Colour]] = {
    "player": ("needle", theme.WHITE),
    "objective": ("objective", theme.TURQUOISE),
    "relic": ("relic", theme.TURQUOISE),
    "monument": ("monument", theme.TURQUOISE),
    "trader": ("money", theme.BRASS),
    "checkpoint": ("flag", theme.TURQUOISE),
    "key": ("disc_key", theme.BRASS),
    "locked_door": ("disc", theme.BRASS),
    "door": ("door", theme.WHITE),
    "switch": ("switch", theme.TURQUOISE),
    "lift": ("lift", theme.WHITE),
    "pad": ("pad", theme.TURQUOISE),
    "spawners": ("skull", theme.ORANGE),
}


class Mark(NamedTuple):
    kind: str
    icon: str
    colour: Colour
    pos: Vector
    area: Area | None = None
    top: float | None = None  # it is shown on each storey up to this height
    is_spent: bool = False  # an open door, a used switch or a checkpoint that has been left behind


def plain_mark(kind: str, pos: Vector) -> Mark:
    return Mark(kind, *SYMBOLS[kind], pos)


def landmarks(world: World) -> Iterator[Mark]:
    """Yield what is no entity: the relics, the monument, the traders and the spawners."""
    terrain = world.terrain
    relics = (pickup for pickup in world.state.pickups if pickup.kind == "relic")
    yield from (plain_mark("relic", relic.pos) for relic in relics if not relic.secret)
    yield from (plain_mark("monument", pos) for pos in filter(None, [terrain.monument]))
    yield from (plain_mark("trader", pos) for pos in terrain.traders)
    yield from (plain_mark("spawners", spawner.pos) for spawner in terrain.spawners)


def entity_mark(world: World, entity: Entity, emblems: dict[str, KeyEmblem]) -> Mark:
    """Return the mark of an entity that has a place, and whose table is in `SYMBOLS`."""
    spec, mark = entity.spec, plain_mark(entity.table, world.position_of(entity))
    if (index := world.terrain.mover_index.get(entity.id)) is not None:
        site = world.terrain.movers[index]
        low, high = sorted((site.start, site.end))
        mark = mark._replace(pos=site.centre(low), area=site.spec.area)
        if site.kind == "lift":
            return mark._replace(top=high)
        mark = mark._replace(is_spent=world.state.machinery.movers[index].top < high)
    match spec:
        case Door(key=str(key)):
            shape, tint = emblems[key]
            return mark._replace(kind="locked_door", icon=shape, colour=theme.from_hex(tint))
        case DoorKey(name=key):
            shape, tint = emblems[key]
            return mark._replace(icon=f"{shape}_key", colour=theme.from_hex(tint))
        case Switch():
            return mark._replace(is_spent=not switches.is_ready(world, entity))
        case Checkpoint():
            is_latest = world.state.machinery.checkpoint == entity.number
            return mark._replace(is_spent=signals.is_fired(world, entity) and not is_latest)
    return mark


def known_marks(world: World, seen: Bools) -> list[Mark]:
    """Return the marks of what stands on a floor that has been seen, and of the objective."""
    terrain, emblems = world.terrain, key_emblems(world.level)
    floors = terrain.static_space.floors
    marks = [
        mark for mark in landmarks(world) if seen[floors.node_below(xy(mark.pos), mark.pos[2])]
    ]
    for site, nodes in zip(terrain.movers, terrain.static_space.mover_nodes, strict=True):
        if site.kind in SYMBOLS and seen[nodes].any():
            marks.append(entity_mark(world, site.entity, emblems))
    for table in ("pad", "switch", "checkpoint", "key"):
        for entity in terrain.wiring.of(table):
            if seen[terrain.entity_floors[entity.id][1]] and _is_evident(world, entity):
                marks.append(entity_mark(world, entity, emblems))
    if (objective := notices.objective(world)) and objective.at:
        marks.append(plain_mark("objective", terrain.layout.on_floor(objective.at)))
    return marks


def secret_doors(world: World, survey: Survey) -> Bools:
    """Say which nodes hold a door that looks like a wall, and that the player has not found."""
    terrain, is_secret = world.terrain, np.zeros_like(survey.seen)
    movers = terrain.movers, terrain.static_space.mover_nodes, world.state.machinery.movers
    for site, nodes, mover in zip(*movers, strict=True):
        is_shut = site.kind == "door" and mover.top == site.start > site.end
        if is_shut and not survey.visited[nodes].any() and _matches_wall(world, site):
            is_secret[nodes] = True
    return is_secret


def _matches_wall(world: World, site: MoverSite) -> bool:
    """Say whether a door has no key, and was given the material of a wall beside it."""
    if not isinstance(site.spec, Door) or site.spec.key or site.spec.material is None:
        return False
    rows, columns, _ = site.spans
    around = tuple(slice(max(int(axis.min()) - 1, 0), axis.max() + 2) for axis in (rows, columns))
    sides = world.terrain.layout.blocks.faces[around][..., SIDES]
    return bool((sides == site.faces[SIDES]).any())


def _is_evident(world: World, entity: Entity) -> bool:
    """A switch that is shot may be a secret, and what waits is not there yet."""
    is_fired = signals.is_fired(world, entity)
    match entity.spec:
        case DoorKey():
            return not is_fired
        case Switch(shootable=shootable):
            return is_fired or not shootable
        case Checkpoint(waits=waits):
            return is_fired or not waits
    return signals.is_on(world, entity)
