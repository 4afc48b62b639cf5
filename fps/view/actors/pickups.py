"""Draws pickups, and the player's grenades in flight."""

import math

import numpy as np

from fps.content.assets.fitting.refs import item_model
from fps.content.schema.tuning import POWER_UPS, Tuning, item_kinds
from fps.content.schema.values import Area
from fps.content.schema.weapons import Weapon
from fps.core.geometry import UP, Vector, along, look_angles
from fps.core.units import TICK
from fps.sim.entities import falling_loot
from fps.sim.state import events
from fps.sim.state.game_state import Pickup
from fps.sim.world import World
from fps.view.camera import PlayerCamera
from fps.view.render import gpu, instancing
from fps.view.render.instancing import InstanceBatch, InstancedModel
from fps.view.render.lod import simplify_model
from fps.view.render.models import load_model
from fps.view.render.sprite_atlas import SpriteImage
from fps.view.render.sprites import NO_FADE, SpriteKind, SpriteStyle
from fps.view.render.tint import parse_tint
from fps.view.terrain.props import BEACON

_RELIC_SOCKETS = ((-0.72, 0.0, 1.58), (0.72, 0.0, 1.58))  # metres from the monument's foot
_TURQUOISE, _GOLD = (0.08, 0.62, 0.55), (0.6, 0.42, 0.12)
_AURA_COLOURS = {
    "relic": _TURQUOISE,
    "totem": _TURQUOISE,
    "speed_boost": _TURQUOISE,
    "health_boost": (0.6, 0.1, 0.1),
}
_ITEM_BEAM = SpriteStyle(
    SpriteImage.BEAM, (0.4, 0.28, 0.08), size=(0.35, 0.35), life=NO_FADE, kind=SpriteKind.BEAM
)
_HALO = SpriteStyle(SpriteImage.GLOW, (0.06, 0.5, 0.45), size=(1.1, 1.1), life=NO_FADE)
_LANDING_RING = SpriteStyle(
    SpriteImage.RING, (0.1, 0.8, 0.7), size=(0.9, 0.9), life=NO_FADE, kind=SpriteKind.DECAL
)
_BEAM_HEIGHT, _BEACON_HEIGHT = 5.0, 90.0  # metres, over a weapon and a relic
_FALL_TIME = 0.75  # seconds
_HOVER_HEIGHTS = {"money": 0.3, "relic": 1.1, "totem": 0.8, "health_boost": 0.8, "speed_boost": 0.8}
_HOVER_HEIGHTS |= dict.fromkeys(POWER_UPS, 0.9)
_BLINK_TICKS = 90  # before a dropped power-up vanishes
_MAX_AURAS = 160
_ON_A_MOVER = 0.01  # metres from its top
_LOD_CELL = 0.07  # metres within which a far model's vertices are merged


