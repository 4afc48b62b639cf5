"""Lists everything in a level that has a name or fires one, whatever its kind."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from fps.content.errors import KeyPath
from fps.content.levels.areas import area_centre
from fps.content.levels.layout import Layout
from fps.content.schema.level import Level
from fps.content.schema.machinery import Wired
from fps.core.geometry import Vector

# The level's lists of wired tables. `spawners` and `boss` are wired too, but are not lists.
_LISTS = (
    *("door", "lift", "collapse", "pool", "key", "switch", "trigger", "pad"),
    *("checkpoint", "message", "objective", "light", "place"),
)


class Entity(NamedTuple):
    table: str  # its key in the level file
    number: int  # its index in that list, a spawner's digit, or 0 for the boss
    spec: Wired

    @property
    def id(self) -> str:
        """The key under which the state records that it has been fired."""
        return entity_id(self.table, self.number)

    @property
    def path(self) -> KeyPath:
        if self.table == "boss":
            return (self.table,)
        return self.table, str(self.number) if self.table == "spawners" else self.number


def entity_id(table: str, number: int) -> str:
    return f"{table} {number}"


class Wiring:
    def __init__(self, level: Level) -> None:
        self.entities = list(_entities(level))
        self.by_id = {entity.id: entity for entity in self.entities}
        named = defaultdict(list)
        for entity in self.entities:
            if entity.spec.name:
                named[entity.spec.name].append(entity)
        self.by_name: dict[str, list[Entity]] = dict(named)


def entity_position(entity: Entity, layout: Layout) -> Vector | None:
    """Return where an entity is, or None if it is nowhere, as a message or a relay is."""
    spec = entity.spec
    if entity.table == "spawners":
        return next(iter(layout.spots(str(entity.number))), None)
    if spot := getattr(spec, "at", None) or next(iter(getattr(spec, "lairs", ())), None):
        return layout.on_floor(spot)
    if area := getattr(spec, "area", None):
        centre = area_centre(area)
        heights = (getattr(spec, key, None) for key in ("z", "top", "low"))
        z = next((height for height in heights if height is not None), None)
        return layout.on_floor((centre.real, centre.imag, *([] if z is None else [z])))
    return None


def _entities(level: Level) -> Iterator[Entity]:
    """A placement that is not wired is left out, since a level may have thousands."""
    for table in _LISTS:
        for index, spec in enumerate(getattr(level, table)):
            if table != "place" or spec.name or spec.fires or spec.resets:
                yield Entity(table, index, spec)
    for digit, spawner in level.spawners.items():
        yield Entity("spawners", int(digit), spawner)
    if level.boss:
        yield Entity("boss", 0, level.boss)
