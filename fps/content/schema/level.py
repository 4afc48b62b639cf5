"""The type of a level file, and its map as arrays."""

import string
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal, TypeVar

import numpy as np
from msgspec import Meta, field
from numpy.typing import NDArray

from fps.content.errors import KeyPath
from fps.content.schema import machinery
from fps.content.schema.architecture import Faces, Sky, Slab, Storey
from fps.content.schema.encounters import BossEncounter, Horde, HordeTheme, Squadron, StartingKit
from fps.content.schema.machinery import Wired
from fps.content.schema.map_rows import parse_map, parse_overlay
from fps.content.schema.tuning import DifficultyName, Tuning
from fps.content.schema.values import ActId, Count, Id, Period, Positive, Section, Spot, Yaw
from fps.core.geometry import Bools, Floats, heading
from fps.core.units import CELL, HEIGHT_STEP, MAX_PICKUPS

SPAWNER_GLYPHS = "123456789"
COLUMN_GLYPH, RAIL_GLYPH = "o", "+"
SOLID_GLYPHS = "#=M" + COLUMN_GLYPH + RAIL_GLYPH + SPAWNER_GLYPHS
GAP_GLYPH = "-"  # where a storey has no floor
_FLOOR_GLYPHS = ".~@r" + SOLID_GLYPHS
_STOREY_GLYPHS = _FLOOR_GLYPHS.replace("=", GAP_GLYPH)
_HEIGHT_GLYPHS = string.digits + string.ascii_lowercase
_FLOOR_HELP = (
    "Use . floor, # wall, ~ volcanic, {}, o column, + railing, @ start, M monument, r relic "
    "or 1-9 spawner."
)
_HEIGHT_HELP = "Use 0-9, then a-z, in steps of 0.5 m."

T = TypeVar("T")
Tables = Annotated[list[T], Meta(max_length=1000)]


class Spawner(Wired, frozen=True, kw_only=True):
    enemy: Id
    first_round: Period | None = None
    interval: Period | None = None
    count: tuple[Count, Count] | None = None
    waits: bool = False


class Placement(Wired, frozen=True, kw_only=True):
    kind: Id
    at: Spot
    guard: bool = False
    amount: Positive | None = None
    still: bool = False
    secret: bool = False
    facing: Yaw | None = None
    waits: bool = False
    difficulties: tuple[DifficultyName, ...] = ()

    def is_on(self, difficulty: DifficultyName) -> bool:
        return not self.difficulties or difficulty in self.difficulties


class PropPlacement(Section, frozen=True):
    kind: Id
    at: Spot
    turns: Annotated[int, Meta(ge=0, le=3)] = 0


class Level(Section, frozen=True):
    goal: Literal["monument", "clear", "survive", "none"]
    floor: str
    height: str = ""
    name: str = ""
    act: ActId = 1
    time_limit: Annotated[float, Meta(ge=0.1, le=86400)] | None = None
    par: Annotated[float, Meta(ge=1, le=86400)] | None = None
    spawners: dict[str, Spawner] = field(default_factory=dict)
    place: Annotated[list[Placement], Meta(max_length=MAX_PICKUPS)] = field(default_factory=list)
    props: Tables[PropPlacement] = field(default_factory=list)
    squadron: Squadron | None = None
    boss: BossEncounter | None = None
    horde: Horde | None = None
    meteors: Period | None = None
    meteor_calm: Period | None = None
    allies: Annotated[list[Id], Meta(max_length=9)] = field(default_factory=list)
    kit: StartingKit | None = None
    reward: Count = 0
    hints: bool = False
    practice: bool = False
    all_weapons: bool = False
    fixed_levels: bool = False
    facing: Yaw = 0.0
    relics: Annotated[int, Meta(ge=1, le=9)] | None = None
    sky: Sky | None = None
    material: Faces | Id | None = None
    materials: str = ""
    legend: dict[str, Faces | Id] = field(default_factory=dict)
    storey: Annotated[list[Storey], Meta(max_length=100)] = field(default_factory=list)
    slab: Tables[Slab] = field(default_factory=list)
    door: Tables[machinery.Door] = field(default_factory=list)
    lift: Tables[machinery.Lift] = field(default_factory=list)
    collapse: Tables[machinery.Collapse] = field(default_factory=list)
    pool: Tables[machinery.Pool] = field(default_factory=list)
    key: Tables[machinery.DoorKey] = field(default_factory=list)
    switch: Tables[machinery.Switch] = field(default_factory=list)
    trigger: Tables[machinery.Trigger] = field(default_factory=list)
    pad: Tables[machinery.Pad] = field(default_factory=list)
    checkpoint: Tables[machinery.Checkpoint] = field(default_factory=list)
    message: Tables[machinery.Message] = field(default_factory=list)
    objective: Tables[machinery.Objective] = field(default_factory=list)
    light: Tables[machinery.Light] = field(default_factory=list)

    @property
    def horde_themes(self) -> list[HordeTheme]:
        return self.horde.themes if self.horde else []

    def boss_lairs(self) -> Iterator[tuple[KeyPath, Spot]]:
        """Yield each place where a boss can appear, with its key."""
        for key, table in (("boss", self.boss), ("horde", self.horde)):
            for index, lair in enumerate(table.lairs if table else ()):
                yield (key, "lairs", index), lair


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
    def shape(self) -> tuple[int, ...]:
        return self.glyphs.shape

    @property
    def size(self) -> complex:
        return complex(self.glyphs.shape[1], self.glyphs.shape[0]) * CELL


def cell_centre(at: complex) -> complex:
    return complex(at.real // CELL + 0.5, at.imag // CELL + 0.5) * CELL


def prop_legs(prop: PropPlacement, tuning: Tuning) -> list[complex]:
    """Return the centre of each cell in which a prop stands."""
    right = heading(90 * prop.turns) * -1j
    centre = cell_centre(complex(*prop.at[:2]))
    return [cell_centre(centre + right * leg * CELL) for leg in tuning.props[prop.kind].legs]


def read_grid(level: Level) -> Grid:
    return read_maps((), level.floor, level.height, is_storey=False)


def read_maps(table: KeyPath, floor: str, height: str, is_storey: bool) -> Grid:
    """Read the `floor` and `height` of the ground or a storey. Raises `BadValueError`."""
    allowed = _STOREY_GLYPHS if is_storey else _FLOOR_GLYPHS
    cure = _FLOOR_HELP.format("- nothing" if is_storey else "= sea")
    floor = floor.replace("m", "M").replace("R", "r").replace("O", COLUMN_GLYPH)
    glyphs = parse_map((*table, "floor"), floor, allowed, cure)
    return Grid(glyphs, read_steps((*table, "height"), height, glyphs.shape, is_storey))


def read_steps(path: KeyPath, text: str, shape: tuple[int, ...], is_storey: bool) -> Floats:
    """Read a map of heights, in metres. An empty one is level. Raises `BadValueError`."""
    if not text.strip():
        return np.zeros(shape)
    text = text.lower().replace(".", "0")
    if is_storey:
        text = text.replace(GAP_GLYPH, "0")
    digits = parse_overlay(path, text, _HEIGHT_GLYPHS, _HEIGHT_HELP, shape)
    steps = np.array(list(_HEIGHT_GLYPHS)).searchsorted(digits)
    return steps.astype(np.float64) * HEIGHT_STEP