class PickupRenderer:
    def __init__(self, parent: gpu.Node, world: World, fine_range: float) -> None:
        tuning, self._batch = world.tuning, InstanceBatch(parent, "pickups")
        self._root, self._fine_range = self._batch.node, fine_range
        self._kinds = {kind: index for index, kind in enumerate(item_kinds(tuning))}
        for kind in self._kinds:  # its near draw id is twice its index, and the far one follows
            model = load_model(item_model(tuning, kind))
            self._batch.add_model(model, "PLAIN")
            self._batch.add_model(simplify_model(model, _LOD_CELL), "FLAT")
        self._tuning: Tuning | None = None
        self._auras = np.concatenate([_aura(kind) for kind in self._kinds])
        self._grenades = InstancedModel(self._root, load_model("grenade"))
        self._throws: dict[Vector, tuple[Vector, float]] = {}  # start and time, by landing point
        self._lags: list[tuple[Area, float, float]] = []

    def reset(self) -> None:
        self._throws = {}

    def ride(self, lags: list[tuple[Area, float, float]]) -> None:
        """Take the area and the top of each moving mover, and how far over that it is drawn."""
        self._lags = lags

    def set_visible(self, visible: bool) -> None:
        gpu.set_visible(self._root, visible)

    def on_event(self, event: events.Event, world: World, time: float) -> None:
        if isinstance(event, events.Dropped):
            self._throws[event.pos] = along(world.player.pos, UP, 0.5), time
        elif isinstance(event, events.Drop) and not any(
            pickup.landing and pickup.pos == event.pos for pickup in world.state.pickups
        ):
            self._throws[event.pos] = along(event.pos, UP, 0.6), time

    def draw(
        self, world: World, camera: PlayerCamera, time: float, alpha: float, since_win: float | None
    ) -> list[gpu.Array]:
        """Pose the pickups and grenades. Return the sprites of their auras and beams."""
        if world.tuning is not self._tuning:
            self._read_tuning(world.tuning)
        self._draw_grenades(world, alpha)
        self._throws = {
            pos: throw for pos, throw in self._throws.items() if time - throw[1] < _FALL_TIME
        }
        pickups = world.state.pickups
        rows, draw_ids, sprites = self._pose_pickups(world, camera, time)
        if dropped := [pickup for pickup in pickups if pickup.lands_at]:
            sprites += _drop_markers(world, dropped, time)
        relics = [pickup for pickup in pickups if pickup.kind == "relic"]
        sprites += [
            _beam(world, BEACON, relic.pos, _BEACON_HEIGHT) for relic in relics[:_MAX_AURAS]
        ]
        if since_win is not None and world.terrain.monument:
            placed = instancing.default_rows(len(_RELIC_SOCKETS))
            placed[:, instancing.POSITION] = np.add(_RELIC_SOCKETS, world.terrain.monument)
            rows = np.concatenate([rows, placed])
            draw_ids = np.append(draw_ids, [2 * self._kinds["relic"]] * len(placed))
        self._batch.set_rows(rows, draw_ids)
        return sprites

    def _read_tuning(self, tuning: Tuning) -> None:
        self._tuning, weapons = tuning, tuning.weapons
        self._kind_constants = np.array([_drawing_constants(k, k in weapons) for k in self._kinds])
        self._kind_rows = np.concatenate([_resting_row(weapons.get(k)) for k in self._kinds])

    def _pose_pickups(
        self, world: World, camera: PlayerCamera, time: float
    ) -> tuple[gpu.Array, gpu.Array, list[gpu.Array]]:
        """Return the instance rows, draw ids and sprites of the pickups that may be visible."""
        table = np.array(
            [
                (*self._thrown_position(pickup.pos, time), self._kinds[pickup.kind])
                for pickup in world.state.pickups
            ]
        )
        table = table.reshape(-1, 4)
        for (west, south, east, north), top, lag in self._lags:
            low, high = (west, south, top - _ON_A_MOVER), (east, north, top + _ON_A_MOVER)
            table[((table[:, :3] >= low) & (table[:, :3] <= high)).all(axis=1), 2] += lag
        xy, kinds = table[:, 0] + 1j * table[:, 1], table[:, 3].astype(np.intp)
        visible = camera.may_see(xy, 1.0, table[:, 2] + self._kind_constants[kinds, 0], table[:, 2])
        positions, kinds, to_camera = table[visible, :3], kinds[visible], camera.xy - xy[visible]
        _, hover, weapon, faces_camera = self._kind_constants[kinds].T
        rows, phase = self._kind_rows[kinds], positions[:, 0] + 2 * positions[:, 1]
        rows[:, instancing.POSITION] = positions
        rows[:, instancing.Z] += hover + 0.06 * np.sin(2 * time + phase)
        facing = np.arctan2(-to_camera.real, to_camera.imag) + 0.5 * math.sin(time * 3)
        rows[:, instancing.YAW] = np.where(faces_camera, facing, (1.4 * time + phase) % math.tau)
        auras = self._auras[kinds[:_MAX_AURAS]]
        auras[:, :3] += positions[:_MAX_AURAS]
        sprites = [auras]
        if weapon.any():
            feet = positions[weapon > 0][:_MAX_AURAS].tolist()
            sprites += [_beam(world, _ITEM_BEAM, (x, y, z), _BEAM_HEIGHT) for x, y, z in feet]
        is_far = np.abs(to_camera) > self._fine_range
        return rows, 2 * kinds + is_far, sprites

    def _thrown_position(self, pos: Vector, time: float) -> Vector:
        """Return where a thrown pickup is on its arc to the floor, which has one small bounce."""
        if pos not in self._throws:
            return pos
        start, thrown_at = self._throws[pos]
        progress = (time - thrown_at) / _FALL_TIME
        flight, bounce = min(progress / 0.7, 1), max(progress - 0.7, 0) / 0.3
        x, y, z = (a + (b - a) * flight for a, b in zip(start, pos, strict=True))
        return x, y, z + 2 * flight * (1 - flight) + 0.5 * bounce * (1 - bounce)

    def _draw_grenades(self, world: World, alpha: float) -> None:
        flying = world.state.projectiles if world.playing else []
        rows = instancing.default_rows(len(flying))
        for row, shot in zip(rows, flying, strict=True):
            row[instancing.POSITION] = along(shot.pos, shot.velocity, (alpha - 1) * TICK)
            row[[instancing.YAW, instancing.TILT]] = np.radians(
                look_angles((0, 0, 0), shot.velocity)
            )
            row[instancing.SCALE] = 1.6 * (math.dist(shot.pos, world.eye) > 1.2)
        self._grenades.set_rows(rows)


