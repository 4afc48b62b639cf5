"""Damage per second and time to kill, measured from the events of the player's shots."""

from collections import deque
from dataclasses import dataclass, field

from fps.content.schema.weapons import Weapon
from fps.core.units import TICK, ticks
from fps.sim.state import events
from fps.sim.world import World

_WINDOW = ticks(3.0)  # the span of continuous fire over which the rate is taken
_BURST_GAP = 0.5  # seconds beyond a weapon's fire interval that end a burst
_TARGET_TIMEOUT = 2.0  # seconds beyond a reload for which a target that is not hit is still timed
_MAX_SHOTS = 1024


@dataclass
class _FiredShot:
    tick: int
    in_flight: int  # how many of its grenades have not exploded
    damage: int = 0


@dataclass
class Engagement:
    """The time from the first hit on one enemy to the latest."""

    kind: str
    first_tick: int
    last_tick: int
    hits: int = 0
    damage: int = 0

    @property
    def seconds(self) -> float:
        return (self.last_tick - self.first_tick) * TICK


@dataclass
class WeaponRecord:
    """What one weapon has done with one set of statistics."""

    spec: Weapon
    shots: int = 0
    hits: int = 0  # shots that hurt an enemy
    rate: float | None = None  # damage per second in the latest burst
    last_kill: Engagement | None = None
    _burst: deque[_FiredShot] = field(default_factory=lambda: deque(maxlen=_MAX_SHOTS))
    _in_flight: deque[_FiredShot] = field(default_factory=lambda: deque(maxlen=_MAX_SHOTS))
    _landed: _FiredShot | None = None  # the shot that the next damage belongs to
    # By enemy id, with the latest one hit last.
    _engagements: dict[int, Engagement] = field(default_factory=dict)
    _reloaded: bool = False

    def is_firing(self, tick: int) -> bool:
        pause = ticks(self.spec.fire_interval + _BURST_GAP)
        return bool(self._burst) and tick - self._burst[-1].tick <= pause

    def time_on_target(self, tick: int) -> float | None:
        """Return the seconds since the first hit on the enemy that is being shot."""
        engagement = next(reversed(self._engagements.values()), None)
        if engagement and self._is_ongoing(engagement, tick):
            return (tick - engagement.first_tick) * TICK
        return None

    def on_event(self, event: events.Event) -> None:
        match event:
            case events.Shot():
                self._record_shot(event.tick)
            case events.ReloadStarted():
                self._reloaded = True
            case events.Explosion() if self._in_flight:
                self._landed = self._in_flight[0]
                self._landed.in_flight -= 1
                if not self._landed.in_flight:
                    self._in_flight.popleft()
            case events.Attack(melee=False) if self._landed:
                if event.damage > 0 and not self._landed.damage:
                    self.hits += 1
                self._landed.damage += event.damage
                self._record_hit(event)
            case events.EnemyKilled(id=enemy_id):
                engagement = self._engagements.pop(enemy_id, None)
                if engagement and engagement.last_tick == event.tick:
                    self.last_kill = engagement
            case _:
                return
        self._update_rate()

    def _record_shot(self, tick: int) -> None:
        if self._reloaded or not self.is_firing(tick):
            self._burst.clear()
        while len(self._burst) > 1 and self._burst[0].tick < tick - _WINDOW:
            self._burst.popleft()
        self.shots += 1
        self._reloaded = False
        self._burst.append(_FiredShot(tick, self.spec.pellets if self.spec.projectile_speed else 0))
        if self.spec.projectile_speed:
            self._in_flight.append(self._burst[-1])
        else:
            self._landed = self._burst[-1]

    def _record_hit(self, attack: events.Attack) -> None:
        engagement = self._engagements.pop(attack.id, None)
        if not (engagement and self._is_ongoing(engagement, attack.tick)):
            engagement = Engagement(attack.kind, attack.tick, attack.tick)
        engagement.last_tick = attack.tick
        engagement.hits += 1
        engagement.damage += attack.damage
        self._engagements[attack.id] = engagement

    def _is_ongoing(self, engagement: Engagement, tick: int) -> bool:
        timeout = self.spec.fire_interval + self.spec.reload_time + _TARGET_TIMEOUT
        return tick - engagement.last_tick <= ticks(timeout)

    def _update_rate(self) -> None:
        """Multiply a shot's mean damage by the rate of fire.

        Damage over the time since the first shot would be too high: n shots span n - 1 intervals.
        """
        damages = [shot.damage for shot in self._burst if not shot.in_flight]
        if damages:
            first_tick, last_tick = self._burst[0].tick, self._burst[-1].tick
            intervals = sum(shot.tick > first_tick for shot in self._burst)
            interval = self.spec.fire_interval
            if intervals:
                interval = (last_tick - first_tick) * TICK / intervals
            if abs(interval - self.spec.fire_interval) * intervals <= TICK:  # it is only rounding
                interval = self.spec.fire_interval
            self.rate = sum(damages) / len(damages) / interval


class DpsTracker:
    """Keeps a record for each weapon. It starts anew at the first shot after a retuning."""

    def __init__(self) -> None:
        self._records: dict[str, WeaponRecord] = {}
        self._world: World | None = None
        self._tick = 0
        self._latest: WeaponRecord | None = None  # the weapon that the next attack belongs to

    def record(self, world: World, weapon: str) -> WeaponRecord:
        self._sync(world)
        return self._records.get(weapon) or WeaponRecord(world.tuning.weapons[weapon])

    def on_event(self, event: events.Event, world: World) -> None:
        self._sync(world)
        if isinstance(event, events.Shot):
            spec, record = world.tuning.weapons[event.weapon], self._records.get(event.weapon)
            if record is None or record.spec != spec:
                self._records[event.weapon] = WeaponRecord(spec)
        if isinstance(event, events.Shot | events.Explosion | events.ReloadStarted):
            self._latest = self._records.get(event.weapon)
        for record in self._records.values():
            if record is self._latest or isinstance(event, events.EnemyKilled):
                record.on_event(event)

    def _sync(self, world: World) -> None:
        """Another game clears the records. The same game, retuned, leaves them to be read."""
        old, tick = self._world or world, world.state.tick
        if tick < self._tick or (world is not old and world.tuning == old.tuning):
            self._records, self._latest = {}, None
        self._world, self._tick = world, tick
