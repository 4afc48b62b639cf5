"""The living enemies, as one numpy column for each field."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from itertools import starmap
from typing import Annotated, Any, NamedTuple

import numpy as np
from msgspec import Meta
from msgspec.structs import astuple

from fps.content.schema.tuning import Enemy
from fps.content.schema.values import Real, Whole
from fps.core import exact
from fps.core.geometry import Flags, Floats, Ints, Points, Vector, highest, lowest, rows_of
from fps.sim.state.base import Part
from fps.sim.state.hitboxes import Shapes

_Component = Annotated[float, Meta(ge=-100, le=100)]


class EnemyRow(Part):
    """One enemy, as it is added and as it is saved. Moments are tick numbers; 0 is never."""

    id: Whole
    kind: str
    at: tuple[Real, Real]
    z: Real
    health: Whole
    speed_share: Annotated[float, Meta(ge=0, le=1)]  # where its speed lies in its kind's range
    facing: tuple[_Component, _Component]
    velocity: tuple[_Component, _Component] = (0.0, 0.0)
    wish: tuple[_Component, _Component] = (0.0, 0.0)  # the velocity that it steers toward
    climb_to: Real = 0.0  # the height of the floor that it is making for
    alert: bool = False
    still: bool = False
    spawner: Whole = 0  # counted from 1 in map order; 0 if it came from none
    born_at: Whole = 0
    hurt_at: Whole = 0
    ready_at: Whole = 0  # the earliest start of its next wind-up
    strike_from: Whole = 0  # when its latest wind-up ends
    strike_until: Whole = 0  # the last moment at which that strike can land
    driven: bool = False  # by its flight or its power, and so not by pursuit
    rise: _Component = 0.0  # a flyer's upward speed


_DTYPES = {"Ints": np.int64, "Floats": np.float64, "Flags": np.bool_, "Points": np.complex128}


class Around(NamedTuple):
    """Where the enemies are from a point on the plan. Callers share it, so none may change it."""

    offset: Points
    distance: Floats
    nearest: float  # infinity if there is no enemy


class Enemies:
    """Rows stay in order of id, and an id is never used twice, so an id is a safe handle.

    The columns are `EnemyRow`'s fields, in the same order.
    """

    id: "Ints"
    kind: "Ints"  # an index into `kinds`
    at: "Points"
    z: "Floats"
    health: "Ints"
    speed_share: "Floats"
    facing: "Points"
    velocity: "Points"
    wish: "Points"
    climb_to: "Floats"
    alert: "Flags"
    still: "Flags"
    spawner: "Ints"
    born_at: "Ints"
    hurt_at: "Ints"
    ready_at: "Ints"
    strike_from: "Ints"
    strike_until: "Ints"
    driven: "Flags"
    rise: "Floats"

    def __init__(self, kinds: Mapping[str, Enemy]) -> None:
        self.kinds = list(kinds)
        self.specs = list(kinds.values())
        self.shapes = [Shapes.of(spec) for spec in self.specs]
        self._figures = np.array(list(map(_figures, self.specs, self.shapes)), np.float64).T
        self._natures = np.array([_natures(spec) for spec in self.specs], np.bool_).T
        self._around: tuple[complex, bytes, Around] | None = None
        for name, column in Enemies.__annotations__.items():
            setattr(self, name, np.zeros(0, _DTYPES[column]))
        self._spread_traits()

    def __len__(self) -> int:
        return len(self.id)

    def add(self, rows: Sequence[EnemyRow]) -> None:
        """Append enemies. This copies every column, so add a group at once."""
        if not rows:
            return
        fields = zip(*map(astuple, rows), strict=True)
        for (name, column), values in zip(Enemies.__annotations__.items(), fields, strict=True):
            if name == "kind":
                values = tuple(map(self.kinds.index, values))
            elif column == "Points":
                values = tuple(starmap(complex, values))
            fresh: np.ndarray = np.array(values, _DTYPES[column])
            setattr(self, name, np.concatenate([getattr(self, name), fresh]))
        self._spread_traits()

    def keep(self, wanted: Flags) -> None:
        rows = wanted.nonzero()[0]
        for name in Enemies.__annotations__:
            setattr(self, name, getattr(self, name).take(rows))
        self._spread_traits()

    def rows(self) -> list[EnemyRow]:
        fields: list[Iterable[Any]] = []
        for name, column in Enemies.__annotations__.items():
            values = getattr(self, name)
            if name == "kind":
                fields.append([self.kinds[kind] for kind in values.tolist()])
            elif column == "Points":
                fields.append(zip(values.real.tolist(), values.imag.tolist(), strict=True))
            else:
                fields.append(values.tolist())
        return list(map(EnemyRow, *fields))

    def around(self, point: complex) -> Around:
        """Many rules ask this of the player's place, so it is kept until somebody moves."""
        places, known = self.at.tobytes(), self._around
        if known is None or known[0] != point or known[1] != places:
            offset = self.at - point
            distance = exact.lengths(offset)
            known = self._around = point, places, Around(offset, distance, lowest(distance))
        return known[2]

    def find(self, enemy_id: int | None) -> int | None:
        """Return the row of a living enemy."""
        if enemy_id is None:
            return None
        row = bisect_left(self._ids, enemy_id)
        return row if row < len(self._ids) and self._ids[row] == enemy_id else None

    def spec(self, row: int) -> Enemy:
        return self.specs[self.kind.item(row)]

    def pos(self, row: int) -> Vector:
        at = self.at.item(row)
        return at.real, at.imag, self.z.item(row)

    def middle(self, row: int) -> Vector:
        at = self.at.item(row)
        return at.real, at.imag, self.z.item(row) + self.height.item(row) / 2

    def identity(self, row: int) -> tuple[int, str, Vector]:
        """Return the id, kind and position with which events name an enemy."""
        return self.id.item(row), self.kinds[self.kind.item(row)], self.pos(row)

    def _spread_traits(self) -> None:
        """Give each row its kind's figures. They are not saved: a load takes today's."""
        figures = self._figures.take(self.kind, axis=1)
        self.radius: Floats = figures[0]
        self.height: Floats = figures[1]
        self.reach: Floats = figures[2]
        self.leap_distance: Floats = figures[3]
        self.weave: Floats = figures[4]
        self.windup_pace: Floats = figures[5]
        self.bound: Floats = figures[6]
        self.speed: Floats = figures[7] + figures[8] * self.speed_share
        self.strike_range: Floats = np.maximum(self.reach, self.leap_distance)
        natures = self._natures.take(self.kind, axis=1)
        self.pursues: Flags = natures[0] & ~self.still
        self.flies: Flags = natures[1]
        self.shoots: Flags = natures[2]
        self.is_boss: Flags = natures[3]
        self.flyers = rows_of(self.flies)
        self.gunners = rows_of(self.shoots & ~self.still)
        self.bosses = rows_of(self.is_boss)
        self.widest, self.longest_strike = highest(self.radius), highest(self.strike_range)
        self.farthest_bound = highest(self.bound)
        self._ids: list[int] = self.id.tolist()


def _figures(spec: Enemy, shapes: Shapes) -> tuple[float, ...]:
    sizes = spec.radius, spec.height, spec.radius + spec.reach, spec.leap_distance
    speeds = spec.speed, max(spec.speed_max - spec.speed, 0)
    return *sizes, spec.weave, spec.windup_pace, shapes.bound, *speeds


def _natures(spec: Enemy) -> tuple[bool, ...]:
    return spec.pursues, spec.flight is not None, spec.shot is not None, spec.boss is not None
