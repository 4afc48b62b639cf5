"""Where the bot wants to go next, and the way there."""

import math

import numpy as np

from fps.content.presentation import Tactics
from fps.core.geometry import plan, unit
from fps.sim.level import pickups
from fps.sim.physics.routes import Routes, Walker
from fps.sim.world import World


class Errands:
    def __init__(self, world: World, tactics: Tactics) -> None:
        movement = world.tuning.player.movement
        walker = Walker(movement.step_height, movement.jump_height, lava_detour=tactics.lava_detour)
        self._routes = Routes(world.terrain.clip, walker, fields_kept=32)
        self._tactics = tactics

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
            spots = [at for at in spots if abs(at - world.player.at) < within and cost(at) < within]
            return min(spots, key=cost, default=None)

        def lying(*kinds: str) -> list[complex]:
            wanted = [kind for kind in kinds if not pickups.refusal(world, kind)]
            return [plan(thing.pos) for thing in world.state.pickups if thing.kind in wanted]

        tactics, player = self._tactics, world.player
        boosts = ["totem", "health_boost"] if player.health <= tactics.heal_below else ["totem"]
        carried = {gun.id for gun in player.weapons if gun}
        goal = (
            nearest(lying(*boosts), tactics.detour)
            or nearest(lying(*(kind for kind in world.tuning.weapons if kind not in carried)))
            or nearest(lying("relic"))
        )
        if goal or world.level.goal != "monument":
            return goal or self._prey(world)
        return nearest(world.terrain.monument_sides(world.tuning.player.body.height))

    def _prey(self, world: World) -> complex | None:
        at = world.enemies.at
        return complex(at[np.abs(at - world.player.at).argmin()]) if len(at) else None

    def _cell(self, world: World, at: complex) -> int:
        return self._routes.standing_cell(at, world.terrain.clip.floor_at(at))
