"""Removes from a saved level the kinds that today's tuning no longer has."""

from msgspec.structs import astuple, replace

from fps.content.levels.grid import SOLID_GLYPHS, prop_legs
from fps.content.levels.layout import read_layout
from fps.content.levels.level_checks import referenced_kinds
from fps.content.levels.materials import MASONRY
from fps.content.schema.architecture import Faces
from fps.content.schema.encounters import GAP, Horde, Squadron, StartingKit
from fps.content.schema.level import Level, PropPlacement
from fps.content.schema.tuning import Tuning, item_kinds


def retune_level(level: Level, tuning: Tuning) -> tuple[Level, set[str]]:
    """Return the level and the kinds removed. Raises `BadValueError` if its map is invalid."""
    level, lost_materials = _retune_materials(level, tuning)
    layout = read_layout(level, tuning.materials)

    def has_room(prop: PropPlacement) -> bool:
        """A prop whose `legs` have changed may now overlap a solid, the start or a relic."""
        legs = [(leg.real, leg.imag, *prop.at[2:]) for leg in prop_legs(prop, tuning)]
        return all(
            layout.grid.glyph_at(complex(*leg[:2]))
            and layout.glyph[layout.span_at(leg)] not in SOLID_GLYPHS + "@r"
            for leg in legs
        )

    props = [prop for prop in level.props if prop.kind in tuning.props and has_room(prop)]
    placeable = {*tuning.enemies, *item_kinds(tuning)}
    unknown = {
        path: kind for path, kind, known in referenced_kinds(level, tuning) if kind not in known
    }
    removed = lost_materials | {prop.kind for prop in set(level.props) - set(props)}
    removed |= {spawner.enemy for spawner in level.spawners.values()} - set(tuning.enemies)
    # A kit is used only when a game starts, so nobody misses what it has lost.
    removed |= {kind for path, kind in unknown.items() if path[0] != "kit"}

    def unknown_in(*table: str) -> set[str]:
        return {kind for path, kind in unknown.items() if path[: len(table)] == table}

    return replace(
        level,
        place=[placed for placed in level.place if placed.kind in placeable],
        props=props,
        boss=None if unknown_in("boss") else level.boss,
        allies=[kind for kind in level.allies if kind not in unknown_in("allies")],
        kit=level.kit and _retune_kit(level.kit, tuning),
        squadron=level.squadron and _retune_squadron(level.squadron, unknown_in("squadron")),
        horde=level.horde and _retune_horde(level.horde, tuning, unknown_in("horde", "bosses")),
    ), removed


def _retune_materials(level: Level, tuning: Tuning) -> tuple[Level, set[str]]:
    """What was made of a material that has gone is made of the usual masonry instead."""
    lost: set[str] = set()

    def known(surface: Faces | str | None) -> Faces | str | None:
        names = astuple(surface) if isinstance(surface, Faces) else (surface,)
        unknown = {name for name in names if name and name not in tuning.materials}
        lost.update(unknown)
        return MASONRY if unknown else surface

    tables = {
        key: [replace(table, material=known(table.material)) for table in getattr(level, key)]
        for key in ("storey", "slab", "door", "lift", "collapse", "pool")
    }
    legend = {letter: known(surface) for letter, surface in level.legend.items()}
    return replace(level, material=known(level.material), legend=legend, **tables), lost


def _retune_kit(kit: StartingKit, tuning: Tuning) -> StartingKit:
    weapons = {kind: xp for kind, xp in kit.weapons.items() if kind in tuning.weapons}
    items = {kind: count for kind, count in kit.items.items() if kind in tuning.items}
    return replace(kit, weapons=weapons, items=items)


def _retune_squadron(squadron: Squadron, unknown: set[str]) -> Squadron | None:
    if not unknown:
        return squadron
    letters = {letter: kind for letter, kind in squadron.letters.items() if kind not in unknown}
    waves = []
    for wave in squadron.waves:
        drawn = (c if c in letters or c.isspace() else GAP for c in wave.formation.lower())
        waves.append(replace(wave, formation="".join(drawn)))
    waves = [wave for wave in waves if any(wave.flyer_offsets())]
    return replace(squadron, letters=letters, waves=waves) if waves else None


def _retune_horde(horde: Horde, tuning: Tuning, unknown_bosses: set[str]) -> Horde | None:
    mix = [entry for entry in horde.mix if entry.kind in tuning.enemies]
    if not mix:
        return None
    if all(entry.first_wave > 1 for entry in mix):
        mix[0] = replace(mix[0], first_wave=1)
    bosses = [kind for kind in horde.bosses if kind not in unknown_bosses]
    return replace(horde, mix=mix, bosses=bosses)
