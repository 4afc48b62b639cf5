"""Lets the bot play an arena for a few seconds."""

from fps.bot.bot import Bot
from fps.core.units import WEAPON_SLOTS, ticks
from fps.session import autoplay
from fps.sim.player.weapons import weapon_stats
from tests.arena import shipped


def armed(game, *kinds):
    """Leave the player with these weapons alone, and the first in hand."""
    guns = [weapon_stats.new_gun(game.world.tuning, kind) for kind in kinds]
    game.world.player.weapons = guns + [None] * (WEAPON_SLOTS - len(guns))
    game.world.player.slot = 1
    return game


def play(game, seconds, skill=None):
    """Play until the time is up, or the level ends."""
    world, bots = game.world, shipped().bot
    bot = Bot(world, bots.tactics, skill or bots.high)
    end = world.state.tick + ticks(seconds)
    while world.playing and world.state.tick < end:
        autoplay.step(game.session, bot)
    return game
