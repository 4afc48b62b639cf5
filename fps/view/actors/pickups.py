"""Draws pickups. Their table is made again only when one comes, goes or changes its place."""

import math

import numpy as np

from fps.content.assets.fitting.refs import item_model
from fps.content.schema.tuning import Tuning, item_kinds
from fps.core.geometry import UP, Bools, Floats, Vector, along
from fps.core.units import TICK
from fps.sim.space.areas import area_holds
from fps.sim.state import events
from fps.sim.world import World
from fps.view.actors import pickup_looks
from fps.view.camera import PlayerCamera
from fps.view.machinery.mover_motion import MoverMove
from fps.view.render import gpu, instancing
from fps.view.render.culling.cylinders import cylinders
from fps.view.render.instancing import InstanceBatch
from fps.view.render.lod import draws_worth_making, fewest_simplified, simplify_model
from fps.view.render.models import load_model
from fps.view.render.sprites import POSITION, STEP, stepping
from fps.view.terrain.props import BEACON

_RELIC_SOCKETS = ((-0.72, 0.0, 1.58), (0.72, 0.0, 1.58))  # metres from the monument's foot
_BEAM_HEIGHT, _BEACON_HEIGHT = 5.0, 90.0  # metres, over a weapon and a relic
_FALL_TIME = 0.75  # seconds
_MAX_AURAS = 160
_ON_A_MOVER = 0.01  # metres from its top
_LOD_CELL = 0.07  # metres within which a far model's vertices are merged
_MOVED, _MOVED_SPRITE = np.r_[instancing.POSITION, instancing.STEP], np.r_[POSITION, STEP]
_STILL = 0.0, 0.0, 0.0

_Listed = tuple[str, Vector, Vector]  # a pickup's kind, where it lies, and its step


