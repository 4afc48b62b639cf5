"""Grenades: they fly in an arc, and burst on the first thing that they touch."""

import math

from fps.content.schema.tuning import Weapon
from fps.core import exact
from fps.core.geometry import Vector, along, between, plan
from fps.core.units import TICK, ticks
from fps.sim.ai import senses
from fps.sim.combat import damage, hit_detection
from fps.sim.state.events import Explosion
from fps.sim.state.game_state import Projectile
from fps.sim.world import World

_OFF_SURFACE = 0.15  # a burst is this far back along its path, so that the rock does not hide it


def launch(world: World, weapon: str, ray: Vector, amount: float) -> None:
    spec = world.tuning.weapons[weapon]
    velocity = along((0, 0, 0), ray, spec.projectile_speed)
    fuse = ticks(spec.fuse)
    world.state.projectiles.append(
        Projectile(
            weapon=weapon,
            slot=world.player.slot,
            pos=world.eye,
            velocity=velocity,
            damage=amount,
            fuse=fuse,
        )
    )


def update(world: World) -> None:
    if world.state.projectiles:
        world.state.projectiles = [shot for shot in world.state.projectiles if _fly(world, shot)]


def _fly(world: World, shot: Projectile) -> bool:
    """Move it for a tick, and say whether it is still in flight."""
    spec = world.tuning.weapons[shot.weapon]
    shot.velocity = along(shot.velocity, (0, 0, -1), spec.projectile_gravity * TICK)
    end = along(shot.pos, shot.velocity, TICK)
    ray, reach = between(shot.pos, end), math.dist(shot.pos, end)
    surface = world.terrain.surfaces.trace(shot.pos, end)
    reach *= surface[0] if surface else 1
    body = hit_detection.first_hit(world.enemies, shot.pos, ray, reach) if reach else None
    if not (body or surface or shot.fuse <= 1):
        shot.pos, shot.fuse = end, shot.fuse - 1
        return True
    distance = body.distance if body else reach
    _burst(
        world, shot, spec, along(shot.pos, ray, distance - _OFF_SURFACE), body.row if body else None
    )
    return False


def _burst(world: World, shot: Projectile, spec: Weapon, at: Vector, struck: int | None) -> None:
    """Full damage to what it struck, and to the rest less with distance, unless rock is between."""
    enemies = world.enemies
    world.emit(Explosion(shot.weapon, at, spec.splash_radius))
    hits = [] if struck is None else [damage.Hit(struck, shot.damage, at)]
    hits += [
        hit
        for hit in damage.splash(world, at, shot.damage, spec.splash_radius)
        if hit.row != struck
    ]
    world.state.tally.hits += bool(hits)
    carried = [world.player.weapons[shot.slot - 1], *world.player.guns()]
    owner = next((gun for gun in carried if gun and gun.id == shot.weapon), None)
    damage.attack(world, hits, owner, melee=False)
    senses.alert(world, exact.lengths(enemies.at - plan(at)) <= world.tuning.rules.pursuit.hearing)
