"""Fires a weapon's scheduled shots at targets that stand still and never die.

Only the systems that can then change anything are run, and only on the ticks when they can, which
is many times cheaper. A test checks that the result equals the whole game's.
"""

import copy
import math
from collections.abc import Sequence
from dataclasses import replace

import msgspec

from fps.balance.trials import field, spread_probe
from fps.balance.trials.field import UNDYING, TrialSetup
from fps.balance.trials.free_flight import FreeFlight
from fps.balance.trials.shot_schedule import DRAWS_PER_PELLET, ScheduledShot, schedule_for
from fps.core.geometry import Vector, array_max, direction
from fps.core.rng import RandomStream
from fps.sim.combat import burning, ground_fires, shots, sources
from fps.sim.combat.delivery import projectiles
from fps.sim.player.weapons import weapon_stats
from fps.sim.state import events
from fps.sim.state.commands import Command
from fps.sim.state.enemies import Enemies
from fps.sim.state.game_state import GameState

ENDLESS = 2**40  # shots or ticks
MAX_PELLETS = 5000  # one play fires no more than about this many

# These are in the units of `Trial.cost`.
_MAX_COST = 5000
_RESTART_COST = 1.2
_PELLET_COST = 0.05  # of one that is sure to miss
_TRACE_COST = 0.3
_HIT_COST = 0.45
_PROJECTILE_COST = 0.7  # for each tick, as are the next two
_BURN_COST = 0.2
_FIRE_COST = 0.07

_STATE_DECODER = msgspec.msgpack.Decoder(GameState)
_NO_COMMAND = Command()


def magazine_stream(seed: int, magazine: int) -> RandomStream:
    """Return the luck of one magazine.

    Each has its own, so that two tunings' shots stay paired when their magazines differ in size.
    """
    return RandomStream.named(f"magazine {magazine}", seed)


