"""A boss's arrival: when and where it spawns, and the seal that it holds on the monument."""

from fps.content.schema.encounters import BossEncounter
from fps.content.schema.enemies import Enemy
from fps.core import exact
from fps.core.geometry import Vector, xy
from fps.core.units import ticks
from fps.sim.ai import senses
from fps.sim.ai.bosses import boss
from fps.sim.entities import entity_factory
from fps.sim.entities.machinery import signals
from fps.sim.state.events import SealBroken
from fps.sim.world import World

_MIN_DISTANCE = 12.0  # metres from the player to a boss's spawn point, if any is that far
_MAX_CHASE = 150.0  # metres of route; less than one step through a gap that is too narrow
_FOLLOW_INTERVAL = 5.0  # seconds between two looks at whether a boss has been left behind


def is_monument_sealed(world: World) -> bool:
    """Say whether the level has a boss that is alive, or has yet to arrive."""
    boss_id = world.state.level_boss_id
    if world.level.boss is None:
        return False
    return not boss_id or world.enemies.find(boss_id) is not None


def is_called(world: World) -> bool:
    """Say whether the level's boss comes before its time: it was fired, or the mode asks for it."""
    entities = world.terrain.wiring.of("boss")
    return bool(entities and signals.is_fired(world, entities[0])) or world.mode.is_boss_due(world)


def update(world: World) -> None:
    """Call this before `boss.update`, which removes the state of a boss that has died."""
    state, planned = world.state, world.level.boss
    if not planned:
        return
    if not state.level_boss_id:
        is_late = state.tick >= ticks(planned.after)
        if is_called(world):
            state.level_boss_id = spawn_boss(world, planned.kind, _lairs(world, planned))
        elif is_late and (lairs := _lairs_in_reach(world, planned)):
            state.level_boss_id = spawn_boss(world, planned.kind, lairs)
    elif (row := world.enemies.find(state.level_boss_id)) is not None:
        _follow_player(world, planned, row)
    elif state.boss_state(state.level_boss_id) is not None and world.terrain.monument:
        world.emit(SealBroken())  # it has just died


def spawn_boss(world: World, kind: str, points: list[Vector]) -> int:
    """Spawn a boss, and return its id; or 0 if the limit on enemies leaves no room for it."""
    if not entity_factory.room_for(world, kind):
        return 0
    row = entity_factory.new_enemy(world, kind, _entry_point(world, kind, points), None)
    world.enemies.add([row])
    return row.id


def _entry_point(world: World, kind: str, points: list[Vector]) -> Vector:
    """Take the nearest point that is far enough from the player, or else the farthest."""

    def rank(point: Vector) -> tuple[bool, float]:
        distance = exact.length(xy(point) - world.player.at)
        is_too_near = distance < _MIN_DISTANCE
        return is_too_near, -distance if is_too_near else distance

    lair = min(points, key=rank)
    return entity_factory.nearest_free_point(world, xy(lair), lair[2], kind)


def _lairs(world: World, planned: BossEncounter) -> list[Vector]:
    return [world.terrain.layout.on_floor(lair) for lair in planned.lairs]


def _lairs_in_reach(world: World, planned: BossEncounter) -> list[Vector]:
    spec = world.tuning.enemies[planned.kind]
    return [lair for lair in _lairs(world, planned) if _can_reach_player(world, spec, lair)]


def _can_reach_player(world: World, spec: Enemy, start: Vector) -> bool:
    """On open ground it always can. In a building, a gap that is too narrow for it bars it."""
    space, player = world.space, world.player
    if not space.has_architecture:
        return True
    nav = space.flyer_nav(spec.height) if spec.flight else world.nav_of(spec)
    origin = space.floors.node_below(space.clamp_inside(xy(start)), start[2])
    return nav.distance(origin, space.pursuit_goal(player.at, player.z), _MAX_CHASE) < _MAX_CHASE


def _follow_player(world: World, planned: BossEncounter, row: int) -> None:
    """A boss that the player has left behind comes again, at a lair from which it can fight."""
    enemies, state = world.enemies, world.state.boss_state(world.state.level_boss_id)
    if world.state.tick % ticks(_FOLLOW_INTERVAL) or not state or state.mode != "fighting":
        return
    if senses.sees_player(world, row) or _can_reach_player(
        world, enemies.spec(row), enemies.pos(row)
    ):
        return
    if lairs := _lairs_in_reach(world, planned):
        x, y, enemies.z[row] = _entry_point(world, planned.kind, lairs)
        enemies.at[row] = complex(x, y)
        boss.enter(world, state, row)
