"""Finds the runs among items that lie in lines, such as the faces of a wall."""

from typing import NamedTuple

import numpy as np
from scipy.sparse import coo_array, csgraph

from fps.core.geometry import Bools, Ints
from fps.view.render.gpu import Array


class Runs(NamedTuple):
    """For each item, the first and the last item of its run."""

    first: Ints
    last: Ints

    @property
    def is_first(self) -> Bools:
        return np.asarray(self.first == np.arange(len(self.first)))


def find_runs(keys: list[Array], starts: Array, ends: Array) -> Runs:
    """Items are in one run if their keys are equal, and each starts where the one before ends."""
    order = np.lexsort([starts, *keys])
    begins = np.ones(len(order), np.bool_)
    begins[1:] = starts[order[1:]] != ends[order[:-1]]
    for key in keys:
        begins[1:] |= key[order[1:]] != key[order[:-1]]
    run = np.empty(len(order), np.int64)
    run[order] = begins.cumsum() - 1
    return Runs(order[begins][run], order[np.roll(begins, -1)][run])


def find_regions(*runs: Runs) -> Ints:
    """Return a number for each item, which it shares with every item that runs link it to."""
    count = len(runs[0].first)
    items, firsts = np.tile(np.arange(count), len(runs)), np.concatenate([r.first for r in runs])
    links = coo_array((np.ones(len(items)), (items, firsts)), shape=(count, count))
    return np.asarray(csgraph.connected_components(links, directed=False)[1], np.int64)
