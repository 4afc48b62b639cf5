"""Lists everything in a level that has a name or fires one, whatever its kind."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fps.content.errors import KeyPath
from fps.content.levels.areas import area_cells, area_centre
from fps.content.levels.layout import Layout
from fps.content.schema.level import Level
from fps.content.schema.machinery import Trigger, Wired
from fps.core.geometry import Vector

# The level's lists of wired tables. `spawners` and `boss` are wired too, but are not lists.
_LISTS = (
    *("door", "lift", "collapse", "pool", "key", "switch", "trigger", "pad"),
    *("checkpoint", "message", "objective", "light", "place"),
)


@dataclass(frozen=True, eq=False)
class Entity:
    table: str  # its key in the level file
    number: int  # its index in that list, a spawner's digit, or 0 for the boss
    spec: Wired

    @cached_property
    def id(self) -> str:
        """The key under which the state records that it has been fired."""
        return f"{self.table} {self.number}"

    @property
    def path(self) -> KeyPath:
        if self.table == "boss":
            return (self.table,)
        return self.table, str(self.number) if self.table == "spawners" else self.number


class Wiring:
    def __init__(self, level: Level) -> None:
        self.entities = list(_entities(level))
        self.by_id = {entity.id: entity for entity in self.entities}
        self.by_name = _grouped(self.entities, lambda entity: entity.spec.name)
        self._by_table = _grouped(self.entities, lambda entity: entity.table)
        # The triggers that wait for each event, by its name in lower case.
        self.by_event = _grouped(
            self.of("trigger"), lambda entity: (level.trigger[entity.number].event or "").lower()
        )
        self.fired_names = {name for entity in self.entities for name in entity.spec.fires}
        self.fired_names.update(*(theme.fires for theme in level.horde_themes))
        # Whether there is anything for the machinery's systems to do.
        self.is_used = bool(self.fired_names) or any(
            entity.spec.is_wired or entity.table not in ("spawners", "boss", "light")
            for entity in self.entities
        )

    def of(self, table: str) -> Sequence[Entity]:
        return self._by_table.get(table, ())


def _grouped(
    entities: Sequence[Entity], key: Callable[[Entity], str | None]
) -> dict[str, list[Entity]]:
    groups = defaultdict(list)
    for entity in entities:
        if name := key(entity):
            groups[name].append(entity)
    return dict(groups)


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
            if table != "place" or spec.is_wired or spec.waits:
                yield Entity(table, index, spec)
    for digit, spawner in level.spawners.items():
        yield Entity("spawners", int(digit), spawner)
    if level.boss:
        yield Entity("boss", 0, level.boss)


def trigger_bottom(trigger: Trigger, layout: Layout) -> float:
    """Return the underside of a trigger's storey, so that it does not reach down through a hole."""
    if trigger.area is None or trigger.z is None:
        return -math.inf
    cells = area_cells(trigger.area)
    ceilings = np.where(layout.exists[cells], layout.ceiling[cells], -math.inf)
    highest_below = np.where(ceilings <= trigger.z, ceilings, -math.inf).max(axis=2)
    undersides = highest_below[np.isfinite(highest_below)]
    return float(undersides.min()) if len(undersides) else -math.inf
