"""A boss's staged death: the record from which it is shown, and the calm in which it is watched.

The boss itself dies at once, as any enemy does, so no event and no win waits for the show.
"""

import math

from fps.content.schema.abilities import BossDeathTuning
from fps.content.schema.enemies import Enemy
from fps.content.schema.tuning import Tuning
from fps.core import exact
from fps.core.collision_layers import Layer
from fps.core.geometry import UP, Vector, along, unit, with_z, xy
from fps.core.units import ticks
from fps.sim.state.entities import BossDeath
from fps.sim.world import World

CLIMAX = 0.6  # the share of a death's duration at which the body breaks up
_NEAREST_CRASH = 8  # metres from the player
_MAX_CRASH_DROP = 2.5  # metres above or below the player's feet
_FOOTING = 1.0  # metres from its centre
_NO_FOOTING = Layer.SEA | Layer.WALL


def staging(tuning: Tuning, kind: str) -> BossDeathTuning | None:
    """Return how a kind of enemy dies, if its death is staged."""
    spec = tuning.enemies.get(kind)
    return spec.boss.death if spec and spec.boss else None


def under_way(world: World) -> list[tuple[BossDeath, BossDeathTuning]]:
    stagings = ((death, staging(world.tuning, death.kind)) for death in world.state.boss_deaths)
    return [(death, staged) for death, staged in stagings if staged]


def standing_bodies(world: World) -> list[tuple[Vector, Enemy]]:
    """Return the feet and spec of each dying boss that is on foot, and has yet to break up."""
    specs = world.tuning.enemies
    return [
        (floor_under(world, death.landing), specs[death.kind])
        for death, staged in under_way(world)
        if not specs[death.kind].flight
        and world.state.tick < death.since + ticks(staged.duration * CLIMAX)
    ]


def is_calm(world: World) -> bool:
    """Say whether the last boss is dying. Until that is over, nothing new comes to attack."""
    return bool(world.state.boss_deaths) and not world.enemies.bosses


def begin(world: World, row: int) -> None:
    """Call this for any enemy that dies, while its row is still there."""
    enemies = world.enemies
    enemy_id, kind, pos = enemies.identity(row)
    if staging(world.tuning, kind):
        facing = enemies.facing.item(row)
        death = BossDeath(
            id=enemy_id,
            kind=kind,
            since=world.state.tick,
            pos=pos,
            facing=(facing.real, facing.imag),
            landing=_landing(world, row),
            has_minions=not enemies.still[row],
        )
        world.state.boss_deaths.append(death)


def update(world: World) -> None:
    if world.state.boss_deaths:
        tick, calm = world.state.tick, world.tuning.rules.bosses.death_calm
        world.state.boss_deaths = [
            death
            for death, staged in under_way(world)
            if tick < death.since + ticks(staged.duration + calm)
        ]


def floor_under(world: World, feet: Vector) -> Vector:
    """Return where a dead boss comes to rest. It spans a gap or an edge, as it did alive."""
    floor, _ = world.space.gap(xy(feet), feet[2], world.player_body._replace(radius=_FOOTING))
    return with_z(xy(feet), min(floor, feet[2]))


def _landing(world: World, row: int) -> Vector:
    """A flyer that is over the sea, a roof or a drop comes down nearer the player, to be seen."""
    space, player, centre = world.space, world.player, world.enemies.centre(row)
    at = space.clamp_inside(xy(centre))
    offset = player.at - at
    metres = max(int(exact.length(offset)) - _NEAREST_CRASH, 0)
    for step in range(metres + 1 if world.enemies.flies[row] else 0):
        point = at + unit(offset) * step
        floor = with_z(point, space.floor_below(point.real, point.imag, centre[2]))
        is_level = math.fabs(floor[2] - player.z) < _MAX_CRASH_DROP
        is_firm = not space.layers_at(point, floor[2]) & _NO_FOOTING
        if is_level and is_firm and space.is_clear(centre, along(floor, UP, 1)):
            return floor
    return floor_under(world, with_z(at, world.enemies.z.item(row)))
