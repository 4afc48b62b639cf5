"""Target selection and auto-aim: which enemy is the target, and where a shot goes."""

from typing import NamedTuple

from fps.core import exact
from fps.core.geometry import Vector, along, direction, direction_to
from fps.core.units import ticks
from fps.sim.combat import hit_detection
from fps.sim.player import view_cone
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
    """Prefer the enemy under the crosshair, then the current target, then the nearest in view."""
    enemies, rules = world.enemies, world.tuning.player.targeting
    row = None
    if enemies.offsets_from(player.at).nearest <= rules.range:
        ray = direction(player.yaw, player.pitch)
        row = _first_visible_on_ray(world, player, ray)
        if row is None or not view_cone.is_in_view(world, player, ray, row):
            if _keep_target(world, player, ray):
                return
            row = _nearest_visible(world, player, view_cone.rows_in_view(world, player, ray))
    player.target = None if row is None else enemies.id.item(row)
    player.target_hidden = 0


def shot_aim(world: World, player: Player) -> ShotAim:
    """Return where a shot fired now would go, before its spread."""
    mode = world.state.run.aim
    ray = direction(player.yaw, player.pitch)
    on_enemy = _first_visible_on_ray(world, player, ray) is not None
    manual = ShotAim(ray, auto=False, on_enemy=on_enemy)
    row = world.enemies.find(player.target)
    fires_projectiles = player.gun and world.tuning.weapons[player.gun.id].projectile_speed
    if row is None or mode == "off" or fires_projectiles or on_enemy:
        return manual
    if mode == "assist":
        _, cosine = view_cone.distance_and_cosine(world, player, ray, row)
        if cosine < exact.cos(world.tuning.player.targeting.assist_angle):
            return manual
    point = visible_point(world, player, row)
    return ShotAim(direction_to(world.eye_of(player), point), auto=True) if point else manual


def visible_point(world: World, player: Player, row: int) -> Vector | None:
    """Return a point in an enemy's body that the player can see: a hitbox's centre if possible."""
    enemies, eye, is_clear = world.enemies, world.eye_of(player), world.space.is_clear
    for point in hit_detection.hitbox_centres(enemies, row, enemies.spec(row).body, _AIM_HEIGHTS):
        if is_clear(eye, point):
            return point
    return None


def _keep_target(world: World, player: Player, ray: Vector) -> bool:
    """Say whether the current target stays. One that goes behind cover stays for a short time."""
    row = world.enemies.find(player.target)
    if row is None or not view_cone.is_in_view(world, player, ray, row):
        return False
    player.target_hidden = 0 if visible_point(world, player, row) else player.target_hidden + 1
    return player.target_hidden < max(ticks(world.tuning.player.targeting.hidden_time), 1)


def _first_visible_on_ray(world: World, player: Player, ray: Vector) -> int | None:
    eye = world.eye_of(player)
    hit = hit_detection.first_hit(world.enemies, eye, ray, _CROSSHAIR_RANGE)
    if hit and world.space.is_clear(eye, along(eye, ray, hit.distance)):
        return hit.row
    return None


def _nearest_visible(world: World, player: Player, rows: list[int]) -> int | None:
    """Test the nearest batch of enemies, and a different batch of the others on each tick."""
    others = rows[_SIGHT_BATCH:]
    start = world.state.tick % (len(others) // _SIGHT_BATCH + 1) * _SIGHT_BATCH
    for row in rows[:_SIGHT_BATCH] + others[start : start + _SIGHT_BATCH]:
        if visible_point(world, player, row):
            return row
    return None
