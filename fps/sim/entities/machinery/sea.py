"""Those who come down in the sea or in deep water, which otherwise stop everyone at the edge.

Whoever a collapse drops there is lost. Whoever a pad throws short is put on the pad's landing.
"""

from fps.core.collision_layers import Layer
from fps.core.geometry import true_rows, xy
from fps.sim.combat import damage, player_damage, sources
from fps.sim.entities import entity_factory
from fps.sim.player import movement
from fps.sim.space.floors import SOLID_HEIGHT
from fps.sim.state.game_state import Player
from fps.sim.world import World


def let_fall(world: World) -> None:
    """Call this when a span has just given way."""
    space, player, enemies = world.space, world.player, world.enemies
    if not (player.noclip or _is_ashore(world, player)):
        player.may_cross_sea, player.grounded = True, False
    thrown = {throw.enemy for throw in world.state.machinery.throws}
    floors, lost = space.standing_heights(enemies.at, enemies.z, world.footings()), []
    for row in true_rows((floors >= SOLID_HEIGHT) & ~enemies.flies):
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