def _beam(world: World, style: SpriteStyle, foot: Vector, height: float) -> gpu.Array:
    """A beam stops at a roof, or it would rise out of the floor of the room above."""
    room = world.space.roof_over(complex(*foot[:2]), foot[2]) - foot[2]
    return style.rows(foot, (0.0, 0.0, min(height, room)))


def _drop_markers(world: World, dropped: list[Pickup], time: float) -> list[gpu.Array]:
    """A flyer's drop has a halo, and a ring where it lands. Both blink before it vanishes."""
    blink_on = time % 0.3 < 0.15
    shown = [
        pickup
        for pickup in dropped
        if pickup.landing or math.isfinite(falling_loot.ticks_left(world, pickup))
    ]
    shown = [
        pickup
        for pickup in shown
        if blink_on or falling_loot.ticks_left(world, pickup) > _BLINK_TICKS
    ]
    pairs = [(pickup.pos, pickup.landing or pickup.pos) for pickup in shown]
    positions = np.array(pairs).reshape(-1, 2, 3)
    halos, rings = np.add(positions[:, 0], (0, 0, 0.8)), np.add(positions[:, 1], (0, 0, 0.06))
    return [_HALO.rows(halos), _LANDING_RING.rows(rings, UP)]


def _drawing_constants(kind: str, is_weapon: bool) -> tuple[float, float, bool, bool]:
    """Return the values that `_pose_pickups` needs for one kind of pickup."""
    height_with_beam = _BEAM_HEIGHT if is_weapon else 2
    hover_height = _HOVER_HEIGHTS.get(kind, 0.7 if is_weapon else 0.4)
    faces_camera = kind in POWER_UPS
    return height_with_beam, hover_height, is_weapon, faces_camera


def _resting_row(weapon: Weapon | None) -> gpu.Array:
    row = instancing.default_rows(1)
    row[:, instancing.SCALE] = 1.5 * weapon.scale if weapon else 1.2
    if weapon:
        row[:, instancing.TILT], row[:, instancing.TINT] = 0.3, parse_tint(weapon.tint)
    return row


def _aura(kind: str) -> gpu.Array:
    """Return the sprite under a pickup at the origin. A power-up has none, so its size is zero."""
    image, size = (SpriteImage.GLOW, 0.45) if kind == "money" else (SpriteImage.RING, 0.7)
    aura = SpriteStyle(
        image,
        _AURA_COLOURS.get(kind, _GOLD),
        size=(size, size),
        life=NO_FADE,
        kind=SpriteKind.DECAL,
    )
    return aura.rows((0, 0, 0.05), UP, scale=float(kind not in POWER_UPS))
