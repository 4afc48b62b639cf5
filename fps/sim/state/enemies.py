"""The living enemies, as one numpy column for each field."""

from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from itertools import starmap
from typing import Any

import numpy as np
from msgspec.structs import astuple

from fps.content.schema.enemies import Enemy
from fps.core import exact
from fps.core.collision_layers import Layer
from fps.core.geometry import Bools, Floats, Ints, Points, Vector, array_max, true_rows, unit
from fps.sim.state.enemy_kinds import KindTable
from fps.sim.state.enemy_offsets import EnemyOffsets
from fps.sim.state.enemy_row import EnemyRow
from fps.sim.state.hitboxes import Hitboxes

_MIN_FACING_LENGTH = 0.01
_ROUNDING_MARGIN = 1e-6  # metres
_DUMMY = int(Layer.DUMMY)
_DTYPES = {"Ints": np.int64, "Floats": np.float64, "Bools": np.bool_, "Points": np.complex128}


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
    wish_velocity: "Points"
    climb_to: "Floats"
    alert: "Bools"
    still: "Bools"
    spawner: "Ints"
    born_at: "Ints"
    hurt_at: "Ints"
    ready_at: "Ints"
    strike_from: "Ints"
    strike_until: "Ints"
    scripted: "Bools"
    vertical_speed: "Floats"
    knockback: "Points"
    has_line: "Bools"
    burst_left: "Ints"
    core_damage: "Ints"
    burn_until: "Ints"
    burn_damage: "Ints"
    burn_owed: "Ints"
    burn_weapon: "Ints"
    slow_until: "Ints"
    slow_factor: "Floats"
    stun_until: "Ints"
    brittle_until: "Ints"
    brittle_factor: "Floats"

    def __init__(self, kinds: Mapping[str, Enemy]) -> None:
        self.kinds = list(kinds)
        self.specs = list(kinds.values())
        self.hitboxes = [Hitboxes.of(spec) for spec in self.specs]
        self._kind_table = KindTable(self.specs, self.hitboxes)
        self._offsets: tuple[complex, bytes, EnemyOffsets] | None = None
        self.revision = 0  # it counts the times that rows were added or removed
        for name, column in Enemies.__annotations__.items():
            setattr(self, name, np.zeros(0, _DTYPES[column]))
        self._derive_columns()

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
            added: np.ndarray = np.array(values, _DTYPES[column])
            setattr(self, name, np.concatenate([getattr(self, name), added]))
        self._derive_columns()

    def keep(self, wanted: Bools) -> None:
        """Remove the other rows. Row numbers from before the call are no longer valid."""
        rows = wanted.nonzero()[0]
        for name in Enemies.__annotations__:
            setattr(self, name, getattr(self, name).take(rows))
        self._derive_columns()

    def face(self, row: int, direction: complex) -> None:
        """Turn an enemy to a direction, unless that is too short to point anywhere."""
        if exact.length(direction) > _MIN_FACING_LENGTH:
            self.facing[row] = unit(direction)

    def reverse(self, row: int) -> None:
        """Turn an enemy round, in both x and y."""
        for column in (self.velocity, self.wish_velocity, self.facing):
            column[row] = -column.item(row)

    def cancel_attack(self, row: int, tick: int) -> None:
        """End any wind-up, leap or burst. It does not come round any sooner for that."""
        self.burst_left[row] = 0
        if self.strike_from[row] >= tick or self.strike_until[row] >= tick:
            self.strike_from[row] = self.strike_until[row] = 0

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

    def offsets_from(self, point: complex) -> EnemyOffsets:
        """Return where each enemy is from a point. The result is cached until anyone moves."""
        positions = self.at.tobytes()
        cached = self._offsets
        if cached is None or cached[0] != point or cached[1] != positions:
            cached = self._offsets = point, positions, EnemyOffsets(self.at - point)
        return cached[2]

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

    def centre(self, row: int) -> Vector:
        at = self.at.item(row)
        return at.real, at.imag, self.z.item(row) + self.height.item(row) / 2

    def identity(self, row: int) -> tuple[int, str, Vector]:
        """Return the id, kind and position, as events give them."""
        return self.id.item(row), self.kinds[self.kind.item(row)], self.pos(row)

    def _derive_columns(self) -> None:
        """Give each row the figures of its kind. They are not saved, so a load uses today's."""
        self.revision += 1
        figures = self._kind_table.figures(self.kind)
        self.radius, self.height = figures.radius, figures.height
        self.bounding_radius = figures.bounding_radius
        self.padded_bounding_radius: Floats = figures.bounding_radius + _ROUNDING_MARGIN
        self.max_health = figures.max_health
        self.speed: Floats = figures.least_speed + figures.speed_range * self.speed_share
        self.weave, self.windup_pace = figures.weave, figures.windup_pace
        self.reach, self.leap_distance = figures.reach, figures.leap_distance
        self.strike_range: Floats = np.maximum(self.reach, self.leap_distance)
        self.keep_distance, self.shot_range = figures.keep_distance, figures.shot_range

        abilities = self._kind_table.abilities(self.kind)
        self.flies, self.shoots, self.is_boss = abilities.flies, abilities.shoots, abilities.is_boss
        self.pursues: Bools = abilities.pursues & ~self.still
        self.heals: Bools = abilities.heals & ~self.still
        self.can_be_healed: Bools = ~(abilities.heals | self.is_boss)
        self.layer = self._kind_table.layers(self.kind)
        self.layer[self.still] = _DUMMY
        # Lists of rows, and maximums, which let most ticks skip a rule without a numpy call.
        self.flyers = true_rows(self.flies)
        self.walkers = true_rows(~self.flies)
        self.shooters = true_rows(self.shoots & ~self.still)
        self.bosses = true_rows(self.is_boss)
        self.healers = true_rows(self.heals)
        self.has_armour = bool(np.count_nonzero(abilities.has_armour))
        self.max_keep_distance = array_max(self.keep_distance)
        # No status lasts beyond the first of these ticks, and no slow or stun beyond the second.
        # Whatever starts one raises them.
        untils = self.burn_until, self.brittle_until
        hindered_until = max(array_max(self.slow_until), array_max(self.stun_until))
        self.statuses_until = max(hindered_until, *map(array_max, untils))
        self.hindered_until = hindered_until
        self.max_radius = array_max(self.radius)
        self.max_weave = array_max(self.weave)
        self.max_strike_range = array_max(self.strike_range)
        self.max_bounding_radius = array_max(self.bounding_radius)
        self._ids: list[int] = self.id.tolist()
