"""Gives a game its playthrough, which says whether it is in a campaign and is ranked."""

import secrets
from contextlib import suppress

from msgspec.structs import replace

from fps.session.progress import ranking
from fps.session.progress.player_progress import PlayerProgress
from fps.sim.game import Game
from fps.storage import save_list, saves
from fps.storage.continue_saves import campaign_of
from fps.storage.playthrough import Playthrough


def for_new_game(
    progress: PlayerProgress, game: Game, speed: float, from_menu: bool
) -> Playthrough:
    """Return a new game's playthrough. Only the menus can start one in the campaign."""
    world = game.world
    if not (progress.active and (from_menu or world.mode.is_endless)):
        return Playthrough()
    campaign = campaign_of(progress.library, world)
    in_campaign = from_menu and campaign.level_number(world.level_id)
    is_rankable = ranking.is_as_shipped(world, progress.library)
    return Playthrough(
        id=secrets.token_hex(3),
        campaign=campaign.id if in_campaign else "",
        ranked=ranking.conditions(game, speed) if is_rankable else None,
    )


def for_next_life_or_level(progress: PlayerProgress, game: Game, running: Game) -> Playthrough:
    """Return the playthrough for the next life or level. A checkpoint gives back no time."""
    playthrough, world = progress.playthrough, game.world
    if playthrough.ranked and not ranking.is_as_shipped(world, progress.library):
        # Another life in an older release's copy of a level keeps the rank.
        is_same_level = world.level_id == running.world.level_id
        if not (is_same_level and ranking.has_shipped_rules(world, progress.library)):
            playthrough = replace(playthrough, ranked=None)
    lost_ticks = _ticks_undone(progress, game, running) if world.checkpoint else 0
    return replace(playthrough, lost_ticks=lost_ticks)


def for_loaded_game(
    progress: PlayerProgress, game: Game, reference: str, running: Game | None
) -> Playthrough:
    """Return a loaded game's playthrough.

    A horde run stays ranked only if it goes on from its latest moment, so that loading cannot
    undo a mistake. A campaign stays ranked, even in an older release's copy of a level.
    """
    saved = _saved_playthrough(progress, reference)
    world = game.world
    if not (saved.ranked and ranking.has_shipped_rules(world, progress.library)):
        return replace(saved, ranked=None)
    if running and progress.playthrough.id != saved.id:
        running = None
    if not world.mode.is_endless:
        is_under_way = world.playing and world.state.tick
        if running and is_under_way and running.world.level_id == world.level_id:
            lost_ticks = max(saved.lost_ticks, _ticks_undone(progress, game, running))
            return replace(saved, lost_ticks=lost_ticks)
        return saved
    if not ranking.has_shipped_level(world, progress.library):
        return replace(saved, ranked=None)
    if running:
        is_latest = world.state.tick == running.world.state.tick
        return progress.playthrough if is_latest else replace(saved, ranked=None)
    return saved if progress.horde.resume(game, saved) else replace(saved, ranked=None)


def _ticks_undone(progress: PlayerProgress, game: Game, running: Game) -> int:
    return progress.playthrough.level_time(running.world.state.tick) - game.world.state.tick


def _saved_playthrough(progress: PlayerProgress, reference: str) -> Playthrough:
    """Return the playthrough of a save. A file outside the game's folders has none."""
    path = saves.locate(reference)
    own_files = [*(campaign.path for campaign in progress.campaigns), *progress.horde.paths]
    if progress.active and (saves.is_slot(reference) or path in own_files):
        with suppress(OSError):
            return progress.playthrough_of(save_list.describe(path))
    return Playthrough()
