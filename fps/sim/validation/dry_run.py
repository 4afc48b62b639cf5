"""Plays a level by its own rules, with the walking, the fighting and the waiting left out."""

from typing import Self

import numpy as np

from fps.core.geometry import Bools, Ints, Vector, true_rows, with_z, xy
from fps.sim.entities import boss_spawn, pickups
from fps.sim.entities.machinery import errands, groups, movers, registry, signals, triggers
from fps.sim.entities.machinery.errands import Errand
from fps.sim.modes import horde
from fps.sim.state import events
from fps.sim.state.base import deep_copy
from fps.sim.state.enemies import Enemies
from fps.sim.state.game_state import Pickup
from fps.sim.world import World

_MAX_CHAIN = 100  # movers that set each other off, one after another
_PLAYED_EVENTS = ("pickobject", "pickkey", "switchused", "bossarrived", "sealbroken")


class DryRun:
    """A game, and the player's node in it. A route may step and jump, but crosses no gap."""

    def __init__(self, world: World, node: int) -> None:
        self.world, self.node = world, node
        self.nav = world.player_nav(vaults=True, outruns_lava=True)

    def copy(self, node: int) -> Self:
        world, enemies = self.world, Enemies(self.world.tuning.enemies)
        enemies.add(world.enemies.rows())
        parts = world.tuning, world.level_id, world.level, world.mode, world.terrain
        return type(self)(World(*parts, deep_copy(world.state), enemies), node)

    def progress(self) -> tuple[object, ...]:
        """Return a value that is the same for two runs that have done the same things."""
        state, machinery = self.world.state, self.world.state.machinery
        return (
            frozenset(machinery.fired),
            frozenset(machinery.armed),
            frozenset((signal.name, signal.resets) for signal in machinery.signals),
            frozenset(index for _, index in machinery.placed_enemies),
            frozenset(pickup.pos for pickup in self.relics()),
            (len(state.pickups), len(self.world.enemies), bool(state.level_boss_id)),
            state.waves.number,
        )

    def layout_version(self) -> tuple[object, ...]:
        """Return a value that changes whenever the routes do."""
        world = self.world
        pads = (signals.is_on(world, pad) for pad in world.terrain.wiring.of("pad"))
        return *(mover.top for mover in world.state.machinery.movers), *pads

    def node_of(self, pos: Vector) -> int:
        return self.world.space.standing_node(xy(pos), pos[2])

    def position_of(self, node: int) -> Vector:
        return with_z(self.world.space.floors.centre.item(node), self.nav.tops.item(node))

    def relics(self) -> list[Pickup]:
        return [pickup for pickup in self.world.state.pickups if pickup.kind == "relic"]

    def monument_nodes(self) -> Ints:
        sides = self.world.terrain.monument_sides(self.world.player_body.height)
        return np.array([self.node_of(side) for side in sides], np.int64)

    def is_won(self, reached: Bools) -> bool:
        """A level with no way to win counts as won throughout."""
        world = self.world
        if world.mode.needs_relics:
            is_ready = world.player.relics >= world.relics_needed
            is_ready &= not boss_spawn.is_monument_sealed(world)
            return is_ready and bool(reached[self.monument_nodes()].any())
        if world.mode.must_clear and not world.mode.has_waves:
            waiting = (placed.kind in world.tuning.enemies for placed in groups.waiting(world))
            return not (len(world.enemies) or any(waiting))
        return True

    def do(self, errand: Errand) -> None:
        world, entity = self.world, errand.entity
        if errand.kind == "take":
            world.state.pickups = [
                one for one in world.state.pickups if one.placed != entity.number
            ]
            signals.send(world, entity)
        elif entity.table == "trigger":
            self._set_off(entity.number)
        else:
            signals.unmark(world, entity)
            registry.fire_entity(world, entity)
        self.settle()

    def take(self, relic: Pickup) -> None:
        pickups.collect(self.world, self.world.player, relic)
        self.settle()

    def kill_what_can_be(self, home: Bools) -> bool:
        """Kill each enemy that can be met or shot from some nodes. Say whether there were any."""
        world, enemies = self.world, self.world.enemies
        if not len(enemies):
            return False
        nodes = world.space.floors.nodes_at(enemies.at, enemies.z)
        can_come = world.space.enemy_nav().leading_to(np.flatnonzero(home))
        is_met = home[nodes] | enemies.is_boss | (enemies.pursues & enemies.alert & can_come[nodes])
        rows = [
            row
            for row in self._rows_that_matter()
            if is_met[row] or errands.vantage_point(world, enemies.centre(row), home) is not None
        ]
        kills_boss = world.enemies.find(world.state.level_boss_id) in rows
        if rows:
            for row in rows:
                world.emit(events.EnemyKilled(*enemies.identity(row)))
            enemies.keep(~np.isin(np.arange(len(enemies)), rows))
            if kills_boss:
                world.emit(events.SealBroken())
            self.settle()
        return bool(rows)

    def wait(self) -> bool:
        """Let the next thing happen that needs only time. Say whether there was one."""
        world, state = self.world, self.world.state
        awaited = [
            entity.number
            for entity, spec in triggers.working(world)
            if spec.event
            and spec.event.lower() not in _PLAYED_EVENTS
            and not signals.is_fired(world, entity)
        ]
        if world.level.boss and not state.level_boss_id and boss_spawn.is_called(world):
            self._bring_boss()
        elif state.machinery.signals:
            state.tick = max(state.tick, min(signal.due_at for signal in state.machinery.signals))
        elif awaited:
            self._set_off(awaited[0])
        elif world.level.horde and state.waves.number < len(world.level.horde.themes):
            horde.prepare_arena(world, world.level.horde)
            state.waves.number += 1
        else:
            return False
        self.settle()
        return True

    def wait_for_boss(self) -> bool:
        """Let the boss come by its timer, if it has yet to."""
        is_to_come = self.world.level.boss is not None and not self.world.state.level_boss_id
        if is_to_come:
            self._bring_boss()
            self.settle()
        return is_to_come and bool(self.world.state.level_boss_id)

    def settle(self) -> None:
        """Deliver what is due, and let every mover arrive."""
        world = self.world
        for _ in range(_MAX_CHAIN):
            registry.settle(world)
            world.events, world.events_heard = [], 0
            before = self.layout_version()
            for index in range(len(world.terrain.movers)):
                movers.finish(world, index)
            if self.layout_version() == before:
                break
        if not self.nav.walkable[self.node]:  # a door has shut on it, or it has collapsed
            built = world.terrain.static_space.floors
            at, z = built.centre.item(self.node), built.floor_of[self.node]
            self.node = self.node_of(world.space.nearest_fit(at, z, world.player_body))

    def _rows_that_matter(self) -> list[int]:
        world, enemies = self.world, self.world.enemies
        if world.mode.must_clear:
            return list(range(len(enemies)))
        ids = [errand.enemy for errand in errands.pending(world) if errand.enemy]
        return true_rows(np.isin(enemies.id, [*ids, world.state.level_boss_id]))

    def _set_off(self, index: int) -> None:
        entity = self.world.terrain.wiring.of("trigger")[index]
        self.world.state.machinery.counts[entity.id] = self.world.level.trigger[index].count
        triggers.count_cause(self.world, entity)

    def _bring_boss(self) -> None:
        world = self.world
        signals.mark_fired(world, world.terrain.wiring.of("boss")[0])
        boss_spawn.update(world)
        if (row := world.enemies.find(world.state.level_boss_id)) is not None:
            world.emit(events.BossArrived(*world.enemies.identity(row)))
