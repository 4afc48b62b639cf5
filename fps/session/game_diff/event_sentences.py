"""Says what an event was in a player's terms, leaving out where it happened."""

import re

from msgspec.structs import asdict

from fps.sim.state import events
from fps.sim.state.events import Event


def describe_event(event: Event) -> str:
    match event:
        case events.Attack(enemy, kind, damage):
            where = " in its weak point" if event.weak_point else ""
            weapon = f"the {event.weapon}" if event.weapon else "a fist"
            verb = "struck" if event.melee else "hit"
            return f"{weapon} {verb} enemy {enemy} ({kind}){where} for {damage} damage"
        case events.Shot(weapon, traces=traces):
            hits = sum(trace.hit == "enemy" for trace in traces)
            pellets = f", and {hits} of {len(traces)} pellets hit" if len(traces) > 1 else ""
            return f"the {weapon} fired{pellets}"
        case events.Burned(enemy, kind, damage):
            return f"enemy {enemy} ({kind}) burned for {damage} damage"
        case events.Harm(enemy, kind, damage, by):
            return f"{by} hit enemy {enemy} ({kind}) for {damage} damage"
        case events.EnemyKilled(enemy, kind):
            return f"enemy {enemy} ({kind}) died"
        case events.Damage(enemy, kind, damage=damage, shielded=shielded):
            attacker = f"enemy {enemy} ({kind})" if enemy else f"the {kind}"
            return f"{attacker} hit the player for {_describe_damage(damage, shielded)}"
        case events.Ablaze(damage, shielded):
            return f"lava burned the player for {_describe_damage(damage, shielded)}"
        case events.PlayerKilled(cause):
            return f"the player was killed ({cause})"
        case events.Drop(kind, amount):
            return f"an enemy dropped {kind} x{amount}"
        case events.CoreBurst(enemy, kind, radius=radius):
            return f"the core of enemy {enemy} ({kind}) burst, across {radius:g} m"
        case events.Reloaded(weapon):
            return f"the {weapon} finished reloading"
        case events.Win():
            return "the player won the level"
    return _describe_any(event)


def _describe_damage(damage: int, shielded: int) -> str:
    return f"{damage} damage" + (f", {shielded} of it to the shield" if shielded else "")


def _describe_any(event: Event) -> str:
    """Return the words of the event's name, and its plain values."""
    words = re.sub(r"(?<=.)([A-Z])", r" \1", type(event).__name__).lower()
    values = {key: value for key, value in asdict(event).items() if key != "tick"}
    if isinstance(event, events.EnemyEvent):
        words = f"enemy {values.pop('id')} ({values.pop('kind')}): {words}"
    details = [
        f"{key} {value:g}" if isinstance(value, float) else f"{key} {value}"
        for key, value in values.items()
        if value and isinstance(value, str | int | float)
    ]
    return f"{words} ({', '.join(details)})" if details else words
