"""Finds what makes a run unranked: a cheat, or a change to the shipped tuning or level."""

from msgspec.structs import replace

from fps.content.errors import InputError
from fps.content.library import Library
from fps.sim.player import shop
from fps.sim.state import commands
from fps.sim.state.commands import Action
from fps.sim.world import World
from fps.storage.continue_saves import shipped_library


def is_cheat(world: World, action: Action) -> bool:
    """Say whether an action is possible only from the console."""
    match action:
        case commands.Teleport() | commands.Spawn() | commands.Give() | commands.SetStat():
            return True
        case commands.FireName():
            return True
        case commands.SetGod(on) | commands.SetNoclip(on):
            return on
        case commands.Buy() | commands.BuyBack() | commands.Sell():
            return world.playing and not shop.trader_in_reach(world, world.player)
    return False


def is_as_shipped(world: World, library: Library) -> bool:
    """Say whether a game has the shipped tuning and level, and god mode is off."""
    return has_shipped_rules(world, library) and has_shipped_level(world, library)


def has_shipped_rules(world: World, library: Library) -> bool:
    """A designer's list of levels is allowed."""
    shipped = _shipped(library)
    rules = replace(world.tuning.rules, campaign=shipped.tuning.rules.campaign)
    return not world.state.run.god and replace(world.tuning, rules=rules) == shipped.tuning


def has_shipped_level(world: World, library: Library) -> bool:
    """A designer's new level is allowed, since it has scores of its own."""
    shipped, level_id = _shipped(library), world.level_id
    return level_id not in shipped.level_names or shipped.level(level_id)[1] == world.level


def has_current_level(world: World, library: Library) -> bool:
    """Say whether the level is as its file now has it. A save carries a copy, which may not be."""
    try:
        return library.level(world.level_id)[1] == world.level
    except InputError:
        return False


def _shipped(library: Library) -> Library:
    return shipped_library() if library.overrides else library
