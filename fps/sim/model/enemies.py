"""The living enemies, as one numpy column for each field."""

from collections.abc import Mapping, Sequence
from typing import Annotated

import numpy as np
from msgspec import Meta

from fps.content.tuning import Enemy
from fps.content.values import Real, Whole
from fps.core.geometry import Flags, Floats, Ints, Points, Vector, lifted
from fps.sim.model.part import Part

_Component = Annotated[float, Meta(ge=-100, le=100)]


class EnemyRow(Part, kw_only=True):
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


class Enemies:
    """Rows stay in order of id, and an id is never used twice, so an id is a safe handle."""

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
        for name, column in Enemies.__annotations__.items():
            setattr(self, name, np.zeros(0, _DTYPES[column]))
        self._spread_traits()

    def __len__(self) -> int:
        return len(self.id)

    def add(self, rows: Sequence[EnemyRow]) -> None:
        """Append enemies. This copies every column, so add a group at once."""
        for name, column in Enemies.__annotations__.items():
            values = [getattr(row, name) for row in rows]
            if name == "kind":
                values = [self.kinds.index(kind) for kind in values]
            elif column == "Points":
                values = [complex(*pair) for pair in values]
            fresh: np.ndarray = np.array(values, _DTYPES[column])
            setattr(self, name, np.concatenate([getattr(self, name), fresh]))
        self._spread_traits()

    def keep(self, wanted: Flags) -> None:
        for name in Enemies.__annotations__:
            setattr(self, name, getattr(self, name)[wanted])
        self._spread_traits()

    def rows(self) -> list[EnemyRow]:
        columns = {name: getattr(self, name).tolist() for name in Enemies.__annotations__}
        columns["kind"] = [self.kinds[kind] for kind in columns["kind"]]
        for name, column in Enemies.__annotations__.items():
            if column == "Points":
                columns[name] = [(point.real, point.imag) for point in columns[name]]
        rows = zip(*columns.values(), strict=True)
        return [EnemyRow(**dict(zip(columns, row, strict=True))) for row in rows]

    def find(self, enemy_id: int | None) -> int | None:
        """Return the row of a living enemy."""
        if enemy_id is None:
            return None
        row = int(self.id.searchsorted(enemy_id))
        return row if row < len(self) and self.id[row] == enemy_id else None

    def spec(self, row: int) -> Enemy:
        return self.specs[int(self.kind[row])]

    def pos(self, row: int) -> Vector:
        return lifted(self.at[row], self.z[row])

    def middle(self, row: int) -> Vector:
        return lifted(self.at[row], self.z[row] + self.height[row] / 2)

    def identity(self, row: int) -> tuple[int, str, Vector]:
        """Return the id, kind and position with which events name an enemy."""
        return int(self.id[row]), self.kinds[int(self.kind[row])], self.pos(row)

    def _spread_traits(self) -> None:
        """Give each row its kind's figures. They are not saved: a load takes today's."""

        def trait(name: str) -> Floats:
            return np.array([getattr(spec, name) for spec in self.specs], np.float64)[self.kind]

        self.radius = trait("radius")
        self.height = trait("height")
        self.reach = self.radius + trait("reach")
        self.leap_distance = trait("leap_distance")
        self.weave = trait("weave")
        self.windup_pace = trait("windup_pace")
        self.pursues = (trait("pursues") > 0) & ~self.still
        self.flies, self.shoots, self.is_boss = (
            np.array([getattr(spec, table) is not None for spec in self.specs], np.bool_)[self.kind]
            for table in ("flight", "shot", "boss")
        )
        self.flyers: list[int] = np.flatnonzero(self.flies).tolist()  # rows
        self.gunners: list[int] = np.flatnonzero(self.shoots & ~self.still).tolist()
        self.bosses: list[int] = np.flatnonzero(self.is_boss).tolist()
        least = trait("speed")
        self.speed = least + np.maximum(trait("speed_max") - least, 0) * self.speed_share
        self.bound = np.array([_bound(spec) for spec in self.specs], np.float64)[self.kind]


def _bound(spec: Enemy) -> float:
    """Return a radius on the plan that holds all of a kind's hit shapes."""
    shapes = [*spec.body, spec.weak_point]
    return max(abs(complex(*shape.at[:2])) + max(shape.radii[:2]) for shape in shapes)
