"""Turns a slow function of enemy ids into a look-up table."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from fps.core.geometry import Ints, Points

_SIZE = 2**14  # ids beyond this come only late in a long horde


class IdTable:
    def __init__(self, function: Callable[[Ints], Points]) -> None:
        self._function = function

    def __call__(self, ids: Ints) -> Points:
        """The ids are in increasing order, and there is at least one."""
        return self._table.take(ids) if ids[-1] < _SIZE else self._function(ids)

    def one(self, enemy_id: int) -> complex:
        value: complex = (
            self._table.item(enemy_id) if enemy_id < _SIZE else self(np.array([enemy_id])).item()
        )
        return value

    @cached_property
    def _table(self) -> Points:
        return self._function(np.arange(_SIZE))
