"""Draws what lies about a level or is thrown across it: pickups and grenades."""

import math

import numpy as np

from fps.content.schema.tuning import POWER_UPS, item_kinds, item_model
from fps.core.geometry import UP, Vector, along, angles
from fps.core.units import TICK
from fps.sim.entities import loot_drops
from fps.sim.state import events
from fps.sim.state.game_state import Pickup
from fps.sim.world import World
from fps.view.camera import Eye
from fps.view.render import gpu, instancing
from fps.view.render.instancing import InstanceBatch, InstancedModel
from fps.view.render.lod import simplify_model
from fps.view.render.models import load_model
from fps.view.render.sprite_atlas import Picture
from fps.view.render.sprites import NO_FADE, SpriteKind, SpriteStyle
from fps.view.terrain.props import BEACON

_RELIC_SOCKETS = ((-0.72, 0.0, 1.58), (0.72, 0.0, 1.58))
_TURQUOISE, _GOLD = (0.08, 0.62, 0.55), (0.6, 0.42, 0.12)
_AURA_COLOURS = {
    "relic": _TURQUOISE,
    "totem": _TURQUOISE,
    "speed_boost": _TURQUOISE,
    "health_boost": (0.6, 0.1, 0.1),
}
_ITEM_BEAM = SpriteStyle(
    Picture.BEAM, (0.4, 0.28, 0.08), 0.0, (0.35, 0.35), NO_FADE, SpriteKind.BEAM
)
_HALO = SpriteStyle(Picture.GLOW, (0.06, 0.5, 0.45), 0.0, (1.1, 1.1), NO_FADE)
_LANDING_RING = SpriteStyle(
    Picture.RING, (0.1, 0.8, 0.7), 0.0, (0.9, 0.9), NO_FADE, SpriteKind.DECAL
)
_FALL_TIME = 0.75
_HOVER_HEIGHTS = {"money": 0.3, "relic": 1.1, "totem": 0.8, "health_boost": 0.8, "speed_boost": 0.8}
_HOVER_HEIGHTS |= dict.fromkeys(POWER_UPS, 0.9)
_BLINK_TICKS = 90  # ticks before a power-up goes
_MAX_AURAS = 160
_LOD_CELL = 0.07  # metres within which a far thing's corners are joined


