"""Stacks the mods that the player has turned on. A broken one is left out, with the reason."""

from collections.abc import Sequence
from typing import NamedTuple

from fps.content.assets import asset_files
from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.mods.layers import ConfigLayer, open_mod
from fps.storage import mods_folder


class ModStack(NamedTuple):
    """The player's mods, each known by the name of its folder or zip."""

    enabled: Sequence[str] = ()  # those that the player has turned on, later over earlier
    problems: tuple[tuple[str, str], ...] = ()  # each of those that is left out, and why

    def problem_of(self, name: str) -> str:
        return dict(self.problems).get(name, "")


def stack_mods(enabled: Sequence[str], given: Library) -> tuple[Library, ModStack]:
    """Return a library of the mods that work, under the layers that --config gave."""
    on_top = [layer for layer in given.layers if not layer.is_installed]
    layers, problems = _open_all(enabled, on_top)
    library = Library([*layers, *on_top])
    if layers and _find_problem(library):
        library, working = Library(on_top), 0
        for layer in layers:
            trial = Library([*library.layers[:working], layer, *on_top])
            if problem := _find_problem(trial):
                problems[layer.source.name] = problem
            else:
                library, working = trial, working + 1
    return library, ModStack(tuple(enabled), tuple(problems.items()))


def find_refusal(old: ModStack, new: ModStack) -> str:
    """Return why a change may not be made: it would break a mod. One may always be turned off."""
    if set(new.enabled) < set(old.enabled) or list(new.enabled) == list(old.enabled):
        return ""
    return next((problem for name, problem in new.problems if not old.problem_of(name)), "")


def _open_all(
    enabled: Sequence[str], on_top: list[ConfigLayer]
) -> tuple[list[ConfigLayer], dict[str, str]]:
    """A mod that --config gives takes the place of its installed copy."""
    present = {path.name: path for path in mods_folder.entries()}
    given = [layer.mod_id for layer in on_top if layer.mod_id]
    layers, problems = [], {}
    for name in enabled:
        try:
            if name not in present:
                cure = f"Put it back in {mods_folder.folder()}, or turn it off under Mods."
                raise InputError(repr(name), "it is no longer in the mods folder", cure)
            layer = open_mod(present[name])
        except InputError as error:
            problems[name] = str(error)
        else:
            if not (layer.mod_id and any(map(layer.mod_id.is_same_mod, given))):
                layers.append(layer)
    return layers, problems


def _find_problem(library: Library) -> str:
    """Return the first mistake that the installed mods bring to a library, if there is one."""
    # Imported late: with no mods, the window opens before the simulation is imported.
    from fps.session.title_backdrop import TITLE_LEVEL, create_backdrop_game

    mods = [layer for layer in library.layers if layer.is_installed]
    try:
        for step in library.load_steps():
            step()
        with asset_files.using(library.assets):
            create_backdrop_game(library, TITLE_LEVEL)
            for name in library.level_names:
                if any(f"levels/{name}" in layer.files for layer in mods):
                    library.level(name)
    except InputError as error:
        return str(error)
    except Exception as crash:  # a stranger's mod must not stop the game, whatever we overlooked
        return f"{mods[-1].source}: the game cannot load it ({crash!r}). Tell its author."
    return ""
