"""Explores the orders in which a level can be played, to find where a player can get, or get stuck.

Within the floor that the player can walk about and come back over, errands are done nearest first.
Each one-way drop that leads to something to do is tried as well, as early as it can be taken.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np

from fps.core.collision_layers import Layer
from fps.core.geometry import Bools, Ints, Vector
from fps.sim.entities.machinery import errands
from fps.sim.state.game_state import Pickup
from fps.sim.validation.dry_run import DryRun

_MAX_PITS = 10
_MAX_STAGES = 300  # past this many, what is left unexplored is taken to be sound


@dataclass(eq=False)
class _Stage:
    """The game between two changes to its routes."""

    parent: "_Stage | None"
    dropped_to: Vector | None  # if the player came to it by a one-way drop
    pos: Vector
    can_win: bool = False
    earlier: list["_Stage"] = field(default_factory=list)  # all that lead to it


class Walkthrough:
    def __init__(self, run: DryRun) -> None:
        self.reached: Bools = np.zeros(len(run.nav.walkable), np.bool_)
        self.pits: list[Vector] = []  # one point in each
        self._in_a_pit = self.reached.copy()
        self._stages: dict[object, _Stage] = {}
        run.settle()
        waiting: list[tuple[DryRun, _Stage | None, bool]] = [(run, None, False)]
        while waiting:
            waiting += self._explore(*waiting.pop())
        winning = [stage for stage in self._stages.values() if stage.can_win]
        while winning:
            for stage in winning.pop().earlier:
                winning += [] if stage.can_win else [stage]
                stage.can_win = True

    @property
    def is_complete(self) -> bool:
        return len(self._stages) < _MAX_STAGES

    @property
    def can_be_won(self) -> bool:
        return next(iter(self._stages.values())).can_win

    def dead_ends(self) -> Iterator[Vector]:
        """Yield each place where a game that could have been won no longer can be."""
        for stage in self._stages.values():
            if not stage.can_win and stage.parent and stage.parent.can_win:
                yield stage.dropped_to or stage.pos

    def _explore(
        self, run: DryRun, parent: _Stage | None, has_dropped: bool
    ) -> list[tuple[DryRun, _Stage | None, bool]]:
        """Note what can be reached in one stage, and return the runs that follow from it."""
        ahead, home = _regions(run, run.node)
        key = run.progress(), int(home.argmax())
        is_known = key in self._stages
        pos = run.position_of(run.node)
        stage = self._stages.setdefault(key, _Stage(parent, pos if has_dropped else None, pos))
        stage.earlier += [parent] if parent else []
        if is_known:
            return []
        self.reached |= ahead
        stage.can_win = run.is_won(ahead) or not self.is_complete
        if not self.is_complete:
            self.reached[:] = True
            return []
        targets = _target_nodes(run)
        self._find_pits(run, ahead, targets)
        drops = [(run.copy(node), stage, True) for node in _landings(run, targets, ahead & ~home)]
        has_progressed = _do_errands(run, home) or run.wait() or (not drops and run.wait_for_boss())
        return [*drops, (run, stage, False)] if has_progressed else [*drops]

    def _find_pits(self, run: DryRun, ahead: Bools, targets: Ints) -> None:
        """Lava is no pit, since it kills. Nor is a place that a signal may yet open."""
        if run.world.state.machinery.signals:
            return
        is_stuck = ahead & ~run.nav.leading_to(np.append(targets, run.node)) & ~self._in_a_pit
        is_stuck &= run.world.space.floors.layers & Layer.VOLCANIC == 0
        while is_stuck.any():
            node = int(np.where(is_stuck, run.nav.tops, np.inf).argmin())
            self.pits.append(run.position_of(node))
            self._in_a_pit |= is_stuck & run.nav.leading_to(np.array([node]))
            is_stuck &= ~self._in_a_pit
            if len(self.pits) >= _MAX_PITS:
                self._in_a_pit[:] = True
                return


def _regions(run: DryRun, node: int) -> tuple[Bools, Bools]:
    """Return the nodes that can be reached from one, and those of them that lead back to it."""
    ahead = np.isfinite(run.nav.distances_from(node))
    return ahead, ahead & run.nav.leading_to(np.array([node]))


def _target_nodes(run: DryRun) -> Ints:
    """Return the nodes at which there is something to do."""
    world = run.world
    relics = [run.node_of(relic.pos) for relic in run.relics() if world.mode.needs_relics]
    found = [errand.nodes for errand in errands.pending(world) if errand.kind != "shoot"]
    if world.mode.has_waves and not found:  # its waves can be fought wherever a pad leads
        found.append(np.array([run.node_of(pad.end) for pad in world.terrain.pads], np.int64))
    if world.mode.must_clear:
        found.append(world.space.floors.nodes_at(world.enemies.at, world.enemies.z))
    monument = run.monument_nodes() if world.mode.needs_relics else np.zeros(0, np.int64)
    return np.concatenate([*found, np.array(relics, np.int64), monument])


def _landings(run: DryRun, targets: Ints, is_one_way: Bools) -> Iterator[int]:
    """Yield one target in each region that can be entered and not left by the same way."""
    left = is_one_way.copy()
    for node in targets.tolist():
        if left[node]:
            left &= ~_regions(run, node)[1]
            yield node


def _do_errands(run: DryRun, home: Bools) -> bool:
    """Do what can be done in a region, until its routes change. Say whether there was anything."""
    version, has_progressed = run.layout_version(), False
    done: set[str] = set()
    while run.layout_version() == version and _do_nearest(run, home, done):
        has_progressed = True
    return has_progressed


def _do_nearest(run: DryRun, home: Bools, done: set[str]) -> bool:
    """What repeats comes after everything that has never been done."""
    world, distances = run.world, run.nav.distances_from(run.node)
    options: list[tuple[bool, float, int, object]] = []
    for relic in run.relics() if world.player.relics < world.relics_needed else ():
        if home[node := run.node_of(relic.pos)]:
            options.append((False, distances.item(node), node, relic))
    for errand in errands.pending(world):
        nodes = errand.nodes[home[errand.nodes]]
        if errand.kind == "shoot" and errand.pos:
            vantage = errands.vantage_point(world, errand.pos, home)
            nodes = np.array([] if vantage is None else [vantage], np.int64)
        is_relic = errand.kind == "take" and world.level.place[errand.entity.number].kind == "relic"
        if len(nodes) and errand.kind != "kill" and not is_relic and errand.entity.id not in done:
            node = nodes.item(distances[nodes].argmin())
            is_repeat = errand.entity.id in world.state.machinery.fired
            options.append((is_repeat, distances.item(node), node, errand))
    if not options or min(options, key=_rank)[0]:
        if run.kill_what_can_be(home):
            return True
        if not options:
            return False
    _, _, run.node, chosen = min(options, key=_rank)
    if isinstance(chosen, errands.Errand):
        done.add(chosen.entity.id)
        run.do(chosen)
    else:
        assert isinstance(chosen, Pickup)
        run.take(chosen)
    return True


def _rank(option: tuple[bool, float, int, object]) -> tuple[bool, float]:
    return option[0], option[1]
