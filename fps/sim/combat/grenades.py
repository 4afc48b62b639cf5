"""Grenades: they fly in an arc, and explode on the first thing that they touch."""

import math

from fps.core import exact
from fps.core.collision_layers import Layer, hurt_mask
from fps.core.geometry import Vector, along, direction_to, xy
from fps.core.units import TICK, ticks
from fps.sim.ai import senses
from fps.sim.combat import explosions, hit_detection
from fps.sim.combat.damage import DamageSource, Hit
from fps.sim.state.events import Explosion
from fps.sim.state.game_state import Gun, Player, Projectile
from fps.sim.world import World

_DOWN: Vector = (0, 0, -1)
_BACK_OFF = 0.15  # metres back along its path at which it explodes, so that rock does not hide it


def launch(world: World, player: Player, weapon: str, ray: Vector, damage: float) -> None:
    spec = world.tuning.weapons[weapon]
    grenade = Projectile(
        weapon=weapon,
        slot=player.slot,
        pos=world.eye_of(player),
        velocity=along((0, 0, 0), ray, spec.projectile_speed),
        damage=damage,
        fuse=ticks(spec.fuse),
    )
    world.state.projectiles.append(grenade)


def update(world: World) -> None:
    state = world.state
    if state.projectiles:
        state.projectiles = [grenade for grenade in state.projectiles if _fly(world, grenade)]


def _fly(world: World, grenade: Projectile) -> bool:
    """Move a grenade for one tick, and say whether it is still in flight."""
    gravity = world.tuning.weapons[grenade.weapon].projectile_gravity
    grenade.velocity = along(grenade.velocity, _DOWN, gravity * TICK)
    start = grenade.pos
    end = along(start, grenade.velocity, TICK)
    ray, reach = direction_to(start, end), math.dist(start, end)
    if surface := world.space.trace(start, end):
        reach *= surface.fraction
    mask = hurt_mask(Layer.SHOT)
    enemy = hit_detection.first_hit(world.enemies, start, ray, reach, mask) if reach else None
    if not (enemy or surface or grenade.fuse <= 1):
        grenade.pos = end
        grenade.fuse -= 1
        return True
    at = along(start, ray, (enemy.distance if enemy else reach) - _BACK_OFF)
    _explode(world, grenade, at, Hit(enemy.row, grenade.damage, at) if enemy else None)
    return False


def _explode(world: World, grenade: Projectile, at: Vector, direct: Hit | None) -> None:
    radius = world.tuning.weapons[grenade.weapon].splash_radius
    world.emit(Explosion(grenade.weapon, at, radius))
    source = DamageSource(gun=_launcher_of(world.player, grenade))
    if explosions.explode(world, explosions.Blast(at, grenade.damage, radius), source, direct):
        world.state.tally.hits += 1
    distances = exact.lengths(world.enemies.at - xy(at))
    senses.alert(world, distances <= world.tuning.rules.pursuit.hearing)


def _launcher_of(player: Player, grenade: Projectile) -> Gun | None:
    carried = [player.weapons[grenade.slot - 1], *player.guns()]
    return next((gun for gun in carried if gun and gun.id == grenade.weapon), None)
