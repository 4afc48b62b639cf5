"""The enemies and pickups that a level places. Those that share a name are a group."""

from fps.content.levels.wiring import Entity
from fps.content.schema.level import Placement
from fps.sim.ai import senses
from fps.sim.derived import by_wiring, by_wiring_and_pickups, derived
from fps.sim.entities import entity_factory
from fps.sim.entities.machinery import signals
from fps.sim.state.enemy_row import EnemyRow
from fps.sim.state.events import Drop, Emerged, EnemyKilled, Event
from fps.sim.world import World


def populate(world: World) -> None:
    """Spawn what is in the level from its start."""
    for pos in world.terrain.layout.spots("r"):
        entity_factory.place_pickup(world, "relic", pos)
    rows = []
    for index, placed in enumerate(world.level.place):
        if not placed.is_on(world.state.run.difficulty):
            if entity := world.terrain.wiring.by_id.get(f"place {index}"):
                signals.mark_fired(world, entity)  # so that nothing wakes it, or waits for it
        elif not placed.waits:
            rows += _place(world, index, placed)
    world.enemies.add(rows)


def wake(world: World, entity: Entity) -> None:
    """What waited appears. An enemy then hunts the player, whether or not it waited."""
    placed = entity.spec
    assert isinstance(placed, Placement)
    if not signals.mark_fired(world, entity):
        return
    if placed.waits and not entity_factory.room_for(world, placed.kind):
        signals.send(world, entity)  # as if it had died, so that the level can go on
    elif placed.waits:
        rows = _place(world, entity.number, placed)
        for row in rows:
            row.born_at = world.state.tick
            world.emit(Emerged(row.id, row.kind, (*row.at, row.z)))
        world.enemies.add(rows)
        if not rows:
            world.emit(Drop(placed.kind, 1, world.state.pickups[-1].pos))
    ids = (enemy for enemy, index in world.state.machinery.placed_enemies if index == entity.number)
    senses.alert_rows(world, [row for row in map(world.enemies.find, ids) if row is not None])


def stay_awake(world: World, entity: Entity) -> None:
    """A group cannot be reset, or firing it again would place it twice."""


@derived(by_wiring)
def waiting(world: World) -> list[Placement]:
    """Return the placements that have yet to appear."""
    place, fired = world.level.place, world.state.machinery.fired
    return [
        place[entity.number]
        for entity in world.terrain.wiring.of("place")
        if entity.id not in fired and place[entity.number].waits
    ]


def is_left(world: World, name: str) -> bool:
    """Say whether a name still has an enemy alive or to come, or a pickup to take."""
    if name in placed_names(world):
        return True
    boss, boss_id = world.level.boss, world.state.level_boss_id
    is_boss = boss is not None and boss.name == name
    return is_boss and (not boss_id or world.enemies.find(boss_id) is not None)


@derived(by_wiring_and_pickups)
def placed_names(world: World) -> set[str | None]:
    """Return the names of the placements that are alive, lying or yet to appear."""
    place, state = world.level.place, world.state
    names = {placed.name for placed in waiting(world)}
    names.update(place[index].name for _, index in state.machinery.placed_enemies)
    names.update(place[one.placed].name for one in state.pickups if one.placed is not None)
    return names


def living_rows(world: World, name: str) -> list[int]:
    """Return the rows of a group's enemies that have appeared and are alive."""
    place, placed_enemies = world.level.place, world.state.machinery.placed_enemies
    ids = (enemy for enemy, index in placed_enemies if place[index].name == name)
    return [row for row in map(world.enemies.find, ids) if row is not None]


def on_event(world: World, event: Event) -> None:
    """An enemy fires its names when it dies."""
    if not isinstance(event, EnemyKilled):
        return
    placed_enemies = world.state.machinery.placed_enemies
    for pair in [pair for pair in placed_enemies if pair[0] == event.id]:
        placed_enemies.remove(pair)
        signals.send_placed(world, pair[1])
    if world.level.boss and event.id == world.state.level_boss_id:
        signals.send(world, world.terrain.wiring.of("boss")[0])


def _place(world: World, index: int, placed: Placement) -> list[EnemyRow]:
    """Add a pickup, or return an enemy for the caller to add."""
    if placed.kind in world.tuning.enemies:
        row = entity_factory.placed_enemy(world, placed)
        if placed.is_wired:
            world.state.machinery.placed_enemies.append((row.id, index))
        return [row]
    if entity_factory.room_for(world, placed.kind):
        pos = world.terrain.layout.on_floor(placed.at)
        entity_factory.place_pickup(world, placed.kind, pos, placed.amount)
        world.state.pickups[-1].secret = placed.secret
        world.state.pickups[-1].placed = index if placed.is_wired else None
    return []
