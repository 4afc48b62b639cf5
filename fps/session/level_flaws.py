"""Finds what is wrong with a level that loads, and says where in its file."""

from fps.content.errors import BadValueError, InputError
from fps.content.library import Library
from fps.content.loading import level_files
from fps.content.loading.toml.documents import Document
from fps.sim.validation import loose_names
from fps.sim.validation.flaws import find_flaws
from fps.sim.world import World

MAX_FLAWS = 10  # shown for one level
_MAX_PROVED_CELLS = 80 * 80  # proving a larger level would hold up its reload


def locate_flaw(sources: list[Document], flaw: BadValueError) -> InputError:
    try:
        with level_files.locate_level_errors(sources):
            raise flaw
    except InputError as error:
        return error


def reload_warnings(library: Library, reference: str, world: World) -> list[str]:
    """Return what `fps check` would say of a level. Of a large one, only its names are checked."""
    wiring = world.terrain.wiring
    if world.terrain.grid.glyphs.size <= _MAX_PROVED_CELLS:
        errors, warnings = find_flaws(world.level, world.tuning)
        flaws = errors + warnings
    else:
        flaws = [
            *loose_names.unanswered_names(world.level, wiring),
            *loose_names.never_fired(wiring),
        ]
    sources = library.level_with_sources(reference)[2] if flaws else []
    return [str(locate_flaw(sources, flaw)) for flaw in flaws[:MAX_FLAWS]]
