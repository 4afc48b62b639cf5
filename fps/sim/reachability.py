"""Checks, for `fps check`, that a level can be won and that its pickups can be reached."""

import math
from collections.abc import Iterator

from fps.content.errors import BadValueError
from fps.content.schema.level import Level
from fps.content.schema.tuning import Tuning
from fps.core.collision_layers import PLAYER_SOLID
from fps.sim.space.build import terrain_for
from fps.sim.space.navigation import NavAgent


def find_flaws(level: Level, tuning: Tuning) -> Iterator[BadValueError]:
    """Yield each flaw. A route may step and jump up, but not jump across a gap."""
    terrain, movement = terrain_for(level, tuning), tuning.player.movement
    nav = terrain.space.nav_for(NavAgent(PLAYER_SOLID, movement.step_height, movement.jump_height))
    start, relics = terrain.grid.centres("@")[0], terrain.grid.centres("r")
    cure = "Open a way to it, with no rise higher than a jump."

    def reachable(origin: complex, *goals: complex) -> bool:
        start_node = nav.node_at(origin)
        nodes = (nav.standing_node(goal, terrain.space.ground_at(goal)) for goal in goals)
        return any(math.isfinite(nav.distances_to(node)[start_node]) for node in nodes)

    for digit in level.spawners:
        if not terrain.grid.cells(digit).any():
            spawner_cure = "Put its digit on the floor map, or remove this table."
            yield BadValueError(["spawners", digit], "this spawner is not on the map", spawner_cure)
    for index, placed in enumerate(level.place):
        at = complex(*placed.at)
        relics += [at] if placed.kind == "relic" else []
        if placed.kind not in [*tuning.enemies, "relic"] and not reachable(start, at):
            yield BadValueError(("place", index, "at"), f"the {placed.kind} is out of reach", cure)
    for index, lair in enumerate(level.boss.lairs if level.boss else ()):
        if not reachable(start, complex(*lair)):
            yield BadValueError(("boss", "lairs", index), "this lair is out of reach", cure)
    if level.goal != "monument" or terrain.monument is None:
        return
    rules = tuning.rules.monument
    counts = (
        ("relics", len(relics), rules.relics),
        ("spawners", len(terrain.spawners), rules.spawners),
    )
    for name, count, needed in counts:
        if count < needed:
            problem = f"a monument level needs {needed} {name}, and this has {count}"
            yield BadValueError(["floor"], problem, "Add more to the map.")
    sides = terrain.monument_sides(tuning.player.body.height)
    for relic in relics:
        where = f"the relic at [{relic.real:g}, {relic.imag:g}]"
        if not reachable(start, relic):
            yield BadValueError(["floor"], f"{where} is out of reach", cure)
        elif not reachable(relic, *sides):
            yield BadValueError(["floor"], f"the monument is out of reach from {where}", cure)
