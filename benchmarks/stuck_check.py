"""Finds stuck enemies: a pursuer that gets no nearer, or any other enemy that stops moving."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress

import numpy as np
from scipy.sparse.csgraph import connected_components

from fps.core.geometry import Ints, Vector
from fps.core.units import ticks
from fps.sim.ai import ranged_attack
from fps.sim.ai.flying import indoor_flight
from fps.sim.ai.walking import routing
from fps.sim.world import World

_STUCK_AFTER = ticks(6.0)  # without progress
_CROWD_CHECK_AFTER = ticks(1.0)  # without progress, after which a pursuer's crowd is considered
_MIN_PROGRESS = 0.25  # metres that count as moving or climbing
_CROWD_SPACING = 1.3  # enemies within this many times their summed radii may block each other


@dataclass
class _Progress:
    """When and where an enemy last made progress, or last had a reason not to."""

    tick: int
    pos: Vector
    cell: int  # its navigation cell at the latest check
    route_change: float = 0.0  # metres by which its route to the player has grown since `tick`


class StuckCheck:
    def __init__(self, world: World) -> None:
        self._world = world
        self._progress: dict[int, _Progress] = {}  # by enemy id

    def find_stuck_enemies(self) -> Iterator[str]:
        """Yield a message for each stuck enemy. Call this several times a second."""
        world, enemies = self._world, self._world.enemies
        tick = world.state.tick
        cells = [self._cell_of(row) for row in range(len(enemies))]
        self._progress = {
            enemy_id: self._progress.get(enemy_id) or _Progress(tick, enemies.pos(row), cells[row])
            for row, enemy_id in enumerate(enemies.id.tolist())
        }
        records = list(self._progress.values())
        pursuing = enemies.alert & ~enemies.flies
        for row, record in enumerate(records):
            has_progressed = self._has_approached if pursuing[row] else self._has_moved_or_may_wait
            if has_progressed(row, record) or self._is_busy(row) or self._is_standing_off(row):
                record.tick = tick
                record.pos = enemies.pos(row)
                record.route_change = 0.0
            record.cell = cells[row]
        if any(tick - record.tick > _CROWD_CHECK_AFTER for record in compress(records, pursuing)):
            self._share_progress_in_crowds(records, np.flatnonzero(pursuing & ~enemies.still))
        for row, record in enumerate(records):
            if tick - record.tick > _STUCK_AFTER:
                _, kind, (x, y, z) = enemies.identity(row)
                yield f"{kind} {enemies.id[row]} is stuck, at {x:.2f} {y:.2f} {z:.2f}"

    def _cell_of(self, row: int) -> int:
        """A walker that leans on a railing is on its own side, however short the way over is."""
        world, enemies = self._world, self._world.enemies
        at, z = enemies.at.item(row), enemies.z.item(row)
        if enemies.flies[row] or not world.space.has_architecture:
            return world.space.floors.node_at(at, z)
        goal = world.space.pursuit_goal(world.player.at, world.player.z)
        return routing.node_of(world, row, at, z, goal)

    def _has_approached(self, row: int, record: _Progress) -> bool:
        """Update `route_change`, and say whether the pursuer has got nearer or climbed.

        Both distances are to where the player is now, so the player's own movement does not count.
        Nor does ground that it loses to a shove.
        """
        space, player = self._world.space, self._world.player
        nav = next(nav for nav, users in self._world.routes() if users[row])
        distances = nav.distances_to(space.pursuit_goal(player.at, player.z))
        z = self._world.enemies.pos(row)[2]
        before, now = distances[record.cell], distances[self._cell_of(row)]
        if math.isinf(before) or math.isinf(now):  # it has no route, so it cannot be blamed
            return True
        is_shoved = self._world.enemies.knockback[row] != 0
        record.route_change += min(now - before, 0) if is_shoved else now - before
        has_climbed = z > record.pos[2] + _MIN_PROGRESS
        return record.route_change < -_MIN_PROGRESS or has_climbed or self._awaits_lift(row)

    def _awaits_lift(self, row: int) -> bool:
        """A tall lift's trip is longer than a walker may otherwise stand still."""
        world, space = self._world, self._world.space
        goal = space.pursuit_goal(world.player.at, world.player.z)
        cell, movers = self._cell_of(row), world.state.machinery.movers
        if space.is_lift(cell):  # it rides it
            return bool(movers[space.floors.mover[cell]].is_moving)
        ahead = world.nav_of_row(row).next_node(cell, goal)
        if not space.is_lift(ahead):
            return False
        lift = movers[space.floors.mover[ahead]]
        return bool(lift.is_moving and lift.top > world.enemies.pos(row)[2] + _MIN_PROGRESS)

    def _has_moved_or_may_wait(self, row: int, record: _Progress) -> bool:
        """A guard waits until it is alerted, and the player may pin a roamer against a wall."""
        world, enemies = self._world, self._world.enemies
        is_guarding = not (enemies.flies[row] or enemies.wish_velocity[row])
        gap = abs(enemies.at[row] - world.player.at) - world.tuning.player.body.radius
        is_pinned = not enemies.flies[row] and gap < enemies.radius[row] + _MIN_PROGRESS
        is_pinned &= abs(enemies.z[row] - world.player.z) < world.tuning.player.body.height
        has_moved = math.dist(enemies.pos(row), record.pos) > _MIN_PROGRESS
        may_wait = is_guarding or is_pinned or self._is_hovering_indoors(row)
        return bool(has_moved or may_wait or self._is_shut_in(row))

    def _is_shut_in(self, row: int) -> bool:
        """Like a pursuer, a flyer under a roof cannot be blamed if it has no route."""
        world = self._world
        is_indoors = indoor_flight.is_roofed(world, world.enemies.centre(row))
        return (
            world.enemies.flies[row]
            and is_indoors
            and not indoor_flight.can_reach_player(world, row)
        )

    def _is_hovering_indoors(self, row: int) -> bool:
        """Under a roof, a flyer that waits its turn to attack does not sway round its place."""
        world, enemies = self._world, self._world.enemies
        return any(
            flyer.id == enemies.id[row]
            and flyer.mode == "formation"
            and math.dist(flyer.home, enemies.pos(row)) < _MIN_PROGRESS
            and indoor_flight.is_roofed(world, flyer.home)
            for flyer in world.state.flyer_states
        )

    def _is_busy(self, row: int) -> bool:
        """Say whether it never walks, is attacking, or is in a boss's entrance, power or stun."""
        enemies, state = self._world.enemies, self._world.state
        boss = state.boss_state(int(enemies.id[row]))
        strike_end = int(enemies.strike_until[row])
        cooldown = ticks(enemies.spec(row).attack_interval)
        is_attacking = strike_end and state.tick <= strike_end + cooldown
        never_walks = enemies.still[row] or not enemies.spec(row).speed
        return bool(never_walks or is_attacking or (boss and boss.mode != "fighting"))

    def _is_standing_off(self, row: int) -> bool:
        """One that keeps its distance has arrived once it is that near, and has a clear line."""
        world, enemies = self._world, self._world.enemies
        is_near = abs(enemies.at[row] - world.player.at) <= enemies.spec(row).keep_distance
        return bool(enemies.alert[row] and is_near and ranged_attack.has_line(world, row))

    def _share_progress_in_crowds(self, records: list[_Progress], rows: Ints) -> None:
        """Enemies in a crowd are not stuck as long as one of them makes progress or attacks."""
        at, radius = self._world.enemies.at[rows], self._world.enemies.radius[rows]
        touching = np.abs(at - at[:, None]) < (radius + radius[:, None]) * _CROWD_SPACING
        z, height = self._world.enemies.z[rows], self._world.enemies.height[rows]
        touching &= np.abs(z - z[:, None]) <= np.maximum(height, height[:, None])
        crowd_count, crowds = connected_components(touching, directed=False)
        for crowd in range(crowd_count):
            members = [records[row] for row in rows[crowds == crowd]]
            latest = max(member.tick for member in members)
            for member in members:
                member.tick = latest
