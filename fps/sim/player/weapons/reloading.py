"""Reloading, of a whole magazine or a few rounds at a time. No round is made or lost."""

from fps.sim.player.weapons import weapon_stats
from fps.sim.state import events
from fps.sim.state.game_state import Gun, Player
from fps.sim.world import World


def refusal(world: World, gun: Gun) -> str | None:
    if gun.magazine >= weapon_stats.capacity(world.tuning, gun):
        return "magazine_full"
    return None if gun.reserve else "no_reserve"


def start(world: World, player: Player, gun: Gun) -> None:
    player.reloading = weapon_stats.reload_ticks(world.tuning, gun)
    world.emit(events.ReloadStarted(gun.id))


def advance(world: World, player: Player, gun: Gun) -> bool:
    """Go on for a tick, and say whether a step has just ended that another should follow.

    The rounds move on a step's last tick, so a cancelled one moves none.
    """
    player.reloading -= 1
    if player.reloading:
        return False
    rounds = weapon_stats.spec(world.tuning, gun).reload_rounds
    _move_rounds(world, gun, rounds or gun.reserve)
    world.emit(events.Reloaded(gun.id))
    return rounds > 0


def refill(world: World, gun: Gun) -> None:
    """Fill the magazine from the reserve at once."""
    if not refusal(world, gun):
        _move_rounds(world, gun, gun.reserve)
        world.emit(events.Reloaded(gun.id))


def _move_rounds(world: World, gun: Gun, most: int) -> None:
    missing = max(weapon_stats.capacity(world.tuning, gun) - gun.magazine, 0)
    rounds = min(missing, gun.reserve, most)
    gun.magazine += rounds
    gun.reserve -= rounds
