"""What the bot knows about a shot before it picks a weapon: the target, and the crowd round it."""

import math
from typing import NamedTuple

from fps.content.schema.enemies import Enemy
from fps.core import exact
from fps.core.geometry import dot, true_rows, unit
from fps.sim.combat import enemy_status
from fps.sim.combat.hit_tests import overlap
from fps.sim.derived import by_roster, derived
from fps.sim.world import World

_MAX_BYSTANDERS = 12  # the nearest to the target
_CROWD_RADIUS = 16.0  # metres from the target
_PRESSING_SECONDS = 1.2  # an enemy that could strike within this time is pressing
_BLAST_MARGIN = 0.5  # metres
_MAX_AVOIDED_BLAST = 10.0  # metres of radius; the bot seldom has the room to leave a wider one
_CORE_COSINE = 0.3  # a weak point shows within about 70 degrees of the side that it is on


class Victim(NamedTuple):
    """An enemy that a shot might hit."""

    offset: complex  # from the bot: the real part is along the line of fire
    health: float
    radius: float = 0.45
    speed: float = 3.0
    mass: float = 1.0
    is_pressing: bool = False
    is_too_near_to_kill: bool = False  # its death blast would reach the bot


class Situation(NamedTuple):
    target: Victim
    distance: float
    bystanders: tuple[Victim, ...] = ()  # the nearest to the target first
    core_radius: float = 0.0  # 0 if the weak point does not show, or the bot does not aim for it
    aim_error: float = 0.0  # degrees
    is_auto_aimed: bool = True  # auto-aim corrects an instant shot that is off the target
    is_armoured: bool = False  # armour, its own or another's, covers the target
    is_airborne: bool = False
    is_boss: bool = False
    saves_ammo: bool = True
    statuses: frozenset[str] = frozenset()  # those that the target has already


@derived(by_roster)
def blast_rows(world: World) -> list[int]:
    """Return the rows of the enemies with a death blast that the bot can keep out of."""
    enemies = world.enemies
    kinds = [kind for kind, spec in enumerate(enemies.specs) if _has_avoidable_blast(world, spec)]
    return [row for kind in kinds for row in true_rows(enemies.kind == kind)]


def is_too_near_to_kill(world: World, row: int) -> bool:
    """Say whether an enemy's death blast would reach the bot, which should back off first."""
    spec = world.enemies.spec(row)
    if not (spec.death_blast and _has_avoidable_blast(world, spec)):
        return False
    distance = overlap.distance_to_player(world, world.player, world.enemies.centre(row))
    return distance < spec.death_blast.radius + _BLAST_MARGIN


def observe(
    world: World, row: int, short_range: float, aim_error: float | None, is_armoured: bool
) -> Situation:
    """Describe a shot at an enemy. `aim_error` is None if the bot leaves the aim to the game."""
    enemies = world.enemies
    distance = math.dist(world.eye, enemies.centre(row))
    to_line = (unit(enemies.at.item(row) - world.player.at) or 1).conjugate()
    is_boss = enemies.is_boss.item(row)
    is_auto_aimed = world.state.run.aim != "off" and distance <= world.tuning.player.targeting.range
    has_statuses = enemies.statuses_until > world.state.tick
    return Situation(
        target=_victim(world, row, to_line),
        distance=distance,
        bystanders=tuple(_victim(world, other, to_line) for other in _rows_around(world, row)),
        core_radius=0.0 if aim_error is None else _core_radius(world, row),
        aim_error=aim_error or 0.0,
        is_auto_aimed=is_auto_aimed,
        is_armoured=is_armoured,
        is_airborne=enemies.flies.item(row),
        is_boss=is_boss,
        saves_ammo=distance > short_range and not is_boss,
        statuses=frozenset(enemy_status.seconds_left(world, row) if has_statuses else ()),
    )


def _has_avoidable_blast(world: World, spec: Enemy) -> bool:
    """The bot cannot leave a faster enemy behind, unless that one stops to blow itself up."""
    if spec.death_blast is None or spec.death_blast.radius > _MAX_AVOIDED_BLAST:
        return False
    return spec.self_destructs or spec.speed < world.tuning.player.movement.walk_speed


def _rows_around(world: World, row: int) -> list[int]:
    enemies = world.enemies
    distances = exact.hypot(
        exact.lengths(enemies.at - enemies.at.item(row)), enemies.z - enemies.z.item(row)
    )
    rows = (distances < _CROWD_RADIUS).nonzero()[0]
    nearest: list[int] = rows[distances[rows].argsort(kind="stable")].tolist()
    return [other for other in nearest[: _MAX_BYSTANDERS + 1] if other != row]


def _victim(world: World, row: int, to_line: complex) -> Victim:
    enemies, spec = world.enemies, world.enemies.spec(row)
    offset = exact.multiply(enemies.at.item(row) - world.player.at, to_line)
    gap = exact.length(offset) - spec.radius - spec.reach
    is_walking = not (spec.flight or spec.boss) and enemies.alert.item(row)
    return Victim(
        offset,
        enemies.health.item(row),
        spec.radius,
        spec.speed,
        spec.mass,
        is_walking and gap < spec.speed * _PRESSING_SECONDS,
        is_too_near_to_kill(world, row),
    )


def _core_radius(world: World, row: int) -> float:
    """Return the size of a weak point as a target, or 0 if it is on the enemy's far side."""
    enemies, core = world.enemies, world.enemies.spec(row).weak_point
    to_bot = unit(world.player.at - enemies.at.item(row))
    facing = dot(to_bot, enemies.facing.item(row)) * math.copysign(1, core.at[1])
    return min(core.radii) if facing > _CORE_COSINE else 0.0
