"""The level's cannons: one key fires them all at what the player is aiming at."""

import math

from fps.core import exact
from fps.core.geometry import Vector, along, direction, direction_to
from fps.core.units import ticks
from fps.sim.combat import sources
from fps.sim.combat.delivery import explosions
from fps.sim.combat.hit_tests import exposure
from fps.sim.state.commands import Button, Command
from fps.sim.state.events import AllyShot, Explosion, Refused
from fps.sim.state.game_state import Player
from fps.sim.world import World

_BACK_OFF = 0.2  # metres short of a surface at which a shell explodes


def update(world: World, player: Player, command: Command) -> None:
    if not command.held & Button.CANNONS:
        return
    state, rules, muzzles = world.state, world.tuning.rules.allies, world.terrain.cannons
    if not muzzles or state.tick < state.cannons_ready_at:
        if command.pressed & Button.CANNONS:
            world.emit(Refused("cannons_cooling" if muzzles else "no_cannons"))
        return
    state.cannons_ready_at = state.tick + ticks(rules.cannon_interval)
    target = _aim_point(world, player)
    for muzzle in muzzles:
        end = _impact_point(world, muzzle, direction_to(muzzle, target), math.dist(muzzle, target))
        world.emit(AllyShot(sources.CANNON.kind, muzzle, end))
        world.emit(Explosion(sources.CANNON.kind, end, rules.cannon_splash))
        explosions.explode(world, sources.CANNON, rules.cannon_attack, end, rules.cannon_damage)


def _aim_point(world: World, player: Player) -> Vector:
    """Return a visible enemy near the crosshair, or the target, or what the crosshair is on."""
    enemies, eye = world.enemies, world.eye_of(player)
    ray, reach = direction(player.yaw, player.pitch), world.tuning.rules.allies.cannon_range
    # The chord between two unit vectors stands in for the angle between them.
    max_chord = 2 * exact.sin(world.tuning.player.targeting.assist_angle / 2)
    centres = (enemies.centre(row) for row in range(len(enemies)))
    by_angle = sorted((math.dist(direction_to(eye, centre), ray), centre) for centre in centres)
    for chord, centre in by_angle:
        if chord > max_chord:
            break
        if math.dist(eye, centre) <= reach and world.space.is_clear(eye, centre):
            return centre
    target = enemies.find(player.target)
    return _impact_point(world, eye, ray, reach) if target is None else enemies.centre(target)


def _impact_point(world: World, start: Vector, ray: Vector, reach: float) -> Vector:
    if surface := world.space.trace(start, along(start, ray, reach)):
        reach = reach * surface.fraction - _BACK_OFF
    enemy = exposure.first_hit(world, start, ray, reach)
    return along(start, ray, enemy.distance if enemy else reach)
