"""Checks that a level's map, placements and encounters agree with each other and the tuning."""

from collections.abc import Collection, Iterator

from fps.content.errors import BadValueError, KeyPath, require_known, suggest_correction
from fps.content.levels.grid import SOLID_GLYPHS, SPAWNER_GLYPHS, cell_centre, prop_legs
from fps.content.levels.layout import Layout, read_layout
from fps.content.levels.machinery_checks import verify_machinery
from fps.content.levels.spots import verify_spot
from fps.content.schema.level import Level
from fps.content.schema.map_rows import split_rows
from fps.content.schema.tuning import Tuning, item_kinds
from fps.core.units import MAX_ENEMIES


def verify_level(level: Level, tuning: Tuning, removed_kinds: Collection[str] = ()) -> None:
    """Raise `BadValueError` unless a game can start.

    A spawner may name one of the `removed_kinds`, which the config no longer has. It stays idle.
    """
    layout = read_layout(level, tuning.materials)
    for glyph, name, minimum in (("@", "start", 1), ("M", "monument", level.goal == "monument")):
        count = len(layout.spots(glyph))
        if not minimum <= count <= 1:
            problem = f"it has {count} {name} cells ({glyph})"
            raise BadValueError(["floor"], problem, f"Put exactly one {glyph} on the map.")
    _verify_spawners(level, layout, [*tuning.enemies, *removed_kinds])
    kinds = [*tuning.enemies, *item_kinds(tuning)]
    for index, placed in enumerate(level.place):
        require_known(("place", index, "kind"), placed.kind, kinds)
        verify_spot(("place", index, "at"), placed.at, layout, SOLID_GLYPHS)
    if sum(placed.kind in tuning.enemies for placed in level.place) > MAX_ENEMIES:
        problem = f"it has more enemies than the limit of {MAX_ENEMIES:,}"
        raise BadValueError(["place"], problem, "Remove some.")
    legs = []
    for index, prop in enumerate(level.props):
        require_known(("props", index, "kind"), prop.kind, list(tuning.props))
        for leg in prop_legs(prop, tuning):
            legs.append((("props", index, "at"), (leg.real, leg.imag, *prop.at[2:])))
            is_off_centre = leg != cell_centre(complex(*prop.at[:2]))
            subject = f"the leg of {prop.kind} at " if is_off_centre else ""
            verify_spot(*legs[-1], layout, SOLID_GLYPHS + "@r", subject)
    verify_machinery(level, layout, legs)
    for path, kind, known in referenced_kinds(level, tuning):
        require_known(path, kind, known)
    _verify_encounters(level, layout)


def referenced_kinds(level: Level, tuning: Tuning) -> Iterator[tuple[KeyPath, str, list[str]]]:
    """Yield the path, value and allowed values of each id in a level's encounters and kit."""
    enemies = tuning.enemies
    flyers = [name for name, spec in enemies.items() if spec.flight and not spec.boss]
    bosses = [name for name, spec in enemies.items() if spec.boss]
    for letter, kind in level.squadron.letters.items() if level.squadron else ():
        yield ("squadron", "letters", letter), kind, flyers
    if level.boss:
        yield ("boss", "kind"), level.boss.kind, bosses
    if level.horde:
        for index, entry in enumerate(level.horde.mix):
            yield ("horde", "mix", index, "kind"), entry.kind, list(enemies)
        for index, kind in enumerate(level.horde.bosses):
            yield ("horde", "bosses", index), kind, bosses
    for index, kind in enumerate(level.allies):
        yield ("allies", index), kind, [name for name, item in tuning.items.items() if item.ally]
    for table in ("weapons", "items") if level.kit else ():
        for kind in getattr(level.kit, table):
            yield ("kit", table, kind), kind, list(getattr(tuning, table))


def _verify_encounters(level: Level, layout: Layout) -> None:
    for key, goal in (("squadron", "clear"), ("horde", "survive")):
        if getattr(level, key) and level.goal != goal:
            raise BadValueError([key], "it needs another goal", f'Write goal = "{goal}".')
    if level.all_weapons and not level.practice:
        raise BadValueError(["all_weapons"], "it is only for practice", "Add practice = true.")
    for path, spawn_point in level.boss_lairs():
        verify_spot(path, spawn_point, layout, SOLID_GLYPHS)
    themes = [theme.name for theme in level.horde_themes]
    for index, entry in enumerate(level.horde.mix if level.horde else ()):
        if entry.theme and entry.theme not in themes:
            cure = suggest_correction(entry.theme, themes) if themes else "Add it to horde.themes."
            problem = f"there is no theme {entry.theme!r}"
            raise BadValueError(("horde", "mix", index, "theme"), problem, cure)
    if level.horde and not layout.has(SPAWNER_GLYPHS).any():
        raise BadValueError(["horde"], "a horde comes out of spawners", "Put one on the map.")
    if level.horde and all(entry.first_wave > 1 for entry in level.horde.mix):
        raise BadValueError(["horde", "mix"], "the first wave is empty", "Leave out a first_wave.")
    if squadron := level.squadron:
        for index, wave in enumerate(squadron.waves):
            path = "squadron", "waves", index
            verify_spot((*path, "at"), wave.at[:2], layout, "")
            rows = split_rows(wave.formation)
            if 1 < len(rows) < len(" ".join(rows).split()):
                cure = "Draw a gap with a full stop."
                raise BadValueError((*path, "formation"), "a row has a space in it", cure)
            letters = {letter for letter, _ in wave.flyer_offsets()}
            if not letters or not letters <= set(squadron.letters):
                cure = f"Draw it with {', '.join(squadron.letters)} and a full stop for a gap."
                problem = "it has a letter that means nothing" if letters else "it has no flyer"
                raise BadValueError((*path, "formation"), problem, cure)


def _verify_spawners(level: Level, layout: Layout, enemies: list[str]) -> None:
    for digit in SPAWNER_GLYPHS:
        if digit not in level.spawners and layout.has(digit).any():
            cure = f'Add [spawners.{digit}] with a line such as enemy = "basic".'
            raise BadValueError(["floor"], f"spawner {digit} has no table", cure)
    for digit, spawner in level.spawners.items():
        require_known(("spawners", digit), digit, list(SPAWNER_GLYPHS))
        require_known(("spawners", digit, "enemy"), spawner.enemy, enemies)
        if spawner.count and spawner.count[0] > spawner.count[1]:
            cure = "Write the fewest first, and then the most."
            raise BadValueError(("spawners", digit, "count"), "it is the wrong way round", cure)
