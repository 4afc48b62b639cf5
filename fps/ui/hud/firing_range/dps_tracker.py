"""Passes the events of the player's shots to a record for each weapon."""

from fps.core.units import ticks
from fps.sim.player.weapons import weapon_stats
from fps.sim.state import events
from fps.sim.world import World
from fps.ui.hud.firing_range.burn_rate import BurnRate
from fps.ui.hud.firing_range.weapon_record import WeaponRecord


class DpsTracker:
    """Keeps a record for each weapon. It starts anew at the first shot after a retuning or perk."""

    def __init__(self) -> None:
        self._records: dict[str, WeaponRecord] = {}
        self._world: World | None = None
        self._tick = 0

    def record(self, world: World, weapon: str) -> WeaponRecord:
        self._sync(world)
        return self._records.get(weapon) or _new_record(world, weapon)

    def on_event(self, event: events.Event, world: World) -> None:
        self._sync(world)
        if isinstance(event, events.Shot):
            fresh, record = _new_record(world, event.weapon), self._records.get(event.weapon)
            if record is None or record.spec != fresh.spec:
                self._records[event.weapon] = fresh
        for weapon, record in self._records.items():
            if getattr(event, "weapon", "") == weapon or isinstance(event, events.EnemyKilled):
                record.on_event(event)

    def _sync(self, world: World) -> None:
        """Another game clears the records. The same game, retuned, leaves them to be read."""
        old, tick = self._world or world, world.state.tick
        if tick < self._tick or (world is not old and world.tuning == old.tuning):
            self._records = {}
        self._world, self._tick = world, tick


def _new_record(world: World, weapon: str) -> WeaponRecord:
    gun, tuning = world.player.gun, world.tuning
    spec = weapon_stats.spec(tuning, gun) if gun and gun.id == weapon else tuning.weapons[weapon]
    return WeaponRecord(spec, BurnRate(ticks(tuning.rules.combat.pulse)))
