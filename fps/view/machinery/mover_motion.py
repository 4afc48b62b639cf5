"""Follows the movers from tick to tick."""

from typing import NamedTuple

from fps.content.levels.mover_sites import MoverSite
from fps.sim.world import World


class MoverMove(NamedTuple):
    """How a mover's top has changed since the scene was last posed."""

    mover: int
    site: MoverSite
    old: float
    new: float
    step: float  # the part of that change that came in the latest tick


class MoverMotion:
    def __init__(self, world: World) -> None:
        self._previous = self._latest = self.tops = _tops(world)  # `tops` are as last posed
        self.moves: list[MoverMove] = []  # one that has just stopped is here, with no step
        self.stepping: list[int] = []  # the movers that have a step

    def after_tick(self, world: World) -> None:
        self._previous, self._latest = self._latest, _tops(world)

    def catch_up(self, world: World) -> None:
        """Bring `tops`, `moves` and `stepping` to the latest tick."""
        if self.tops == self._latest == self._previous and not self.moves:
            return
        tops = enumerate(zip(self.tops, self._previous, self._latest, strict=True))
        self.moves = [
            MoverMove(index, world.terrain.movers[index], old, new, new - previous)
            for index, (old, previous, new) in tops
            if not old == previous == new or index in self.stepping
        ]
        self.tops, self.stepping = self._latest, [move.mover for move in self.moves if move.step]


def _tops(world: World) -> list[float]:
    return [mover.top for mover in world.state.machinery.movers]
