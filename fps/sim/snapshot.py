"""Turns a game into plain data for a save or a recording, and restores it under today's tuning."""

import zlib
from typing import Annotated

import msgspec
import numpy as np

from fps.content.errors import BadValueError
from fps.content.levels.level_checks import verify_level
from fps.content.schema.level import Level
from fps.content.schema.tuning import Tuning
from fps.core import exact
from fps.core.geometry import xy
from fps.core.units import CELL, MAX_ENEMIES
from fps.sim.game import Game
from fps.sim.modes.registry import mode_for
from fps.sim.retuning.bodies import retune_bodies
from fps.sim.retuning.level import retune_level
from fps.sim.retuning.machinery import retune_machinery
from fps.sim.retuning.state import overfull_weapons, retune_state
from fps.sim.space.build import terrain_for
from fps.sim.space.terrain import Terrain
from fps.sim.state.base import StateStruct, deep_copy
from fps.sim.state.checkpoint import SavedMoment
from fps.sim.state.enemies import Enemies
from fps.sim.state.enemy_row import EnemyRow
from fps.sim.state.game_state import GameState
from fps.sim.world import World

_ZERO, _MINUS_ZERO = map(msgspec.msgpack.encode, (0.0, -0.0))
_CURE = "Load another save."


class Snapshot(StateStruct, kw_only=True):
    level_id: str
    level: Level
    state: GameState
    enemies: Annotated[list[EnemyRow], msgspec.Meta(max_length=MAX_ENEMIES)]
    checkpoint: SavedMoment | None = None


def capture(game: Game) -> Snapshot:
    return msgspec.structs.replace(view(game), state=deep_copy(game.world.state))


def view(game: Game) -> Snapshot:
    """Return a snapshot that shares the game's state, to be encoded before the game goes on."""
    world = game.world
    return Snapshot(
        level_id=world.level_id,
        level=world.level,
        state=world.state,
        enemies=world.enemies.rows(),
        checkpoint=world.checkpoint,
    )


def unsign_zeros(packed: bytes) -> bytes:
    """Make each -0.0 in MessagePack a 0.0. Python 3.14 gives zeros other signs than 3.13 does."""
    return packed.replace(_MINUS_ZERO, _ZERO)


def checksum(game: Game) -> str:
    """Return the checksum of the whole game that the `state` command prints."""
    world = game.world
    everything = msgspec.msgpack.encode([world.level, world.state, world.enemies.rows()])
    return f"{zlib.crc32(unsign_zeros(everything)):08x}"


def restore(
    snapshot: Snapshot, tuning: Tuning, running: World | None = None
) -> tuple[Game, list[str]]:
    """Return the game, and the kinds that were removed because the tuning no longer has them.

    Raises `BadValueError` for a snapshot that no game could have produced. What it shares with a
    `running` game is not checked or worked out again, which is most of a quickload's work.
    """
    if running and not (running.tuning is tuning and _is_unchanged(snapshot.level, running)):
        running = None
    if running:
        level, terrain, removed = running.level, running.terrain, set[str]()
    else:
        level, removed = _retuned_level(snapshot.level, tuning)
        terrain = terrain_for(level, tuning)

    def restored_world(moment: Snapshot | SavedMoment) -> World:
        state, enemies = deep_copy(moment.state), Enemies(tuning.enemies)
        removed.update({row.kind for row in moment.enemies} - set(tuning.enemies))
        removed.update(retune_state(state, tuning))
        enemies.add([row for row in moment.enemies if row.kind in tuning.enemies])
        retune_machinery(state, enemies, snapshot.level, level)
        _verify_machinery(state, level, terrain)
        world = World(tuning, snapshot.level_id, level, mode_for(level), terrain, state, enemies)
        _verify(world)
        return world

    world = restored_world(snapshot)
    if running:
        world.space.copy_routes_from(running.space)
    if running and snapshot.checkpoint == running.checkpoint:
        world.checkpoint = running.checkpoint
    elif snapshot.checkpoint:
        earlier = restored_world(snapshot.checkpoint)
        if earlier.state.machinery.checkpoint is None or not earlier.playing:
            raise BadValueError(["checkpoint"], "it is not of a game at a checkpoint", _CURE)
        world.checkpoint = SavedMoment(state=earlier.state, enemies=earlier.enemies.rows())
    retune_bodies(world)
    return Game(world, overfull_weapons(snapshot.state, tuning)), sorted(removed)


def _is_unchanged(level: Level, running: World) -> bool:
    """A spawner of a removed kind stays in its level, and must be reported at every load."""
    kinds = {spawner.enemy for spawner in level.spawners.values()}
    return level == running.level and kinds <= running.tuning.enemies.keys()


def _retuned_level(saved: Level, tuning: Tuning) -> tuple[Level, set[str]]:
    try:
        level, removed = retune_level(saved, tuning)
        verify_level(level, tuning, removed_kinds=removed)
    except BadValueError as error:
        raise BadValueError(("level", *error.path), error.problem, _CURE) from None
    return level, removed


def _verify_machinery(state: GameState, level: Level, terrain: Terrain) -> None:
    machinery, sites = state.machinery, terrain.movers
    fits = len(machinery.movers) == len(sites) and all(
        min(site.start, site.end) <= mover.top <= max(site.start, site.end)
        for site, mover in zip(sites, machinery.movers, strict=True)
    )
    indices = [
        (machinery.objective, len(level.objective)),
        (machinery.checkpoint, len(level.checkpoint)),
    ]
    if not (
        fits
        and all(index is None or index < count for index, count in indices)
        and all(throw.pad < len(level.pad) for throw in machinery.throws)
        and all(terrain.space.contains(xy(throw.pos)) for throw in machinery.throws)
    ):
        raise BadValueError(("state", "machinery"), "it does not match the level", _CURE)


def _verify(world: World) -> None:
    enemies, space = world.enemies, world.space
    if not space.contains(world.player.at):
        raise BadValueError(("state", "player"), "the player is outside the map", _CURE)
    points = (pos for pickup in world.state.pickups for pos in (pickup.pos, pickup.landing) if pos)
    if not all(space.contains(xy(pos)) for pos in points):
        raise BadValueError(("state", "pickups"), "one is outside the map", _CURE)
    if not all(space.contains(xy(death.landing)) for death in world.state.boss_deaths):
        raise BadValueError(("state", "boss_deaths"), "one is outside the map", _CURE)
    for at in enemies.at.tolist():
        # In older files, a death may have ended its tick before a flyer was put back inside.
        if not space.contains(at) and (
            world.playing or exact.length(at - space.clamp_inside(at)) > 2 * CELL
        ):
            raise BadValueError(["enemies"], "one is outside the map", _CURE)
    if (np.diff(enemies.id, append=world.state.next_id) <= 0).any():
        raise BadValueError(["enemies"], "their ids are out of order", _CURE)
    if not enemies.health.all() or not np.allclose(exact.lengths(enemies.facing), 1):
        raise BadValueError(["enemies"], "one has no health, or faces no way", _CURE)
