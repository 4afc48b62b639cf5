"""The kinds of entity, and the delivery of signals to them.

A new kind is a table in `schema/machinery.py`, a module here, and a line in `_KINDS`.
"""

from collections.abc import Callable
from typing import NamedTuple

from fps.content.levels.wiring import Entity
from fps.sim.entities.machinery import (
    checkpoints,
    groups,
    keys,
    movers,
    notices,
    pads,
    sea,
    signals,
    switches,
    triggers,
)
from fps.sim.state.events import Event, NameFired
from fps.sim.state.machinery import Signal
from fps.sim.world import World


class EntityKind(NamedTuple):
    fire: Callable[[World, Entity], object] = signals.fire_once
    reset: Callable[[World, Entity], None] = signals.unmark


_MOVER = EntityKind(movers.fire, movers.reset)
_KINDS = {
    "door": _MOVER,
    "lift": _MOVER,
    "collapse": _MOVER,
    "pool": _MOVER,
    "key": EntityKind(keys.take),
    "switch": EntityKind(switches.use),
    "trigger": EntityKind(triggers.fire, triggers.reset),
    "pad": EntityKind(pads.fire, pads.reset),
    "checkpoint": EntityKind(checkpoints.reach),
    "message": EntityKind(notices.show_message),
    "objective": EntityKind(notices.set_objective, notices.clear_objective),
    "light": EntityKind(),
    "place": EntityKind(groups.wake, groups.stay_awake),
    "spawners": EntityKind(),
    "boss": EntityKind(signals.mark_fired),
}
_SYSTEMS = (
    keys.update,
    triggers.update,
    checkpoints.update,
    sea.update,
    pads.update,
    movers.update,
)
_LISTENERS: tuple[Callable[[World, Event], None], ...] = (
    groups.on_event,
    switches.on_event,
    triggers.on_event,
)


def update(world: World) -> None:
    for system in _SYSTEMS:
        if world.state.status == "playing":
            system(world)
    settle(world)


def fire(world: World, name: str) -> None:
    signals.queue(world, Signal(name=name, due_at=world.state.tick))


def fire_entity(world: World, entity: Entity) -> None:
    _KINDS[entity.table].fire(world, entity)


def hear_events(world: World) -> None:
    """Events are not saved, so none may be left unheard when a game could be."""
    while world.events_heard < len(world.events):
        for listener in _LISTENERS:
            listener(world, world.events[world.events_heard])
        world.events_heard += 1


def settle(world: World) -> None:
    """React to the events so far, and deliver every signal that is due, however they chain.

    In this, one entity fires or resets one name at most once, so that it always ends.
    """
    machinery, tick = world.state.machinery, world.state.tick
    delivered: set[tuple[str, str, bool]] = set()
    while True:
        hear_events(world)
        triggers.check_groups(world)
        signal = _first_due(machinery.signals, tick)
        if signal is None:
            break
        machinery.signals.remove(signal)
        if (key := (signal.sender, signal.name, signal.resets)) not in delivered:
            delivered.add(key)
            _deliver(world, signal)
    checkpoints.save_if_new(world)


def _first_due(waiting: list[Signal], tick: int) -> Signal | None:
    for signal in waiting:
        if signal.due_at <= tick:
            return signal
    return None


def _deliver(world: World, signal: Signal) -> None:
    world.emit(NameFired(signal.name, signal.resets))
    for entity in world.terrain.wiring.by_name.get(signal.name, ()):
        if signal.resets:
            _KINDS[entity.table].reset(world, entity)
        else:
            fire_entity(world, entity)
