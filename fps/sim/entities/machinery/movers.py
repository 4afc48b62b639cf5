"""Doors, lifts, collapsing spans and pools: firing sends one to its far end, and resetting back."""

import math

from fps.content.levels.mover_sites import MoverSite
from fps.content.levels.wiring import Entity
from fps.content.schema.machinery import Collapse
from fps.core.geometry import clamp, xy
from fps.core.units import TICK, ticks
from fps.sim.derived import by_wiring, derived
from fps.sim.entities.machinery import riders, sea, signals
from fps.sim.player import movement
from fps.sim.space.floors import NO_MOVER, TOLERANCE
from fps.sim.state import events
from fps.sim.state.machinery import MoverState
from fps.sim.world import World

_RETRY_TIME = 1.0  # seconds after it has gone back from a body
_CALL_TICKS = 4  # a lift looks for waiting enemies once in this many ticks


def fire(world: World, entity: Entity) -> None:
    index = world.terrain.mover_index[entity.id]
    site, mover = world.terrain.movers[index], world.state.machinery.movers[index]
    if mover.returns_at is not None:
        _plan_return(world, site, mover)
    if signals.mark_fired(world, entity):
        mover.is_backing = False
        if isinstance(site.spec, Collapse):
            usual = world.tuning.rules.machinery.collapse_warning
            warning = usual if site.spec.warning is None else site.spec.warning
            mover.moves_at = world.state.tick + ticks(warning)
            world.emit(events.CollapseWarning(*_identity(world, index), warning))


def reset(world: World, entity: Entity) -> None:
    """What has collapsed stays down."""
    if entity.table != "collapse":
        signals.unmark(world, entity)
        mover = world.state.machinery.movers[world.terrain.mover_index[entity.id]]
        mover.is_backing, mover.returns_at = False, None


def update(world: World) -> None:
    if not world.terrain.movers:
        return
    tick = world.state.tick
    if world.terrain.has_automatic_lifts:
        _call_lifts(world)
    for index, site, mover in awake(world):
        if mover.returns_at is not None and tick >= mover.returns_at:
            reset(world, site.entity)
        goal = goal_of(world, index)
        if mover.top != goal and tick >= mover.moves_at:
            _advance(world, index, goal)
        elif mover.top == goal and (mover.is_moving or mover.is_backing):
            _arrive(world, index)


@derived(by_wiring)
def awake(world: World) -> list[tuple[int, MoverSite, MoverState]]:
    """Return the movers that have something to do. Only a signal wakes any of the others."""
    pairs = zip(world.terrain.movers, world.state.machinery.movers, strict=True)
    return [
        (index, site, mover)
        for index, (site, mover) in enumerate(pairs)
        if mover.is_moving
        or mover.is_backing
        or mover.returns_at is not None
        or mover.top != goal_of(world, index)
    ]


def goal_of(world: World, index: int) -> float:
    """Return the height that a mover is going to, or resting at."""
    site, machinery = world.terrain.movers[index], world.state.machinery
    is_outward = (site.entity.id in machinery.fired) != machinery.movers[index].is_backing
    return site.end if is_outward else site.start


def finish(world: World, index: int) -> None:
    """Put a mover at its goal at once, whatever is in the way."""
    mover, goal = world.state.machinery.movers[index], goal_of(world, index)
    if mover.top != goal:
        old, mover.top = mover.top, goal
        world.space.move_movers({index: goal})
        _carry(world, index, old)
        _arrive(world, index)


def _speed(world: World, site: MoverSite) -> float:
    rules = world.tuning.rules.machinery
    usual = {"door": rules.door_speed, "lift": rules.lift_speed, "collapse": rules.collapse_speed}
    return site.spec.speed or usual.get(site.kind, rules.pool_speed)


def _advance(world: World, index: int, goal: float) -> None:
    site, mover = world.terrain.movers[index], world.state.machinery.movers[index]
    step, old = _speed(world, site) * TICK, mover.top
    top = (
        goal if math.fabs(goal - old) <= step + TOLERANCE else old + clamp(goal - old, -step, step)
    )
    if not mover.is_moving:
        mover.is_moving = True
        world.emit(events.MoverStarted(*_identity(world, index), rising=goal > old))
    world.space.move_movers({index: top})
    if top > old and not _make_room(world, index, top):
        return
    mover.top = top
    _carry(world, index, old)
    if top == goal:
        _arrive(world, index)


