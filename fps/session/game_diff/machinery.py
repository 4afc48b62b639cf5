"""The differences between two games' keys, doors, lifts, triggers and objectives."""

from fps.content.levels.wiring import Entity, Wiring
from fps.content.schema.level import Placement
from fps.content.schema.machinery import Message, Mover, Objective, Trigger, Wired
from fps.session.game_diff import wording
from fps.session.game_diff.wording import DiffStyle, Lines, change, changes_by_key
from fps.sim.snapshot import Snapshot

_FIRED_WORDS = {
    "key": ("not held", "held"),
    "switch": ("not used", "used"),
    "message": ("not shown", "shown"),
    "collapse": ("whole", "falling or fallen"),
    "place": ("waiting", "called in"),
    "objective": ("not given", "given"),
    "checkpoint": ("not reached", "reached"),
}
_DETAILS = {
    "signals": "level events that are waiting out a delay",
    "armed counts near_player": "what triggers are waiting for",
    "placed_enemies": "the level's groups of enemies",
    "throws": "jump pads' throws",
    "fired": "when doors, triggers and the like went off",
    "movers": "the timing of doors and lifts",
    "checkpoint": "the latest checkpoint",
    "objective": "the objective",
}


def describe(before: Snapshot, after: Snapshot, style: DiffStyle) -> Lines:
    yield from change("objective", _objective(before), _objective(after), style.message)
    old, new = _fired(before), _fired(after)
    wiring = Wiring(after.level)
    lines = [
        line
        for entity in wiring.entities
        if (name := _name(entity, wiring)) in old
        for line in change(name + _purpose(entity.spec, style), old[name], new[name])
    ]
    yield from style.shortened(lines, "keys, doors and triggers")
    movers = changes_by_key("{}, top", _tops(before), _tops(after), _show_top)
    yield from style.shortened(movers, "doors and lifts")


def details(before: Snapshot, after: Snapshot) -> list[str]:
    """Name what differs that `describe` leaves out."""
    described = {
        "fired": _fired(before) != _fired(after) and before.level == after.level,
        "movers": _tops(before) != _tops(after),
        "objective": _objective(before) != _objective(after),
    }
    fields = wording.differing_fields(before.state.machinery, after.state.machinery)
    return wording.name_fields((name for name in fields if not described.get(name)), _DETAILS)


def _name(entity: Entity, wiring: Wiring) -> str:
    """Number an entity as `fps map` does, unless its name tells it from the others."""
    name = entity.spec.name
    namesakes = (other for other in wiring.by_name.get(name or "", ()) if other is not entity)
    is_unique = name and all(other.table != entity.table for other in namesakes)
    table = entity.table if is_unique else f"{entity.table}[{entity.number + 1}]"
    return f"{table} {name}" if name else table


def _purpose(spec: Wired, style: DiffStyle) -> str:
    """Return words that tell a player which entity this is, to follow its name."""
    if isinstance(spec, Message | Objective):
        return f", {style.message(spec.text)}"
    parts = [_cause(spec)] if isinstance(spec, Trigger) else []
    if isinstance(spec, Placement):
        parts.append(style.kind(spec.kind))
    if spec.fires:
        parts.append(f"sets off {', '.join(spec.fires)}")
    words = "; ".join(filter(None, parts))
    return words and f" ({words})"


def _cause(trigger: Trigger) -> str:
    if trigger.area:
        west, south, east, north = trigger.area
        return f"on entering {wording.point((west, south))} to {wording.point((east, north))}"
    if trigger.cleared:
        return f"when the group {trigger.cleared} is dead"
    if trigger.event:
        return f"on the event {trigger.event}"
    return "at the start" if trigger.start else ""


def _objective(game: Snapshot) -> str | None:
    index = game.state.machinery.objective
    return None if index is None else game.level.objective[index].text


def _fired(game: Snapshot) -> dict[str, str]:
    wiring, fired = Wiring(game.level), game.state.machinery.fired
    words = {}
    for entity in wiring.entities:
        resting, active = _FIRED_WORDS.get(entity.table, ("not fired", "fired"))
        words[_name(entity, wiring)] = active if entity.id in fired else resting
    return words


def _tops(game: Snapshot) -> dict[str, float]:
    wiring = Wiring(game.level)
    entities = (entity for entity in wiring.entities if isinstance(entity.spec, Mover))
    pairs = zip(entities, game.state.machinery.movers, strict=False)
    return {_name(entity, wiring): mover.top for entity, mover in pairs}


def _show_top(top: float | None) -> str:
    return "none" if top is None else f"{wording.number(top)} m"
