"""The shape of the JSON that a query reads, so that a misspelt key is found with no game.

A dict is an object with those keys, a list is an array of its one entry, and a frozenset is a
text that is one of those words. `None` is anything.
"""

from collections.abc import Iterable
from functools import cache
from typing import Any, TypeAlias, get_args

from msgspec import inspect

from fps.content.schema.tuning import Aim, DifficultyName
from fps.sim.state.entities import BossMode, Tally
from fps.sim.state.events import Event
from fps.sim.state.game_state import Status

Shape: TypeAlias = "dict[str, Shape] | list[Shape] | frozenset[str] | None"
Document = dict[str, Any]  # what a query reads: the state and the events, as JSON
SCALAR: Shape = frozenset()  # a number, a truth value or any text
EVENTS = "events"  # the key that a query has beside those of `state`


def _record(scalars: str, **others: Shape) -> dict[str, Shape]:
    return dict.fromkeys(scalars.split(), SCALAR) | others


def _words(literal: Any) -> Shape:
    return frozenset(get_args(literal))


_SCALARS: Shape = [SCALAR]
_EFFECTS = _record("burning speed_boost multishot rapid_fire resistance burn slow stun brittle")
_GOODS: Shape = [_record("id count price")]
STATE = _record(
    "tick level time_left checksum slot objective target wave kills",
    status=_words(Status),
    difficulty=_words(DifficultyName),
    aim=_words(Aim),
    player=_record(
        "yaw pitch health shield lives money xp dashes zoom",
        pos=_SCALARS,
        effects=_EFFECTS,
        upgrades=_SCALARS,
    ),
    weapons=[_record("id magazine reserve level xp reloading", kits=_SCALARS, perks=_SCALARS)],
    inventory=[_record("id count")],
    quest=_record("relics totem", keys=_SCALARS),
    movers=[_record("name kind top")],
    enemies=[_record("id kind health max_health alert", pos=_SCALARS, effects=_EFFECTS)],
    pickups=[_record("kind", pos=_SCALARS)],
    projectiles=[_record("weapon", pos=_SCALARS)],
    bolts=[_record("kind", pos=_SCALARS)],
    fires=[_record("kind", pos=_SCALARS)],
    tethers=[_record("healer patient")],
    meteors=[_record("", mark=_SCALARS)],
    allies=[_record("kind health", pos=_SCALARS)],
    flyers=[_record("id mode")],
    bosses=[_record("id phase", mode=_words(BossMode))],
    tally=_record(" ".join(Tally.__struct_encode_fields__)),
    shop=_record("", stock=_GOODS, buy_back=_GOODS),
)


@cache
def document() -> dict[str, Shape]:
    """Return the shape of the state with its events. An event may have any type's keys."""
    event: dict[str, Shape] = {}
    types = list(_subclasses(Event))
    for info in inspect.multi_type_info(types):
        fields = _shape_of(info)
        assert isinstance(fields, dict)
        for key, shape in fields.items():
            event[key] = shape if event.get(key, shape) == shape else None
    return STATE | {EVENTS: [event | {"type": frozenset(kind.__name__ for kind in types)}]}


def dotted_paths(shape: Shape) -> Iterable[str]:
    """Yield each key that can be reached without an index, such as `player.health`."""
    for key, inner in shape.items() if isinstance(shape, dict) else ():
        yield from [f"{key}.{path}" for path in dotted_paths(inner)] or [key]


def _subclasses(base: type[Event]) -> Iterable[type[Event]]:
    """Yield the types that are raised, and not those that only share keys among them."""
    for kind in base.__subclasses__():
        yield from list(_subclasses(kind)) or [kind]


def _shape_of(info: inspect.Type) -> Shape:
    match info:
        case inspect.StructType():
            return {field.encode_name: _shape_of(field.type) for field in info.fields}
        case inspect.ListType():
            return [_shape_of(info.item_type)]
        case inspect.TupleType():
            return _SCALARS
        case inspect.LiteralType():
            return frozenset(map(str, info.values))
        case inspect.StrType() | inspect.IntType() | inspect.FloatType() | inspect.BoolType():
            return SCALAR
    return None
