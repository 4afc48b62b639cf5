"""Draws what lies about a level or is thrown across it: pickups and grenades."""

import math
from collections import defaultdict

import numpy as np

from fps.content.tuning import POWER_UPS, item_kinds, item_model
from fps.core.geometry import UP, Vector, along, angles
from fps.core.units import TICK
from fps.sim.model import events
from fps.sim.model.state import Pickup
from fps.sim.rules import falling
from fps.sim.world import World
from fps.view import gpu, instances
from fps.view.assets import load_model
from fps.view.atlas import Picture
from fps.view.camera import Eye
from fps.view.fixtures import BEAM
from fps.view.instances import Instances
from fps.view.sprites import STEADY, Form, Style

_SOCKETS = ((-0.72, 0.0, 1.58), (0.72, 0.0, 1.58))
_TURQUOISE, _GOLD = (0.08, 0.62, 0.55), (0.6, 0.42, 0.12)
_AURAS = {
    "relic": _TURQUOISE,
    "totem": _TURQUOISE,
    "speed_boost": _TURQUOISE,
    "health_boost": (0.6, 0.1, 0.1),
}
_ITEM_BEAM = Style(Picture.BEAM, (0.4, 0.28, 0.08), 0.0, (0.35, 0.35), STEADY, Form.BEAM)
_HALO = Style(Picture.GLOW, (0.06, 0.5, 0.45), 0.0, (1.1, 1.1), STEADY)
_LANDING = Style(Picture.RING, (0.1, 0.8, 0.7), 0.0, (0.9, 0.9), STEADY, Form.DECAL)
_FALL_TIME = 0.75
_NOTHING = instances.blank(0)
_HOVER = {"money": 0.3, "relic": 1.1, "totem": 0.8, "health_boost": 0.8, "speed_boost": 0.8}
_HOVER |= dict.fromkeys(POWER_UPS, 0.9)
_BLINKING = 90  # ticks before a power-up goes
_MOST_AURAS = 40  # of one kind


class Things:
    def __init__(self, parent: gpu.Node, world: World) -> None:
        self._parent = parent.attach_new_node("things")
        self._parent.set_bin("solid", 0)
        self._pickups = {
            kind: Instances(self._parent, load_model(item_model(world.tuning, kind)))
            for kind in item_kinds(world.tuning)
        }
        self._grenades = Instances(self._parent, load_model("grenade"))
        self._throws: dict[Vector, tuple[Vector, float]] = {}  # by where each thing lands

    def show(self, shown: bool) -> None:
        gpu.show(self._parent, shown)

    def hear(self, event: events.Event, world: World, time: float) -> None:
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
        sprites = []
        self._draw_grenades(world, share)
        self._throws = {at: t for at, t in self._throws.items() if time - t[1] < _FALL_TIME}
        things, lying = world.state.pickups, defaultdict(list)
        places = np.array([self._falling(thing.pos, time) for thing in things]).reshape(-1, 3)
        tops = places[:, 2] + [5 if thing.kind in world.tuning.weapons else 2 for thing in things]
        for index in np.flatnonzero(
            eye.may_see(places[:, 0] + 1j * places[:, 1], 1.0, tops)
        ).tolist():
            lying[things[index].kind].append(index)
        if dropped := [thing for thing in things if thing.lands_at]:
            sprites += _beacons(world, dropped, time)
        if relics := [thing.pos for thing in things if thing.kind == "relic"]:
            sprites.append(BEAM.rows(relics, (0, 0, 90)))
        for kind, draw in self._pickups.items():
            if kind not in lying and (kind != "relic" or since_win is None):
                draw.show(_NOTHING)
                continue
            spots = places[lying[kind]]
            rows = _floating(kind, spots, time, kind in world.tuning.weapons)
            if len(spots) and kind not in POWER_UPS:
                sprites += _auras(kind, spots[:_MOST_AURAS], kind in world.tuning.weapons)
            if kind in POWER_UPS:  # flat emblems, which sway toward the player
                facing = np.angle((eye.at - spots[:, 0] - 1j * spots[:, 1]) * -1j)
                rows[:, instances.YAW] = facing + 0.5 * math.sin(time * 3)
            if kind == "relic" and since_win is not None and world.terrain.monument:
                rows = instances.blank(len(_SOCKETS))
                rows[:, instances.PLACE] = np.add(_SOCKETS, world.terrain.monument)
            draw.show(rows)
        return sprites

    def _falling(self, pos: Vector, time: float) -> Vector:
        """Return where a thing is on its arc to the floor, with one small bounce."""
        if pos not in self._throws:
            return pos
        start, when = self._throws[pos]
        done = (time - when) / _FALL_TIME
        flown, bounce = min(done / 0.7, 1), max(done - 0.7, 0) / 0.3
        x, y, z = (a + (b - a) * flown for a, b in zip(start, pos, strict=True))
        return x, y, z + 2 * flown * (1 - flown) + 0.5 * bounce * (1 - bounce)

    def _draw_grenades(self, world: World, share: float) -> None:
        flying = world.state.projectiles
        rows = instances.blank(len(flying))
        for row, shot in zip(rows, flying, strict=True):
            row[instances.PLACE] = along(shot.pos, shot.velocity, (share - 1) * TICK)
            row[[instances.YAW, instances.TILT]] = np.radians(angles((0, 0, 0), shot.velocity))
            row[instances.SCALE] = 1.6 * (math.dist(shot.pos, world.eye) > 1.2)
        self._grenades.show(rows)


def _beacons(world: World, dropped: list[Pickup], time: float) -> list[gpu.Array]:
    """What a flyer dropped has a halo, and a ring where it lands. They blink before it goes."""
    blink = time % 0.3 < 0.15
    shown = [it for it in dropped if it.landing or math.isfinite(falling.ticks_left(world, it))]
    shown = [it for it in shown if blink or falling.ticks_left(world, it) > _BLINKING]
    places = np.array([(it.pos, it.landing or it.pos) for it in shown]).reshape(-1, 2, 3)
    halos, rings = np.add(places[:, 0], (0, 0, 0.8)), np.add(places[:, 1], (0, 0, 0.06))
    return [_HALO.rows(halos), _LANDING.rows(rings, UP)]


def _floating(kind: str, spots: gpu.Array, time: float, weapon: bool) -> gpu.Array:
    rows = instances.blank(len(spots))
    if len(spots):
        phase = spots[:, 0] + 2 * spots[:, 1]
        rows[:, instances.PLACE] = spots
        hover = _HOVER.get(kind, 0.7 if weapon else 0.4)
        rows[:, instances.Z] += hover + 0.06 * np.sin(2 * time + phase)
        rows[:, instances.YAW] = (1.4 * time + phase) % math.tau
        rows[:, instances.SCALE] = 1.5 if weapon else 1.2
        rows[:, instances.TILT] = 0.3 * weapon
    return rows


def _auras(kind: str, spots: gpu.Array, weapon: bool) -> list[gpu.Array]:
    money = kind == "money"
    picture, size = (Picture.GLOW, 0.45) if money else (Picture.RING, 0.7)
    aura = Style(picture, _AURAS.get(kind, _GOLD), 0.0, (size, size), STEADY, Form.DECAL)
    sprites = [aura.rows(spots + np.multiply(UP, 0.05), UP)]
    return [*sprites, _ITEM_BEAM.rows(spots, (0, 0, 5))] if weapon else sprites
