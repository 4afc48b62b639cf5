"""Lets the bot play a session: one life of one level, or the whole campaign."""

from fps.bot import supplies
from fps.bot.bot import Bot
from fps.content.schema.presentation import Skill
from fps.core.units import ticks
from fps.session.session import Session

_PATIENCE = 600.0  # seconds that the bot spends on a level with no time limit
_RUMMAGE_TICKS = 10


def play_level(session: Session, skill: Skill, fights: bool = True) -> bool:
    """Play until the level ends, and say whether it was won."""
    world = session.game.world
    bot = Bot(world, session.library.bot.tactics, skill, fights)
    while world.playing and (world.state.time_left or world.state.tick < ticks(_PATIENCE)):
        step(session, bot, rummages=fights)
    return world.state.status == "won"


def step(session: Session, bot: Bot, rummages: bool = True) -> None:
    """Play one tick. Now and then it first uses or equips something that it carries."""
    world = session.game.world
    if rummages and not world.state.tick % _RUMMAGE_TICKS and (action := supplies.rummage(world)):
        session.apply(action)
    session.step(bot.command())


def shop(session: Session) -> None:
    """Spend what was earned in a level that is won."""
    while action := supplies.rummage(session.game.world):
        session.apply(action)


def play_campaign(session: Session, skill: Skill) -> bool:
    """Play on through levels and lives, and say whether the last level was won."""
    while True:
        won = play_level(session, skill)
        if session.game.world.state.status != "dead" and not (won and session.following_level):
            return won
        if won:
            shop(session)
        session.proceed()
