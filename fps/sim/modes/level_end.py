"""Ends a level in any mode: with a win, or when the time runs out."""

from fps.sim.combat import player_damage
from fps.sim.player import rewards
from fps.sim.player.items import shop
from fps.sim.state.events import TimeOut, Win
from fps.sim.world import World


def update(world: World) -> None:
    state, is_won = world.state, world.mode.is_won
    if is_won and is_won(world):
        win(world)
    elif state.time_left is not None:
        if state.time_left:
            state.time_left -= 1
        if not state.time_left:
            world.emit(TimeOut())
            player_damage.kill(world, world.player, "time")


def win(world: World) -> None:
    world.state.status = "won"
    rewards.add_money(world, world.player, world.level.reward)
    shop.restock(world, world.player)
    world.emit(Win())
