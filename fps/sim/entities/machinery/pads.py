"""Jump pads, which throw the player or a walker along a set arc."""

import math

from fps.content.levels.wiring import Entity
from fps.core import exact
from fps.core.collision_layers import AIRBORNE_SOLID, Layer
from fps.core.geometry import true_rows, with_z, xy
from fps.core.units import TICK
from fps.sim.derived import by_wiring, by_wiring_and_block, derived, is_near_block, point_area
from fps.sim.entities import entity_factory
from fps.sim.entities.machinery import signals
from fps.sim.space.body import Body
from fps.sim.space.pad_arcs import Arc
from fps.sim.state.events import Launched
from fps.sim.state.game_state import Player
from fps.sim.state.machinery import Throw
from fps.sim.world import World

_TOUCH_HEIGHT = 0.1  # metres above a pad within which feet are on it


def fire(world: World, entity: Entity) -> None:
    if signals.mark_fired(world, entity):
        world.route_pad(entity)


def reset(world: World, entity: Entity) -> None:
    signals.unmark(world, entity)
    world.route_pad(entity)


def update(world: World) -> None:
    if not world.terrain.pads:
        return
    machinery, enemies = world.state.machinery, world.enemies
    if machinery.throws:
        machinery.throws = [throw for throw in machinery.throws if _fly(world, throw)]
    pads, points = _working(world)
    radius = world.tuning.rules.machinery.pad_radius
    is_enemy_near = enemies.walkers and exact.min_distance_bound(enemies.at, points) <= radius
    for entity in pads if is_enemy_near else _nearby(world):
        _throw_player(world, world.player, entity)
        if is_enemy_near:
            _throw_enemies(world, entity)


@derived(by_wiring)
def _working(world: World) -> tuple[list[Entity], list[complex]]:
    """Return the pads that are on, and their places."""
    pads = [pad for pad in world.terrain.wiring.of("pad") if signals.is_on(world, pad)]
    return pads, [xy(world.terrain.pads[pad.number].start) for pad in pads]


@derived(by_wiring_and_block)
def _nearby(world: World) -> list[Entity]:
    """Return the working pads that the player may step on."""
    at, radius, arcs = world.player.at, world.tuning.rules.machinery.pad_radius, world.terrain.pads
    return [
        pad
        for pad in _working(world)[0]
        if is_near_block(at, point_area(xy(arcs[pad.number].start)), radius)
    ]


def _throw_player(world: World, player: Player, pad: Entity) -> None:
    arc, radius = world.terrain.pads[pad.number], world.tuning.rules.machinery.pad_radius
    is_on_it = math.fabs(player.z - arc.start[2]) <= _TOUCH_HEIGHT and not player.is_thrown
    if is_on_it and exact.length(player.at - xy(arc.start)) <= radius and not player.noclip:
        player.is_thrown, player.may_cross_sea, player.grounded = True, True, False
        player.vertical_speed, player.knockback = arc.vertical_speed, (0.0, 0.0)
        player.dash_left = player.coyote_time = 0
        _steer_player(world, player, _start(world, pad, None, player.pos))
        signals.send(world, pad)


def _throw_enemies(world: World, pad: Entity) -> None:
    enemies, start = world.enemies, world.terrain.pads[pad.number].start
    is_near = exact.lengths(enemies.at - xy(start)) <= world.tuning.rules.machinery.pad_radius
    for row in true_rows(is_near):
        enemy_id, _, pos = enemies.identity(row)
        is_free = not (enemies.scripted[row] or enemies.flies[row] or enemies.still[row])
        is_free &= all(throw.enemy != enemy_id for throw in world.state.machinery.throws)
        if is_free and math.fabs(pos[2] - start[2]) <= _TOUCH_HEIGHT:
            node = world.space.floors.node_at(xy(start), start[2])
            if world.nav_of_row(row).throws[node]:
                _start(world, pad, enemy_id, pos)


def _start(world: World, pad: Entity, enemy: int | None, pos: tuple[float, float, float]) -> Throw:
    speed, tick = world.terrain.pads[pad.number].vertical_speed, world.state.tick
    throw = Throw(enemy=enemy, pad=pad.number, began_at=tick, pos=pos, vertical_speed=speed)
    throws = world.state.machinery.throws
    throws[:] = [*(other for other in throws if other.enemy != enemy), throw]
    world.emit(Launched(pad.number, enemy, pos))
    return throw


def _fly(world: World, throw: Throw) -> bool:
    """Take a flight one tick further, and say whether it goes on."""
    arc, elapsed = world.terrain.pads[throw.pad], world.state.tick - throw.began_at
    if throw.enemy is not None:
        row = world.enemies.find(throw.enemy)
        return row is not None and _fly_enemy(world, row, throw, arc, elapsed)
    player = world.player
    if player.is_thrown and (player.grounded or player.dash_left or elapsed >= arc.duration):
        player.is_thrown, player.velocity = False, (0.0, 0.0)
    elif player.is_thrown:
        _steer_player(world, player, throw)
    return player.is_thrown or player.may_cross_sea


def _steer_player(world: World, player: Player, throw: Throw) -> None:
    """The player's own movement does the rest, with this velocity in place of the keys'."""
    arc = world.terrain.pads[throw.pad]
    velocity = arc.step_from(player.at, world.state.tick + 1 - throw.began_at) / TICK
    player.velocity = velocity.real, velocity.imag


def _fly_enemy(world: World, row: int, throw: Throw, arc: Arc, elapsed: int) -> bool:
    """This overrules the move that the enemy has just made for itself."""
    enemies, space, z = world.enemies, world.space, throw.pos[2]
    radius = min(enemies.radius.item(row), world.player_body.radius)  # as the flight was planned
    body = Body(radius, space.headroom(enemies.height[row]).item(), 0.0, AIRBORNE_SOLID)
    at, _ = space.slide(xy(throw.pos), z, arc.step_from(xy(throw.pos), elapsed), body)
    floor, ceiling = space.gap(at, z, body)
    before = throw.vertical_speed
    throw.vertical_speed -= world.tuning.player.movement.gravity * TICK
    z += (before + throw.vertical_speed) / 2 * TICK
    if z > ceiling - body.height:
        z, throw.vertical_speed = ceiling - body.height, min(throw.vertical_speed, 0.0)
    has_landed = z <= floor
    throw.pos = with_z(at, max(z, floor))
    if has_landed and space.layers_at(at, floor) & Layer.SEA:
        throw.pos = arc.end
    enemies.at[row], enemies.z[row] = xy(throw.pos), throw.pos[2]
    enemies.velocity[row] = enemies.knockback[row] = 0
    if has_landed:
        own = slice(row, row + 1)
        step_height = world.player_body.step_height
        if not space.is_walkable([xy(throw.pos)], throw.pos[2], world.footings()[own], step_height):
            entity_factory.move_to_free_point(world, row)
    return not has_landed