class PickupRenderer:
    def __init__(self, parent: gpu.Node, world: World, fine_range: float) -> None:
        tuning, self._batch = world.tuning, InstanceBatch(parent, "pickups")
        self._root, self._fine_range = self._batch.node, fine_range
        self._kinds = {kind: index for index, kind in enumerate(item_kinds(tuning))}
        self._fewest_simplified = np.zeros(len(self._kinds), np.int64)
        for kind, index in self._kinds.items():  # its draw ids are twice its index, and the next
            model = load_model(item_model(tuning, kind))
            self._batch.add_model(model, "PLAIN")
            self._batch.add_model(simplify_model(model, _LOD_CELL), "FLAT")
            self._fewest_simplified[index] = fewest_simplified(model, fine_range)
        self._tuning: Tuning | None = None
        self._auras = np.concatenate([pickup_looks.aura_row(kind) for kind in self._kinds])
        self._throws: dict[Vector, tuple[Vector, float]] = {}  # start and time, by landing point
        self._listed: list[_Listed] | None = None  # what the table holds
        self._visible: bytes | None = None  # which of them the rows are for
        self._culled: Bools | None = None  # and the levels of detail

    def reset(self) -> None:
        self._throws, self._listed = {}, None

    def set_visible(self, visible: bool) -> None:
        gpu.set_visible(self._root, visible)

    def on_event(self, event: events.Event, world: World, time: float) -> None:
        if isinstance(event, events.Dropped):
            self._throws[event.pos] = along(world.player.pos, UP, 0.5), time
            self._listed = None
        elif isinstance(event, events.Drop) and not any(
            pickup.landing and pickup.pos == event.pos for pickup in world.state.pickups
        ):
            self._throws[event.pos] = along(event.pos, UP, 0.6), time
            self._listed = None

    def bounds(self, world: World, moves: list[MoverMove], time: float) -> Floats:
        """Follow the latest tick, in which these movers have moved."""
        if world.tuning is not self._tuning:
            self._read_tuning(world.tuning)
        pickups = world.state.pickups
        listed = [(pickup.kind, pickup.pos, _STILL) for pickup in pickups]
        if self._throws:
            self._throws = {
                pos: throw for pos, throw in self._throws.items() if time - throw[1] < _FALL_TIME
            }
        for move in moves:
            if move.site.kind in ("door", "lift"):
                _mark_riders(listed, move)
            elif move.site.kind == "collapse":  # a beam may have lost its roof
                self._listed = None
        if listed != self._listed:
            self._make_table(world, listed)
        return self._bounds

    def draw(
        self, world: World, camera: PlayerCamera, visible: Bools, time: float, has_won: bool
    ) -> list[gpu.Array]:
        """Pose those of the `bounds` that are visible. Return their auras and beams."""
        if visible is not self._culled:
            if visible.tobytes() != self._visible:
                self._choose(world, visible)
            is_far = np.abs(camera.xy - self._xy) > self._fine_range
            self._culled = visible
            self._draw_ids = draws_worth_making(self._near_draws, is_far, self._fewest)
        rows, sprites = self._rows.copy(), [self._sprites]
        if len(rows):
            self._animate(rows, camera, time)
        if self._thrown:
            sprites = [self._fly(rows, time)]
        draw_ids = self._draw_ids
        if dropped := [pickup for pickup in world.state.pickups if pickup.lands_at]:
            sprites += pickup_looks.drop_markers(world, dropped, time)
        if has_won and world.terrain.monument:
            placed = instancing.default_rows(len(_RELIC_SOCKETS))
            placed[:, instancing.POSITION] = np.add(_RELIC_SOCKETS, world.terrain.monument)
            rows = np.concatenate([rows, placed])
            draw_ids = np.append(draw_ids, [2 * self._kinds["relic"]] * len(placed))
        self._batch.set_rows(rows, draw_ids)
        return sprites

    def _animate(self, rows: gpu.Array, camera: PlayerCamera, time: float) -> None:
        rows[:, instancing.Z] += 0.06 * np.sin(2 * time + self._phases)
        rows[:, instancing.YAW] = self._phases + pickup_looks.SPIN * time % math.tau
        if len(self._facing):
            toward, sway = camera.xy - self._xy[self._facing], 0.5 * math.sin(time * 3)
            rows[self._facing, instancing.YAW] = np.arctan2(-toward.real, toward.imag) + sway

    def _read_tuning(self, tuning: Tuning) -> None:
        self._tuning, weapons = tuning, tuning.weapons
        self._heights = np.array([_BEAM_HEIGHT if kind in weapons else 2 for kind in self._kinds])
        self._kind_rows = np.concatenate(
            [pickup_looks.resting_row(k, weapons.get(k)) for k in self._kinds]
        )
        self._listed = None

    def _make_table(self, world: World, listed: list[_Listed]) -> None:
        self._listed, self._visible = listed, None
        table = np.array([(*pos, *step, self._kinds[kind]) for kind, pos, step in listed])
        self._table = table = table.reshape(-1, 7)
        x, y, z = table[:, :3].T
        reach = 1.0 + max(
            (math.dist(pos, start) for pos, (start, _) in self._throws.items()), default=0
        )
        self._bounds = cylinders(x + 1j * y, reach, z + self._heights[table[:, 6].astype(int)], z)
        relics = [pos for kind, pos, _ in listed if kind == "relic"][:_MAX_AURAS]
        self._beacons = [
            pickup_looks.beam_row(world, BEACON, pos, _BEACON_HEIGHT) for pos in relics
        ]

    def _choose(self, world: World, visible: Bools) -> None:
        """Make the rows and sprites of the visible pickups, as they would be at rest."""
        self._visible, table = visible.tobytes(), self._table[visible]
        positions, steps, kinds = table[:, :3], table[:, 3:6], table[:, 6].astype(np.intp)
        self._rows = rows = self._kind_rows[kinds]
        rows[:, instancing.POSITION] += positions
        rows[:, instancing.STEP] = steps
        self._xy, self._near_draws = table[:, 0] + 1j * table[:, 1], 2 * kinds
        self._fewest = self._fewest_simplified[kinds]
        self._phases = table[:, 0] + 2 * table[:, 1]
        self._facing = (rows[:, instancing.YAW_STEP] == 0).nonzero()[0]
        auras = stepping(self._auras[kinds[:_MAX_AURAS]], steps[:_MAX_AURAS])
        auras[:, POSITION] += positions[:_MAX_AURAS]
        beamed = (self._heights[kinds] == _BEAM_HEIGHT).nonzero()[0][:_MAX_AURAS].tolist()
        feet: list[Vector] = list(map(tuple, positions.tolist()))
        beams = [
            pickup_looks.beam_row(world, pickup_looks.ITEM_BEAM, feet[row], _BEAM_HEIGHT)
            for row in beamed
        ]
        self._sprites = np.concatenate([auras, *beams, *self._beacons])
        self._owners = [*range(len(auras)), *beamed]
        self._thrown = {row: pos for row, pos in enumerate(feet) if pos in self._throws}

    def _fly(self, rows: gpu.Array, time: float) -> gpu.Array:
        """Move the thrown pickups' rows along their arcs. Return the sprites, which follow."""
        self._thrown = {row: pos for row, pos in self._thrown.items() if pos in self._throws}
        moves = np.zeros((len(rows), 6), np.float32)  # an offset, and a step
        for row, pos in self._thrown.items():
            start, thrown_at = self._throws[pos]
            now, before = (_on_arc(start, pos, time - thrown_at - back) for back in (0, TICK))
            moves[row] = *along(now, pos, -1), *along(now, before, -1)
        rows[:, _MOVED] += moves
        sprites = self._sprites.copy()
        sprites[: len(self._owners), _MOVED_SPRITE] += moves[self._owners]
        return sprites


def _on_arc(start: Vector, end: Vector, seconds: float) -> Vector:
    """Return where a thrown pickup is on its way to the floor, which has one small bounce."""
    progress = max(seconds, 0) / _FALL_TIME
    flight, bounce = min(progress / 0.7, 1), max(progress - 0.7, 0) / 0.3
    x, y, z = (a + (b - a) * flight for a, b in zip(start, end, strict=True))
    return x, y, z + 2 * flight * (1 - flight) + 0.5 * bounce * (1 - bounce)


def _mark_riders(listed: list[_Listed], move: MoverMove) -> None:
    """Give the pickups that lie on a mover its step."""
    low, high = move.new - _ON_A_MOVER, move.new + _ON_A_MOVER
    for index, (kind, pos, _) in enumerate(listed):
        if low < pos[2] < high and area_holds(move.site.spec.area, *pos[:2]):
            listed[index] = kind, pos, (0, 0, move.step)
