"""What a weapon does besides sustained damage: one press, a weakened pack, a pack held back."""

import statistics
from collections.abc import Sequence
from functools import lru_cache

import msgspec
from msgspec.structs import replace

from fps.balance.measurements import CLOSE_RANGE, MeasurementKey
from fps.balance.sampling import Figure, Figures, Trial
from fps.balance.trials import field, volleys
from fps.balance.trials.field import DUMMY, TrialSetup
from fps.balance.trials.firing_lane import FiringLane
from fps.core.geometry import true_rows
from fps.core.rng import RandomStream
from fps.core.units import TICK, ticks
from fps.sim.ai.walking import walker
from fps.sim.combat import enemy_status
from fps.sim.combat.delivery import projectiles
from fps.sim.player.weapons import weapon_handling
from fps.sim.world import World

BOOST_SECONDS = 4
HOLD_SECONDS = 4
HOLD_DISTANCE = 8  # metres from which the pack sets out
ARRIVAL_DISTANCE = 2  # metres
WALKER = replace(DUMMY, speed=3.0)
_BOOST_STEP = 6  # ticks between two looks at a weakened pack
_JITTER = 0.5  # metres by which each walker's start varies
_WALKER_SPACING = 1.5  # times that of a pack that stands shoulder to shoulder
_MAX_HOLD_PELLETS = 1000
_TICK_COST = 1.5
_PELLET_COST = 0.5


class PressTrial(Trial):
    """One press at a pack: all its damage, and how much more it lets another weapon do."""

    budget = 100

    def __init__(self, setup: TrialSetup) -> None:
        self._lane = lane = FiringLane(setup, volleys.at_distance(volleys.PACK, CLOSE_RANGE))
        burst = range(setup.attack.shots_per_press)
        self._shots = sum(not lane.schedule[index].magazine for index in burst)
        self.has_chance = lane.has_chance()
        self._step = setup.attack.damage * lane.worst_loss() if self.has_chance else 0.0

    def play(self, seed: int) -> Sequence[float]:
        lane = self._lane
        lane.restart(seed)
        factors = []
        lane.land_shots(self._shots)
        world = lane.world
        landed_at = world.state.tick
        if any(effect.kind == "brittle" for effect in lane.attack.effects):
            for tick in range(landed_at + 1, landed_at + ticks(BOOST_SECONDS), _BOOST_STEP):
                lane.run(self._shots, tick)
                world.state.tick = tick  # a settled lane does not move by itself
                factors += [
                    enemy_status.damage_factor(world, row) for row in range(volleys.PACK_SIZE)
                ]
        lane.run(self._shots)
        self.cost += lane.cost
        return lane.damage, 100 * (statistics.fmean(factors or [1]) - 1)

    def figures(self, means: Sequence[float]) -> Figures:
        damage, boost = means
        return {
            MeasurementKey("press_damage", distance=CLOSE_RANGE): Figure(damage, step=self._step),
            MeasurementKey("damage_boost", distance=CLOSE_RANGE): Figure(boost),
        }


def hold_setup(setup: TrialSetup) -> TrialSetup:
    """Leave out what only hurts, so that fires which hold a pack alike share one trial."""
    effects = [effect for effect in setup.attack.effects if effect.kind in ("slow", "stun")]
    harmless = setup.with_keys(damage=0, ground_fire=None, core_reload=False, effects=effects)
    return harmless.with_target(WALKER)


class HoldTrial(Trial):
    """An undying pack walks at the player, who fires at the nearest. Takes a `hold_setup`."""

    budget = 1000

    def __init__(self, setup: TrialSetup) -> None:
        self._setup = setup
        self.has_chance = bool(setup.attack.knockback or setup.attack.effects)

    def play(self, seed: int) -> Sequence[float]:
        if not self.has_chance:
            return 0.0, False
        self.cost += _TICK_COST * ticks(HOLD_SECONDS)
        tuning = self._setup.tuning
        unopposed = _unopposed_times(msgspec.msgpack.encode([tuning.player, tuning.rules]))
        if seed not in unopposed:
            unopposed[seed] = _mean_arrival(self._setup, seed, most_shots=0)[0]
        most_shots = _MAX_HOLD_PELLETS // self._setup.attack.pellets
        seconds, shots = _mean_arrival(self._setup, seed, most_shots)
        self.cost += _PELLET_COST * shots * self._setup.attack.pellets
        return seconds - unopposed[seed], shots >= most_shots

    def figures(self, means: Sequence[float]) -> Figures:
        seconds, cut_short = means
        return {MeasurementKey("hold_time"): Figure(seconds, "over" if cut_short else "measured")}


@lru_cache(maxsize=2)
def _unopposed_times(_fingerprint: bytes) -> dict[int, float]:
    """Return the arrival times by seed that are known so far, which every weapon shares."""
    return {}


def _mean_arrival(setup: TrialSetup, seed: int, most_shots: int) -> tuple[float, int]:
    """Return the mean seconds in which a walker arrives, and the shots fired.

    When the fire ends, a walker goes straight on, with what is left of its statuses.
    """
    world, stream = field.new_game(setup, seed).world, RandomStream.named("pack", seed)
    pack = [_WALKER_SPACING * offset + _JITTER * stream.direction() for offset in volleys.PACK]
    field.place_targets(world, volleys.at_distance(pack, HOLD_DISTANCE), still=False)
    enemies, state, attack = world.enemies, world.state, setup.attack
    arrivals: list[float] = []
    while len(enemies) and state.tick < ticks(HOLD_SECONDS):
        state.tick += 1
        if state.tally.shots < most_shots:
            field.aim_at(world, int(world.enemy_offsets().distance.argmin()), attack)
            weapon_handling.update(world, world.player, field.fire_command(world, setup))
        projectiles.update_friendly(world)
        walker.update(world)
        if world.enemy_offsets().nearest <= ARRIVAL_DISTANCE:
            has_arrived = world.enemy_offsets().distance <= ARRIVAL_DISTANCE
            arrivals += [state.tick * TICK] * len(true_rows(has_arrived))
            enemies.keep(~has_arrived)
    arrivals += [HOLD_SECONDS + _time_to_arrive(world, row) for row in range(len(enemies))]
    return statistics.fmean(arrivals), state.tally.shots


def _time_to_arrive(world: World, row: int) -> float:
    walk: float = (world.enemy_offsets().distance.item(row) - ARRIVAL_DISTANCE) / WALKER.speed
    left = enemy_status.seconds_left(world, row)
    stunned = left.get("stun", 0.0)
    slowed = max(left.get("slow", 0.0) - stunned, 0.0)
    pace = float(world.enemies.slow_factor[row])
    if slowed * pace > walk:
        return stunned + walk / pace
    return stunned + walk + slowed * (1 - pace)
