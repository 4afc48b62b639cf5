"""The type of a level file, and its map as arrays."""

import string
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, field
from numpy.typing import NDArray

from fps.content.errors import BadValueError, suggest
from fps.content.loading.toml.documents import KeyPath
from fps.content.schema.encounters import BossCall, Horde, Kit, Squadron
from fps.content.schema.map_rows import drawn_rows, map_rows
from fps.content.schema.tuning import Tuning, item_kinds
from fps.content.schema.values import Count, Id, Period, Positive, Real, Section
from fps.core.geometry import Flags, Floats, heading
from fps.core.units import CELL, HEIGHT_STEP, MAX_ENEMIES, MAX_PICKUPS

SPAWNER_GLYPHS = "123456789"
SOLID_GLYPHS = "#=M" + SPAWNER_GLYPHS
_FLOOR_GLYPHS = ".~@r" + SOLID_GLYPHS
_HEIGHT_GLYPHS = string.digits + string.ascii_lowercase
_FLOOR_HELP = "Use . floor, # wall, ~ volcanic, = sea, @ start, M monument, r relic or 1-9 spawner."
_HEIGHT_HELP = "Use 0-9, then a-z, in steps of 0.5 m."


class Spawner(Section, frozen=True):
    enemy: Id


class Placement(Section, frozen=True):
    kind: Id
    at: tuple[Real, Real]
    guard: bool = False
    amount: Positive | None = None
    still: bool = False
    secret: bool = False


class PropPlacement(Section, frozen=True):
    kind: Id
    at: tuple[Real, Real]
    turns: Annotated[int, Meta(ge=0, le=3)] = 0


class Level(Section, frozen=True):
    goal: Literal["monument", "clear", "survive", "none"]
    floor: str
    height: str = ""
    name: str = ""
    act: Annotated[int, Meta(ge=1, le=3)] = 1
    time_limit: Annotated[float, Meta(ge=0.1, le=86400)] | None = None
    spawners: dict[str, Spawner] = field(default_factory=dict)
    place: Annotated[list[Placement], Meta(max_length=MAX_PICKUPS)] = field(default_factory=list)
    props: Annotated[list[PropPlacement], Meta(max_length=1000)] = field(default_factory=list)
    squadron: Squadron | None = None
    boss: BossCall | None = None
    horde: Horde | None = None
    meteors: Period | None = None
    allies: Annotated[list[Id], Meta(max_length=9)] = field(default_factory=list)
    kit: Kit | None = None
    reward: Count = 0
    hints: bool = False
    practice: bool = False


