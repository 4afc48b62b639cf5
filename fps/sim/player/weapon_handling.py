"""Slots, magazines, reloading and the trigger."""

from fps.content.schema.tuning import Weapon
from fps.core.units import TICK, ticks
from fps.sim.combat import shots
from fps.sim.player import status, weapon_stats
from fps.sim.state import events
from fps.sim.state.commands import SLOT_BUTTONS, Button, Command
from fps.sim.state.game_state import SUBTICKS, Gun
from fps.sim.world import World


def update(world: World, command: Command) -> None:
    carried = world.player.guns()
    for gun in carried:
        if gun.cooldown or gun.extra_spread:
            _cool(gun, world.tuning.weapons[gun.id])
    if command.pressed:
        _switch(world, command)
    if held := world.player.gun:
        spec = world.tuning.weapons[held.id]
        _finish_reload(world, held)
        if command.held & Button.FIRE and not world.player.reloading:
            _fire(world, held, spec, command)
        _start_reload(world, held, spec, command)
    for gun in carried:
        if gun.cooldown < 0:
            gun.cooldown = 0  # only unbroken fire carries a fraction of a tick


def _cool(gun: Gun, spec: Weapon) -> None:
    if gun.cooldown > 0:
        gun.cooldown -= SUBTICKS
    if gun.extra_spread:
        gun.extra_spread = max(gun.extra_spread - spec.spread_recovery * TICK, 0.0)


def _switch(world: World, command: Command) -> None:
    player = world.player
    buttons = command.pressed
    slots = [slot for slot, button in enumerate(SLOT_BUTTONS, 1) if buttons & button]
    if slots and slots[-1] != player.slot:
        player.slot, player.reloading = slots[-1], 0
        world.emit(events.WeaponSwitched(player.slot))


def _fire(world: World, gun: Gun, spec: Weapon, command: Command) -> None:
    if not gun.magazine and not gun.reserve and command.pressed & Button.FIRE:
        world.emit(events.DryFire(gun.id))
    haste = world.tuning.rules.power_ups.rapid_factor if status.RAPID in world.player.effects else 1
    while gun.cooldown <= 0 and gun.magazine:
        gun.magazine -= 1
        gun.cooldown += round(weapon_stats.interval(world.tuning, gun) * haste)
        shots.fire(world, gun, spec)
        gun.extra_spread = min(gun.extra_spread + spec.spread_growth, spec.spread_growth_max)


def _start_reload(world: World, gun: Gun, spec: Weapon, command: Command) -> None:
    player = world.player
    if player.reloading or (gun.magazine and not command.held & Button.RELOAD):
        return
    full = gun.magazine >= weapon_stats.capacity(world.tuning, gun)
    if gun.reserve and not full:
        player.reloading = max(ticks(spec.reload_time), 1)
        world.emit(events.ReloadStarted(gun.id))
    elif command.pressed & Button.RELOAD:
        world.emit(events.Refused("magazine_full" if full else "no_reserve"))


def _finish_reload(world: World, gun: Gun) -> None:
    player = world.player
    if not player.reloading:
        return
    player.reloading -= 1
    if not player.reloading:
        rounds = min(max(weapon_stats.capacity(world.tuning, gun) - gun.magazine, 0), gun.reserve)
        gun.magazine += rounds
        gun.reserve -= rounds
        world.emit(events.Reloaded(gun.id))