class PickupRenderer:
    def __init__(self, parent: gpu.Node, world: World, fine_range: float) -> None:
        tuning, self._batch = world.tuning, InstanceBatch(parent, "things")
        self._root, self._fine_range = self._batch.node, fine_range
        self._kinds = {kind: index for index, kind in enumerate(item_kinds(tuning))}
        for kind in self._kinds:  # a kind's near draw is at twice its index, and its far one next
            model = load_model(item_model(tuning, kind))
            self._batch.add_model(model, "PLAIN")
            self._batch.add_model(simplify_model(model, _LOD_CELL), "FLAT")
        self._kind_constants = np.array(
            [_drawing_constants(kind, kind in tuning.weapons) for kind in self._kinds]
        )
        self._auras = np.concatenate([_aura(kind) for kind in self._kinds])
        self._grenades = InstancedModel(self._root, load_model("grenade"))
        self._throws: dict[Vector, tuple[Vector, float]] = {}  # by where each thing lands

    def reset(self) -> None:
        self._throws = {}

    def set_visible(self, shown: bool) -> None:
        gpu.show(self._root, shown)

    def on_event(self, event: events.Event, world: World, time: float) -> None:
        if isinstance(event, events.Dropped):
            self._throws[event.pos] = along(world.player.pos, UP, 0.5), time
        elif isinstance(event, events.Drop) and not any(
            thing.landing and thing.pos == event.pos for thing in world.state.pickups
        ):
            self._throws[event.pos] = along(event.pos, UP, 0.6), time

    def draw(
        self, world: World, eye: Eye, time: float, share: float, since_win: float | None
    ) -> list[gpu.Array]:
        """Return the sprites that go with the things: auras and beams."""
        self._draw_grenades(world, share)
        self._throws = {at: t for at, t in self._throws.items() if time - t[1] < _FALL_TIME}
        things = world.state.pickups
        rows, which, sprites = self._pose_pickups(things, eye, time)
        if dropped := [thing for thing in things if thing.lands_at]:
            sprites += _drop_markers(world, dropped, time)
        sprites += [
            BEACON.rows(thing.pos, (0, 0, 90)) for thing in things if thing.kind == "relic"
        ][:_MAX_AURAS]
        if since_win is not None and world.terrain.monument:
            placed = instancing.default_rows(len(_RELIC_SOCKETS))
            placed[:, instancing.POSITION] = np.add(_RELIC_SOCKETS, world.terrain.monument)
            rows = np.concatenate([rows, placed])
            which = np.append(which, [2 * self._kinds["relic"]] * len(placed))
        self._batch.set_rows(rows, which)
        return sprites

    def _pose_pickups(
        self, things: list[Pickup], eye: Eye, time: float
    ) -> tuple[gpu.Array, gpu.Array, list[gpu.Array]]:
        """Return the rows, draws and sprites of those that may be seen."""
        table = np.array(
            [(*self._thrown_position(it.pos, time), self._kinds[it.kind]) for it in things]
        )
        table = table.reshape(-1, 4)
        at, kinds = table[:, 0] + 1j * table[:, 1], table[:, 3].astype(np.intp)
        seen = eye.may_see(at, 1.0, table[:, 2] + self._kind_constants[kinds, 0])
        spots, kinds, away = table[seen, :3], kinds[seen], eye.at - at[seen]
        _, hover, weapon, emblem = self._kind_constants[kinds].T
        rows, phase = instancing.default_rows(len(kinds)), spots[:, 0] + 2 * spots[:, 1]
        rows[:, instancing.POSITION] = spots
        rows[:, instancing.Z] += hover + 0.06 * np.sin(2 * time + phase)
        facing = np.arctan2(-away.real, away.imag) + 0.5 * math.sin(time * 3)
        rows[:, instancing.YAW] = np.where(emblem, facing, (1.4 * time + phase) % math.tau)
        rows[:, instancing.SCALE], rows[:, instancing.TILT] = 1.2 + 0.3 * weapon, 0.3 * weapon
        auras = self._auras[kinds[:_MAX_AURAS]]
        auras[:, :3] += spots[:_MAX_AURAS]
        beams = [_ITEM_BEAM.rows(spots[weapon > 0][:_MAX_AURAS], (0, 0, 5))] if weapon.any() else []
        return rows, 2 * kinds + (np.abs(away) > self._fine_range), [auras, *beams]

    def _thrown_position(self, pos: Vector, time: float) -> Vector:
        """Return where a thing is on its arc to the floor, with one small bounce."""
        if pos not in self._throws:
            return pos
        start, when = self._throws[pos]
        done = (time - when) / _FALL_TIME
        flown, bounce = min(done / 0.7, 1), max(done - 0.7, 0) / 0.3
        x, y, z = (a + (b - a) * flown for a, b in zip(start, pos, strict=True))
        return x, y, z + 2 * flown * (1 - flown) + 0.5 * bounce * (1 - bounce)

    def _draw_grenades(self, world: World, share: float) -> None:
        flying = world.state.projectiles if world.playing else []
        rows = instancing.default_rows(len(flying))
        for row, shot in zip(rows, flying, strict=True):
            row[instancing.POSITION] = along(shot.pos, shot.velocity, (share - 1) * TICK)
            row[[instancing.YAW, instancing.TILT]] = np.radians(angles((0, 0, 0), shot.velocity))
            row[instancing.SCALE] = 1.6 * (math.dist(shot.pos, world.eye) > 1.2)
        self._grenades.set_rows(rows)


def _drop_markers(world: World, dropped: list[Pickup], time: float) -> list[gpu.Array]:
    """What a flyer dropped has a halo, and a ring where it lands. They blink before it goes."""
    blink = time % 0.3 < 0.15
    shown = [it for it in dropped if it.landing or math.isfinite(loot_drops.ticks_left(world, it))]
    shown = [it for it in shown if blink or loot_drops.ticks_left(world, it) > _BLINK_TICKS]
    places = np.array([(it.pos, it.landing or it.pos) for it in shown]).reshape(-1, 2, 3)
    halos, rings = np.add(places[:, 0], (0, 0, 0.8)), np.add(places[:, 1], (0, 0, 0.06))
    return [_HALO.rows(halos), _LANDING_RING.rows(rings, UP)]


def _drawing_constants(kind: str, weapon: bool) -> tuple[float, float, bool, bool]:
    """Return its height with any beam, how high it floats, and if it is a weapon or an emblem."""
    return (
        5 if weapon else 2,
        _HOVER_HEIGHTS.get(kind, 0.7 if weapon else 0.4),
        weapon,
        kind in POWER_UPS,
    )


def _aura(kind: str) -> gpu.Array:
    """Return the sprite under a thing at the origin. A power-up's has no size."""
    picture, size = (Picture.GLOW, 0.45) if kind == "money" else (Picture.RING, 0.7)
    aura = SpriteStyle(
        picture, _AURA_COLOURS.get(kind, _GOLD), 0.0, (size, size), NO_FADE, SpriteKind.DECAL
    )
    return aura.rows((0, 0, 0.05), UP, scale=float(kind not in POWER_UPS))
