"""Chooses where the bot goes next, and finds the route there."""

import math

import numpy as np

from fps.bot.fighting import spacing, weapon_choice
from fps.bot.moving import falling_spans
from fps.bot.moving.fetching import Fetcher, nearest_by_route
from fps.bot.moving.machinery import ErrandRunner, step_toward
from fps.content.schema.bot import BotTactics
from fps.core import exact
from fps.core.geometry import Vector, array_min, unit, with_z, xy
from fps.sim.entities.machinery import notices
from fps.sim.player.items import shop
from fps.sim.player.weapons import targeting
from fps.sim.world import World

_SHOPPING_MONEY = 500  # coins with which it goes out of its way to a trader
_HOLD_RADIUS = 5.0  # metres from its post, when it holds its ground
_STRAGGLER_COUNT = 4  # with fewer of a wave than this still coming, it hunts the rest down
_SHOOTER_RANGE_SHARE = 0.7  # of its attack range, at which it stops walking toward a shooter


class GoalPlanner:
    def __init__(self, world: World, tactics: BotTactics) -> None:
        self._nav = world.player_nav(lava_detour=tactics.lava_detour)
        self.errands = ErrandRunner(self._nav)
        self._fetcher = Fetcher(world, tactics, self._nav)
        self._tactics = tactics
        self._is_barred = False  # it has no route to what it must do next
        self.is_fleeing = False  # the span under it is about to fall
        self._monument_sides = world.terrain.monument_sides(world.player_body.height)
        self._traders_to_visit = list(world.terrain.traders)

    def next_move(self, world: World) -> tuple[complex, bool]:
        """Return the direction to walk in, and whether the next cell takes a jump."""
        nav, player = self._nav, world.player
        here = world.space.standing_node(player.at, player.z)
        goal = self._choose_goal(world, here)
        goal_node = here if goal is None else world.space.standing_node(xy(goal), goal[2])
        self.errands.errand = None
        is_barred = self._is_barred or not nav.has_route(here, goal_node)
        needs_errand = is_barred and world.terrain.wiring.is_used
        if needs_errand and (errand := self.errands.choose(world, here)):
            goal_node, goal = errand
        refuge = falling_spans.refuge(world, nav, here, goal_node)
        self.is_fleeing = refuge is not None
        if refuge is not None:
            return step_toward(world, nav, here, nav.next_node(here, refuge))
        if goal is None:
            return 0j, False
        next_node = nav.next_node(here, goal_node)
        if falling_spans.is_doomed(world, next_node):
            return 0j, False
        if next_node == here:
            return unit(xy(goal) - player.at), False
        return step_toward(world, nav, here, next_node)

    def _choose_goal(self, world: World, here: int) -> Vector | None:
        """Return the position of some supplies or, if none are worth it, of the level's goal."""
        self._is_barred = False
        is_safe = self._is_safe(world)
        if goal := self._fetcher.choose_supplies(world, here, is_safe):
            return goal
        if world.enemies.bosses:
            return self._approach_boss(world, world.enemies.bosses[0])
        stalls = self._stalls_to_visit(world) if is_safe else []
        if stall := nearest_by_route(world, self._nav, here, stalls, self._tactics.detour):
            return stall
        if world.mode.has_waves:
            return self._hold_ground(world, here)
        goal = self._fetcher.nearest_relic(world, here)
        if not world.mode.needs_relics:
            goal = goal or self._approach_nearest_enemy(world, here)
            self._is_barred = not (goal or len(world.enemies))
        elif not goal:
            goal = nearest_by_route(world, self._nav, here, self._monument_sides)
            self._is_barred = world.player.relics < world.relics_needed or not goal
        return goal

    def _is_safe(self, world: World) -> bool:
        """Say whether no pursuer on foot is within the range of a fight."""
        enemies, offsets, reach = world.enemies, world.enemy_offsets(), self._tactics.fight_range
        if offsets.nearest > reach:
            return True
        return array_min(offsets.distance[enemies.alert & ~enemies.flies]) > reach

    def _stalls_to_visit(self, world: World) -> list[Vector]:
        """With money to spend, return the floor beside each trader that it has not yet met."""
        space, player = world.space, world.player
        if (met := shop.trader_in_reach(world, player)) in self._traders_to_visit:
            self._traders_to_visit.remove(met)
        if player.money < _SHOPPING_MONEY or world.mode.has_waves:
            return []
        height, floors = world.player_body.height, space.floors
        nodes = (space.nearest_open_node(xy(at), at[2], height) for at in self._traders_to_visit)
        return [with_z(floors.centre.item(node), floors.floor_of[node]) for node in nodes]

    def _approach_boss(self, world: World, row: int) -> Vector | None:
        """Go toward a boss until it is in range and in sight."""
        at = complex(world.enemies.at[row])
        attack_range = spacing.choose(world, self._tactics).attack_range
        in_range = exact.length(at - world.player.at) < attack_range
        if in_range and targeting.visible_point(world, world.player, row):
            return None
        return self._nearest_walkable(world, row)

    def _hold_ground(self, world: World, here: int) -> Vector | None:
        """Stay near the objective or else the start, but go after a wave's last enemies."""
        is_between_waves = not (world.mode.is_endless or world.enemies.flyers)
        if is_between_waves and world.mode.enemies_to_kill(world):  # the next wave waits for them
            return self._approach_nearest_enemy(world, here)
        wave_is_ending = world.mode.is_endless and not world.state.waves.left
        coming = np.count_nonzero(world.enemies.keep_distance == 0)
        if wave_is_ending and coming < _STRAGGLER_COUNT:
            return self._approach_nearest_enemy(world, here)
        objective, terrain = notices.objective(world), world.terrain
        post = (
            terrain.layout.on_floor(objective.at) if objective and objective.at else terrain.start
        )
        is_a_storey_off = math.fabs(post[2] - world.player.z) > 2 * world.player_body.height
        is_away = exact.length(xy(post) - world.player.at) > _HOLD_RADIUS
        return post if is_away or (world.space.floors.is_stacked and is_a_storey_off) else None

    def _approach_nearest_enemy(self, world: World, here: int) -> Vector | None:
        if not len(world.enemies):
            return None
        enemies, distances = world.enemies, world.enemy_offsets().distance
        if world.space.has_architecture:  # the nearest may be through a floor or a shut door
            nodes = world.space.floors.nodes_at(enemies.at, enemies.z)
            routes = self._nav.distances_from(here)[nodes]
            distances = routes if math.isfinite(array_min(routes)) else distances
        row = int(distances.argmin())
        if self._is_near_enough_to_shooter(world, row):
            return None
        return self._nearest_walkable(world, row)

    def _is_near_enough_to_shooter(self, world: World, row: int) -> bool:
        """Any nearer, it has no time to dodge. It still closes in to use melee, or to flank."""
        spec = world.enemies.spec(row)
        if not spec.shot or spec.flight or spec.armour or not weapon_choice.usable_weapons(world):
            return False
        limit = spacing.choose(world, self._tactics).attack_range * _SHOOTER_RANGE_SHARE
        is_near = world.enemy_offsets().distance.item(row) < limit
        return is_near and targeting.visible_point(world, world.player, row) is not None

    def _nearest_walkable(self, world: World, row: int) -> Vector:
        """Return the floor under an enemy or, if that is solid, the nearest that is not."""
        space, at, z = world.space, world.enemies.at.item(row), world.enemies.z.item(row)
        node = space.floors.node_at(at, z)
        if not self._nav.walkable[node]:
            node = space.nearest_open_node(at, z, world.player_body.height)
            at = space.floors.centre.item(node)
        return with_z(at, space.floors.floor_of[node])
