"""One weapon's damage per second and time to kill, measured from the events of its shots."""

from collections import deque
from dataclasses import dataclass, field

from fps.content.schema.weapons import Weapon
from fps.core.units import TICK, ticks
from fps.sim.state import events
from fps.ui.hud.firing_range.burn_rate import BurnRate

_WINDOW = ticks(3.0)  # the span of continuous fire over which the rate is taken
_BURST_GAP = 0.5  # seconds beyond a weapon's fire interval that end a burst
_TARGET_TIMEOUT = 2.0  # seconds beyond a reload for which a target that is not hit is still timed
_MAX_SHOTS = 1024


@dataclass
class _FiredShot:
    tick: int
    in_flight: int  # how many of its grenades have not exploded
    in_burst: int  # its place among the shots of one press of the trigger, from 0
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
    burns: BurnRate
    shots: int = 0
    hits: int = 0  # shots that hurt an enemy
    last_kill: Engagement | None = None
    _shot_rate: float | None = None  # damage per second in the latest burst, without burns
    _burn_rate: float = 0.0
    _alt: bool = False  # the latest burst is of the second fire
    _burst: deque[_FiredShot] = field(default_factory=lambda: deque(maxlen=_MAX_SHOTS))
    _in_flight: deque[_FiredShot] = field(default_factory=lambda: deque(maxlen=_MAX_SHOTS))
    _landed: _FiredShot | None = None  # the latest shot to land
    _landed_at: int = -1
    # By enemy id, with the latest one hit last.
    _engagements: dict[int, Engagement] = field(default_factory=dict)
    _reloaded: bool = False

    @property
    def rate(self) -> float | None:
        """The damage per second of the latest burst, with its splash, chains and burns."""
        return None if self._shot_rate is None else self._shot_rate + self._burn_rate

    @property
    def _mode(self) -> Weapon:
        return self.spec.fire_mode(self._alt)

    def is_firing(self, tick: int) -> bool:
        pause = ticks(self._mode.cycle_time + _BURST_GAP)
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
                self._record_shot(event.tick, event.alt)
            case events.ReloadStarted():
                self._reloaded = True
            case events.Explosion() if self._in_flight:
                self._landed, self._landed_at = self._in_flight[0], event.tick
                self._landed.in_flight -= 1
                if not self._landed.in_flight:
                    self._in_flight.popleft()
            case events.Attack(melee=False) if shot := self._shot_landing(event.tick):
                if event.damage > 0 and not shot.damage:
                    self.hits += 1
                shot.damage += event.damage
                self._record_damage(event).hits += 1
            case events.Burned():
                self._record_damage(event)
                rate = self.burns.add(event)
                # Once the firing stops the reading stays, though the burns die down.
                self._burn_rate = rate if self.is_firing(event.tick) else max(rate, self._burn_rate)
            case events.EnemyKilled(id=enemy_id):
                engagement = self._engagements.pop(enemy_id, None)
                if engagement and engagement.last_tick == event.tick:
                    self.last_kill = engagement
            case _:
                return
        self._update_rate()

    def _shot_landing(self, tick: int) -> _FiredShot | None:
        """A projectile that pierces does damage before it explodes."""
        return self._in_flight[0] if self._in_flight and tick != self._landed_at else self._landed

    def _record_shot(self, tick: int, alt: bool) -> None:
        if self._reloaded or alt != self._alt or not self.is_firing(tick):
            self._burst.clear()
        self._alt, self._burn_rate = alt, self.burns.rate(tick)
        mode, in_burst = self._mode, 0
        if self._burst and tick - self._burst[-1].tick <= ticks(mode.burst_interval) + 1:
            in_burst = (self._burst[-1].in_burst + 1) % mode.shots_per_press
        while len(self._burst) > 1 and self._burst[0].tick < tick - _WINDOW:
            self._burst.popleft()
        self.shots += 1
        self._reloaded = False
        self._burst.append(_FiredShot(tick, mode.pellets if mode.projectile_speed else 0, in_burst))
        if mode.projectile_speed:
            self._in_flight.append(self._burst[-1])
        else:
            self._landed, self._landed_at = self._burst[-1], tick

    def _record_damage(self, attack: events.Attack | events.Burned) -> Engagement:
        engagement = self._engagements.pop(attack.id, None)
        if not (engagement and self._is_ongoing(engagement, attack.tick)):
            engagement = Engagement(attack.kind, attack.tick, attack.tick)
        engagement.last_tick = attack.tick
        engagement.damage += attack.damage
        self._engagements[attack.id] = engagement
        return engagement

    def _is_ongoing(self, engagement: Engagement, tick: int) -> bool:
        timeout = self._mode.cycle_time + self.spec.reload_time + _TARGET_TIMEOUT
        return tick - engagement.last_tick <= ticks(timeout)

    def _update_rate(self) -> None:
        """Multiply a shot's mean damage by the rate of fire.

        Damage over the time since the first shot would be too high: n shots span n - 1 intervals.
        """
        damages = [shot.damage for shot in self._burst if not shot.in_flight]
        if damages:
            presses = [shot.tick for shot in self._burst if not shot.in_burst]
            intervals = sum(tick > presses[0] for tick in presses)
            fastest = self._mode.cycle_time
            interval = (presses[-1] - presses[0]) * TICK / intervals if intervals else fastest
            if abs(interval - fastest) * intervals <= TICK:  # it is only rounding
                interval = fastest
            self._shot_rate = sum(damages) / len(damages) * self._mode.shots_per_press / interval
