"""Finds an enemy that is stuck: a pursuer that gets no nearer, or any other that stops moving."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress

import numpy as np
from scipy.sparse.csgraph import connected_components

from fps.core.geometry import Ints, Vector
from fps.core.units import ticks
from fps.sim.world import World

PATIENCE = 6.0  # seconds
_STIR = 0.25  # metres that count as moving, or as climbing
_JOSTLING = 1.3  # times two radii, within which one enemy may be in another's way


@dataclass
class _Track:
    since: int  # the tick of its last headway, or of its last excuse
    pos: Vector  # then
    cell: int  # at the last look
    owed: float = 0.0  # metres of route by which it has fallen back since


class Headway:
    def __init__(self, world: World) -> None:
        self._world = world
        self._tracks: dict[int, _Track] = {}

    def stuck(self) -> Iterator[str]:
        """Look at every enemy. Call it several times a second."""
        world, enemies, tick = self._world, self._world.enemies, self._world.state.tick
        cells = world.terrain.pursuit.cells(enemies.at).tolist()
        self._tracks = {
            enemy_id: self._tracks.get(enemy_id) or _Track(tick, enemies.pos(row), cells[row])
            for row, enemy_id in enumerate(enemies.id.tolist())
        }
        tracks, pursuing = list(self._tracks.values()), enemies.alert & ~enemies.flies
        for row, track in enumerate(tracks):
            going = self._nearer if pursuing[row] else self._stirring
            if going(row, track) or self._excused(row):
                track.since, track.pos, track.owed = tick, enemies.pos(row), 0.0
            track.cell = cells[row]
        if any(tick - track.since > ticks(1) for track in compress(tracks, pursuing)):
            self._share(tracks, np.flatnonzero(pursuing & ~enemies.still))
        for row, track in enumerate(tracks):
            if tick - track.since > ticks(PATIENCE):
                _, kind, (x, y, z) = enemies.identity(row)
                yield f"{kind} {enemies.id[row]} is stuck, at {x:.2f} {y:.2f} {z:.2f}"

    def _nearer(self, row: int, track: _Track) -> bool:
        """By the route to where the player is now, so that their own flight counts for nothing."""
        routes, player = self._world.terrain.pursuit, self._world.player
        left = routes.toward(routes.standing_cell(player.at, player.z)).distance
        x, y, z = self._world.enemies.pos(row)
        before, now = left[track.cell], left[routes.cell(complex(x, y))]
        if math.isinf(before) or math.isinf(now):  # it has no route
            return True
        track.owed += now - before
        return track.owed < -_STIR or z > track.pos[2] + _STIR

    def _stirring(self, row: int, track: _Track) -> bool:
        """A guard stands until it is roused, and the player may pin a roamer to a wall."""
        world, enemies = self._world, self._world.enemies
        guarding = not (enemies.flies[row] or enemies.wish[row])
        gap = abs(enemies.at[row] - world.player.at) - world.tuning.player.body.radius
        pinned = not enemies.flies[row] and gap < enemies.radius[row] + _STIR
        return bool(guarding or pinned or math.dist(enemies.pos(row), track.pos) > _STIR)

    def _excused(self, row: int) -> bool:
        """It is in its own attack: a blow, or a boss's entrance, power or stun."""
        enemies, state = self._world.enemies, self._world.state
        duel, blow = state.duel(int(enemies.id[row])), int(enemies.strike_until[row])
        striking = blow and state.tick <= blow + ticks(enemies.spec(row).attack_interval)
        return bool(enemies.still[row] or striking or (duel and duel.mode != "fighting"))

    def _share(self, tracks: list[_Track], rows: Ints) -> None:
        """A crowd excuses its members, but only while one of them gets somewhere or strikes."""
        at, radius = self._world.enemies.at[rows], self._world.enemies.radius[rows]
        touching = np.abs(at - at[:, None]) < (radius + radius[:, None]) * _JOSTLING
        count, crowds = connected_components(touching, directed=False)
        for crowd in range(count):
            members = [tracks[row] for row in rows[crowds == crowd]]
            latest = max(member.since for member in members)
            for member in members:
                member.since = latest
