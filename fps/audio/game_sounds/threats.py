"""The warnings of what is about to hurt: wind-ups, enemies that explode, bolts and shells.

They are read from the state, so each stops when its threat does, and is there after a load.
"""

import math
from collections import Counter

import numpy as np

from fps.audio.game_sounds import sound_sets
from fps.audio.game_sounds.nearest import nearest_enemies
from fps.audio.sound_request import SoundRequest, Stretch, Sustained, Timing
from fps.content.schema.enemies import Enemy
from fps.content.schema.sounds import Sounds
from fps.core.units import TICK, ticks
from fps.sim.state.attacks import Projectile
from fps.sim.world import World

_RING_OUT = 30  # ticks for which a wind-up's sound may outlast it
_MAX_WIND_UPS = 3  # of each kind
_MAX_SHELLS = 2
_MAX_SIMMERING = 2
_SHELL_STRETCH = Stretch(slowest=0.4, fastest=2.0, repeats=True)
_SIMMER_RANGE = 3.0  # blast radii within which an enemy that explodes is heard
_BOIL_GAIN, _BOIL_PITCH = 0.8, 0.7  # added to a simmer over the wind-up before it explodes


def shot_set(spec: Enemy, config: Sounds) -> str:
    """Return the set for an enemy's shots. A diver's own wind-up and attack are its dive's."""
    return config.cues.diver_shots if spec.flight and spec.flight.dive_speed else spec.sound


def carrying_distance(spec: Enemy) -> float:
    """Return the `near` with which any set is heard from the end of a shooter's range."""
    return spec.shot.range / 2 if spec.shot else 0.0


class ThreatCues:
    def __init__(self, world: World) -> None:
        self._world = world
        radii = [spec.death_blast.radius if spec.death_blast else 0 for spec in world.enemies.specs]
        self._simmer_ranges = _SIMMER_RANGE * np.array(radii, np.float64)

    def sustained(self, config: Sounds) -> Sustained:
        return self._shells_and_bolts() | self._wind_ups(config) | self._simmering()

    def _wind_ups(self, config: Sounds) -> Sustained:
        """Each kind has its own few, so that a pack of walkers never hides one spitter."""
        world, enemies = self._world, self._world.enemies
        tick, ear = world.state.tick, world.player.at
        recent = (enemies.strike_from > max(tick - _RING_OUT, 0)).nonzero()[0].tolist()
        wanted: Sustained = {}
        heard = Counter[tuple[int, bool]]()  # by kind, and by whether the blow is still to come
        for row in sorted(recent, key=lambda row: abs(enemies.at.item(row) - ear)):
            strikes_at = enemies.strike_from.item(row)
            group = enemies.kind.item(row), strikes_at > tick
            heard[group] += 1
            if heard[group] <= _MAX_WIND_UPS and (wind_up := self._wind_up(row, config)):
                wanted["windup", enemies.id.item(row), strikes_at] = wind_up
        return wanted

    def _wind_up(self, row: int, config: Sounds) -> SoundRequest | None:
        """A voice is drawn out to fill a long wind-up, but never hurried for a short one.

        An ordinary blow is part of the crowd's noise. A heavy one, a shot or a blast is a warning.
        """
        enemies, spec = self._world.enemies, self._world.enemies.spec(row)
        sound_set, near = spec.sound, 0.0
        # A melee wind-up also sets `strike_until`. A hit winds that back, but only by a tick.
        if spec.shot and enemies.strike_until.item(row) < enemies.strike_from.item(row) - 1:
            if enemies.burst_left.item(row) < spec.shot.burst - 1:
                return None  # it is between the shots of a burst
            sound_set, near = shot_set(spec, config), carrying_distance(spec)
        elif spec.death_blast:
            near = spec.death_blast.radius
        pitch, seconds = sound_sets.voice_pitch(spec), ticks(spec.windup) * TICK
        stretch = Stretch(slowest=pitch / 2, fastest=pitch, repeats=True)
        timing = Timing(seconds, seconds - self._seconds_to_strike(row), stretch)
        name = sound_sets.enemy_sound(spec, "windup", sound_set)
        is_warning = near > 0 or spec.knockback > 0 or spec.self_destructs
        return SoundRequest(name, enemies.pos(row), near=near, is_warning=is_warning, timing=timing)

    def _seconds_to_strike(self, row: int) -> float:
        return float(self._world.enemies.strike_from.item(row) - self._world.state.tick) * TICK

    def _simmering(self) -> Sustained:
        """Whatever explodes when it dies is heard as it comes near, whatever its set."""
        world, enemies = self._world, self._world.enemies
        ranges = self._simmer_ranges[enemies.kind]
        if not np.count_nonzero(ranges):
            return {}
        distances = np.abs(enemies.at - world.player.at)
        wanted: Sustained = {}
        for row in nearest_enemies(world, distances < ranges, _MAX_SIMMERING):
            spec, left = enemies.spec(row), self._seconds_to_strike(row)
            boil = 1 - left / spec.windup if spec.self_destructs and 0 < left < spec.windup else 0
            reach = ranges.item(row)
            closeness = min(2 * (1 - distances.item(row) / reach), 1.0)
            wanted["simmer", enemies.id.item(row)] = SoundRequest(
                "simmer_loop",
                enemies.pos(row),
                gain=closeness * (1 + _BOIL_GAIN * boil),
                pitch=sound_sets.voice_pitch(spec) * (1 + _BOIL_PITCH * boil),
                near=reach / _SIMMER_RANGE,
                is_warning=True,
            )
        return wanted

    def _shells_and_bolts(self) -> Sustained:
        """A shell whistles at the spot where it will land, so the way out can be heard."""
        bolts, eye = self._world.state.bolts, self._world.eye
        if not bolts:
            return {}
        nearest = min(bolts, key=lambda bolt: math.dist(bolt.pos, eye))
        wanted: Sustained = {"bolt": SoundRequest("bolt_loop", nearest.pos, is_warning=True)}
        tick = self._world.state.tick
        shells = [bolt for bolt in bolts if bolt.mark and bolt.lands_at > tick]
        shells.sort(key=lambda shell: math.dist(shell.mark or eye, eye))
        for shell in reversed(shells[:_MAX_SHELLS]):  # of one volley, the nearest takes the key
            wanted["shell", shell.source.id, shell.born_at] = self._whistle(shell)
        return wanted

    def _whistle(self, shell: Projectile) -> SoundRequest:
        flight, flown = shell.lands_at - shell.born_at, self._world.state.tick - shell.born_at
        timing = Timing(flight * TICK, flown * TICK, _SHELL_STRETCH)
        return SoundRequest("shell_warning", shell.mark, is_warning=True, timing=timing)
