"""Reloads the config while a game runs, and applies the changes to that game."""

from pathlib import Path

from fps.content.assets import asset_files
from fps.content.assets.asset_files import AssetFiles
from fps.content.differences import describe_differences
from fps.content.errors import BadValueError, InputError, format_key_path
from fps.content.library import Library
from fps.content.loading.change_tracker import ChangeTracker
from fps.content.loading.files import is_config_file_name, normalise_name
from fps.content.paths import CONFIG
from fps.content.schema.level import Level
from fps.content.schema.tuning import Tuning
from fps.session.level_flaws import reload_warnings
from fps.sim import snapshot
from fps.sim.game import Game
from fps.sim.retuning.level_edits import keep_way_open
from fps.sim.state.commands import Look, SetGod, Teleport
from fps.storage.continue_saves import address_in


class Reloader:
    def __init__(self, library: Library) -> None:
        self._library = library
        self.tracker = ChangeTracker(_tracked_paths(library))
        self._level_files: dict[str, Path | None] = {}  # by id; None if it was started by name
        self._current_level = ""  # the path of the level being played, or else its id
        self._edited_levels: list[str] = []  # those of the latest reload, by name or path

    def follow(self, library: Library) -> None:
        """Track another stack of layers from now on."""
        self._library, self._edited_levels = library, []
        self.tracker.set_sources(_tracked_paths(library))

    def track_level(self, level_id: str, reference: str = "") -> None:
        """Note which level is being played. When it is started, give the name or path used."""
        if reference:
            file = self._library.level_file(reference)
            self._level_files[level_id] = file.absolute() if file else None
        file = self._level_files.get(level_id)
        if self._current_level != str(file or level_id):
            self._current_level = str(file or level_id)
            self.tracker.set_extra_file(file)

    def reload(self, game: Game | None) -> tuple[Library, Game | None, list[str]]:
        """Return the new library, the game if it had to change, and a line for each change.

        Raises `InputError` for a mistake in any file that was saved.
        """
        changed_files, old = self.tracker.begin_reload(), self._library
        library = old.reopened()
        for load in library.load_steps():
            load()
        changed_files += _levels_of_changed_zips(old, library)
        with asset_files.using(library.assets):  # a level is built from its props' models
            return library, *self._change_to(library, game, changed_files)

    def _change_to(
        self, library: Library, game: Game | None, changed_files: list[Path]
    ) -> tuple[Game | None, list[str]]:
        old = self._library
        new_contents, old_contents = library.contents(), old.contents()
        if game:  # a replay brings its own tuning, which is not the library's
            old_contents |= game.world.tuning.files()
        changes = _describe_asset_changes(old.assets, library.assets)
        changes += describe_differences(old_contents, new_contents)
        if old.mods != library.mods:
            changes.append(f"mod.toml: the mods are now {', '.join(map(str, library.mods))}")
        levels, removed_levels = self._load_changed_levels(library, changed_files)
        if game and self._current_level in levels.keys() & library.level_names:
            address = address_in(library, game.world)  # another campaign may have one of this name
            levels[self._current_level] = library.level(str(address))[1]
        changes += [f"levels/{name}.toml: removed" for name in removed_levels]
        new_game, edited_levels = None, []
        has_new_models = library.assets.models != old.assets.models
        if game and (has_new_models or library.tuning != game.world.tuning):
            new_game = apply_tuning(game, library.tuning)
        if game and (level := levels.pop(self._current_level, None)):
            name = f"levels/{game.world.level_id}"
            if level_changes := describe_differences({name: game.world.level}, {name: level}):
                changes += level_changes
                edited_levels.append(self._current_level)
                new_game = _restart_in_level(new_game or game, level)
        for reference in levels:
            is_known = reference in old.level_names or reference == self._current_level
            changes.append(f"levels/{Path(reference).stem}.toml: {'read' if is_known else 'added'}")
        self.tracker.accept_reload()
        self._library = library
        self._edited_levels = edited_levels + list(levels)
        return new_game, changes

    def level_warnings(self) -> list[str]:
        """Return the flaws of the levels that the latest reload found changed."""
        library = self._library
        return [line for level in self._edited_levels for line in reload_warnings(library, level)]

    def _load_changed_levels(
        self, library: Library, changed_files: list[Path]
    ) -> tuple[dict[str, Level], list[str]]:
        """Return the levels among the files, by name or path, and the names of removed ones."""
        levels, removed = {}, []
        for path in changed_files:
            name = normalise_name(path.stem) if _is_level_file(path) else ""
            if str(path.absolute()) == self._current_level and path.exists():
                levels[self._current_level] = library.level(self._current_level)[1]
            elif name in library.level_names:
                levels[name] = library.level(name)[1]
            elif name:
                removed.append(name)
        return levels, removed


def _tracked_paths(library: Library) -> list[Path]:
    return [CONFIG, *(layer.source if layer.is_zip else layer.root for layer in library.layers)]


def _is_level_file(path: Path) -> bool:
    return path.parent.name.lower() == "levels" and is_config_file_name(path.name)


def _levels_of_changed_zips(old: Library, new: Library) -> list[Path]:
    """The tracker sees a zip only as a whole, and each version is unpacked to another folder."""
    before, after = ({layer.root for layer in library.layers} for library in (old, new))
    changed = [layer for layer in (*old.layers, *new.layers) if layer.root in before ^ after]
    return [path for layer in changed for path in layer.files.values() if _is_level_file(path)]


def _describe_asset_changes(old: AssetFiles, new: AssetFiles) -> list[str]:
    """Return a line for each of the layers' files that was added, changed or removed."""
    before, after = (
        {
            file.path.relative_to(file.root).as_posix(): file
            for file in files.by_path().values()
            if not file.is_shipped
        }
        for files in (old, new)
    )
    return [
        f"{name}: {'removed' if name not in after else 'read' if name in before else 'added'}"
        for name in sorted(before | after)
        if before.get(name) != after.get(name)
    ]


def apply_tuning(game: Game, tuning: Tuning) -> Game:
    """Return a copy of the game that continues under another tuning."""
    try:
        return snapshot.restore(snapshot.capture(game), tuning)[0]
    except BadValueError as error:
        problem = f"with this tuning the level cannot go on ({error.problem})"
        source, key = game.world.level_id, format_key_path(error.path)
        raise InputError(source, problem, "Undo the change, or mend the level.", key=key) from None


def _restart_in_level(game: Game, level: Level) -> Game:
    """Start the changed level again, with the player where they stood if that is still floor."""
    world = game.world
    run, player = world.state.run, world.player
    if level.kit == world.level.kit and run.lives:
        result = game.next_level(world.level_id, level)
    else:
        result = Game.new(world.tuning, world.level_id, level, run.seed, run.difficulty, run.aim)
        result.join_campaign(run.campaign)
    keep_way_open(world, result.world)
    step_up = player.z + world.player_body.step_height
    for action in (SetGod(run.god), Teleport(player.at, step_up), Look(player.yaw, player.pitch)):
        result.apply(action)
    if player.noclip and result.world.space.contains(player.at):
        moved = result.world.player
        moved.noclip, (moved.x, moved.y, moved.z) = True, player.pos
    return result
