"""The ways out of a game. Each saves it, or asks before progress would be lost."""

import sys
from collections.abc import Callable
from functools import partial

from fps.session.progress import load_risks
from fps.sim.game import Game
from fps.storage import saves
from fps.storage.continue_saves import CampaignSave
from fps.ui.screens.confirm import ConfirmScreen
from fps.ui.screens.ready import ReadyScreen
from fps.ui.toolkit.stack import ScreenStack
from fps.ui.wording import format_time

_Callback = Callable[[], object]


class ProgressGuard:
    def __init__(self, stack: ScreenStack) -> None:
        self._stack = stack
        self._session = stack.session

    def quit(self) -> None:
        """The window's close button calls this too: it asks once, and a second click quits."""
        top = self._stack.top
        if isinstance(top, ConfirmScreen) and top.name == "quit":
            sys.exit()
        self.leave_game("quit", sys.exit)

    def restart_level(self) -> None:
        session = self._session
        if session.progress.active and session.game.world.state.tick:
            self._ask("restart", {"restart_it": session.restart_level})
        else:
            session.restart_level()

    def quickload(self) -> None:
        """Load for the quickload key. The player's hands are ready, so play goes on at once."""
        self._load_quicksave(partial(self._session.load, saves.QUICK))

    def load(self, slot: str) -> None:
        """Load for a button. It asks about unsaved play, being easier to hit by mistake than F9."""
        load = partial(self.resume, slot)
        if self._has_unsaved_play() and saves.exists(slot):
            self._ask("load", {"load_it": partial(self._load_guarding_continue, slot, load)})
        elif slot == saves.QUICK:
            self._load_quicksave(load)
        else:
            self._load_guarding_continue(slot, load)

    def resume(self, reference: str) -> None:
        """Load a save, and hold the game until the player's first input."""
        before = self._session.game
        self._session.load(reference)
        if self._session.game is not before and self._session.game.world.playing:
            self._stack.push(ReadyScreen(self._stack))

    def replace_campaign(self, campaign: CampaignSave, start: _Callback) -> None:
        if (latest := campaign.latest()) and campaign.has_progress(latest):
            level = self._stack.wording.saved_level_name(latest)
            question = "play_again" if campaign.is_completed(latest) else "new_game"
            self._ask(question, {"begin_it": start}, level=level)
        else:
            start()

    def leave_game(self, question: str, leave: _Callback) -> None:
        """A campaign is saved for Continue. Any other game that would be lost asks first."""

        def save_and_leave() -> None:
            self._session.save()
            if not self._session.unsaved:
                self._session.save_before_leaving()
                leave()

        if self._session.save_before_leaving():
            leave()
        else:
            self._ask(question, {f"save_and_{question}": save_and_leave, f"just_{question}": leave})

    @property
    def _running_game(self) -> Game | None:
        return None if self._session.is_backdrop else self._session.game

    def _load_quicksave(self, load: _Callback) -> None:
        progress = self._session.progress
        if other_game := load_risks.quicksave_of_another_game(progress, self._running_game):
            level = self._stack.wording.saved_level_name(other_game)
            self._ask("other_game", {"load_it": load}, level=level)
        else:
            self._load_guarding_continue(saves.QUICK, load)

    def _load_guarding_continue(self, slot: str, load: _Callback) -> None:
        """Load a save, but ask first if Continue would lose later progress by it."""
        if latest := load_risks.continue_lost_by(self._session.progress, slot, self._running_game):
            level = self._stack.wording.saved_level_name(latest)
            self._ask("older_save", {"load_it": load}, level=level, time=format_time(latest.tick))
        else:
            load()

    def _has_unsaved_play(self) -> bool:
        session = self._session
        alive = session.game.world.state.status in ("playing", "won")
        return session.progress.active and session.unsaved and alive and not session.is_backdrop

    def _ask(self, question: str, answers: dict[str, _Callback], **values: str) -> None:
        if isinstance(self._stack.top, ConfirmScreen):
            self._stack.pop()
        self._stack.push(ConfirmScreen(self._stack, question, answers, **values))
        self._stack.play_sound("ui_open")
