"""Where a shot's pellets go, and what they do there."""

import math

from fps.content.schema.tuning import Weapon
from fps.core.geometry import Vector, along, tilted
from fps.core.layers import Contact, Layer, contacts
from fps.sim.ai import senses
from fps.sim.combat import damage, grenades, hit_detection
from fps.sim.player import status, targeting, weapon_stats
from fps.sim.state.events import Shot, Trace
from fps.sim.state.game_state import Gun
from fps.sim.world import World

_FLIGHT = 1000.0  # metres; a pellet past its weapon's range still marks the rock, and hurts nothing


def fire(world: World, gun: Gun, spec: Weapon) -> None:
    aim = targeting.aiming(world)
    stream, spread = world.state.streams.weapons, weapon_stats.spread(world.tuning, gun)
    rays = [
        tilted(barrel, spread * math.sqrt(stream.random()), 360 * stream.random())
        for barrel in _barrels(world, aim.ray)
        for _ in range(spec.pellets)
    ]
    world.state.tally.shots += 1
    amount = weapon_stats.damage(world.tuning, gun)
    if spec.projectile_speed:
        world.emit(Shot(gun.id, aim.auto, []))
        for ray in rays:
            grenades.launch(world, gun.id, ray, amount)
    else:
        pellets = [_pellet(world, spec, amount, ray, aim) for ray in rays]
        world.emit(Shot(gun.id, aim.auto, [trace for trace, _ in pellets]))
        hits = [hit for _, hit in pellets if hit]
        world.state.tally.hits += bool(hits)
        damage.attack(world, hits, gun)
    senses.alert(world, world.around().distance <= world.tuning.rules.pursuit.hearing)


def _barrels(world: World, ray: Vector) -> list[Vector]:
    """Multishot fires a fan of three for the price of one round."""
    if status.MULTISHOT not in world.player.effects:
        return [ray]
    fan = world.tuning.rules.power_ups.fan
    return [ray, tilted(ray, fan, 0), tilted(ray, fan, 180)]


def _strength(spec: Weapon, distance: float) -> float:
    """Return the share of a pellet's damage that is left at a distance within range."""
    if distance <= spec.full_damage_range:
        return 1.0
    return (spec.range - distance) / (spec.range - spec.full_damage_range)


def _pellet(
    world: World, spec: Weapon, amount: float, ray: Vector, aim: targeting.Aiming
) -> tuple[Trace, damage.Hit | None]:
    eye = world.eye
    surface = world.terrain.surfaces.trace(eye, along(eye, ray, _FLIGHT))
    distance = _FLIGHT * surface[0] if surface else _FLIGHT
    back = (-ray[0], -ray[1], -ray[2])
    body = hit_detection.first_hit(world.enemies, eye, ray, min(distance, spec.range))
    if body and Contact.ATTACK in contacts(Layer.SHOT, Layer.ENEMY):
        weak = body.weak_point and aim.on_enemy
        factor = world.tuning.player.targeting.weak_point_factor if weak else 1.0
        point = along(eye, ray, body.distance)
        amount *= _strength(spec, body.distance) * factor
        return Trace(point, "enemy", back), damage.Hit(body.row, amount, point, weak, aim.auto)
    end = along(eye, ray, distance)
    return (Trace(end, "surface", surface[1]) if surface else Trace(end, "nothing", back)), None
