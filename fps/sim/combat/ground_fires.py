"""Patches of burning ground. They set alight whoever stands in them, if their source can."""

import math

import numpy as np

from fps.content.schema.attacks import AttackSpec, GroundFire, StatusEffect
from fps.core import exact
from fps.core.collision_layers import Layer
from fps.core.geometry import UP, Vector, along, true_rows, with_z, xy
from fps.core.units import MAX_FIRES, ticks
from fps.sim.ai import senses
from fps.sim.combat import enemy_damage, enemy_status, sources
from fps.sim.player import status
from fps.sim.state.attacks import DamageSource, Fire
from fps.sim.state.events import FireStarted
from fps.sim.state.game_state import Player
from fps.sim.world import World

FLAME_HEIGHT = 0.6  # metres above and below a patch within which feet are in it
_CHECK_TICKS = 6


def start(world: World, source: DamageSource, attack: AttackSpec, centre: Vector) -> None:
    """Light a patch under a burst, if its attack leaves one and there is a floor near enough."""
    patch, space, state = attack.ground_fire, world.space, world.state
    if not (patch and space.contains(xy(centre))):
        return
    pos = with_z(xy(centre), space.floor_below(*centre))
    if math.fabs(centre[2] - pos[2]) <= max(attack.splash_radius, patch.radius):
        ends_at = state.tick + ticks(patch.time)
        state.fires.append(Fire(source=source, pos=pos, born_at=state.tick, ends_at=ends_at))
        del state.fires[:-MAX_FIRES]
        world.emit(FireStarted(source.kind, pos, patch.radius))


def patch_of(world: World, fire: Fire) -> GroundFire:
    patch = sources.attack_of(world.tuning, fire.source).ground_fire
    assert patch
    return patch


def update(world: World) -> None:
    state = world.state
    if not state.fires:
        return
    state.fires = [fire for fire in state.fires if fire.ends_at > state.tick]
    for fire in state.fires:
        if not (state.tick - fire.born_at) % _CHECK_TICKS:
            patch, mask = patch_of(world, fire), sources.mask_of(fire.source)
            time = world.tuning.rules.combat.afterburn
            burn = StatusEffect(kind="burn", time=time, damage=patch.damage)
            if mask & Layer.PLAYER:
                _burn_player(world, world.player, fire, patch, burn)
            if mask & Layer.ENEMY:
                _burn_enemies(world, fire, patch, burn)


def _burn_player(
    world: World, player: Player, fire: Fire, patch: GroundFire, burn: StatusEffect
) -> None:
    """As with lava, the centre of the feet decides, and a jump or a dash is safe."""
    is_inside = exact.length(player.at - xy(fire.pos)) <= patch.radius
    is_level = math.fabs(player.z - fire.pos[2]) <= FLAME_HEIGHT
    is_exposed = not (player.dash_left or player.invulnerable)
    if is_inside and is_level and is_exposed and _is_in_sight(world, fire, world.eye_of(player)):
        status.afflict(player, burn, fire.source)


def _burn_enemies(world: World, fire: Fire, patch: GroundFire, burn: StatusEffect) -> None:
    enemies, gun = world.enemies, sources.gun_of(world.player, fire.source)
    is_inside = exact.lengths(enemies.at - xy(fire.pos)) <= patch.radius
    rows = [
        row
        for row in true_rows(is_inside & (np.fabs(enemies.z - fire.pos[2]) <= FLAME_HEIGHT))
        if enemy_damage.is_vulnerable(world, row) and _is_in_sight(world, fire, enemies.centre(row))
    ]
    for row in rows:
        enemy_status.apply(world, row, burn, gun)
    if fire.source.role not in sources.NEUTRAL_ROLES:
        senses.alert_rows(world, rows)


def _is_in_sight(world: World, fire: Fire, point: Vector) -> bool:
    room = world.space.roof_over(xy(fire.pos), fire.pos[2]) - fire.pos[2]
    return world.space.is_clear(along(fire.pos, UP, min(FLAME_HEIGHT, room / 2)), point)
