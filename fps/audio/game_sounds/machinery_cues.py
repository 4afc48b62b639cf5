"""The sounds of a level's machinery. Starts and stops follow events, and loops the state."""

import math

import numpy as np

from fps.audio.mixer import Mixer
from fps.audio.sound_request import SoundRequest, Stretch, Sustained, Timing
from fps.content.levels.mover_sites import MoverSite
from fps.content.schema.values import Area
from fps.core.geometry import Vector, along, clamp, direction_to
from fps.core.units import CELL, TICK, ticks
from fps.sim.entities.machinery import movers, signals
from fps.sim.state import events
from fps.sim.world import World

_STARTS = {"door": "door_start", "lift": "lift_start", "collapse": "collapse"}
_STOPS = {"door": "door_stop", "lift": "lift_stop", "water": "pool_stop", "lava": "pool_stop"}
_LOOPS = {"door": "door_loop", "lift": "lift_loop", "lava": "lava_flow_loop"}
_STILL_LOOPS = {"water": "water_loop", "lava": "lava_loop"}
_MAX_LOOPS = 3
_SURVEY_TICKS = 6  # between two searches for the nearest still pool and pad
_STANDOFF = 0.3  # metres out from a mover, so that it does not muffle its own sound
_COVERED_DETOUR = 10.0  # metres
_USUAL_DOOR = 8.0  # square metres of face; a larger door is lower in pitch
_PITCH_RANGE = 0.7, 1.15
_LAVA_PITCH, _DESCENT_PITCH = 0.7, 0.88
_AMBUSH_REST = ticks(6.0)  # enemies that appear within this of the last are the same ambush
_WARNING_STRETCH = Stretch(slowest=0.6, fastest=2.0, repeats=True)


