"""How a weapon handles: its trigger, its reload, its zoom, and a streak of weak-point kills."""

from collections.abc import Sequence

from msgspec.structs import replace

from fps.balance.measurements import CLOSE_RANGE, FLIGHT_DISTANCE, MeasurementKey
from fps.balance.sampling import Figure, Figures, Trial
from fps.balance.trials import field
from fps.balance.trials.field import DUMMY, TrialSetup
from fps.balance.trials.firing_lane import FiringLane
from fps.balance.trials.shot_schedule import schedule_for
from fps.content.schema.enemies import HitEllipsoid
from fps.core.units import TICK, ticks
from fps.sim.combat import burning, ground_fires
from fps.sim.combat.delivery import projectiles
from fps.sim.player.weapons import weapon_handling, weapon_stats
from fps.sim.state import events
from fps.sim.state.commands import Button, Command

STREAK_KILLS = 20
STREAK_HEALTH = 60
_TIME_LIMIT = 60  # seconds
_MAX_STREAK_PELLETS = 2000
_ALL_CORE = replace(  # its weak point is all that a shot can meet
    DUMMY,
    health=STREAK_HEALTH,
    drops=False,
    weak_point=HitEllipsoid(DUMMY.body[0].at, (0.5, 0.5, 1.0)),
)


class HandlingTrial(Trial):
    def __init__(self, setup: TrialSetup) -> None:
        self._setup = setup.with_keys(pellets=1, projectile_speed=0.0)
        self._first_shot_ticks = schedule_for(setup)[0].tick - 1
        self._lane = FiringLane(setup, [FLIGHT_DISTANCE * 1j])

    def play(self, seed: int) -> Sequence[float]:
        """Return the ticks to the next shot and to a full magazine, from empty, and the zoom."""
        return self._ticks_from_empty(fires=True), self._ticks_from_empty(fires=False), self._zoom()

    def figures(self, means: Sequence[float]) -> Figures:
        to_shot, to_full, zoom = means
        return {
            MeasurementKey("first_shot_time"): Figure(self._first_shot_ticks * TICK),
            MeasurementKey("first_hit_time", distance=FLIGHT_DISTANCE): self._first_hit(),
            MeasurementKey("empty_time"): _limited_time(to_shot),
            MeasurementKey("refill_time"): _limited_time(to_full),
            MeasurementKey("zoom"): Figure(zoom),
        }

    def _first_hit(self) -> Figure:
        lane = self._lane
        return Figure((lane.world.state.tick - 1) * TICK) if lane.can_hurt() else Figure(0, "never")

    def _ticks_from_empty(self, fires: bool) -> int:
        world = field.new_game(self._setup).world
        gun = field.held_gun(world)
        gun.magazine = 0
        button = (Button.ALT_FIRE if self._setup.alt else Button.FIRE) if fires else 0
        command = Command(held=button, pressed=button)
        for elapsed in range(ticks(_TIME_LIMIT) + 1):
            weapon_handling.update(world, world.player, command)
            if world.state.tally.shots if fires else gun.magazine >= self._setup.weapon.magazine:
                return elapsed
        return ticks(_TIME_LIMIT) + 1

    def _zoom(self) -> float:
        world = field.new_game(self._setup).world
        weapon_handling.update(world, world.player, Command(held=Button.ALT_FIRE))
        return weapon_stats.zoom(world.tuning, world.player)


class CoreStreakTrial(Trial):
    """True shots kill one small enemy after another, each on its weak point if the fire can."""

    def __init__(self, setup: TrialSetup) -> None:
        self._setup = setup.with_keys(spread=0.0, spread_growth=0.0).with_target(_ALL_CORE)

    def play(self, seed: int) -> Sequence[float]:
        setup = self._setup
        world = field.new_game(setup).world
        state, most_shots = world.state, _MAX_STREAK_PELLETS / setup.attack.pellets
        is_hurt = False
        while state.kills < STREAK_KILLS:
            if state.tick > ticks(_TIME_LIMIT) or state.tally.shots > most_shots:
                return state.tick - 1, False, is_hurt
            if not len(world.enemies):
                field.place_targets(world, [CLOSE_RANGE * 1j])
                field.aim_at(world, 0, setup.attack)
            state.tick += 1
            command = field.fire_command(world, setup)
            burning.update(world, world.player, command)
            weapon_handling.update(world, world.player, command)
            projectiles.update_friendly(world)
            ground_fires.update(world)
            hits = (
                event for event in world.events if isinstance(event, events.Attack | events.Burned)
            )
            is_hurt = is_hurt or any(hit.damage for hit in hits)
            world.events.clear()
        return state.tick - 1, True, True

    def figures(self, means: Sequence[float]) -> Figures:
        elapsed, is_finished, is_hurt = means
        figure = Figure(elapsed * TICK, "measured" if is_finished else "over")
        key = MeasurementKey("core_streak_time", distance=CLOSE_RANGE)
        return {key: figure if is_hurt else Figure(0, "never")}


def _limited_time(elapsed: float) -> Figure:
    if elapsed > ticks(_TIME_LIMIT):
        return Figure(_TIME_LIMIT, "over")
    return Figure(elapsed * TICK)
