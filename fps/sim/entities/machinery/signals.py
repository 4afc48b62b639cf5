"""Records that an entity has been fired, and sends the names that it fires in turn."""

from fps.content.levels.wiring import Entity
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
    stamp(world, entity)
    return True


def stamp(world: World, entity: Entity) -> None:
    """Record that it is fired on this tick, even if it was fired before."""
    world.state.machinery.fired[entity.id] = world.state.tick
    world.wiring_revision += 1


def fire_once(world: World, entity: Entity) -> bool:
    """Like `mark_fired`, and also pass the signal on."""
    is_new = mark_fired(world, entity)
    if is_new:
        send(world, entity)
    return is_new


def unmark(world: World, entity: Entity) -> None:
    world.state.machinery.fired.pop(entity.id, None)
    world.wiring_revision += 1


def send(world: World, entity: Entity) -> None:
    world.wiring_revision += 1  # a member of a group sends its names when it is killed or taken
    due_at = world.state.tick + ticks(entity.spec.delay)
    for name in entity.spec.resets:
        queue(world, Signal(name=name, due_at=due_at, resets=True, sender=entity.id))
    for name in entity.spec.fires:
        queue(world, Signal(name=name, due_at=due_at, sender=entity.id))


def send_placed(world: World, index: int) -> None:
    """Send the names of an entry of the level's `place`, if it has any."""
    if entity := world.terrain.wiring.by_id.get(f"place {index}"):
        send(world, entity)


def queue(world: World, signal: Signal) -> None:
    if signal not in world.state.machinery.signals:
        world.state.machinery.signals.append(signal)