class MachineryCues:
    def __init__(self, mixer: Mixer, world: World) -> None:
        self._mixer, self._world = mixer, world
        self._emerged_at: int | None = None
        self._collapses = [
            at for at, site in enumerate(world.terrain.movers) if site.kind == "collapse"
        ]
        self._still: Sustained = {}
        self._surveyed_at = -_SURVEY_TICKS

    def on_started(self, event: events.MoverStarted) -> None:
        self._mixer.start(self._at_mover(_STARTS.get(event.kind, "pool_start"), event.index))

    def on_stopped(self, event: events.MoverStopped | events.MoverBlocked) -> None:
        if event.kind in _STOPS:
            self._mixer.start(self._at_mover(_STOPS[event.kind], event.index))

    def on_switch(self, event: events.SwitchUsed) -> None:
        is_target = self._world.level.switch[event.index].shootable
        self._mixer.play("switch_target" if is_target else "switch_lever", event.pos)

    def on_launched(self, event: events.Launched) -> None:
        self._mixer.play("pad_launch", None if event.id is None else event.pos)

    def on_emerged(self, event: events.Emerged) -> None:
        self._mixer.play("emerge", event.pos)
        if self._emerged_at is None or event.tick - self._emerged_at > _AMBUSH_REST:
            self._mixer.play("ambush")
        self._emerged_at = event.tick

    def on_name_fired(self, event: events.NameFired) -> None:
        """Of the lamps that a name has just lit, the nearest is heard."""
        world = self._world
        lit = [
            world.position_of(entity)
            for entity in world.terrain.wiring.by_name.get(event.name, ())
            if entity.table == "light" and signals.is_on(world, entity) and not event.reset
        ]
        if lit:
            self._mixer.play("lamp_lit", min(lit, key=self._distance))

    def sustained(self) -> Sustained:
        world, tick = self._world, self._world.state.tick
        if not world.terrain.wiring.is_used:
            return {}
        if tick - self._surveyed_at >= _SURVEY_TICKS:
            self._surveyed_at, self._still = tick, self._still_loops()
        states = world.state.machinery.movers
        running = {at: self._loop(at) for at, mover in enumerate(states) if mover.is_moving}
        running |= {at: self._warning(at) for at in self._collapses if states[at].moves_at > tick}
        heard = [(at, request) for at, request in running.items() if request]
        heard.sort(key=lambda pair: self._distance(pair[1].pos))
        return self._still | {("mover", at): request for at, request in heard[:_MAX_LOOPS]}

    def _loop(self, index: int) -> SoundRequest | None:
        world = self._world
        kind = world.terrain.movers[index].kind
        is_rising = movers.goal_of(world, index) > world.state.machinery.movers[index].top
        if kind == "water":
            return self._at_mover("water_rise_loop" if is_rising else "water_drain_loop", index)
        if kind not in _LOOPS:
            return None
        loop = self._at_mover(_LOOPS[kind], index)._replace(is_warning=kind == "lava" and is_rising)
        return loop if is_rising else loop._replace(pitch=loop.pitch * _DESCENT_PITCH)

    def _warning(self, index: int) -> SoundRequest:
        state = self._world.state
        falls_at = state.machinery.movers[index].moves_at
        fired_at = state.machinery.fired.get(
            self._world.terrain.movers[index].entity.id, state.tick
        )
        timing = Timing(
            (falls_at - fired_at) * TICK, (state.tick - fired_at) * TICK, _WARNING_STRETCH
        )
        return self._at_mover("collapse_warning", index)._replace(is_warning=True, timing=timing)

    def _still_loops(self) -> Sustained:
        """Return the nearest pool of each liquid that is not empty, and the nearest live pad."""
        world, states = self._world, self._world.state.machinery.movers
        loops = [
            self._at_mover(_STILL_LOOPS[site.kind], index)._replace(pitch=1.0)
            for index, site in enumerate(world.terrain.movers)
            if site.kind in _STILL_LOOPS and states[index].top > site.base
        ]
        loops += [
            SoundRequest("pad_loop", world.position_of(pad))
            for pad in world.terrain.wiring.of("pad")
            if signals.is_on(world, pad)
        ]
        loops.sort(key=lambda loop: self._distance(loop.pos), reverse=True)
        return {("still", loop.name): loop for loop in loops}

    def _at_mover(self, name: str, index: int) -> SoundRequest:
        """A mover is heard from its nearest point, so that a long one is loud all along."""
        site, ear = self._world.terrain.movers[index], self._world.eye
        top = self._world.state.machinery.movers[index].top
        is_pool = site.kind in _STILL_LOOPS
        west, south, east, north = self._open_cell(site) if is_pool else site.spec.area
        low, high = (top, top) if is_pool else sorted((site.base, top))
        point = clamp(ear[0], west, east), clamp(ear[1], south, north), clamp(ear[2], low, high)
        return SoundRequest(
            name, along(point, direction_to(point, ear), _STANDOFF), pitch=_pitch(site)
        )

    def _open_cell(self, pool: MoverSite) -> Area:
        """Return a pool's nearest cell, but not one under a floor if one is open to the ear."""
        (rows, columns, _), (x, y, z) = pool.spans, self._world.eye
        distances = np.hypot((columns + 0.5) * CELL - x, (rows + 0.5) * CELL - y)
        is_covered = self._world.terrain.layout.ceiling[pool.spans] < z
        nearest = (distances + is_covered * _COVERED_DETOUR).argmin()
        west, south = columns.item(nearest) * CELL, rows.item(nearest) * CELL
        return west, south, west + CELL, south + CELL

    def _distance(self, pos: Vector | None) -> float:
        return math.dist(pos, self._world.eye) if pos else 0.0


def _pitch(site: MoverSite) -> float:
    if site.kind != "door":
        return _LAVA_PITCH if site.kind == "lava" else 1.0
    west, south, east, north = site.spec.area
    face = max(east - west, north - south) * abs(site.start - site.end)
    return clamp(math.pow(_USUAL_DOOR / max(face, 1), 0.2), *_PITCH_RANGE)
