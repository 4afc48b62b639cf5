"""Reads the config again while a game runs, and fits the game to it."""

from pathlib import Path

from msgspec.structs import asdict

from fps.content.errors import BadValueError, InputError, dotted
from fps.content.library import Library
from fps.content.loading.file_watch import Watch, differences
from fps.content.loading.files import fold
from fps.content.paths import CONFIG
from fps.content.schema.level import Level
from fps.content.schema.tuning import Tuning
from fps.sim import snapshot
from fps.sim.game import Game
from fps.sim.state.commands import Look, SetGod, Teleport


class Reloader:
    def __init__(self, library: Library) -> None:
        self._library = library
        self.watch = Watch(filter(None, [CONFIG, library.folder]))
        self._files: dict[str, Path | None] = {}  # of the levels that were begun, by id
        self._reference = ""  # of the level being played

    def follow(self, level_id: str, reference: str = "") -> None:
        """Note which level is being played and, when it is begun, which file it came from."""
        if reference:
            self._files[level_id] = (own := self._library.level_file(reference)) and own.absolute()
        file = self._files.get(level_id)
        if self._reference != str(file or level_id):
            self._reference = str(file or level_id)
            self.watch.include(file)

    def reload(self, game: Game | None) -> tuple[Library, Game | None, list[str]]:
        """Return the new library, the game if it had to change, and a line for each change.

        Raises `InputError` for a mistake in any file that was saved.
        """
        touched, old = self.watch.touched(), self._library
        library = Library.over(old.folder) if old.folder else Library(old.overrides)
        new = library.contents()
        in_force = old.contents() | (
            asdict(game.world.tuning) if game else {}
        )  # a replay's differs
        changes, levels = differences(in_force, new), {}
        for path in touched:
            name = fold(path.stem) if path.parent.name.lower() == "levels" else ""
            if str(path.absolute()) == self._reference and path.exists():
                levels[self._reference] = library.level(self._reference)[1]
            elif name in library.level_names:
                levels[name] = library.level(name)[1]
            elif name:
                changes.append(f"levels/{name}.toml: removed")
        result = None
        if game and library.tuning != game.world.tuning:
            result = retuned(game, library.tuning)
        if game and (level := levels.pop(self._reference, None)):
            name = f"levels/{game.world.level_id}"
            if found := differences({name: game.world.level}, {name: level}):
                changes += found
                result = _rebuilt(result or game, level)
        for reference in levels:
            known = reference in old.level_names or reference == self._reference
            changes.append(f"levels/{Path(reference).stem}.toml: {'read' if known else 'added'}")
        self.watch.accept()
        self._library = library
        return library, result, changes


def retuned(game: Game, tuning: Tuning) -> Game:
    try:
        return snapshot.restore(snapshot.capture(game), tuning)[0]
    except BadValueError as error:
        problem = f"with this tuning the level cannot go on ({error.problem})"
        source, key = game.world.level_id, dotted(error.path)
        raise InputError(source, problem, "Undo the change, or mend the level.", key=key) from None


def _rebuilt(game: Game, level: Level) -> Game:
    """Return the level begun anew, with the player where they stood if that is still floor."""
    world = game.world
    run, player = world.state.run, world.player
    if level.kit == world.level.kit and run.lives:
        result = game.next_level(world.level_id, level)
    else:
        result = Game.new(world.tuning, world.level_id, level, run.seed, run.difficulty, run.aim)
    for action in (SetGod(run.god), Teleport(player.at), Look(player.yaw, player.pitch)):
        result.apply(action)
    return result
