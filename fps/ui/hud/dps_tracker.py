"""Damage per second and time to kill, measured from the events of the player's shots."""

from collections import deque
from dataclasses import dataclass, field

from fps.content.schema.tuning import Weapon
from fps.core.units import TICK, ticks
from fps.sim.state import events
from fps.sim.world import World

_WINDOW = ticks(3.0)  # of unbroken fire over which the rate is taken
_PAUSE = 0.5  # seconds beyond a weapon's interval that break its fire
_PATIENCE = 2.0  # seconds beyond a reload for which an unharmed target's clock runs on
_MOST_ROUNDS = 1024


@dataclass
class _Round:
    tick: int
    flying: int  # its grenades that have not burst
    damage: int = 0


@dataclass
class Bout:
    """From the first hit on one enemy to the latest."""

    kind: str
    first: int
    last: int
    hits: int = 0
    damage: int = 0

    @property
    def seconds(self) -> float:
        return (self.last - self.first) * TICK


@dataclass
class Record:
    """What one weapon has done with one set of figures."""

    spec: Weapon
    shots: int = 0
    hits: int = 0  # shots that hurt an enemy
    rate: float | None = None  # damage a second, in its latest unbroken fire
    kill: Bout | None = None
    _burst: deque[_Round] = field(default_factory=lambda: deque(maxlen=_MOST_ROUNDS))
    _flying: deque[_Round] = field(default_factory=lambda: deque(maxlen=_MOST_ROUNDS))
    _landed: _Round | None = None
    _bouts: dict[int, Bout] = field(default_factory=dict)  # by id, the latest hit last
    _reloaded: bool = False

    def firing(self, tick: int) -> bool:
        pause = ticks(self.spec.fire_interval + _PAUSE)
        return bool(self._burst) and tick - self._burst[-1].tick <= pause

    def running(self, tick: int) -> float | None:
        """Return the seconds since the first hit on the enemy that is being shot."""
        bout = next(reversed(self._bouts.values()), None)
        return (tick - bout.first) * TICK if bout and self._lasts(bout, tick) else None

    def hear(self, event: events.Event) -> None:
        match event:
            case events.Shot():
                self._shoot(event.tick)
            case events.ReloadStarted():
                self._reloaded = True
            case events.Explosion() if self._flying:
                self._landed = self._flying[0]
                self._landed.flying -= 1
                if not self._landed.flying:
                    self._flying.popleft()
            case events.Attack(melee=False) if self._landed:
                self.hits += not self._landed.damage and event.damage > 0
                self._landed.damage += event.damage
                self._hit(event)
            case events.EnemyKilled(id=enemy_id):
                bout = self._bouts.pop(enemy_id, None)
                self.kill = bout if bout and bout.last == event.tick else self.kill
            case _:
                return
        self._measure()

    def _shoot(self, tick: int) -> None:
        if self._reloaded or not self.firing(tick):
            self._burst.clear()
        while len(self._burst) > 1 and self._burst[0].tick < tick - _WINDOW:
            self._burst.popleft()
        self.shots, self._reloaded = self.shots + 1, False
        self._burst.append(_Round(tick, self.spec.pellets if self.spec.projectile_speed else 0))
        if self.spec.projectile_speed:
            self._flying.append(self._burst[-1])
        else:
            self._landed = self._burst[-1]

    def _hit(self, attack: events.Attack) -> None:
        bout = self._bouts.pop(attack.id, None)
        if not (bout and self._lasts(bout, attack.tick)):
            bout = Bout(attack.kind, attack.tick, attack.tick)
        bout.last, bout.hits, bout.damage = attack.tick, bout.hits + 1, bout.damage + attack.damage
        self._bouts[attack.id] = bout

    def _lasts(self, bout: Bout, tick: int) -> bool:
        spec = self.spec
        return tick - bout.last <= ticks(spec.fire_interval + spec.reload_time + _PATIENCE)

    def _measure(self) -> None:
        """Multiply a shot's mean damage by the rate of fire.

        Damage over the time since the first shot would be too high: n shots span n - 1 intervals.
        """
        damages = [shot.damage for shot in self._burst if not shot.flying]
        if damages:
            first, last = self._burst[0].tick, self._burst[-1].tick
            later = sum(shot.tick > first for shot in self._burst)
            interval = (last - first) * TICK / later if later else self.spec.fire_interval
            if abs(interval - self.spec.fire_interval) * later <= TICK:  # it is only rounding
                interval = self.spec.fire_interval
            self.rate = sum(damages) / len(damages) / interval


class Marksmanship:
    """A record for each weapon. It begins anew at the first shot with other figures."""

    def __init__(self) -> None:
        self._records: dict[str, Record] = {}
        self._world: World | None = None
        self._tick = 0
        self._latest: Record | None = None  # of the shot or burst that the next attack is from

    def record(self, world: World, weapon: str) -> Record:
        self._follow(world)
        return self._records.get(weapon) or Record(world.tuning.weapons[weapon])

    def hear(self, event: events.Event, world: World) -> None:
        self._follow(world)
        if isinstance(event, events.Shot):
            spec, record = world.tuning.weapons[event.weapon], self._records.get(event.weapon)
            self._records[event.weapon] = record if record and record.spec == spec else Record(spec)
        if isinstance(event, events.Shot | events.Explosion | events.ReloadStarted):
            self._latest = self._records.get(event.weapon)
        for record in self._records.values():
            if record is self._latest or isinstance(event, events.EnemyKilled):
                record.hear(event)

    def _follow(self, world: World) -> None:
        """Another game wipes the records. The same one, retuned, leaves them to be read."""
        old, tick = self._world or world, world.state.tick
        if tick < self._tick or (world is not old and world.tuning == old.tuning):
            self._records, self._latest = {}, None
        self._world, self._tick = world, tick
