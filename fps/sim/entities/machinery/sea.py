"""Those who come down in the sea or in deep water, which otherwise stop everyone at the edge.

Whoever a collapse drops there is lost. Whoever a pad throws short is put on the pad's landing.
Rising water drowns enemies, and washes the player ashore.
"""

import math

import numpy as np

from fps.core.collision_layers import PLAYER_SOLID, Layer
from fps.core.geometry import Bools, Points, Vector, true_rows, with_z, xy
from fps.core.units import CELL
from fps.sim.combat import damage, player_damage, sources
from fps.sim.entities import entity_factory
from fps.sim.player import movement
from fps.sim.space.areas import metres_outside
from fps.sim.space.floors import SOLID_HEIGHT
from fps.sim.space.moving_blocks import WADING_DEPTH
from fps.sim.state.game_state import Player
from fps.sim.world import World


def let_fall(world: World) -> None:
    """Call this when a span has just given way."""
    player = world.player
    if not (player.noclip or _is_ashore(world, player)):
        player.may_cross_sea, player.grounded = True, False
    _lose_enemies(world, ~world.enemies.flies)


def is_in_deep_water(world: World, pool: int) -> bool:
    """Say whether a pool, given by its index among the movers, has got too deep for the player."""
    player = world.player
    if player.noclip or not _are_beside(world, pool, np.array([player.at]))[0]:
        return False
    return not world.space.fits(player.at, player.z, world.body_in_air(player))


def nearest_shore(world: World, pool: int) -> Vector | None:
    """Return the nearest floor that the player can walk to, and that a pool never gets deep on."""
    space, floors, player = world.space, world.space.floors, world.player
    site = world.terrain.movers[pool]
    distances = world.player_nav().distances_from(space.standing_node(player.at, player.z))
    is_dry = (floors.mover != pool) | (floors.floor + WADING_DEPTH >= max(site.start, site.end))
    is_safe = is_dry & floors.open_to(PLAYER_SOLID | Layer.VOLCANIC)
    distances = np.where(is_safe, distances, math.inf)
    node = int(distances.argmin())
    if distances[node] == math.inf:
        return None
    return with_z(floors.centre.item(node), floors.floor_of[node])


def drown_enemies(world: World, pool: int) -> None:
    """Call this when a pool of water has just risen."""
    _lose_enemies(world, ~world.enemies.flies & _are_beside(world, pool, world.enemies.at))


def _are_beside(world: World, pool: int, points: Points) -> Bools:
    """Say which points are over a pool, or so near that a body there may reach into it."""
    return metres_outside(points, world.terrain.movers[pool].spec.area) <= CELL / 2


def _lose_enemies(world: World, among: Bools) -> None:
    """Kill the walkers that are in the sea. A boss, or one at the edge, gets out instead."""
    space, enemies = world.space, world.enemies
    thrown = {throw.enemy for throw in world.state.machinery.throws}
    floors, lost = space.standing_heights(enemies.at, enemies.z, world.footings()), []
    for row in true_rows((floors >= SOLID_HEIGHT) & among):
        if enemies.id.item(row) in thrown:
            continue
        is_over_sea = space.layers_at(enemies.at.item(row), enemies.z.item(row)) & Layer.SEA
        if is_over_sea and not enemies.is_boss[row]:
            lost.append(row)
        else:
            entity_factory.move_to_free_point(world, row)
    damage.destroy(world, lost, sources.CRASH)


def update(world: World) -> None:
    player = world.player
    if not player.may_cross_sea or (player.is_thrown and not player.grounded):
        return
    if _is_ashore(world, player):
        player.may_cross_sea = False
    elif player.grounded:
        _come_down(world, player)


def _is_ashore(world: World, player: Player) -> bool:
    return world.space.fits(player.at, player.z, world.player_body._replace(step_height=0.0))


def _come_down(world: World, player: Player) -> None:
    """One who has caught the bank with a foot climbs onto it."""
    space, pos = world.space, player.pos
    is_in_sea = space.layers_at(player.at, player.z) & Layer.SEA
    if is_in_sea and player.z <= space.floor_below(*pos):
        throw = next((one for one in world.state.machinery.throws if one.enemy is None), None)
        if throw:
            pos = world.terrain.pads[throw.pad].end
        elif not world.state.run.god:
            player.health = 0
            player_damage.check_death(world, player, "sea")
    if world.playing:
        movement.teleport(world, player, xy(pos), pos[2])
