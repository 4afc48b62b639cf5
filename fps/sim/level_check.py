"""What `fps check` asks of a level beyond being playable: that it can be won."""

import math
from collections.abc import Iterator

from fps.content.errors import BadValueError
from fps.content.schema.level import Level
from fps.content.schema.tuning import Tuning
from fps.sim.space.build import terrain_for
from fps.sim.space.pathfinding import Routes, Walker


def survey(level: Level, tuning: Tuning) -> Iterator[BadValueError]:
    """Yield each flaw. Routes use steps and jumps up, but no jump across a gap."""
    terrain, movement = terrain_for(level, tuning), tuning.player.movement
    routes = Routes(terrain.clip, Walker(movement.step_height, movement.jump_height))
    start, relics = terrain.grid.centres("@")[0], terrain.grid.centres("r")
    cure = "Open a way to it, with no rise higher than a jump."

    def reachable(origin: complex, *goals: complex) -> bool:
        cells = (routes.standing_cell(goal, terrain.clip.floor_at(goal)) for goal in goals)
        return any(math.isfinite(routes.toward(c).distance[routes.cell(origin)]) for c in cells)

    for digit in level.spawners:
        if not terrain.grid.cells(digit).any():
            mend = "Put its digit on the floor map, or remove this table."
            yield BadValueError(["spawners", digit], "this spawner is not on the map", mend)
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
        ("spawners", len(terrain.vents), rules.spawners),
    )
    for name, count, least in counts:
        if count < least:
            problem = f"a monument level needs {least} {name}, and this has {count}"
            yield BadValueError(["floor"], problem, "Add more to the map.")
    sides = terrain.monument_sides(tuning.player.body.height)
    for relic in relics:
        where = f"the relic at [{relic.real:g}, {relic.imag:g}]"
        if not reachable(start, relic):
            yield BadValueError(["floor"], f"{where} is out of reach", cure)
        elif not reachable(relic, *sides):
            yield BadValueError(["floor"], f"the monument is out of reach from {where}", cure)
