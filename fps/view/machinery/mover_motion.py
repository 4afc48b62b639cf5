"""Interpolates the movers between two ticks."""

from fps.content.schema.values import Area
from fps.sim.world import World


class MoverMotion:
    def __init__(self, world: World) -> None:
        self._from = self._to = _tops(world)
        self.tops = list(self._to)  # as they are drawn
        self._unsettled: set[int] = set()

    def after_tick(self, world: World) -> None:
        self._from, self._to = self._to, _tops(world)
        if self._from != self._to:
            pairs = enumerate(zip(self._from, self._to, strict=True))
            self._unsettled.update(index for index, (old, new) in pairs if old != new)

    def interpolate(self, alpha: float) -> dict[int, float]:
        """Return the last frame's top of each mover that is drawn at another height in this one."""
        moved = {}
        for index in list(self._unsettled):
            start, end = self._from[index], self._to[index]
            top = end if alpha >= 1 else start + (end - start) * alpha
            if top != self.tops[index]:
                moved[index], self.tops[index] = self.tops[index], top
            if start == end:
                self._unsettled.remove(index)
        return moved

    def lags(self, world: World) -> list[tuple[Area, float, float]]:
        """Return each moving mover's area, its top in the state, and how far over that it shows."""
        sites, tops = world.terrain.movers, self._to
        return [(sites[at].spec.area, tops[at], self.tops[at] - tops[at]) for at in self._unsettled]


def _tops(world: World) -> list[float]:
    return [mover.top for mover in world.state.machinery.movers]
