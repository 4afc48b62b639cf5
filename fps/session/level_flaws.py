"""Finds what is wrong with a level that loads, and says where in its file."""

from fps.content.levels.grid import read_grid
from fps.content.levels.wiring import Wiring
from fps.content.library import Library
from fps.content.loading import level_files
from fps.sim.validation import loose_names
from fps.sim.validation.flaws import find_flaws

MAX_FLAWS = 10  # shown for one level
_MAX_PROVED_CELLS = 80 * 80  # proving a larger level would hold up its reload


def reload_warnings(library: Library, reference: str) -> list[str]:
    """Return what `fps check` would say of a level. Of a large one, only its names are checked."""
    _, level, sources = library.level_with_sources(reference)
    if read_grid(level).glyphs.size <= _MAX_PROVED_CELLS:
        errors, warnings = find_flaws(level, library.tuning)
        flaws = errors + warnings
    else:
        wiring = Wiring(level)
        flaws = [*loose_names.unanswered_names(level, wiring), *loose_names.never_fired(wiring)]
    return [str(level_files.locate_mistake(sources, flaw)) for flaw in flaws[:MAX_FLAWS]]
