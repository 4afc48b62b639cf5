"""Turns an `area` in metres into the cells that it covers."""

from fps.content.errors import BadValueError, KeyPath, MisfitError
from fps.content.schema.values import Area
from fps.core.units import CELL

CellRange = tuple[slice, slice]  # rows and columns


def area_cells(area: Area) -> CellRange:
    west, south, east, north = (round(edge / CELL) for edge in area)
    return slice(south, north), slice(west, east)


def area_centre(area: Area) -> complex:
    west, south, east, north = area
    return complex(west + east, south + north) / 2


def verify_area(path: KeyPath, area: Area, size: complex) -> CellRange:
    """Return an area's cells, or raise `BadValueError` if it is off the grid or the map."""
    west, south, east, north = area
    shown = f"[{', '.join(f'{edge:g}' for edge in area)}]"
    if west >= east or south >= north:
        cure = "Write [west, south, east, north], with west below east and south below north."
        raise BadValueError(path, f"{shown} covers nothing", cure)
    if west < 0 or south < 0 or east > size.real or north > size.imag:
        cure = f"Keep x from 0 to {size.real:g} and y from 0 to {size.imag:g} metres."
        raise MisfitError(path, f"{shown} reaches outside the map", cure)
    for edge in area:
        if edge % CELL:
            below = edge - edge % CELL
            cure = f"Cells are {CELL:g} m wide, so write {below:g} or {below + CELL:g}."
            raise BadValueError(path, f"{edge:g} is not on the edge of a cell", cure)
    return area_cells(area)


def describe_cell(row: int, column: int) -> str:
    """Return the centre of a cell, as a level file would give it."""
    return f"[{(column + 0.5) * CELL:g}, {(row + 0.5) * CELL:g}]"
