"""Records that an entity has been fired, and sends the names that it fires in turn."""

from fps.content.levels.wiring import Entity
from fps.content.schema.machinery import Wired
from fps.core.units import ticks
from fps.sim.state.machinery import Signal
from fps.sim.world import World


def is_fired(world: World, entity: Entity) -> bool:
    return entity.id in world.state.machinery.fired


def is_on(world: World, entity: Entity) -> bool:
    """Say whether a light, a pad or a spawner works. Firing changes it from how it starts."""
    return is_fired(world, entity) == getattr(entity.spec, "waits", False)


def mark_fired(world: World, entity: Entity) -> bool:
    """Return False, and change nothing, if it is fired already."""
    if is_fired(world, entity):
        return False
    world.state.machinery.fired[entity.id] = world.state.tick
    return True


def fire_once(world: World, entity: Entity) -> bool:
    """Like `mark_fired`, and also pass the signal on."""
    is_new = mark_fired(world, entity)
    if is_new:
        send(world, entity.spec)
    return is_new


def unmark(world: World, entity: Entity) -> None:
    world.state.machinery.fired.pop(entity.id, None)


def send(world: World, spec: Wired) -> None:
    due_at = world.state.tick + ticks(spec.delay)
    for name in spec.resets:
        queue(world, Signal(name=name, due_at=due_at, resets=True))
    for name in spec.fires:
        queue(world, Signal(name=name, due_at=due_at))


def queue(world: World, signal: Signal) -> None:
    if signal not in world.state.machinery.signals:
        world.state.machinery.signals.append(signal)