@dataclass(frozen=True)
class Grid:
    """A level's map, indexed [north, east]: row 0 is the last row of the file."""

    glyphs: NDArray[np.str_]
    heights: Floats

    def cells(self, glyphs: str) -> Flags:
        return np.isin(self.glyphs, list(glyphs))

    def centres(self, glyphs: str) -> list[complex]:
        rows, columns = np.nonzero(self.cells(glyphs))
        return list(map(complex, (columns + 0.5 + (rows + 0.5) * 1j) * CELL))

    def glyph_at(self, at: complex) -> str | None:
        """Return the glyph under a point, or None outside the map."""
        row, column = int(at.imag // CELL), int(at.real // CELL)
        inside = 0 <= row < self.glyphs.shape[0] and 0 <= column < self.glyphs.shape[1]
        return str(self.glyphs[row, column]) if inside else None

    @property
    def size(self) -> complex:
        return complex(self.glyphs.shape[1], self.glyphs.shape[0]) * CELL


def cell_centre(at: complex) -> complex:
    return complex(at.real // CELL + 0.5, at.imag // CELL + 0.5) * CELL


def prop_legs(prop: PropPlacement, tuning: Tuning) -> list[complex]:
    """Return the centre of each cell in which a prop stands."""
    right = heading(90 * prop.turns) * -1j
    centre = cell_centre(complex(*prop.at))
    return [cell_centre(centre + right * leg * CELL) for leg in tuning.props[prop.kind].legs]


def read_grid(level: Level) -> Grid:
    drawn = level.floor.replace("m", "M").replace("R", "r")
    floor = map_rows("floor", drawn, _FLOOR_GLYPHS, _FLOOR_HELP)
    glyphs = np.array([list(row) for row in reversed(floor)])
    if not level.height.strip():
        return Grid(glyphs, np.zeros(glyphs.shape))
    height = map_rows(
        "height", level.height.lower().replace(".", "0"), _HEIGHT_GLYPHS, _HEIGHT_HELP
    )
    if (len(height), len(height[0])) != glyphs.shape:
        problem = (
            f"it is {len(height[0])} by {len(height)} cells, "
            f"but floor is {len(floor[0])} by {len(floor)}"
        )
        raise BadValueError(["height"], problem, "Give both maps the same shape.")
    steps = [[_HEIGHT_GLYPHS.index(glyph) for glyph in row] for row in reversed(height)]
    return Grid(glyphs, np.array(steps) * HEIGHT_STEP)


def verify_level(level: Level, tuning: Tuning, lost: Collection[str] = ()) -> None:
    """Raise `BadValueError` unless a game can start. A spawner of a `lost` kind may stay, idle."""
    grid = read_grid(level)
    for glyph, name, least in (("@", "start", 1), ("M", "monument", level.goal == "monument")):
        count = len(grid.centres(glyph))
        if not least <= count <= 1:
            problem = f"it has {count} {name} cells ({glyph})"
            raise BadValueError(["floor"], problem, f"Put exactly one {glyph} on the map.")
    _verify_spawners(level, grid, [*tuning.enemies, *lost])
    kinds = [*tuning.enemies, *item_kinds(tuning)]
    for index, placed in enumerate(level.place):
        _verify_kind(("place", index, "kind"), placed.kind, kinds)
        _verify_spot(("place", index, "at"), complex(*placed.at), grid, SOLID_GLYPHS)
    if sum(placed.kind in tuning.enemies for placed in level.place) > MAX_ENEMIES:
        problem = f"it has more enemies than the limit of {MAX_ENEMIES:,}"
        raise BadValueError(["place"], problem, "Remove some.")
    for index, prop in enumerate(level.props):
        _verify_kind(("props", index, "kind"), prop.kind, list(tuning.props))
        for leg in prop_legs(prop, tuning):
            _verify_spot(("props", index, "at"), leg, grid, SOLID_GLYPHS + "@r")
    for path, kind, known in named_kinds(level, tuning):
        _verify_kind(path, kind, known)
    _verify_encounters(level, grid)


def named_kinds(level: Level, tuning: Tuning) -> Iterator[tuple[KeyPath, str, list[str]]]:
    """Yield each kind that a level's encounters and kit name: where, which, and what it may be."""
    enemies = tuning.enemies
    flyers = [name for name, spec in enemies.items() if spec.flight and not spec.boss]
    bosses = [name for name, spec in enemies.items() if spec.boss]
    for letter, kind in level.squadron.letters.items() if level.squadron else ():
        yield ("squadron", "letters", letter), kind, flyers
    if level.boss:
        yield ("boss", "kind"), level.boss.kind, bosses
    if level.horde:
        for index, recruit in enumerate(level.horde.mix):
            yield ("horde", "mix", index, "kind"), recruit.kind, list(enemies)
        for index, kind in enumerate(level.horde.bosses):
            yield ("horde", "bosses", index), kind, bosses
    for index, kind in enumerate(level.allies):
        yield ("allies", index), kind, [name for name, item in tuning.items.items() if item.ally]
    for table in ("weapons", "items") if level.kit else ():
        for kind in getattr(level.kit, table):
            yield ("kit", table, kind), kind, list(getattr(tuning, table))


def _verify_encounters(level: Level, grid: Grid) -> None:
    for key, goal in (("squadron", "clear"), ("horde", "survive")):
        if getattr(level, key) and level.goal != goal:
            raise BadValueError([key], "it needs another goal", f'Write goal = "{goal}".')
    for index, lair in enumerate(level.boss.lairs if level.boss else ()):
        _verify_spot(("boss", "lairs", index), complex(*lair), grid, SOLID_GLYPHS)
    if level.horde and not grid.cells(SPAWNER_GLYPHS).any():
        raise BadValueError(["horde"], "a horde comes out of spawners", "Put one on the map.")
    if level.horde and all(recruit.first_wave > 1 for recruit in level.horde.mix):
        raise BadValueError(["horde", "mix"], "the first wave is empty", "Leave out a first_wave.")
    if squadron := level.squadron:
        for index, wave in enumerate(squadron.waves):
            path = "squadron", "waves", index
            _verify_spot((*path, "at"), complex(*wave.at[:2]), grid, "")
            rows = drawn_rows(wave.formation)
            if 1 < len(rows) < len(" ".join(rows).split()):
                cure = "Draw a gap with a full stop."
                raise BadValueError((*path, "formation"), "a row has a space in it", cure)
            letters = {letter for letter, _ in wave.places()}
            if not letters or not letters <= set(squadron.letters):
                cure = f"Draw it with {', '.join(squadron.letters)} and a full stop for a gap."
                problem = "it has a letter that means nothing" if letters else "it has no flyer"
                raise BadValueError((*path, "formation"), problem, cure)


def _verify_spawners(level: Level, grid: Grid, enemies: list[str]) -> None:
    for digit in SPAWNER_GLYPHS:
        if digit not in level.spawners and grid.cells(digit).any():
            cure = f'Add [spawners.{digit}] with a line such as enemy = "basic".'
            raise BadValueError(["floor"], f"spawner {digit} has no table", cure)
    for digit, spawner in level.spawners.items():
        _verify_kind(("spawners", digit), digit, list(SPAWNER_GLYPHS))
        _verify_kind(("spawners", digit, "enemy"), spawner.enemy, enemies)


def _verify_kind(path: KeyPath, kind: str, known: list[str]) -> None:
    if kind not in known:
        raise BadValueError(path, f"there is no {kind!r}", suggest(kind, known))


def _verify_spot(path: KeyPath, at: complex, grid: Grid, taken: str) -> None:
    glyph = grid.glyph_at(at)
    spot = f"[{at.real:g}, {at.imag:g}]"
    if glyph is None:
        cure = f"Keep x from 0 to {grid.size.real:g} and y from 0 to {grid.size.imag:g} metres."
        raise BadValueError(path, f"{spot} is outside the map", cure)
    if glyph in taken:
        raise BadValueError(path, f"{spot} is on a {glyph!r} cell", "Move it onto open floor.")
