"""Finds what a load would lose or mix up, so that a screen can ask the player first."""

from fps.session.progress.player_progress import PlayerProgress
from fps.sim.game import Game
from fps.storage import save_list, saves
from fps.storage.save_list import SaveSlot


def continue_lost_by(
    progress: PlayerProgress, reference: str, running: Game | None
) -> SaveSlot | None:
    """Return the Continue save, if a load would move it within its level and keep no copy.

    During that campaign this returns None, since Continue then follows every save and load.
    """
    if not (progress.active and saves.exists(reference)):
        return None
    slot = save_list.describe(saves.locate(reference))
    campaign = progress.campaign_with(progress.playthrough_of(slot))
    if running and progress.in_campaign and progress.campaign.id == campaign.id:
        return None
    latest = campaign.latest()
    if latest is None or latest.path != campaign.path:
        return None
    same_game = campaign.playthrough_of(slot).id == campaign.playthrough_of(latest).id
    other_moment = slot.level_id == latest.level_id and slot.tick != latest.tick
    return latest if same_game and other_moment and latest.tick else None


def quicksave_of_another_game(progress: PlayerProgress, running: Game | None) -> SaveSlot | None:
    """Return the quicksave, if it is not from the running game.

    With no game running, it is compared with the game that Continue opens.
    """
    if not (progress.active and saves.exists(saves.QUICK)):
        return None
    quick = save_list.describe(saves.locate(saves.QUICK))
    saved = progress.playthrough_of(quick)
    if running is None:
        campaign = progress.campaign_with(saved)
        latest = campaign.latest() if saved.campaign else None
        same = latest is None or campaign.playthrough_of(latest).id == saved.id
    elif saved.id or progress.playthrough.id:
        same = saved.id == progress.playthrough.id
    else:  # both were started by a command, so only their levels can tell them apart
        same = quick.level_id == running.world.level_id
    damaged = quick.level_id is None  # the load will be refused
    return None if same or damaged else quick
