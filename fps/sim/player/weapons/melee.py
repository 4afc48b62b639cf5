"""The player's melee attack, which works with or without a weapon."""

from fps.core import exact
from fps.core.collision_layers import Layer, hurt_mask
from fps.core.geometry import dot, heading, true_rows, unit
from fps.core.units import ticks
from fps.sim.combat import damage
from fps.sim.combat.hits import Hit
from fps.sim.player import status
from fps.sim.player.weapons import targeting, weapon_stats
from fps.sim.state.attacks import DamageSource
from fps.sim.state.commands import Button, Command
from fps.sim.state.events import Swing
from fps.sim.state.game_state import Player
from fps.sim.world import World

_POINT_BLANK = 1.25  # times the player's radius. An enemy this near is hit from any direction


def update(world: World, player: Player, command: Command) -> None:
    if player.swing:
        player.swing -= 1
    if player.swing_cooldown:
        player.swing_cooldown -= 1
    buttons = Button.MELEE if player.gun else Button.MELEE | Button.FIRE
    if command.held & buttons and not (player.swing_cooldown or status.is_stunned(player)):
        rules = world.tuning.player.melee
        player.swing = ticks(rules.swing_time)
        player.swing_cooldown = ticks(rules.interval)
        player.swing_hits = []
        world.emit(Swing())
    if player.swing:
        _hit_enemies(world, player, hurt_mask(Layer.SWING))


def is_parrying(world: World, player: Player, row: int) -> bool:
    """Say whether the current swing has hit an enemy, and keeps it from attacking."""
    enemies = world.enemies
    is_hit = player.swing > 0 and enemies.id.item(row) in player.swing_hits
    return is_hit and enemies.spec(row).stopped_by_melee


def _hit_enemies(world: World, player: Player, mask: int) -> None:
    """A swing lasts several ticks, and hits each enemy once."""
    enemies, rules = world.enemies, world.tuning.player.melee
    gun = player.gun
    amount = weapon_stats.spec(world.tuning, gun).melee_damage if gun else rules.bare_damage
    gaps = enemies.offsets_from(player.at).distance - enemies.radius
    hits = []
    for row in true_rows(gaps <= rules.reach):
        enemy_id = enemies.id.item(row)
        if (
            enemies.layer.item(row) & mask
            and enemy_id not in player.swing_hits
            and _is_in_arc(world, player, row, gaps.item(row))
            and (point := targeting.visible_point(world, player, row))
        ):
            player.swing_hits.append(enemy_id)
            hits.append(Hit(row, amount, point))
    damage.deal(world, DamageSource("swing", gun.id if gun else "", slot=player.slot), hits)


def _is_in_arc(world: World, player: Player, row: int, gap: float) -> bool:
    enemies, tuning = world.enemies, world.tuning.player
    above_its_feet = player.z - enemies.z.item(row)
    if not -tuning.melee.reach < above_its_feet < enemies.height.item(row) + tuning.body.radius:
        return False
    cosine = dot(unit(enemies.at.item(row) - player.at), heading(player.yaw))
    return cosine >= exact.cos(tuning.melee.arc) or gap <= tuning.body.radius * _POINT_BLANK
