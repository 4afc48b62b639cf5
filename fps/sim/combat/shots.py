"""Fires one shot of the player's: spread, multishot, hitscan pellets and damage falloff."""

import math

from fps.content.schema.tuning import Weapon
from fps.core.collision_layers import Layer, hurt_mask
from fps.core.geometry import Vector, along, deflected
from fps.sim.ai import senses
from fps.sim.combat import damage, grenades, hit_detection
from fps.sim.combat.damage import DamageSource, Hit
from fps.sim.player import status, targeting, weapon_stats
from fps.sim.state.events import PelletTrace, Shot
from fps.sim.state.game_state import Gun, Player
from fps.sim.world import World

_MAX_TRACE = 1000.0  # metres. A pellet beyond its weapon's range hurts nothing, but marks the rock


def fire(world: World, player: Player, gun: Gun, spec: Weapon) -> None:
    aim = targeting.shot_aim(world, player)
    stream, spread = world.state.streams.weapons, weapon_stats.spread(world.tuning, gun)
    # The square root spreads the pellets evenly over the cone's cross-section.
    rays = [
        deflected(barrel, spread * math.sqrt(stream.random()), roll=360 * stream.random())
        for barrel in _barrel_directions(world, player, aim.ray)
        for _ in range(spec.pellets)
    ]
    world.state.tally.shots += 1
    amount = weapon_stats.damage(world.tuning, gun)
    if spec.projectile_speed:
        world.emit(Shot(gun.id, aim.auto, []))
        for ray in rays:
            grenades.launch(world, player, gun.id, ray, amount)
    else:
        eye = world.eye_of(player)
        pellets = [_trace_pellet(world, spec, amount, eye, ray, aim.on_enemy) for ray in rays]
        world.emit(Shot(gun.id, aim.auto, [trace for trace, _ in pellets]))
        if hits := [hit for _, hit in pellets if hit]:
            world.state.tally.hits += 1
            damage.hurt_enemies(world, hits, DamageSource(gun=gun, auto_aimed=aim.auto))
    distances = world.enemies.offsets_from(player.at).distance
    senses.alert(world, distances <= world.tuning.rules.pursuit.hearing)


def _barrel_directions(world: World, player: Player, ray: Vector) -> list[Vector]:
    """Multishot fires a fan of three for the price of one round."""
    if status.MULTISHOT not in player.effects:
        return [ray]
    fan = world.tuning.rules.power_ups.fan
    return [ray, deflected(ray, fan, roll=0), deflected(ray, fan, roll=180)]


def _falloff(spec: Weapon, distance: float) -> float:
    """Return the share of a pellet's damage that is left at a distance within its range."""
    if distance <= spec.full_damage_range:
        return 1.0
    return (spec.range - distance) / (spec.range - spec.full_damage_range)


def _trace_pellet(
    world: World, spec: Weapon, amount: float, eye: Vector, ray: Vector, can_hit_weak_point: bool
) -> tuple[PelletTrace, Hit | None]:
    surface = world.space.trace(eye, along(eye, ray, _MAX_TRACE))
    distance = _MAX_TRACE * surface.fraction if surface else _MAX_TRACE
    backward = (-ray[0], -ray[1], -ray[2])
    reach = min(distance, spec.range)
    if enemy := hit_detection.first_hit(world.enemies, eye, ray, reach, hurt_mask(Layer.SHOT)):
        on_weak_point = enemy.weak_point and can_hit_weak_point
        factor = world.tuning.player.targeting.weak_point_factor if on_weak_point else 1.0
        amount *= _falloff(spec, enemy.distance) * factor
        point = along(eye, ray, enemy.distance)
        return PelletTrace(point, "enemy", backward), Hit(enemy.row, amount, point, on_weak_point)
    end = along(eye, ray, distance)
    if surface:
        return PelletTrace(end, "surface", surface.normal), None
    return PelletTrace(end, "nothing", backward), None
