"""Weapon handling for one tick: cooldowns, switching, zoom, and then reloading or firing."""

from fps.core.units import TICK
from fps.sim.player.weapons import reloading, triggers, weapon_stats
from fps.sim.state import events
from fps.sim.state.commands import SLOT_BUTTONS, Button, Command
from fps.sim.state.game_state import SUBTICKS, Gun, Player
from fps.sim.world import World


def update(world: World, player: Player, command: Command) -> None:
    carried = player.guns()
    for gun in carried:
        if gun.cooldown or gun.extra_spread:
            _cool_down(world, gun)
    if command.pressed:
        _switch_weapon(world, player, command)
    if held := player.gun:
        _use_weapon(world, player, held, command)
    for gun in carried:
        if gun.cooldown < 0:
            gun.cooldown = 0  # only continuous fire carries a fraction of a tick to the next shot


def on_weapon_changed(world: World, player: Player) -> None:
    """End whatever the last weapon in hand was doing."""
    triggers.release(world, player)
    player.reloading = 0
    player.zooming = False
    world.emit(events.WeaponSwitched(player.slot))


def _cool_down(world: World, gun: Gun) -> None:
    if gun.cooldown > 0:
        gun.cooldown -= SUBTICKS
    if gun.extra_spread:
        recovery = weapon_stats.spec(world.tuning, gun).spread_recovery
        gun.extra_spread = max(gun.extra_spread - recovery * TICK, 0.0)


def _switch_weapon(world: World, player: Player, command: Command) -> None:
    slots = [slot for slot, button in enumerate(SLOT_BUTTONS, 1) if command.pressed & button]
    if slots and slots[-1] != player.slot:
        player.slot = slots[-1]
        on_weapon_changed(world, player)


def _use_weapon(world: World, player: Player, gun: Gun, command: Command) -> None:
    weapon = weapon_stats.spec(world.tuning, gun)
    has_more_to_load = player.reloading > 0 and reloading.advance(world, player, gun)
    magazine = gun.magazine
    lacks_rounds = triggers.update(world, player, gun, weapon, command)
    has_more_to_load &= gun.magazine == magazine and not player.charge
    is_empty = gun.magazine < weapon.rounds  # a full magazine always fires, and is not reloaded
    wants_reload = has_more_to_load or lacks_rounds or is_empty or command.held & Button.RELOAD
    if wants_reload and not (player.reloading or player.burst_left):
        _reload(world, player, gun, command)
    player.zooming = bool(
        command.held & Button.ALT_FIRE and weapon.zoom > 1 and not player.reloading
    )


def _reload(world: World, player: Player, gun: Gun, command: Command) -> None:
    if reason := reloading.refusal(world, gun):
        if command.pressed & Button.RELOAD:
            world.emit(events.Refused(reason))
    else:
        triggers.release(world, player)
        reloading.start(world, player, gun)
