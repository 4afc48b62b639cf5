"""The damage per second of one weapon's burns, measured from their pulses."""

from collections import deque

from fps.core.units import TICK
from fps.sim.state.events import Burned

_PULSES = 5  # of each enemy's, over which its rate is taken


class BurnRate:
    def __init__(self, pulse: int) -> None:
        """`pulse` is the ticks between two doses of a burn."""
        self._pulse = pulse
        self._doses: dict[int, deque[Burned]] = {}  # by enemy id

    def add(self, dose: Burned) -> float:
        """Count a dose, and return the rate."""
        doses = self._doses.get(dose.id)
        if not doses or dose.tick - doses[-1].tick > self._pulse:
            doses = self._doses[dose.id] = deque(maxlen=_PULSES)
        doses.append(dose)
        return self.rate(dose.tick)

    def rate(self, tick: int) -> float:
        """Return the sum over the enemies that are still burning."""
        self._doses = {
            enemy_id: doses
            for enemy_id, doses in self._doses.items()
            if tick - doses[-1].tick <= self._pulse
        }
        return sum(map(self._enemy_rate, self._doses.values()))

    def _enemy_rate(self, doses: deque[Burned]) -> float:
        """A dose pays for the time since the one before, which for the first is at most a pulse."""
        first, *later = doses
        if not later:
            return first.damage / (self._pulse * TICK)
        return sum(dose.damage for dose in later) / ((later[-1].tick - first.tick) * TICK)