class FiringLane:
    """A player who aims at the first of some targets, given as offsets from the player."""

    def __init__(
        self,
        setup: TrialSetup,
        targets: Sequence[complex],
        gains_levels: bool = False,
        from_behind: bool = False,
        max_cost: float = _MAX_COST,  # one play stops here
    ) -> None:
        self._max_cost = max_cost
        self._probe_ray: Vector | None = None  # if set, a shot is one pellet along this
        self.setup, self.attack = setup, setup.attack
        self.schedule = schedule_for(setup)
        self._start = start = field.new_game(setup, gains_levels=gains_levels).world
        field.place_targets(start, targets)
        start.enemies.health[:] = UNDYING
        if from_behind:
            start.enemies.facing = -start.enemies.facing
        field.aim_at(start, 0, self.attack)
        self._saved_state = msgspec.msgpack.encode(start.state)
        self._aim = direction(start.player.yaw, start.player.pitch)
        self._widest_hit = spread_probe.widest_hit(start, self.attack, self._aim)
        self._source = sources.from_gun(start.player, field.held_gun(start), setup.alt, False)
        self._can_burn = bool(self.attack.ground_fire) or any(
            effect.kind == "burn" for effect in self.attack.effects
        )
        self._free_flight = FreeFlight(start, self.attack)
        self.restart(0)

    def has_chance(self) -> bool:
        """Say whether luck can change what a shot does here."""
        return spread_probe.has_chance(self._start, self.attack, self._aim)

    def can_hurt(self) -> bool:
        """Say whether one shot with no spread does any damage."""
        return self._probe(self._aim) > 0

    def worst_loss(self) -> float:
        """Return the share of its damage that a pellet can lose by straying."""
        if not (true_damage := self._probe(self._aim)):
            return 0.0
        if self.attack.delivery != "projectile":
            return 1.0
        least = min(map(self._probe, spread_probe.rim_rays(self.attack, self._aim)))
        return max(1 - least / true_damage, 0.0)

    def _probe(self, ray: Vector) -> float:
        """Return the damage that one pellet first does, along a given ray."""
        self.restart(0)
        self._probe_ray = ray
        self.run(shot_count=1, damage=1)
        return self.damage + self.gun.fraction

    def restart(self, seed: int) -> None:
        """Go back to before the first shot."""
        enemies = copy.copy(self._start.enemies)
        for column in Enemies.__annotations__:
            setattr(enemies, column, getattr(enemies, column).copy())
        state = _STATE_DECODER.decode(self._saved_state)
        self.world = replace(self._start, state=state, enemies=enemies, events=[])
        self.gun = field.held_gun(self.world)
        self.fired = 0  # shots
        self.damage = 0
        self.burn_damage = 0  # the part of `damage` that burns did
        self.first_hit_at = 0  # a tick, or 0 if nothing has hit
        self.cost = _RESTART_COST
        self._seed = seed
        self._probe_ray = None
        self._free_flight.held = []
        self._stream = RandomStream(0)

    def run(
        self, shot_count: int = ENDLESS, last_tick: int = ENDLESS, damage: int = UNDYING
    ) -> None:
        """Play on until a tick, an amount of damage, or the last effect of some shots."""
        state = self.world.state
        while state.tick < last_tick and self.damage < damage and self.cost < self._max_cost:
            if not self._step(shot_count, last_tick):
                return

    def land_shots(self, shot_count: int) -> bool:
        """Play on until some shots are fired and none is in flight. Say whether it got that far."""
        state = self.world.state
        self.run(shot_count, last_tick=self.schedule[shot_count - 1].tick)
        while state.projectiles or self._free_flight.held:
            if self.cost >= self._max_cost:
                return False
            self._step(shot_count, ENDLESS)
        return self.fired >= shot_count and self.cost < self._max_cost

    def _is_burning(self) -> bool:
        world = self.world
        if not self._can_burn:
            return False
        return bool(world.state.fires) or array_max(world.enemies.burn_until) > world.state.tick

    def _step(self, shot_count: int, last_tick: int) -> bool:
        """Play the next tick on which anything happens, and say whether there is one."""
        world, flight = self.world, self._free_flight
        state = world.state
        if state.projectiles or self._is_burning():
            state.tick += 1
        else:
            coming = [tick for tick, _ in flight.held]
            if self.fired < shot_count:
                coming.append(self.schedule[self.fired].tick)
            if not coming:
                return False
            state.tick = min(*coming, last_tick)
        if self._can_burn:
            burning.update(world, world.player, _NO_COMMAND)
            self.cost += _BURN_COST
        while self.fired < shot_count and (shot := self.schedule[self.fired]).tick == state.tick:
            self._fire(shot)
        if flight.held:
            flight.give_back(world)
        if state.projectiles:
            self.cost += _PROJECTILE_COST * len(state.projectiles)
            projectiles.update_friendly(world)
            flight.take(world)
        if state.fires:
            self.cost += _FIRE_COST * len(state.fires)
            ground_fires.update(world)
        if world.events:
            self._count_damage()
        return True

    def _fire(self, shot: ScheduledShot) -> None:
        world, attack = self.world, self.attack
        self.fired += 1
        self.cost += _PELLET_COST * attack.pellets
        if rays := self._rays(shot):
            amount = weapon_stats.damage(world.tuning, self.gun, self.setup.alt)
            pellets = shots.deliver(world, self._source, attack, world.eye, rays, amount)
            shots.land(world, self._source, attack, pellets)
            self.cost += _TRACE_COST * len(rays)

    def _rays(self, shot: ScheduledShot) -> list[Vector]:
        """Return a shot's rays, less those that stray too far to hit anything."""
        pellets, aims = self.attack.pellets, [self._aim]
        if self._probe_ray:
            return [self._probe_ray]
        if not shot.place:
            self._stream = magazine_stream(self._seed, shot.magazine)
        stream = self._stream
        if shot.spread <= self._widest_hit:
            return shots.scatter(stream, aims, pellets, shot.spread)
        rays = []
        for _ in range(pellets):
            drawn = stream.drawn
            if shot.spread * math.sqrt(stream.random()) <= self._widest_hit:
                stream.drawn = drawn
                rays += shots.scatter(stream, aims, 1, shot.spread)
            stream.drawn = drawn + DRAWS_PER_PELLET
        return rays

    def _count_damage(self) -> None:
        for event in self.world.events:
            if isinstance(event, events.Attack | events.Burned):
                self.damage += event.damage
                self.burn_damage += event.damage * isinstance(event, events.Burned)
                self.cost += _HIT_COST
            if isinstance(event, events.Attack | events.FireStarted):
                self.first_hit_at = self.first_hit_at or event.tick
        self.world.events.clear()
