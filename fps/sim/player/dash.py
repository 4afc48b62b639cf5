"""The dash: a short, fast move along the ground or through the air, with charges that come back."""

from fps.core import exact
from fps.core.geometry import heading
from fps.core.units import TICK, ticks
from fps.sim.player import status
from fps.sim.player.items import upgrades
from fps.sim.state.commands import Button, Command
from fps.sim.state.events import Dashed, DashRecharged, Refused
from fps.sim.state.game_state import Player
from fps.sim.world import World


def charges(world: World, player: Player) -> int:
    return max(upgrades.most_dashes(world.tuning, player) - len(player.dash_cooldowns), 0)


def update(world: World, player: Player, command: Command, keys: complex) -> complex | None:
    """Return the dash's velocity for this tick, if there is one. In `keys`, 1 is ahead."""
    if player.dash_left:
        player.dash_left -= 1
    if player.dash_cooldowns:
        if player.dash_cooldowns[0] == 1:
            world.emit(DashRecharged())
        player.dash_cooldowns = [left - 1 for left in player.dash_cooldowns if left > 1]
    if command.pressed & Button.DASH and not (player.dash_left or status.is_stunned(player)):
        _start(world, player, keys or 1)
    return complex(*player.dash_velocity) if player.dash_left else None


def _start(world: World, player: Player, keys: complex) -> None:
    rules = world.tuning.player.dash
    if not charges(world, player):
        world.emit(Refused("dash_recharging"))
        return
    distance = rules.distance * (rules.burning_factor if status.is_burning(player) else 1)
    direction = exact.multiply(keys, heading(player.yaw))
    player.dash_left = ticks(rules.time)
    velocity = direction * (distance / (player.dash_left * TICK))
    player.dash_velocity = velocity.real, velocity.imag
    player.dash_cooldowns.append(max(ticks(rules.recharge), 1))
    world.emit(Dashed((direction.real, direction.imag)))
