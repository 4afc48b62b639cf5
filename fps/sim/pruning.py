"""Takes out of a saved level what today's tuning can no longer supply, and keeps the rest."""

from msgspec.structs import replace

from fps.content.schema.encounters import GAP, Horde, Kit, Squadron
from fps.content.schema.level import SOLID_GLYPHS, Level, PropPlacement, prop_legs, read_grid
from fps.content.schema.level_checks import named_kinds
from fps.content.schema.tuning import Tuning, item_kinds


def prune(level: Level, tuning: Tuning) -> tuple[Level, set[str]]:
    """Return the level and the kinds left out. Raises `BadValueError` if its map is no map."""
    grid = read_grid(level)

    def stands(prop: PropPlacement) -> bool:
        """A prop that was given other legs may no longer have the room for them."""
        glyphs = (grid.glyph_at(leg) for leg in prop_legs(prop, tuning))
        return all(glyph and glyph not in SOLID_GLYPHS + "@r" for glyph in glyphs)

    props = [prop for prop in level.props if prop.kind in tuning.props and stands(prop)]
    placeable = {*tuning.enemies, *item_kinds(tuning)}
    lost = {path: kind for path, kind, known in named_kinds(level, tuning) if kind not in known}
    gone = {prop.kind for prop in set(level.props) - set(props)}
    gone |= {spawner.enemy for spawner in level.spawners.values()} - set(tuning.enemies)
    gone |= {kind for path, kind in lost.items() if path[0] != "kit"}  # a kit has done its job

    def lost_from(*table: str) -> set[str]:
        return {kind for path, kind in lost.items() if path[: len(table)] == table}

    return replace(
        level,
        place=[placed for placed in level.place if placed.kind in placeable],
        props=props,
        boss=None if lost_from("boss") else level.boss,
        allies=[kind for kind in level.allies if kind not in lost_from("allies")],
        kit=level.kit and _kit(level.kit, tuning),
        squadron=level.squadron and _squadron(level.squadron, lost_from("squadron")),
        horde=level.horde and _horde(level.horde, tuning, lost_from("horde", "bosses")),
    ), gone


def _kit(kit: Kit, tuning: Tuning) -> Kit:
    weapons = {kind: xp for kind, xp in kit.weapons.items() if kind in tuning.weapons}
    items = {kind: count for kind, count in kit.items.items() if kind in tuning.items}
    return replace(kit, weapons=weapons, items=items)


def _squadron(squadron: Squadron, lost: set[str]) -> Squadron | None:
    if not lost:
        return squadron
    letters = {letter: kind for letter, kind in squadron.letters.items() if kind not in lost}
    waves = []
    for wave in squadron.waves:
        drawn = (c if c in letters or c.isspace() else GAP for c in wave.formation.lower())
        waves.append(replace(wave, formation="".join(drawn)))
    waves = [wave for wave in waves if any(wave.places())]
    return replace(squadron, letters=letters, waves=waves) if waves else None


def _horde(horde: Horde, tuning: Tuning, lost_bosses: set[str]) -> Horde | None:
    mix = [recruit for recruit in horde.mix if recruit.kind in tuning.enemies]
    if not mix:
        return None
    if all(recruit.first_wave > 1 for recruit in mix):
        mix[0] = replace(mix[0], first_wave=1)
    bosses = [kind for kind in horde.bosses if kind not in lost_bosses]
    return replace(horde, mix=mix, bosses=bosses)
