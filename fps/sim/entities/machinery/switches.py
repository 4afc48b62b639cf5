"""Switches. The interact key works one, and so does a shot if it is `shootable`."""

import math

from fps.content.levels.wiring import Entity
from fps.content.schema.machinery import Switch
from fps.core import exact
from fps.core.geometry import UP, Vector, along, clamp, direction_to
from fps.core.units import ticks
from fps.sim.entities.machinery import signals
from fps.sim.state.events import Event, Explosion, Shot, SwitchUsed
from fps.sim.state.game_state import Player
from fps.sim.world import World

HEIGHT = 1.2  # metres above the floor of the part that is pulled or shot
_RADIUS = 0.5  # metres from there within which a shot works it


def handle(world: World, switch: Entity) -> Vector:
    return along(world.position_of(switch), UP, HEIGHT)


def is_ready(world: World, switch: Entity) -> bool:
    used_at = world.state.machinery.fired.get(switch.id)
    if used_at is None:
        return True
    assert isinstance(switch.spec, Switch)
    rest = ticks(world.tuning.rules.machinery.switch_rest)
    return switch.spec.repeats and world.state.tick >= used_at + rest


def in_reach(world: World, player: Player) -> Entity | None:
    """Return the nearest switch that the interact key could work."""
    eye, reach = world.eye_of(player), world.tuning.player.body.interact_reach
    near = [
        switch
        for switch in world.terrain.wiring.of("switch")
        if math.dist(world.position_of(switch), player.pos) <= reach
        and is_ready(world, switch)
        and world.space.is_clear(eye, handle(world, switch))
    ]
    return min(near, key=lambda switch: math.dist(handle(world, switch), eye), default=None)


def use(world: World, switch: Entity) -> None:
    if is_ready(world, switch):
        signals.unmark(world, switch)
        signals.fire_once(world, switch)
        world.emit(SwitchUsed(switch.number, switch.spec.name or "", handle(world, switch)))


def on_event(world: World, event: Event) -> None:
    if not isinstance(event, Shot | Explosion):
        return
    for switch in world.terrain.wiring.of("switch"):
        assert isinstance(switch.spec, Switch)
        if switch.spec.shootable and _is_hit(world, handle(world, switch), event):
            use(world, switch)


def _is_hit(world: World, point: Vector, event: Shot | Explosion) -> bool:
    if isinstance(event, Explosion):
        is_near = math.dist(event.pos, point) <= event.radius + _RADIUS
        return is_near and world.space.is_clear(event.pos, point)
    eye = world.eye
    for trace in event.traces:
        ray = direction_to(eye, trace.end)
        ahead = exact.total((p - e) * r for p, e, r in zip(point, eye, ray, strict=True))
        nearest = along(eye, ray, clamp(ahead, 0, math.dist(eye, trace.end)))
        if math.dist(nearest, point) <= _RADIUS:
            return True
    return False
