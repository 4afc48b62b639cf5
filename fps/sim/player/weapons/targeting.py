"""Target selection and auto-aim: which enemy is the target, and where a shot goes."""

import math
from typing import NamedTuple

import numpy as np

from fps.content.schema.attacks import AttackSpec
from fps.core import exact
from fps.core.geometry import Vector, along, direction, direction_to, dot, heading, true_rows, unit
from fps.core.units import ticks
from fps.sim.combat.hit_tests import exposure, hit_detection
from fps.sim.player.weapons import view_cone, weapon_stats
from fps.sim.state.commands import Command
from fps.sim.state.game_state import Player
from fps.sim.world import World

_CROSSHAIR_RANGE = 1000.0  # metres
_AIM_HEIGHTS = (0.0, 0.75)  # a hitbox's centre or, if that is in cover, most of the way to its top
_SIGHT_BATCH = 24  # enemies tested at a time, so that a horde behind a wall costs few rays


class ShotAim(NamedTuple):
    ray: Vector
    auto: bool
    on_enemy: bool = False  # the crosshair is on an enemy, so the shot may hit a weak point


def update(world: World, player: Player, _command: Command) -> None:
    """Prefer the enemy under the crosshair, then a close attacker, then the current target.

    Failing those, take the nearest in view. A zoom lengthens the range only under the crosshair,
    so auto-aim never snipes.
    """
    enemies, rules = world.enemies, world.tuning.player.targeting
    row, zoom = None, weapon_stats.zoom(world.tuning, player)
    if enemies.offsets_from(player.at).nearest <= rules.range * zoom:
        ray = direction(player.yaw, player.pitch)
        row = _first_visible_on_ray(world, player, ray)
        if row is None or not view_cone.is_in_view(world, player, ray, row, zoom):
            row = _close_attacker(world, player)
            if row is None and _keep_target(world, player, ray):
                return
            if row is None:
                row = _nearest_visible(world, player, view_cone.rows_in_view(world, player, ray))
    player.target = None if row is None else enemies.id.item(row)
    player.target_hidden = 0


def shot_aim(world: World, player: Player, attack: AttackSpec | None = None) -> ShotAim:
    """Return where a shot would go, before its spread. The default is the held weapon's."""
    if attack is None and player.gun:
        attack = weapon_stats.spec(world.tuning, player.gun)
    mode = world.state.run.aim
    ray = direction(player.yaw, player.pitch)
    on_enemy = _first_visible_on_ray(world, player, ray) is not None
    manual = ShotAim(ray, auto=False, on_enemy=on_enemy)
    row = world.enemies.find(player.target)
    fires_projectiles = attack and attack.projectile_speed
    if row is None or mode == "off" or fires_projectiles or on_enemy:
        return manual
    if mode == "assist":
        _, cosine = view_cone.distance_and_cosine(world, player, ray, row)
        if cosine < exact.cos(world.tuning.player.targeting.assist_angle):
            return manual
    point = visible_point(world, player, row)
    if point is None or is_behind_armour(world, player, point, attack):
        return manual
    return ShotAim(direction_to(world.eye_of(player), point), auto=True)


def is_behind_armour(
    world: World, player: Player, point: Vector, attack: AttackSpec | None = None
) -> bool:
    """Say whether some enemy's armour would stop a shot at a point. To auto-aim, that is cover."""
    if not world.enemies.has_armour or (attack and (attack.pierce or attack.projectile_speed)):
        return False
    eye = world.eye_of(player)
    hit = hit_detection.first_hit(
        world.enemies, eye, direction_to(eye, point), math.dist(eye, point)
    )
    return hit is not None and hit.armour


def visible_point(world: World, player: Player, row: int) -> Vector | None:
    """Return a point in an enemy's body that the player can see: a hitbox's centre if possible."""
    enemies, eye, is_clear = world.enemies, world.eye_of(player), world.space.is_clear
    for point in hit_detection.hitbox_centres(enemies, row, enemies.spec(row).body, _AIM_HEIGHTS):
        if is_clear(eye, point) and exposure.is_exposed(world, row, point, eye):
            return point
    return None


def _close_attacker(world: World, player: Player) -> int | None:
    """Return an enemy that is attacking from just in front, however low. The target comes first."""
    enemies, rules = world.enemies, world.tuning.player.targeting
    offsets = enemies.offsets_from(player.at)
    if not rules.threat_range or offsets.nearest > rules.threat_range:
        return None
    is_attacking = np.maximum(enemies.strike_from, enemies.strike_until) >= world.state.tick
    near = true_rows(is_attacking & (offsets.distance <= rules.threat_range))
    near.sort(key=lambda row: (enemies.id.item(row) != player.target, offsets.distance.item(row)))
    in_front = (row for row in near if _is_close_in_front(world, player, row))
    return next((row for row in in_front if visible_point(world, player, row)), None)


def _is_close_in_front(world: World, player: Player, row: int) -> bool:
    """This looks from above, so it ignores the pitch of the view."""
    enemies, rules = world.enemies, world.tuning.player.targeting
    offset = enemies.at.item(row) - player.at
    distance = math.hypot(offset.real, offset.imag, enemies.z.item(row) - player.z)
    is_ahead = dot(unit(offset), heading(player.yaw)) >= exact.cos(rules.threat_angle)
    return is_ahead and distance < rules.threat_range


def _keep_target(world: World, player: Player, ray: Vector) -> bool:
    """Say whether the current target stays. One that goes behind cover stays for a short time."""
    row = world.enemies.find(player.target)
    if row is None:
        return False
    if not (
        view_cone.is_in_view(world, player, ray, row) or _is_close_in_front(world, player, row)
    ):
        return False
    player.target_hidden = 0 if visible_point(world, player, row) else player.target_hidden + 1
    return player.target_hidden < max(ticks(world.tuning.player.targeting.hidden_time), 1)


def _first_visible_on_ray(world: World, player: Player, ray: Vector) -> int | None:
    eye = world.eye_of(player)
    hit = hit_detection.first_hit(world.enemies, eye, ray, _CROSSHAIR_RANGE)
    if hit is None:
        return None
    point = along(eye, ray, hit.distance)
    is_seen = world.space.is_clear(eye, point) and exposure.is_exposed(world, hit.row, point, eye)
    return hit.row if is_seen else None


def _nearest_visible(world: World, player: Player, rows: list[int]) -> int | None:
    """Test the nearest batch of enemies, and a different batch of the others on each tick."""
    others = rows[_SIGHT_BATCH:]
    start = world.state.tick % (len(others) // _SIGHT_BATCH + 1) * _SIGHT_BATCH
    for row in rows[:_SIGHT_BATCH] + others[start : start + _SIGHT_BATCH]:
        if visible_point(world, player, row):
            return row
    return None