def _make_room(world: World, index: int, top: float) -> bool:
    """Clear the way for a mover that has risen to `top`. If that fails, put the mover back."""
    site, mover = world.terrain.movers[index], world.state.machinery.movers[index]
    if site.kind == "water":
        return _flood(world, index, top)
    if riders.make_room(world, index, top):
        return True
    world.space.move_movers({index: mover.top})
    if site.kind != "lava":  # which waits, since a player under it is soon dead
        _go_back(world, index)
    return False


def _flood(world: World, index: int, top: float) -> bool:
    """Water gives the player time to get out, and then washes them ashore, if there is a way."""
    mover, tick = world.state.machinery.movers[index], world.state.tick
    if sea.is_in_deep_water(world, index):
        world.space.move_movers({index: mover.top})
        shore = sea.nearest_shore(world, index)
        if shore is None:
            _go_back(world, index)
            return False
        if tick != mover.moves_at:  # it has not just waited
            mover.moves_at = tick + max(ticks(world.tuning.rules.machinery.water_wait), 1)
            mover.is_moving = False
            world.emit(events.MoverStopped(*_identity(world, index)))
            return False
        world.space.move_movers({index: top})
        movement.teleport(world, world.player, xy(shore), shore[2])
    sea.drown_enemies(world, index)
    return True


def _go_back(world: World, index: int) -> None:
    mover = world.state.machinery.movers[index]
    mover.is_backing, mover.is_moving = not mover.is_backing, False
    world.emit(events.MoverBlocked(*_identity(world, index)))


def _carry(world: World, index: int, old_top: float) -> None:
    site = world.terrain.movers[index]
    riders.carry_items(world, index, old_top)
    if site.kind == "collapse" and old_top == site.start:
        sea.let_fall(world)


def _arrive(world: World, index: int) -> None:
    site, mover = world.terrain.movers[index], world.state.machinery.movers[index]
    if mover.is_moving:
        world.emit(events.MoverStopped(*_identity(world, index)))
    if mover.is_backing:
        mover.moves_at = world.state.tick + ticks(_RETRY_TIME)
        if site.is_automatic_lift:  # it tries again only if it is called again
            signals.unmark(world, site.entity)
    elif mover.top == site.end:
        signals.send(world, site.entity)
        _plan_return(world, site, mover)
    mover.is_moving = mover.is_backing = False
    world.wiring_revision += 1


def _plan_return(world: World, site: MoverSite, mover: MoverState) -> None:
    usual = world.tuning.rules.machinery.lift_wait if site.is_automatic_lift else None
    if (wait := site.spec.wait or usual) and site.kind != "collapse":
        mover.returns_at = world.state.tick + ticks(wait)


def _call_lifts(world: World) -> None:
    """A lift rises for the player, and for a pursuer whose route leads up it."""
    floors, player, enemies = world.space.floors, world.player, world.enemies
    under = floors.node_at(player.at, player.z)
    is_on_it = player.z <= floors.floor_of[under] + world.tuning.player.movement.jump_height
    called = [floors.mover.item(under)] if is_on_it and not player.noclip else []
    if len(enemies) and not world.state.tick % _CALL_TICKS:
        wants_up = enemies.alert & (enemies.climb_to > enemies.z + world.player_body.step_height)
        points = zip(enemies.at[wants_up].tolist(), enemies.z[wants_up].tolist(), strict=True)
        called += sorted({floors.mover.item(floors.crowd_node_at(at, z)) for at, z in points})
    for index in called:
        if index != NO_MOVER and (site := world.terrain.movers[index]).is_automatic_lift:
            _call(world, site, world.state.machinery.movers[index])


def _call(world: World, site: MoverSite, mover: MoverState) -> None:
    """A lift that is on its way down finishes the trip first."""
    if signals.is_fired(world, site.entity):
        if mover.returns_at is not None:
            _plan_return(world, site, mover)
    elif mover.top == site.start:
        signals.mark_fired(world, site.entity)
        delay = ticks(world.tuning.rules.machinery.lift_delay)
        mover.moves_at = max(mover.moves_at, world.state.tick + delay)


def _identity(world: World, index: int) -> tuple[int, str, str, tuple[float, float, float]]:
    site, top = world.terrain.movers[index], world.state.machinery.movers[index].top
    z = min(top, site.base + 1) if site.kind == "door" else top
    return index, site.spec.name or "", site.kind, site.centre(z)
