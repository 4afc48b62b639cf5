"""The type of a level file, and its map as arrays."""

import string
from dataclasses import dataclass
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, field
from numpy.typing import NDArray

from fps.content.errors import BadValueError
from fps.content.schema.encounters import BossEncounter, Horde, Squadron, StartingKit
from fps.content.schema.map_rows import parse_map
from fps.content.schema.tuning import Tuning
from fps.content.schema.values import Count, Id, Period, Positive, Real, Section
from fps.core.geometry import Bools, Floats, heading
from fps.core.units import CELL, HEIGHT_STEP, MAX_PICKUPS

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
    boss: BossEncounter | None = None
    horde: Horde | None = None
    meteors: Period | None = None
    allies: Annotated[list[Id], Meta(max_length=9)] = field(default_factory=list)
    kit: StartingKit | None = None
    reward: Count = 0
    hints: bool = False
    practice: bool = False
    all_weapons: bool = False
    fixed_levels: bool = False


@dataclass(frozen=True)
class Grid:
    """A level's map, indexed [north, east]: row 0 is the last row of the file."""

    glyphs: NDArray[np.str_]
    heights: Floats

    def cells(self, glyphs: str) -> Bools:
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
    floor_text = level.floor.replace("m", "M").replace("R", "r")
    floor = parse_map("floor", floor_text, _FLOOR_GLYPHS, _FLOOR_HELP)
    glyphs = np.array([list(row) for row in reversed(floor)])
    if not level.height.strip():
        return Grid(glyphs, np.zeros(glyphs.shape))
    height_text = level.height.lower().replace(".", "0")
    height = parse_map("height", height_text, _HEIGHT_GLYPHS, _HEIGHT_HELP)
    if (len(height), len(height[0])) != glyphs.shape:
        problem = (
            f"it is {len(height[0])} by {len(height)} cells, "
            f"but floor is {len(floor[0])} by {len(floor)}"
        )
        raise BadValueError(["height"], problem, "Give both maps the same shape.")
    steps = [[_HEIGHT_GLYPHS.index(glyph) for glyph in row] for row in reversed(height)]
    return Grid(glyphs, np.array(steps) * HEIGHT_STEP)
