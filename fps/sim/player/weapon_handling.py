"""Weapon handling: switching, firing, cooldowns and reloading."""

from fps.content.schema.tuning import Weapon
from fps.core.units import TICK, ticks
from fps.sim.combat import shots
from fps.sim.player import status, weapon_stats
from fps.sim.state import events
from fps.sim.state.commands import SLOT_BUTTONS, Button, Command
from fps.sim.state.game_state import SUBTICKS, Gun, Player
from fps.sim.world import World


def update(world: World, player: Player, command: Command) -> None:
    carried = player.guns()
    for gun in carried:
        if gun.cooldown or gun.extra_spread:
            _cool_down(gun, world.tuning.weapons[gun.id])
    if command.pressed:
        _switch_weapon(world, player, command)
    if held := player.gun:
        spec = world.tuning.weapons[held.id]
        if player.reloading:
            _continue_reload(world, player, held)
        if command.held & Button.FIRE and not player.reloading:
            _fire(world, player, held, spec, command)
        if not player.reloading and (not held.magazine or command.held & Button.RELOAD):
            _start_reload(world, player, held, spec, command)
    for gun in carried:
        if gun.cooldown < 0:
            gun.cooldown = 0  # only continuous fire carries a fraction of a tick to the next shot


def _cool_down(gun: Gun, spec: Weapon) -> None:
    if gun.cooldown > 0:
        gun.cooldown -= SUBTICKS
    if gun.extra_spread:
        gun.extra_spread = max(gun.extra_spread - spec.spread_recovery * TICK, 0.0)


def _switch_weapon(world: World, player: Player, command: Command) -> None:
    slots = [slot for slot, button in enumerate(SLOT_BUTTONS, 1) if command.pressed & button]
    if slots and slots[-1] != player.slot:
        player.slot = slots[-1]
        player.reloading = 0
        world.emit(events.WeaponSwitched(player.slot))


def _fire(world: World, player: Player, gun: Gun, spec: Weapon, command: Command) -> None:
    if not gun.magazine and not gun.reserve and command.pressed & Button.FIRE:
        world.emit(events.DryFire(gun.id))
    has_rapid_fire = status.RAPID_FIRE in player.effects
    interval_factor = world.tuning.rules.power_ups.rapid_factor if has_rapid_fire else 1
    while gun.cooldown <= 0 and gun.magazine:  # a fast weapon fires more than once a tick
        gun.magazine -= 1
        gun.cooldown += round(weapon_stats.interval(world.tuning, gun) * interval_factor)
        shots.fire(world, player, gun, spec)
        gun.extra_spread = min(gun.extra_spread + spec.spread_growth, spec.spread_growth_max)


def _start_reload(world: World, player: Player, gun: Gun, spec: Weapon, command: Command) -> None:
    is_full = gun.magazine >= weapon_stats.capacity(world.tuning, gun)
    if gun.reserve and not is_full:
        player.reloading = max(ticks(spec.reload_time), 1)
        world.emit(events.ReloadStarted(gun.id))
    elif command.pressed & Button.RELOAD:
        world.emit(events.Refused("magazine_full" if is_full else "no_reserve"))


def _continue_reload(world: World, player: Player, gun: Gun) -> None:
    """The rounds move on the reload's last tick, so a cancelled reload moves none."""
    player.reloading -= 1
    if not player.reloading:
        missing = max(weapon_stats.capacity(world.tuning, gun) - gun.magazine, 0)
        rounds = min(missing, gun.reserve)
        gun.magazine += rounds
        gun.reserve -= rounds
        world.emit(events.Reloaded(gun.id))
