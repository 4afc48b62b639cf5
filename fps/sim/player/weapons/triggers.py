"""Triggers: they turn the two fire buttons into shots, as auto, semi, burst or charge.

The first and second fire share a magazine and a cooldown. While both buttons ask, the second wins.
"""

from fps.content.schema.weapons import Weapon
from fps.core.units import ticks
from fps.sim.player import status
from fps.sim.player.weapons import firing, weapon_stats
from fps.sim.state import events
from fps.sim.state.commands import Button, Command
from fps.sim.state.game_state import SUBTICKS, Gun, Player
from fps.sim.world import World


def update(world: World, player: Player, gun: Gun, weapon: Weapon, command: Command) -> bool:
    """Work the trigger for one tick. Say whether a button asks for a shot that lacks rounds."""
    player.spent_buttons &= command.held & ~command.pressed
    if status.is_stunned(player):
        release(world, player)
        return False
    if player.burst_left:
        player.burst_wait -= SUBTICKS
        _continue_burst(world, player, gun, weapon.fire_mode(player.firing_alt))
        return False
    asking = command.held & ~player.spent_buttons
    alt = bool(asking & Button.ALT_FIRE and weapon.alt)
    button = Button.ALT_FIRE if alt else Button.FIRE
    if player.charge and (alt != player.firing_alt or not asking & button):
        release(world, player)
    if not asking & button or (player.reloading and not weapon.reload_rounds):
        return False
    attack = weapon.fire_mode(alt)
    if not _has_rounds(world, gun, attack):
        release(world, player)
        if not gun.reserve and command.pressed & button:
            world.emit(events.DryFire(gun.id))
        return True
    if gun.cooldown <= 0:
        player.reloading = 0  # firing ends a reload that goes round by round
        player.firing_alt = alt
        _TRIGGERS[attack.trigger](world, player, gun, attack, button)
    return False


def release(world: World, player: Player) -> None:
    """End any charge or burst, as a change of weapon does."""
    if player.charge:
        world.emit(events.ChargeEnded())
    player.charge = player.burst_left = player.burst_wait = 0


def charge_share(world: World, player: Player) -> float:
    """Return how far the held weapon has charged, from 0 to 1."""
    if not (player.charge and player.gun):
        return 0.0
    attack = weapon_stats.spec(world.tuning, player.gun).fire_mode(player.firing_alt)
    return min(player.charge / max(ticks(attack.charge_time), 1), 1.0)


def _has_rounds(world: World, gun: Gun, attack: Weapon) -> bool:
    return gun.magazine >= weapon_stats.shot_cost(world.tuning, gun, attack)


def _interval(world: World, player: Player, attack: Weapon) -> int:
    has_rapid_fire = status.RAPID_FIRE in player.effects
    factor = world.tuning.rules.power_ups.rapid_factor if has_rapid_fire else 1
    return round(weapon_stats.subticks(attack.fire_interval) * factor)


def _shoot(world: World, player: Player, gun: Gun, attack: Weapon) -> None:
    gun.cooldown += _interval(world, player, attack)
    firing.fire(world, player, gun, attack, player.firing_alt)


def _auto(world: World, player: Player, gun: Gun, attack: Weapon, _button: Button) -> None:
    while gun.cooldown <= 0 and _has_rounds(world, gun, attack):  # several a tick, if it is fast
        _shoot(world, player, gun, attack)


def _semi(world: World, player: Player, gun: Gun, attack: Weapon, button: Button) -> None:
    player.spent_buttons |= button
    _shoot(world, player, gun, attack)


def _burst(world: World, player: Player, gun: Gun, attack: Weapon, button: Button) -> None:
    player.spent_buttons |= button
    player.burst_left, player.burst_wait = attack.burst, 0
    _continue_burst(world, player, gun, attack)


def _continue_burst(world: World, player: Player, gun: Gun, attack: Weapon) -> None:
    """The interval runs from the latest shot, so a burst that is cut short skips none of it."""
    while player.burst_left and player.burst_wait <= 0 and _has_rounds(world, gun, attack):
        player.burst_left -= 1
        player.burst_wait += weapon_stats.subticks(attack.burst_interval)
        gun.cooldown = 0
        _shoot(world, player, gun, attack)
    if not (player.burst_left and _has_rounds(world, gun, attack)):
        release(world, player)


def _charge(world: World, player: Player, gun: Gun, attack: Weapon, _button: Button) -> None:
    """A button that stays down starts the next charge once the interval is over."""
    if not player.charge:
        world.emit(events.ChargeStarted(gun.id, player.firing_alt, attack.charge_time))
    player.charge += 1
    if player.charge >= ticks(attack.charge_time):
        player.charge = 0
        _shoot(world, player, gun, attack)


_TRIGGERS = {"auto": _auto, "semi": _semi, "burst": _burst, "charge": _charge}
