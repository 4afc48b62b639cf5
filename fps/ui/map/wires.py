"""What fires what in a level, as arrows and as text, for `fps map` and the overlay.

The text uses the keys of the level file, so it is the same in every language.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from fps.content.errors import format_key_path
from fps.content.levels.wiring import Entity, entity_position
from fps.content.schema.machinery import Door, Trigger
from fps.core.geometry import Vector
from fps.sim.space.terrain import Terrain

_FLAGS = "start", "waits", "repeats", "shootable", "open", "starts_high"
_VALUES = "kind", "enemy", "key", "cleared", "event", "delay", "wait"


class Part(NamedTuple):
    """One entity, or the placements of a group that are wired alike."""

    members: list[Entity]
    pos: Vector | None  # of the member nearest to the middle

    @property
    def entity(self) -> Entity:
        return self.members[0]

    @property
    def has_place(self) -> bool:
        """An objective's `at` is only where the compass leads, so no arrow ends there."""
        return self.pos is not None and self.entity.table != "objective"

    @property
    def path(self) -> str:
        """Where it is in the file, as an error would name it."""
        more = len(self.members) - 1
        return format_key_path(self.entity.path) + (f" +{more}" if more else "")

    @property
    def title(self) -> str:
        count = f" x{len(self.members)}" if len(self.members) > 1 else ""
        return self.entity.spec.name + count if self.entity.spec.name else self.path

    @property
    def settings(self) -> list[str]:
        """The keys that say when it acts."""
        spec = self.entity.spec
        keys = (key for key in _VALUES if key != "kind" or len(self.members) == 1)
        values = {key: value for key in keys if (value := getattr(spec, key, None))}
        if isinstance(spec, Trigger) and spec.count > 1:
            values["count"] = spec.count
        flags = [key for key in _FLAGS if getattr(spec, key, False)]
        return [f"{key} = {value}" for key, value in values.items()] + flags


class Wire(NamedTuple):
    source: Part
    target: Part
    resets: bool


def list_parts(terrain: Terrain) -> list[Part]:
    """A light that is only a light is left out."""
    groups: dict[object, list[Entity]] = defaultdict(list)
    for entity in terrain.wiring.entities:
        spec = entity.spec
        if entity.table == "place" and spec.name:
            groups[spec.name, spec.fires, spec.resets].append(entity)
        elif entity.table != "light" or spec.is_wired:
            groups[entity.id].append(entity)
    return [Part(members, _middle(terrain, members)) for members in groups.values()]


def list_wires(parts: list[Part]) -> list[Wire]:
    """Return the arrows between places. They pass through what has none, such as a relay."""
    named, set_off = defaultdict(list), defaultdict(list)
    for part in parts:
        spec = part.entity.spec
        named[spec.name].append(part)
        if isinstance(spec, Trigger) and spec.cleared:
            set_off["place", spec.cleared].append(part)
            set_off["boss", spec.cleared].append(part)
        elif isinstance(spec, Door) and spec.key:
            set_off["key", spec.key].append(part)

    def targets(source: Part) -> Iterator[tuple[Part, bool]]:
        firing, passed = [source], set[str]()
        for part in firing:  # which grows by each relay
            spec = part.entity.spec
            yield from ((other, True) for name in spec.resets for other in named[name])
            fired = [other for name in spec.fires for other in named[name]]
            for other in fired + set_off.get((part.entity.table, spec.name or ""), []):
                if other.entity.id not in passed:
                    passed.add(other.entity.id)
                    yield other, False
                    if not other.has_place:
                        firing.append(other)

    return [
        Wire(part, target, resets)
        for part in parts
        if part.has_place
        for target, resets in targets(part)
        if target.has_place and target.pos != part.pos
    ]


def _middle(terrain: Terrain, members: list[Entity]) -> Vector | None:
    places = [pos for member in members if (pos := entity_position(member, terrain.layout))]
    mean = [sum(axis) / len(places) for axis in zip(*places, strict=True)]
    return min(places, key=lambda pos: math.dist(pos, mean), default=None)
