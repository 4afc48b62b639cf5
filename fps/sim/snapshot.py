"""A whole game as plain data, and back again under today's tuning."""

import zlib
from typing import Annotated

import msgspec
import numpy as np

from fps.content.errors import BadValueError
from fps.content.schema.level import Level
from fps.content.schema.level_checks import verify_level
from fps.content.schema.tuning import Tuning
from fps.core import exact
from fps.core.units import CELL, MAX_ENEMIES, MAX_NUMBER
from fps.sim.entities import spawning
from fps.sim.game import Game
from fps.sim.player import movement
from fps.sim.pruning import prune
from fps.sim.retuning import overfull, retune
from fps.sim.space.build import terrain_for
from fps.sim.space.collision_boxes import SOLID_HEIGHT
from fps.sim.state.base import Part, copied
from fps.sim.state.enemies import Enemies, EnemyRow
from fps.sim.state.game_state import State
from fps.sim.world import World

_ZERO, _MINUS_ZERO = map(msgspec.msgpack.encode, (0.0, -0.0))
_CURE = "Load another save."


class Snapshot(Part, kw_only=True):
    level_id: str
    level: Level
    state: State
    enemies: Annotated[list[EnemyRow], msgspec.Meta(max_length=MAX_ENEMIES)]


def capture(game: Game) -> Snapshot:
    world = game.world
    state, enemies = copied(world.state), world.enemies.rows()
    return Snapshot(level_id=world.level_id, level=world.level, state=state, enemies=enemies)


def unsign_zeros(packed: bytes) -> bytes:
    """Make each -0.0 in MessagePack a 0.0. Python 3.14 gives zeros other signs than 3.13 does."""
    return packed.replace(_MINUS_ZERO, _ZERO)


def checksum(game: Game) -> str:
    world = game.world
    everything = msgspec.msgpack.encode([world.level, world.state, world.enemies.rows()])
    return f"{zlib.crc32(unsign_zeros(everything)):08x}"


def restore(snapshot: Snapshot, tuning: Tuning) -> tuple[Game, list[str]]:
    """Return the game, and the kinds left out because the tuning no longer has them.

    The game's `refitted` names the weapons that had to be changed.
    Raises `BadValueError` for a snapshot that no game could have left.
    """
    state = copied(snapshot.state)
    try:
        level, gone = prune(snapshot.level, tuning)
        verify_level(level, tuning, lost=gone)
    except BadValueError as error:
        raise BadValueError(("level", *error.path), error.problem, _CURE) from None
    gone |= {row.kind for row in snapshot.enemies} - set(tuning.enemies) | retune(state, tuning)
    terrain = terrain_for(level, tuning)
    world = World(tuning, snapshot.level_id, level, terrain, state, Enemies(tuning.enemies))
    world.enemies.add([row for row in snapshot.enemies if row.kind in tuning.enemies])
    _verify(world)
    _refit(world)
    return Game(world, overfull(snapshot.state, tuning)), sorted(gone)


def _verify(world: World) -> None:
    enemies, clip = world.enemies, world.terrain.clip
    if not clip.inside(world.player.at):
        raise BadValueError(("state", "player"), "the player is outside the map", _CURE)
    places = (place for thing in world.state.pickups for place in (thing.pos, thing.landing))
    if not all(clip.inside(complex(*place[:2])) for place in places if place):
        raise BadValueError(("state", "pickups"), "one is outside the map", _CURE)
    # In older files, a death may have ended its tick before a flyer was put back inside.
    strays = enemies.at[[not clip.inside(at) for at in enemies.at.tolist()]].tolist()
    if any(
        world.playing or exact.length(at - world.terrain.within(at)) > 2 * CELL for at in strays
    ):
        raise BadValueError(["enemies"], "one is outside the map", _CURE)
    if (np.diff(enemies.id, append=world.state.next_id) <= 0).any():
        raise BadValueError(["enemies"], "their ids are out of order", _CURE)
    if not enemies.health.all() or not np.allclose(exact.lengths(enemies.facing), 1):
        raise BadValueError(["enemies"], "one has no health, or faces no way", _CURE)


def _refit(world: World) -> None:
    """Bring bodies in line with today's sizes, speeds and health. With the same, this is idle."""
    enemies, player, tuning = world.enemies, world.player, world.tuning
    if not world.terrain.clip.fits(player.at, tuning.player.body.radius, player.z):
        movement.teleport(world, player.at)
    footing = world.terrain.footing
    floors = footing.heights(enemies.at, footing.sizes(enemies.radius))
    enemies.driven = enemies.flies | (enemies.driven & enemies.is_boss)
    # One that has lost its wings or its powers has nothing left to end its climb or its truce.
    enemies.rise[~enemies.flies] = 0
    enemies.ready_at[(enemies.ready_at == MAX_NUMBER) & ~enemies.flies & ~enemies.is_boss] = 0
    for duel, _, boss in world.duelling():
        duel.phase = min(duel.phase, len(boss.phases))
    for row in np.flatnonzero((floors >= SOLID_HEIGHT) & ~enemies.flies).tolist():
        enemies.at[row] = spawning.nearest_spot(world, enemies.at[row], enemies.radius[row])
    most = np.array([spec.health for spec in enemies.specs], np.int64)[enemies.kind]
    enemies.health = np.where(enemies.hurt_at > 0, np.minimum(enemies.health, most), most)
    speed = exact.lengths(enemies.wish)
    stale = ~enemies.alert & ~enemies.driven & (speed > 0) & ~np.isclose(speed, enemies.speed)
    enemies.velocity[stale] = enemies.wish[stale] = (enemies.facing * enemies.speed)[stale]
