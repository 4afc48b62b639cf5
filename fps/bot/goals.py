"""Where the bot wants to go next, and the way there."""

import math
from collections import Counter
from collections.abc import Set

from fps.bot import supplies
from fps.content.schema.presentation import Tactics
from fps.content.schema.tuning import POWER_UPS
from fps.core.geometry import lowest, plan, unit
from fps.sim.entities import pickups
from fps.sim.player import targeting
from fps.sim.space.pathfinding import Routes, Walker
from fps.sim.world import World

_SHORT = 0.25  # share of its rounds at which it goes out of its way for more
_POST = 5.0  # metres
_STRAGGLERS = 4
_PERSISTENCE = 250  # times that it thinks of fetching a thing before it gives that up


class Errands:
    def __init__(self, world: World, tactics: Tactics) -> None:
        movement = world.tuning.player.movement
        walker = Walker(movement.step_height, movement.jump_height, lava_detour=tactics.lava_detour)
        self._routes = Routes(world.terrain.clip, walker)
        self._tactics = tactics
        self._tries = Counter[complex]()
        self._packs = {name for name, item in world.tuning.items.items() if item.ammunition}
        self._goods = {*POWER_UPS, *world.tuning.items}
        self._start = world.terrain.grid.centres("@")[0]

    def way(self, world: World) -> tuple[complex, bool]:
        """Return the direction to walk in, and whether the next cell takes a jump."""
        routes, player = self._routes, world.player
        here = routes.standing_cell(player.at, player.z)
        goal = self._goal(world, here)
        if goal is None:
            return 0j, False
        onward = int(routes.toward(self._cell(world, goal)).onward[here])
        if onward == here:
            return unit(goal - player.at), False
        rise = float(routes.floors[onward]) - player.z
        way = unit(complex(routes.centres[onward]) - player.at)
        return way, rise > world.tuning.player.movement.step_height

    def _goal(self, world: World, here: int) -> complex | None:
        def cost(at: complex) -> float:
            return float(self._routes.toward(self._cell(world, at)).distance[here])

        def nearest(spots: list[complex], within: float = math.inf) -> complex | None:
            spots = [at for at in spots if abs(at - start) < within and cost(at) < within]
            return min(spots, key=cost) if spots else None

        def fetch(kinds: Set[str], within: float = math.inf) -> complex | None:
            if not (kinds := kinds & lying):
                return None
            spots = [
                at
                for thing in things
                if thing.kind in kinds
                and abs((at := plan(thing.landing or thing.pos)) - start) < within
                and self._tries[at] < _PERSISTENCE
                and not pickups.refusal(world, thing.kind)
            ]
            return nearest(spots, within)

        tactics, player, tuning, enemies = self._tactics, world.player, world.tuning, world.enemies
        start, things = player.at, [thing for thing in world.state.pickups if not thing.secret]
        lying = {thing.kind for thing in things}
        boosts = {"totem", "health_boost"} if player.health <= tactics.heal_below else {"totem"}
        short = lying & self._packs and supplies.fullness(world) < _SHORT
        short = short and not player.count(*self._packs)
        hunted = lowest(world.around().distance[enemies.alert & ~enemies.flies])
        leisure = tactics.detour / 2 if hunted > tactics.fight_range else tactics.keep_away
        goal = (
            fetch(boosts, tactics.detour)
            or (fetch(self._packs, 3 * tactics.detour) if short else None)
            or fetch(self._goods, leisure)
            or fetch({"money"}, leisure / 2)
            or fetch(tuning.weapons.keys() - {gun.id for gun in player.guns()})
        )
        if goal:
            self._tries[goal] += 1
            return goal
        if world.enemies.bosses:
            return self._quarry(world, world.enemies.bosses[0])
        if world.level.squadron or world.level.horde:
            return self._post(world)
        if (goal := fetch({"relic"})) or world.level.goal != "monument":
            return goal or self._prey(world)
        return nearest(world.terrain.monument_sides(tuning.player.body.height))

    def _quarry(self, world: World, row: int) -> complex | None:
        """It closes with a boss until it has a fair shot."""
        at = complex(world.enemies.at[row])
        near = abs(at - world.player.at) < self._tactics.fight_range
        return None if near and targeting.visible_part(world, row) else self._ground(world, at)

    def _post(self, world: World) -> complex | None:
        """It holds the ground round its start, but goes after the last of a horde's wave."""
        if world.level.horde and not world.state.waves.left and len(world.enemies) < _STRAGGLERS:
            return self._prey(world)
        return self._start if abs(self._start - world.player.at) > _POST else None

    def _prey(self, world: World) -> complex | None:
        at = world.enemies.at
        if not len(at):
            return None
        return self._ground(world, complex(at[world.around().distance.argmin()]))

    def _ground(self, world: World, at: complex) -> complex:
        return at if self._routes.open[self._routes.cell(at)] else self._routes.nearest_open(at)

    def _cell(self, world: World, at: complex) -> int:
        return self._routes.standing_cell(at, world.terrain.clip.floor_at(at))
