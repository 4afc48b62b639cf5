"""The flank cannons: one key fires them all at what the player is aiming at."""

import math

from fps.core import exact
from fps.core.geometry import Vector, along, between, direction
from fps.core.units import ticks
from fps.sim.combat import damage, hit_detection
from fps.sim.state.commands import Button, Command
from fps.sim.state.events import AllyShot, Explosion, Refused
from fps.sim.world import World

NAME = "cannon"
_OFF_SURFACE = 0.2


def update(world: World, command: Command) -> None:
    state, rules = world.state, world.tuning.rules.allies
    if not command.held & Button.CANNONS:
        return
    if not world.terrain.cannons or state.tick < state.cannons_ready_at:
        if command.pressed & Button.CANNONS:
            world.emit(Refused("cannons_cooling" if world.terrain.cannons else "no_cannons"))
        return
    state.cannons_ready_at = state.tick + ticks(rules.cannon_interval)
    mark = _mark(world)
    for muzzle in world.terrain.cannons:
        end = _first_met(world, muzzle, between(muzzle, mark), math.dist(muzzle, mark))
        world.emit(AllyShot(NAME, muzzle, end))
        world.emit(Explosion(NAME, end, rules.cannon_splash))
        hits = damage.splash(world, end, rules.cannon_damage, rules.cannon_splash)
        damage.attack(world, [hit._replace(auto_aimed=True) for hit in hits], by=NAME)


def _mark(world: World) -> Vector:
    """Return the enemy in sight that is nearest the crosshair, or else where that points."""
    player, enemies, eye = world.player, world.enemies, world.eye
    ray, reach = direction(player.yaw, player.pitch), world.tuning.rules.allies.cannon_range
    widest = 2 * exact.sin(world.tuning.player.targeting.assist_angle / 2)
    middles = (enemies.middle(row) for row in range(len(enemies)))
    near = sorted((math.dist(between(eye, point), ray), point) for point in middles)
    for aside, point in near:
        if aside > widest:
            break
        if math.dist(eye, point) <= reach and world.terrain.surfaces.clear(eye, point):
            return point
    target = enemies.find(player.target)
    return _first_met(world, eye, ray, reach) if target is None else enemies.middle(target)


def _first_met(world: World, start: Vector, ray: Vector, reach: float) -> Vector:
    if surface := world.terrain.surfaces.trace(start, along(start, ray, reach)):
        reach = reach * surface[0] - _OFF_SURFACE
    body = hit_detection.first_hit(world.enemies, start, ray, reach)
    return along(start, ray, body.distance if body else reach)
