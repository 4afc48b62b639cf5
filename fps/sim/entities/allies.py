"""Drones: launching and losing them. What they do is in ai/drones.py."""

from fps.content.schema.abilities import Drone
from fps.core.geometry import UP, along
from fps.core.units import ticks
from fps.sim.state.actors import Ally
from fps.sim.state.events import AllyLaunched, AllyLost
from fps.sim.world import World

RADIUS = 0.4


def spec(world: World, kind: str) -> Drone:
    drone = world.tuning.items[kind].ally
    assert drone
    return drone


def flying(world: World) -> list[Ally]:
    return [ally for ally in world.state.allies if ally.health]


def launch_refusal(world: World, kind: str) -> str | None:
    allies = world.state.allies
    if not world.playing:
        return "level_ended"
    if spec(world, kind).role == "wing" and any(spec(world, a.kind).role == "wing" for a in allies):
        return "wing_flying"
    return "allies_full" if len(allies) >= world.tuning.rules.allies.most else None


def launch(world: World, kind: str) -> None:
    drone, state = spec(world, kind), world.state
    ends_at = state.tick + ticks(drone.lifetime) if drone.lifetime else 0
    pos = along(world.eye, UP, 0.6)
    state.allies.append(
        Ally(kind=kind, pos=pos, health=drone.health, yaw=world.player.yaw, ends_at=ends_at)
    )
    world.emit(AllyLaunched(kind))


def harm(world: World, ally: Ally, amount: float) -> None:
    ally.health = max(ally.health - round(amount), 0)
    if not ally.health:
        lose(world, ally, destroyed=True)


def lose(world: World, ally: Ally, destroyed: bool) -> None:
    """A wing drone comes back, so that whoever steers it is never out of the game for long."""
    state = world.state
    world.emit(AllyLost(ally.kind, ally.pos, destroyed))
    if destroyed and spec(world, ally.kind).role == "wing":
        ally.health, ally.ready_at = 0, state.tick + ticks(world.tuning.rules.allies.wing_return)
    else:
        ally.health = 0
        state.allies = [other for other in state.allies if other is not ally]
