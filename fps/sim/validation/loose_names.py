"""Finds the names in a level that lead nowhere, and the things that nothing will ever fire."""

from collections.abc import Iterator

from fps.content.errors import BadValueError, KeyPath, suggest_correction
from fps.content.levels.wiring import Entity, Wiring
from fps.content.schema.level import Level
from fps.content.schema.machinery import Door, Lift

# These send their names only once, unless they repeat or are reset.
_ONCE = ("switch", "trigger", "key", "checkpoint", "place", "boss")


def unanswered_names(level: Level, wiring: Wiring) -> Iterator[BadValueError]:
    sent = [
        ((*entity.path, key), getattr(entity.spec, key))
        for entity in wiring.entities
        for key in ("fires", "resets")
    ]
    for index, theme in enumerate(level.horde_themes):
        sent.append((("horde", "themes", index, "fires"), theme.fires))
    for path, names in sent:
        for name in names:
            if name not in wiring.by_name:
                cure = _cure(name, list(wiring.by_name), f'Give something name = "{name}".')
                yield BadValueError(path, f"nothing is called {name!r}", cure)
    keys = [key.name for key in level.key]
    for index, door in enumerate(level.door):
        if door.key and door.key not in keys:
            cure = _cure(door.key, keys, f'Add a [[key]] with name = "{door.key}".')
            yield BadValueError(("door", index, "key"), f"there is no key {door.key!r}", cure)
    members = (*level.place, *filter(None, [level.boss]))
    groups = [member.name for member in members if member.name]
    awaited: dict[KeyPath, str | None] = {
        ("trigger", index, "cleared"): trigger.cleared
        for index, trigger in enumerate(level.trigger)
    }
    for index, wave in enumerate(level.squadron.waves if level.squadron else ()):
        awaited["squadron", "waves", index, "after"] = wave.after
    for path, group in awaited.items():
        if group and group not in groups:
            cure = _cure(group, groups, f'Place enemies with name = "{group}".')
            yield BadValueError(path, f"there is no group {group!r}", cure)


def never_fired(wiring: Wiring) -> Iterator[BadValueError]:
    for entity in wiring.entities:
        if _needs_firing(entity) and entity.spec.name not in wiring.fired_names:
            name = entity.spec.name
            cure = f'Write fires = ["{name or "NAME"}"] in a switch or a trigger'
            cure += "." if name else ", and give this that name."
            yield BadValueError(entity.path, "it waits to be fired, and nothing fires it", cure)


def fired_only_once(wiring: Wiring) -> Iterator[BadValueError]:
    """Yield each door or lift that goes back by itself, and that a slow player loses for good."""
    reset_names = {name for entity in wiring.entities for name in entity.spec.resets}
    for entity in (*wiring.of("door"), *wiring.of("lift")):
        spec = entity.spec
        is_timed_door = isinstance(spec, Door) and spec.wait and not (spec.key or spec.open)
        is_timed_lift = isinstance(spec, Lift) and spec.wait and not spec.automatic
        senders = [other for other in wiring.entities if spec.name in other.spec.fires]
        is_spent = all(
            other.table in _ONCE
            and not getattr(other.spec, "repeats", False)
            and other.spec.name not in reset_names
            for other in senders
        )
        if (is_timed_door or is_timed_lift) and senders and is_spent:
            problem = "it goes back by itself, and nothing can fire it a second time"
            cure = "Add repeats = true to the switch or trigger that fires it, or remove wait."
            yield BadValueError((*entity.path, "wait"), problem, cure)


def _needs_firing(entity: Entity) -> bool:
    """A door or a pool that nothing fires may be there only as scenery."""
    return entity.table in ("message", "objective") or getattr(entity.spec, "waits", False)


def _cure(name: str, known: list[str], otherwise: str) -> str:
    if not known:
        return otherwise
    return f"{suggest_correction(name, set(known))} Or {otherwise[0].lower()}{otherwise[1:]}"
