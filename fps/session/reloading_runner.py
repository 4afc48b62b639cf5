"""Puts another library in force while the game runs, after an edit or a change of mods."""

from collections.abc import Sequence

from fps.content.assets import asset_files
from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.schema.manifest import one_line
from fps.session import player_mods
from fps.session.game_runner import GameRunner
from fps.session.player_mods import ModStack
from fps.session.session_events import (
    ConfigRejected,
    ConfigReloaded,
    OptionsChanged,
)
from fps.session.title_backdrop import TITLE_LEVEL, create_backdrop_game
from fps.sim.game import Game
from fps.storage import mods_folder
from fps.storage.playthrough import Playthrough


class ReloadingRunner(GameRunner):
    def reload(self) -> None:
        """Read the config again. If it has a mistake, the last good config stays in force."""
        installed = [layer.source for layer in self.library.layers if layer.is_installed]
        is_mod_gone = not all(source.exists() for source in installed)
        if is_mod_gone and self.is_backdrop and not self.use_mods(self.mods.enabled):
            self.announce_mods(self.mods)
            return
        try:
            library, game, changes = self.reloader.reload(self.game if self._is_live else None)
            backdrop = self._backdrop_for(
                library, self.game.world.level_id if self.started else TITLE_LEVEL
            )
        except InputError as error:
            self.publish(ConfigRejected(str(error)))
            return
        if game:
            self.progress.unrank()
            same_level = game.world.level == self.game.world.level
            self.timeline.replace(game, "tuning" if same_level else "level")
        self._use_library(library, backdrop, changes)

    def use_mods(self, enabled: Sequence[str]) -> str:
        """At the title, turn on just these of the player's mods. Return any reason to refuse."""
        try:
            library, mods = player_mods.stack_mods(enabled, self.library)
            if refusal := player_mods.find_refusal(self.mods, mods):
                return refusal
            library.contents()  # a --config folder may need a mod that is being turned off
            backdrop = self._backdrop_for(library, TITLE_LEVEL)
        except InputError as error:
            return str(error)
        self.mods = mods
        self.reloader.follow(library)
        self._use_library(library, backdrop, changes=[])
        try:
            mods_folder.write_enabled(list(enabled))
        except InputError as error:
            self._warn("mods_unsaved", str(error))
        return ""

    def announce_mods(self, mods: ModStack) -> None:
        """Note the player's mods that the library was built with, and warn of those left out."""
        self.mods = mods
        for name, problem in mods.problems:
            self._warn("mod_broken", problem, one_line(name))

    def _backdrop_for(self, library: Library, level: str) -> Game | None:
        """Return a new backdrop if the title's may use what another library no longer has."""
        old = self.library
        if not self.is_backdrop or (old.tuning, old.assets) == (library.tuning, library.assets):
            return None
        with asset_files.using(library.assets):
            return create_backdrop_game(
                library, level if level in library.level_names else TITLE_LEVEL
            )

    def _use_library(self, library: Library, backdrop: Game | None, changes: list[str]) -> None:
        old_library = self.library
        self.library = library
        asset_files.use(library.assets)
        self.progress.library = library
        if backdrop:
            self._switch_game(backdrop, "level", Playthrough())
            self.is_backdrop = True
        self.publish(ConfigReloaded(changes, self.reloader.level_warnings()))
        if old_library.settings != library.settings:
            self.preferences.set_defaults(library)
            self._on_options_changed()

    def _on_options_changed(self) -> None:
        if self.started:
            self.progress.update_conditions(self.game, self._game_speed)
        self.publish(OptionsChanged())
