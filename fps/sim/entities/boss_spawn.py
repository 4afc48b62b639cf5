"""A boss's arrival: when and where it spawns, and the seal that it holds on the monument."""

from fps.core import exact
from fps.core.geometry import Vector, xy
from fps.core.units import ticks
from fps.sim.entities import entity_factory
from fps.sim.entities.machinery import signals
from fps.sim.state.events import SealBroken
from fps.sim.world import World

_MIN_DISTANCE = 12.0  # metres from the player to a boss's spawn point, if any is that far


def is_monument_sealed(world: World) -> bool:
    """Say whether the level has a boss that is alive, or has yet to arrive."""
    boss_id = world.state.level_boss_id
    if world.level.boss is None:
        return False
    return not boss_id or world.enemies.find(boss_id) is not None


def is_called(world: World) -> bool:
    """Say whether the level's boss comes before its time: it was fired, or the mode asks for it."""
    is_fired = any(signals.is_fired(world, boss) for boss in world.terrain.wiring.of("boss"))
    return is_fired or world.mode.is_boss_due(world)


def update(world: World) -> None:
    """Call this before `boss.update`, which removes the state of a boss that has died."""
    state, planned = world.state, world.level.boss
    if not state.level_boss_id:
        if planned and (state.tick >= ticks(planned.after) or is_called(world)):
            points = [world.terrain.layout.on_floor(lair) for lair in planned.lairs]
            state.level_boss_id = spawn_boss(world, planned.kind, points)
    elif world.enemies.find(state.level_boss_id) is None:
        has_just_died = state.boss_state(state.level_boss_id) is not None
        if has_just_died and world.terrain.monument:
            world.emit(SealBroken())


def spawn_boss(world: World, kind: str, points: list[Vector]) -> int:
    """Spawn a boss, and return its id; or 0 if the limit on enemies leaves no room for it.

    It takes the nearest point that is far enough from the player, or else the farthest.
    """
    if not entity_factory.room_for(world, kind):
        return 0

    def rank(point: Vector) -> tuple[bool, float]:
        distance = exact.length(xy(point) - world.player.at)
        is_too_near = distance < _MIN_DISTANCE
        return is_too_near, -distance if is_too_near else distance

    lair = min(points, key=rank)
    pos = entity_factory.nearest_free_point(world, xy(lair), lair[2], kind)
    row = entity_factory.new_enemy(world, kind, pos, None)
    world.enemies.add([row])
    return row.id
