"""Finds what makes a run unranked: a cheat, or a change to the shipped tuning or level."""

from typing import TypeVar

from msgspec.structs import replace

from fps.content.errors import InputError
from fps.content.library import Library, shipped_library
from fps.content.schema.tuning import Tuning
from fps.sim.game import Game
from fps.sim.player.items import shop
from fps.sim.state import commands
from fps.sim.state.commands import Action
from fps.sim.world import World
from fps.storage.continue_saves import address_in, campaign_of
from fps.storage.playthrough import Conditions

T = TypeVar("T")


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


def conditions(game: Game, speed: float) -> Conditions:
    run = game.world.state.run
    return Conditions(run.difficulty, run.aim, speed)


def is_as_shipped(world: World, library: Library) -> bool:
    """Say whether a game has the shipped tuning and level, and god mode is off."""
    return has_shipped_rules(world, library) and has_shipped_level(world, library)


def has_shipped_rules(world: World, library: Library) -> bool:
    """A mod's campaign is meant for the mod's tuning. Ours allows what a mod merely adds."""
    if world.state.run.god:
        return False
    if campaign_of(library, world).spec:
        return world.tuning == library.tuning
    shipped = _shipped(library).tuning
    return _without_additions(world.tuning, shipped) == shipped


def has_shipped_level(world: World, library: Library) -> bool:
    """A designer's new level is allowed, since it has scores of its own."""
    shipped, level_id = _shipped(library), world.level_id
    if level_id not in shipped.level_names or campaign_of(library, world).spec:
        return True
    return shipped.level(level_id)[1] == world.level


def has_current_level(world: World, library: Library) -> bool:
    """Say whether the level is as its file now has it. A save carries a copy, which may not be."""
    try:
        return library.level(str(address_in(library, world)))[1] == world.level
    except InputError:
        return False


def _without_additions(tuning: Tuning, shipped: Tuning) -> Tuning:
    """Leave out the list of levels, and the new things that no shipped level can come upon."""

    def known(things: dict[str, T], originals: dict[str, T]) -> dict[str, T]:
        return {name: thing for name, thing in things.items() if name in originals}

    dropped = {name: item for name, item in tuning.items.items() if item.loot}
    return replace(
        tuning,
        weapons=known(tuning.weapons, shipped.weapons),
        enemies=known(tuning.enemies, shipped.enemies),
        props=known(tuning.props, shipped.props),
        materials=known(tuning.materials, shipped.materials),
        items=known(tuning.items, shipped.items) | dropped,
        shop=replace(tuning.shop, stock=known(tuning.shop.stock, shipped.shop.stock)),
        rules=replace(tuning.rules, campaign=shipped.rules.campaign),
        mods=shipped.mods,
    )


def _shipped(library: Library) -> Library:
    return shipped_library() if library.layers else library
