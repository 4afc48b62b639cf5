"""Chooses the game to run, across levels, lives, saves and changes to the config.

Scripts, the bot and the window all play through a session.
"""

from typing import Any

from fps.content.errors import InputError
from fps.content.schema.settings import Settings
from fps.session.hot_reload import apply_tuning
from fps.session.progress import playthroughs
from fps.session.reloading_runner import ReloadingRunner
from fps.session.session_events import (
    GameSaved,
    GameStarted,
    SaveDeleted,
)
from fps.session.title_backdrop import TITLE_LEVEL, create_backdrop_game
from fps.sim.game import Game
from fps.sim.state.commands import SetAim, SetDifficulty
from fps.sim.state.events import Refused
from fps.storage import needed_mods, save_list, saves
from fps.storage.playthrough import Playthrough
from fps.storage.recordings.recording import KeyframeReason

# Why `proceed` is refused, by the game's status.
_PROCEED_REFUSALS = {"playing": "still_playing", "won": "last_level", "game_over": "no_lives"}


class Session(ReloadingRunner):
    def start(
        self, level: str, seed: int = 0, settings: Settings | None = None, from_menu: bool = False
    ) -> None:
        """Start a new game, with the difficulty and aim of `settings` or else the default ones."""
        settings = settings or self.library.settings
        level_id, level_data = self.library.level(level)
        self.reloader.track_level(level_id, level)
        tuning = self.library.tuning
        game = Game.new(tuning, level_id, level_data, seed, settings.difficulty, settings.aim)
        index = self.library.level_index
        game.join_campaign((index.find(level) or index.address_of(level_id)).campaign)
        playthrough = playthroughs.for_new_game(self.progress, game, self._game_speed, from_menu)
        self._start_game(game, playthrough=playthrough)

    def check_level(self, level: str) -> bool:
        """Say whether a level can be started. If its file has a mistake, warn the player."""
        try:
            self.library.level(level)
        except InputError as error:
            self._warn("level_damaged", str(error))
            return False
        return True

    def start_backdrop(self, level: str = TITLE_LEVEL) -> None:
        """Start the game that runs behind the title screen, or behind a campaign's intro."""
        self._switch_game(create_backdrop_game(self.library, level), "level", Playthrough())
        self.is_backdrop = True
        self.publish(GameStarted(loaded=False))

    def start_again(self) -> None:
        """Start a new game on the present level, with the same seed, difficulty and aim."""
        world = self.game.world
        run = world.state.run
        level = world.level_id, world.level
        game = Game.new(world.tuning, *level, run.seed, run.difficulty, run.aim)
        game.join_campaign(run.campaign)
        in_campaign = self.progress.in_campaign
        fresh = playthroughs.for_new_game(
            self.progress, game, self._game_speed, from_menu=in_campaign
        )
        self._start_game(game, playthrough=fresh if world.mode.is_endless or in_campaign else None)

    def restart_level(self) -> None:
        """Go back to the level's start, with what was carried into it. This costs no life."""
        if self.game.world.mode.is_endless:
            self.start_again()
        else:
            self._start_game(self.game.restart(), "life")

    def proceed(self) -> None:
        """Go on to the next life after a death, or to the next level after a win."""
        game = self.game
        status = game.world.state.status
        if status == "dead":
            self._start_game(game.next_life(), "life")
        elif status == "won" and (level := self.next_level_id):
            if game.world.tuning != self.library.tuning:  # it came from a replay
                game = apply_tuning(game, self.library.tuning)
            self._start_game(game.next_level(*self.library.level(self.campaign.reference(level))))
        else:
            self._refuse(_PROCEED_REFUSALS[status])

    @property
    def save_refusal(self) -> str | None:
        """Why the game cannot be saved now, as a key of [refused], or None if it can."""
        if self.is_backdrop:
            return "no_game"
        return "save_while_dead" if self.game.world.state.status in ("dead", "game_over") else None

    def save(self, reference: str = saves.QUICK) -> None:
        if reason := self.save_refusal:
            self._refuse(reason)
            return
        self.progress.ensure_continue_file()
        try:
            saves.write(self.game, reference, self.progress.playthrough)
        except saves.SaveError as error:
            self.handle_save_error(error)
            return
        if saves.is_slot(reference):
            save_list.set_thumbnail(reference, None)  # the old thumbnail shows another moment
        self.unsaved = False
        self.progress.checkpoint(self.game)
        self.publish(GameSaved(reference))

    def load(self, reference: str = saves.QUICK) -> None:
        """Load a save. A failure leaves the running game as it was, or raises if there is none."""
        running = self.game if self.started else None
        try:
            world = running.world if running else None
            game, missing_kinds, mods = saves.load(reference, self.tuning, world)
            shortfall = needed_mods.find_shortfall(saves.locate(reference), mods, self.library.mods)
            is_whole = not missing_kinds and game.world.level_id in self.library.level_names
            if shortfall and shortfall.is_missing and not is_whole:
                raise saves.MissingModError(saves.locate(reference), shortfall)
        except saves.SaveError as error:
            self.handle_save_error(error)
            return
        playthrough = playthroughs.for_loaded_game(self.progress, game, reference, running)
        self._switch_game(game, "load", playthrough)
        self.progress.update_conditions(game, self._game_speed)
        self.publish(GameStarted(loaded=True))
        self.progress.checkpoint(game)
        if shortfall:
            detail = str(shortfall.error(saves.locate(reference)))
            self._warn(shortfall.reason, detail, shortfall.names)
        if missing_kinds:
            problem = f"the config no longer has {', '.join(missing_kinds)}; the rest was loaded"
            self._warn("save_partial", f"{saves.locate(reference)}: {problem}.")
        if weapons := ", ".join(game.resized_weapons):
            problem = f"the magazine of {weapons} is now smaller; spare rounds went to the reserve"
            self._warn("save_retuned", f"{saves.locate(reference)}: {problem}.")

    def delete(self, slot: str) -> None:
        try:
            save_list.delete(slot)
        except saves.SaveError as error:
            self.handle_save_error(error)
        else:
            self.publish(SaveDeleted())

    def save_before_leaving(self) -> bool:
        """Save what can be saved before the player leaves, and say whether nothing will be lost."""
        if not self.started or self.is_backdrop:
            return True
        return self.progress.save_before_leaving(self.game, self.unsaved)

    def reload_options(self) -> None:
        """Read the player's options file again if it has been edited."""
        if self.preferences.is_file_stable() and self.preferences.refresh():
            self._on_options_changed()

    def change_options(self, **options: Any) -> None:
        """Set options. A value that is not allowed raises `BadValueError` and changes nothing."""
        self.preferences.change(**options)
        settings = self.preferences.current
        if self.started and "aim" in options:
            self.apply(SetAim(settings.aim))
        if self.started and "difficulty" in options:
            self.apply(SetDifficulty(settings.difficulty))
        self._on_options_changed()

    def _start_game(
        self, game: Game, reason: KeyframeReason = "level", playthrough: Playthrough | None = None
    ) -> None:
        """Start a level or a life. Without a `playthrough`, the present one goes on."""
        running = self.game if self.started else game
        playthrough = playthrough or playthroughs.for_next_life_or_level(
            self.progress, game, running
        )
        self._switch_game(game, reason, playthrough)
        self.publish(GameStarted(loaded=False))
        self._autosave.on_level_start(game)
        self.progress.checkpoint(game)

    def handle_save_error(self, error: saves.SaveError) -> None:
        if not self.started:
            raise error
        self._refuse(error.reason, str(error))
        self._warn(error.reason, str(error), error.subject)

    def _refuse(self, reason: str, detail: str = "") -> None:
        self.publish(Refused(reason, detail, tick=self.game.world.state.tick))
