"""Checkpoints. A player who is killed goes back to the game as it was at the latest one."""

import math

from fps.content.levels.wiring import Entity
from fps.core.geometry import UP, along, xy
from fps.core.units import ticks
from fps.sim.derived import by_wiring_and_block, derived, is_near_block, point_area
from fps.sim.entities.machinery import signals
from fps.sim.player import movement
from fps.sim.player.items import loadout
from fps.sim.state.base import deep_copy
from fps.sim.state.checkpoint import SavedMoment
from fps.sim.state.commands import quantise_look
from fps.sim.state.events import CheckpointReached
from fps.sim.world import World


def reach(world: World, entity: Entity) -> None:
    if signals.fire_once(world, entity):
        world.state.machinery.checkpoint = entity.number
        world.emit(CheckpointReached(entity.number, world.position_of(entity)))


def update(world: World) -> None:
    player, reach_from = world.player, world.tuning.rules.machinery.checkpoint_reach
    for entity in () if player.noclip else _nearby(world):
        pos = world.position_of(entity)
        is_near = math.dist(pos, player.pos) <= reach_from
        if is_near and world.space.is_clear(world.eye_of(player), along(pos, UP, 1)):
            reach(world, entity)


@derived(by_wiring_and_block)
def _nearby(world: World) -> list[Entity]:
    """Return the checkpoints that the player may reach by walking up to them."""
    at, reach_from = world.player.at, world.tuning.rules.machinery.checkpoint_reach
    return [
        entity
        for entity in world.terrain.wiring.of("checkpoint")
        if not (world.level.checkpoint[entity.number].waits or signals.is_fired(world, entity))
        and is_near_block(at, point_area(xy(world.position_of(entity))), reach_from)
    ]


def save_if_new(world: World) -> None:
    """Call this once a tick's signals have been delivered."""
    saved = world.checkpoint.state.machinery.checkpoint if world.checkpoint else None
    if world.state.machinery.checkpoint != saved and world.playing:
        world.checkpoint = SavedMoment(state=deep_copy(world.state), enemies=world.enemies.rows())


def resume(world: World) -> None:
    """Make a game that was copied from its checkpoint fair to go on with."""
    state, player, tuning = world.state, world.player, world.tuning
    assert state.machinery.checkpoint is not None
    checkpoint, rules = world.level.checkpoint[state.machinery.checkpoint], tuning.rules.machinery
    pos = world.terrain.layout.on_floor(checkpoint.at)
    movement.teleport(world, player, xy(pos), max(pos[2], world.space.floor_below(*pos)))
    facing = player.yaw if checkpoint.facing is None else checkpoint.facing
    player.yaw, player.pitch = quantise_look(facing, 0.0)
    loadout.rest(tuning, player)
    player.invulnerable = ticks(rules.checkpoint_grace)
    state.bolts, state.meteors, state.shock_waves = [], [], []
    if state.time_left is not None and world.level.time_limit:
        limit = world.level.time_limit * tuning.difficulty(state.run.difficulty).time_limit
        state.time_left = max(state.time_left, ticks(limit * rules.checkpoint_time))
