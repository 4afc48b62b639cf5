"""The swing that is always there, with or without a weapon."""

from fps.core import exact
from fps.core.geometry import dot, heading, rows_of, unit
from fps.core.layers import Contact, Layer, contacts
from fps.core.units import ticks
from fps.sim.combat import damage
from fps.sim.player import targeting
from fps.sim.state.commands import Button, Command
from fps.sim.state.events import Swing
from fps.sim.world import World


def update(world: World, command: Command) -> None:
    player, rules = world.player, world.tuning.player.melee
    player.swing -= player.swing > 0
    player.swing_cooldown -= player.swing_cooldown > 0
    if command.held & Button.MELEE and not player.swing_cooldown:
        player.swing, player.swing_cooldown = ticks(rules.swing_time), ticks(rules.interval)
        player.swing_hits = []
        world.emit(Swing())
    if player.swing and Contact.ATTACK in contacts(Layer.SWING, Layer.ENEMY):
        _sweep(world)


def holds_off(world: World, row: int) -> bool:
    """Say whether a swing is touching this enemy, and is enough to keep it from striking."""
    player, enemies = world.player, world.enemies
    touched = player.swing > 0 and enemies.id.item(row) in player.swing_hits
    return touched and enemies.spec(row).stopped_by_melee


def _sweep(world: World) -> None:
    player, enemies, rules = world.player, world.enemies, world.tuning.player.melee
    amount = world.tuning.weapons[player.gun.id].melee_damage if player.gun else rules.bare_damage
    gaps = world.around().distance - enemies.radius
    hits = []
    for row in rows_of(gaps <= rules.reach):
        if enemies.id.item(row) in player.swing_hits or not _touches(world, row, gaps.item(row)):
            continue
        if point := targeting.visible_part(world, row):
            player.swing_hits.append(int(enemies.id[row]))
            hits.append(damage.Hit(row, amount, point, weak_point=False))
    damage.attack(world, hits, player.gun, melee=True)


def _touches(world: World, row: int, gap: float) -> bool:
    """An enemy within reach is touched if it is in the arc, or up against the player."""
    player, enemies, tuning = world.player, world.enemies, world.tuning.player
    if (
        not -tuning.melee.reach
        < player.z - enemies.z[row]
        < enemies.height[row] + tuning.body.radius
    ):
        return False
    ahead = dot(unit(complex(enemies.at[row]) - player.at), heading(player.yaw))
    return ahead >= exact.cos(tuning.melee.arc) or gap <= tuning.body.radius * 1.25
