"""Lets the bot play a session: one life of one level, or the whole campaign."""

from fps.bot import supplies
from fps.bot.bot import Bot
from fps.content.schema.bot import BotSkill
from fps.core.units import ticks
from fps.session.session import Session

_GIVE_UP_SECONDS = 600.0  # on a level with no time limit
_INVENTORY_INTERVAL = 10  # ticks


def play_level(session: Session, skill: BotSkill, fights: bool = True) -> bool:
    """Play until the level ends, and say whether it was won."""
    world = session.game.world
    bot = Bot(world, session.library.bot.tactics, skill, fights)
    while world.playing and (world.state.time_left or world.state.tick < ticks(_GIVE_UP_SECONDS)):
        step(session, bot, uses_inventory=fights)
    return world.state.status == "won"


def step(session: Session, bot: Bot, uses_inventory: bool = True) -> None:
    """Play one tick. Every few ticks, the bot may first use an item, or do all its shopping."""
    world = session.game.world
    if uses_inventory and world.state.tick % _INVENTORY_INTERVAL == 0:
        if supplies.is_at_stall(world):
            go_shopping(session)
        elif action := supplies.choose_inventory_action(world):
            session.apply(action)
    session.step(bot.command())


def go_shopping(session: Session) -> None:
    """Let the bot spend its money, at a stall or after it has won a level."""
    while action := supplies.choose_inventory_action(session.game.world):
        session.apply(action)


def play_campaign(session: Session, skill: BotSkill) -> bool:
    """Play on through levels and lives, and say whether the last level was won."""
    while True:
        won = play_level(session, skill)
        has_next_life = session.game.world.state.status == "dead"
        if not (has_next_life or (won and session.next_level_id)):
            return won
        if won:
            go_shopping(session)
        session.proceed()
