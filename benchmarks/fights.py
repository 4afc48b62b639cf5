"""Finds the busiest fight of a level: where most enemies and shots are near and before the bot."""

import numpy as np

from fps.bot.bot import Bot
from fps.content.library import Library
from fps.core.geometry import heading
from fps.core.units import ticks
from fps.session.session import Session
from fps.sim import snapshot
from fps.sim.state.commands import SetGod
from fps.sim.world import World

_RANGE = 40.0  # metres
_BOSS = 8  # counts as so many enemies
_LEAD = ticks(0.5)  # between two looks; the fight is taken up one look before its height


def busyness(world: World) -> int:
    enemies, state = world.enemies, world.state
    ahead = (enemies.at - world.player.at) * heading(world.player.yaw).conjugate()
    near = enemies.alert & (np.abs(ahead) < _RANGE) & (ahead.real > np.abs(ahead) / 2)
    count = int(near.sum() + _BOSS * (near & enemies.is_boss).sum())
    return (count + len(state.bolts) + len(state.meteors)) * (world.player.target is not None)


def busiest(library: Library, level: str) -> snapshot.Snapshot:
    """The middling bot plays the level through, and cannot be hurt."""
    session = Session(library, autosave=False)
    session.start(level)
    session.apply(SetGod(True))
    game, world = session.game, session.game.world
    bot = Bot(world, library.bot.tactics, library.bot.medium)
    best = before = snapshot.capture(game)
    most = -1
    while world.playing and world.state.tick < ticks(600):
        game.step(bot.command())
        if not world.state.tick % _LEAD:
            if (busy := busyness(world)) > most:
                most, best = busy, before
            before = snapshot.capture(game)
    return best
