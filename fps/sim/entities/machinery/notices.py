"""What a level tells the player: passing messages, and the objective that stays on the screen."""

from fps.content.levels.wiring import Entity
from fps.content.schema.machinery import Objective
from fps.sim.entities.machinery import signals
from fps.sim.state.events import MessageShown, ObjectiveSet
from fps.sim.world import World


def show_message(world: World, entity: Entity) -> None:
    """It is shown whenever it is fired, but only once if several things fire it together."""
    if world.state.machinery.fired.get(entity.id) != world.state.tick:
        signals.stamp(world, entity)
        world.emit(MessageShown(world.level.message[entity.number].text))
        signals.send(world, entity)


def set_objective(world: World, entity: Entity) -> None:
    """It replaces the one before. One that has been set once is not set again until it is reset."""
    if signals.fire_once(world, entity):
        world.state.machinery.objective = entity.number
        world.emit(ObjectiveSet(world.level.objective[entity.number].text))


def clear_objective(world: World, entity: Entity) -> None:
    signals.unmark(world, entity)
    if world.state.machinery.objective == entity.number:
        world.state.machinery.objective = None


def objective(world: World) -> Objective | None:
    """Return the level's own objective. With none, the game mode's goal stands."""
    index = world.state.machinery.objective
    return None if index is None else world.level.objective[index]
