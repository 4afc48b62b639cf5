"""Finds the place under the crosshair, as a level file would give it."""

from typing import Any

from fps.content.levels.grid import cell_centre
from fps.core.geometry import Vector, along, direction, unit, wrap_angle, xy, yaw_of
from fps.core.units import CELL
from fps.sim.world import World

_RANGE = 1000.0  # metres
_ROUGHNESS = 0.4  # metres by which a drawn face may stray from its cell's edge
_FLAT = 0.7  # the least upward part of a floor's normal
_LEVEL_KEYS = "at", "area", "facing"  # of the report, those that a level's tables have too


def describe_place(world: World) -> dict[str, Any]:
    """Return the JSON of `where`. With nothing of the map in view, only `player` has a value."""
    player, space = world.player, world.space
    report: dict[str, Any] = dict.fromkeys(("point", *_LEVEL_KEYS, "cell"))
    report["player"] = _rounded(player.pos)
    ahead = direction(player.yaw, player.pitch)
    hit = space.trace(world.eye, along(world.eye, ahead, _RANGE))
    if hit is None:
        return report
    point = along(world.eye, ahead, hit.fraction * _RANGE)
    outward = unit(xy(hit.normal)) if abs(hit.normal[2]) < _FLAT else 0j
    in_front, behind = (xy(point) + outward * side * _ROUGHNESS for side in (1, -1))
    if not space.contains(in_front):
        return report
    centre, cell = cell_centre(in_front), cell_centre(space.clamp_inside(behind))
    floors = world.terrain.static_space.floors
    z = point[2] + (hit.normal[2] if not outward else 0) * _ROUGHNESS / 2
    facing = round(yaw_of(outward) / 90) * 90 if outward else round(player.yaw)
    west, south = cell.real - CELL / 2, cell.imag - CELL / 2
    return report | {
        "point": _rounded(point),
        "at": _rounded((centre.real, centre.imag, floors.floor_of[floors.node_below(centre, z)])),
        "area": _rounded((west, south, west + CELL, south + CELL)),
        "facing": -round(wrap_angle(-facing)),  # south is 180, and not -180
        "cell": {
            "row": world.terrain.grid.shape[0] - int(south // CELL),
            "column": int(west // CELL) + 1,
        },
    }


def as_level_lines(report: dict[str, Any]) -> list[str]:
    """Return the TOML for a place, to paste into a level file."""
    return [f"{key} = {report[key]}" for key in _LEVEL_KEYS if report[key] is not None]


def _rounded(numbers: Vector | tuple[float, ...]) -> list[float]:
    """Keep a centimetre, and write a whole number without its point."""
    rounded = (round(number, 2) for number in numbers)
    return [int(number) if number == int(number) else number for number in rounded]
