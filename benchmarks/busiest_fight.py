"""Finds a level's busiest fight: the moment when the bot faces the most enemies and shots."""

import numpy as np

from fps.bot.bot import Bot
from fps.content.library import Library
from fps.core.geometry import heading
from fps.core.units import ticks
from fps.session import autoplay
from fps.session.session import Session
from fps.sim import snapshot
from fps.sim.state.commands import SetGod
from fps.sim.world import World

CAMPAIGN = tuple("123456789")
_RANGE = 40.0  # metres within which an enemy counts
_BOSS_WEIGHT = 8  # a boss counts as this many more enemies
_SAMPLE_INTERVAL = ticks(0.5)
_TIME_LIMIT = ticks(600)


def fight_size(world: World) -> int:
    """Count the alert enemies ahead of the player, and enemy shots. With no target, return 0."""
    if world.player.target is None:
        return 0
    enemies, state = world.enemies, world.state
    # Rotated so that the real axis points where the player faces.
    offsets = (enemies.at - world.player.at) * heading(world.player.yaw).conjugate()
    distances = np.abs(offsets)
    in_front = offsets.real > distances / 2  # within 60 degrees of straight ahead
    counted = enemies.alert & (distances < _RANGE) & in_front
    count = int(counted.sum() + _BOSS_WEIGHT * (counted & enemies.is_boss).sum())
    return count + len(state.bolts) + len(state.meteors)


def find_busiest_fight(library: Library, level: str) -> snapshot.Snapshot:
    """Let the medium bot win in god mode. Return a snapshot from one sample before the peak."""
    session = Session(library, autosave=False)
    session.start(level)
    session.apply(SetGod(True))
    game, world = session.game, session.game.world
    bot = Bot(world, library.bot.tactics, library.bot.medium)
    busiest = previous = snapshot.capture(game)
    peak = -1
    while world.playing and world.state.tick < _TIME_LIMIT:
        autoplay.step(session, bot)
        if world.state.tick % _SAMPLE_INTERVAL == 0:
            if (size := fight_size(world)) > peak:
                peak, busiest = size, previous
            previous = snapshot.capture(game)
    if world.state.status != "won":
        raise RuntimeError(
            f"the bot did not finish {world.level_id}, so it may have missed a fight"
        )
    return busiest
