"""Triggers. One goes off when the player enters its area, a group dies, or an event comes."""

from fps.content.levels.wiring import Entity
from fps.content.schema.machinery import Trigger
from fps.sim.derived import (
    by_wiring,
    by_wiring_and_block,
    by_wiring_and_pickups,
    derived,
    is_near_block,
)
from fps.sim.entities.machinery import groups, signals
from fps.sim.space.areas import area_holds
from fps.sim.state.events import Event
from fps.sim.state.game_state import Player
from fps.sim.world import World


@derived(by_wiring)
def working(world: World) -> list[tuple[Entity, Trigger]]:
    """Return the triggers that can go off now."""
    machinery, found = world.state.machinery, []
    for entity in world.terrain.wiring.of("trigger"):
        spec = entity.spec
        assert isinstance(spec, Trigger)
        is_spent = entity.id in machinery.fired and not spec.repeats
        if not is_spent and (not spec.waits or entity.id in machinery.armed):
            found.append((entity, spec))
    return found


def fire(world: World, entity: Entity) -> None:
    """Firing a trigger that waits makes it work. Firing any other counts as its cause."""
    assert isinstance(entity.spec, Trigger)
    if entity.spec.waits and entity.id not in world.state.machinery.armed:
        world.state.machinery.armed.append(entity.id)
        world.wiring_revision += 1
    elif entity.spec.repeats or not signals.is_fired(world, entity):
        count_cause(world, entity)


def reset(world: World, entity: Entity) -> None:
    machinery = world.state.machinery
    signals.unmark(world, entity)
    machinery.counts.pop(entity.id, None)
    if entity.id in machinery.armed:
        machinery.armed.remove(entity.id)


def count_cause(world: World, entity: Entity) -> None:
    assert isinstance(entity.spec, Trigger)
    counts = world.state.machinery.counts
    counts[entity.id] = counts.get(entity.id, 0) + 1
    if counts[entity.id] >= entity.spec.count:
        del counts[entity.id]
        signals.unmark(world, entity)
        signals.fire_once(world, entity)


def on_start(world: World) -> None:
    for entity, spec in working(world):
        if spec.start:
            count_cause(world, entity)


def update(world: World) -> None:
    near = world.state.machinery.near_player
    for entity, spec in _nearby_areas(world):
        is_inside = _is_inside(world, world.player, entity, spec)
        if is_inside and entity.id not in near:
            near.append(entity.id)
            count_cause(world, entity)
        elif not is_inside and entity.id in near:
            near.remove(entity.id)


@derived(by_wiring_and_block)
def _nearby_areas(world: World) -> list[tuple[Entity, Trigger]]:
    """Return the triggers whose areas the player may enter or leave."""
    near, at = world.state.machinery.near_player, world.player.at
    return [
        (entity, spec)
        for entity, spec in working(world)
        if spec.area and (is_near_block(at, spec.area) or entity.id in near)
    ]


def on_event(world: World, event: Event) -> None:
    for entity in world.terrain.wiring.by_event.get(type(event).__name__.lower(), ()):
        if any(entity is other for other, _ in working(world)):
            count_cause(world, entity)


def check_groups(world: World) -> None:
    """A group dies only once, so its trigger does not repeat."""
    for entity, name in _without_members(world):
        if not groups.is_left(world, name):
            signals.fire_once(world, entity)


@derived(by_wiring_and_pickups)
def _without_members(world: World) -> list[tuple[Entity, str]]:
    """Return each trigger whose group has nothing left but perhaps the boss, with that name."""
    named = world.terrain.wiring.by_name
    return [
        (entity, spec.cleared)
        for entity, spec in working(world)
        if spec.cleared and spec.cleared in named and spec.cleared not in groups.placed_names(world)
    ]


def awaited_rows(world: World) -> list[int]:
    """Return the enemies in the fight whose deaths a trigger is waiting for."""
    place, enemies = world.level.place, world.enemies
    names = {spec.cleared for _, spec in working(world) if spec.cleared}
    return [
        row
        for enemy, index in world.state.machinery.placed_enemies
        if place[index].name in names
        and (row := enemies.find(enemy)) is not None
        and (place[index].waits or enemies.alert.item(row))
    ]


def _is_inside(world: World, player: Player, entity: Entity, spec: Trigger) -> bool:
    """With a `z`, only the storey that has that height counts."""
    assert spec.area
    if player.noclip or not area_holds(spec.area, player.x, player.y):
        return False
    if spec.z is None:
        return True
    floors = world.space.floors
    is_in_span = floors.node_at(player.at, spec.z) == floors.node_at(player.at, player.z)
    return is_in_span and player.z >= world.terrain.trigger_bottoms[entity.number]
