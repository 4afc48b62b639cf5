"""Checks, for `fps check`, that a level can be won and that what it places can be reached."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fps.content.errors import BadValueError, KeyPath
from fps.content.levels.areas import describe_cell
from fps.content.levels.released import is_released_style
from fps.content.levels.spots import describe_spot, map_row_of
from fps.content.schema.level import Level
from fps.content.schema.tuning import Tuning
from fps.core.geometry import Vector
from fps.core.units import CELL
from fps.sim.entities.machinery import errands, switches
from fps.sim.game import Game
from fps.sim.validation import loose_names
from fps.sim.validation.dry_run import DryRun
from fps.sim.validation.walkthrough import Walkthrough
from fps.sim.world import World

_OPEN_A_WAY = "Open a way to it, with no rise higher than a jump."
_WAY_OUT = "Add steps, a lift or a pad that leads out, or wall it off."


class Findings(NamedTuple):
    errors: list[BadValueError]
    warnings: list[BadValueError]


def find_flaws(level: Level, tuning: Tuning) -> Findings:
    """A level that uses only the first release's keys fails only for what that release checked."""
    world = Game.new(tuning, "", level, 0, "normal", "off").world
    start = DryRun(world, 0)
    start.node = start.node_of(world.terrain.start)
    walk = Walkthrough(start.copy(start.node))
    wiring = world.terrain.wiring
    errors = [
        *loose_names.unanswered_names(level, wiring),
        *_blocked_pads(world),
        *_missing_spawners_and_relics(world),
        *_out_of_reach(start, walk),
    ]
    warnings = list(loose_names.never_fired(wiring))
    warnings += loose_names.fired_only_once(wiring)
    if not walk.is_complete:
        problem = "the level can be played in too many orders to prove that it can be finished"
        warnings.append(BadValueError(["goal"], problem, "Let the bot play it, with fps bot."))
    traps = [] if errors else list(_traps(world, walk))
    is_strict = not is_released_style(level) and (world.mode.needs_relics or world.mode.must_clear)
    (errors if is_strict else warnings).extend(traps)
    return Findings(errors, warnings)


def _blocked_pads(world: World) -> Iterator[BadValueError]:
    for index, arc in enumerate(world.terrain.pads):
        if arc.obstacle is not None:
            cell = describe_cell(int(arc.obstacle.imag // CELL), int(arc.obstacle.real // CELL))
            problem = f"something in the cell at {cell} is in the way of the flight"
            cure = "Clear the way, move the pad or its landing, or give it another arc."
            yield BadValueError(("pad", index, "to"), problem, cure)


def _relic_spots(world: World) -> list[tuple[KeyPath, int, Vector]]:
    """Return each relic's key in the file, its row if that key is a map, and its position."""
    layout, placements = world.terrain.layout, enumerate(world.level.place)
    drawn = [(*map_row_of(world.level, pos), pos) for pos in layout.spots("r")]
    placed = [(index, one.at) for index, one in placements if one.kind == "relic"]
    return drawn + [(("place", index, "at"), 0, layout.on_floor(at)) for index, at in placed]


def _missing_spawners_and_relics(world: World) -> Iterator[BadValueError]:
    terrain = world.terrain
    for digit in world.level.spawners:
        if not terrain.layout.has(digit).any():
            cure = "Put its digit on the floor map, or remove this table."
            yield BadValueError(["spawners", digit], "this spawner is not on the map", cure)
    counts = (
        ("relics", len(_relic_spots(world)), world.relics_needed),
        ("spawners", len(terrain.spawners), world.tuning.rules.monument.spawners),
    )
    for name, count, needed in counts if world.mode.needs_relics else ():
        if count < needed:
            problem = f"a monument level needs {needed} {name}, and this has {count}"
            yield BadValueError(["floor"], problem, "Add more to the map.")


def _out_of_reach(start: DryRun, walk: Walkthrough) -> Iterator[BadValueError]:
    """A key or a switch comes first, since it may be why the rest cannot be reached."""
    world, level = start.world, start.world.level
    open_a_way = _OPEN_A_WAY + " Or is it behind a door that stays shut?" * bool(level.door)

    def is_reached(spot: Sequence[float]) -> bool:
        pos = world.terrain.layout.on_floor(spot)
        own = world.terrain.static_space.floors.node_below(complex(*pos[:2]), pos[2])
        is_flooded = world.space.floors.mover[own] >= 0
        return bool(walk.reached[own if is_flooded else start.node_of(pos)])

    for index, key in enumerate(level.key):
        if not is_reached(key.at):
            cure = f"{_OPEN_A_WAY} It cannot lie behind the door that it opens."
            yield BadValueError(("key", index, "at"), f"the key {key.name!r} is out of reach", cure)
    for entity, switch in zip(world.terrain.wiring.of("switch"), level.switch, strict=True):
        target = switches.handle(world, entity)
        can_shoot = (
            switch.shootable and errands.vantage_point(world, target, walk.reached) is not None
        )
        if not (can_shoot or is_reached(switch.at)):
            yield BadValueError((*entity.path, "at"), "this switch is out of reach", _OPEN_A_WAY)
    for index, placed in enumerate(level.place):
        if placed.kind not in [*world.tuning.enemies, "relic"] and not is_reached(placed.at):
            problem = f"the {placed.kind} is out of reach"
            yield BadValueError(("place", index, "at"), problem, open_a_way)
    for path, lair in level.boss_lairs():
        if not is_reached(lair):
            yield BadValueError(path, "this lair is out of reach", _OPEN_A_WAY)
    if not world.mode.needs_relics:
        return
    to_monument = start.nav.leading_to(start.monument_nodes())
    for path, row, pos in _relic_spots(world):
        relic = f"the relic at {describe_spot(pos if world.space.floors.is_stacked else pos[:2])}"
        if not is_reached(pos):
            yield BadValueError(path, f"{relic} is out of reach", open_a_way, row)
        elif not (world.terrain.wiring.is_used or to_monument[start.node_of(pos)]):
            yield BadValueError(path, f"the monument is out of reach from {relic}", open_a_way, row)


def _traps(world: World, walk: Walkthrough) -> Iterator[BadValueError]:
    def at_map_row(pos: Vector, problem: str, cure: str) -> BadValueError:
        path, row = map_row_of(world.level, pos)
        return BadValueError(path, problem, cure, row)

    if not walk.can_be_won:
        cure = "Look for a door that nothing opens, or a group that nothing wakes or can reach."
        yield BadValueError(["goal"], "the level cannot be finished", cure)
        return
    for pos in walk.pits:
        yield at_map_row(pos, f"the pit at {describe_spot(pos)} has no way out", _WAY_OUT)
    for pos in dict.fromkeys(walk.dead_ends()):
        problem = (
            f"a player who gets to {describe_spot(pos)} may have no way out, or no way to finish"
        )
        yield at_map_row(pos, problem, _WAY_OUT)
