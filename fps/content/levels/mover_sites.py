"""Works out where each mover of a level is: the spans that it changes, and its two heights."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from fps.content.errors import BadValueError, KeyPath, MisfitError, format_key_path
from fps.content.levels.areas import area_cells, area_centre, describe_cell, verify_area
from fps.content.levels.layout import ROUNDING, Layout
from fps.content.levels.wiring import Entity, Wiring
from fps.content.schema.machinery import Collapse, Door, Lift, Mover, Pool
from fps.core.geometry import Bools, Ints, Vector, with_z
from fps.core.units import MAX_MOVERS, WALL_HEIGHT

MoverKind = Literal["door", "lift", "collapse", "lava", "water"]
Spans = tuple[Ints, Ints, Ints]  # an index into a `Layout`'s arrays
_NO_MOVER = -1
_FILLED_GLYPHS = "#="  # the cells that a pool leaves as they are
_CLEAR_GLYPHS = ".~"  # the floors on which a door or a lift can stand


@dataclass(frozen=True, eq=False)
class MoverSite:
    """A block whose top goes from `start` to `end` when it is fired. It fills `spec.area`.

    A door, a lift and a pool reach down to `base`. A collapse is whole only at `start`: it is then
    a slab from `base` to `start`, and afterwards only falling rubble, which stops nothing.
    """

    kind: MoverKind
    entity: Entity
    spec: Mover  # the entity's
    spans: Spans  # for a collapse, those on top of it
    base: float
    start: float
    end: float
    faces: tuple[int, int, int]  # numbers of the level's `Palette`

    @property
    def is_automatic_lift(self) -> bool:
        return isinstance(self.spec, Lift) and self.spec.automatic

    def centre(self, z: float) -> Vector:
        return with_z(area_centre(self.spec.area), z)


def read_mover_sites(wiring: Wiring, layout: Layout) -> list[MoverSite]:
    """Return the doors, lifts, collapses and pools, in that order. Raises `BadValueError`."""
    movers = [entity for entity in wiring.entities if isinstance(entity.spec, Mover)]
    if len(movers) > MAX_MOVERS:
        problem = f"the level has more movers than the limit of {MAX_MOVERS}"
        raise BadValueError(movers[MAX_MOVERS].path, problem, "Remove some.")
    owners = np.full(layout.floor.shape, _NO_MOVER)
    sites: list[MoverSite] = []
    for entity in movers:
        site = _read_site(entity, layout)
        _verify_alone(site, owners[site.spans], sites)
        if site.kind not in ("collapse", "water"):
            _verify_one_storey(site, layout)
        owners[site.spans] = len(sites)
        sites.append(site)
    return sites


def _read_site(entity: Entity, layout: Layout) -> MoverSite:
    path, spec = entity.path, entity.spec
    assert isinstance(spec, Mover)
    cells = verify_area((*path, "area"), spec.area, layout.grid.size)
    floor, ceiling = layout.floor[cells], layout.ceiling[cells]
    faces = layout.palette.built_faces((*path, "material"), spec.material)

    def spans_where(chosen: Bools) -> Spans:
        rows, columns, spans = chosen.nonzero()
        return rows + cells[0].start, columns + cells[1].start, spans

    def spans_at(z: float) -> Spans:
        span = np.maximum((floor <= z + ROUNDING).sum(axis=2) - 1, 0)
        return spans_where(np.arange(floor.shape[2]) == span[..., None])

    if isinstance(spec, Door):
        spans = spans_at(-np.inf if spec.z is None else spec.z)
        _verify_clear(path, layout, spans, _CLEAR_GLYPHS)
        floors, ceilings = layout.floor[spans], layout.ceiling[spans]
        base = float(floors.min())
        shut = float(np.where(np.isfinite(ceilings), ceilings, floors + WALL_HEIGHT).max())
        ends = (base, shut) if spec.open else (shut, base)
        return MoverSite("door", entity, spec, spans, base, *ends, faces)
    if isinstance(spec, Collapse):
        spans = spans_where(layout.collapse[cells] == entity.number)
        below = spans[0], spans[1], spans[2] - 1
        _verify_clear(path, layout, below, _CLEAR_GLYPHS + "r@=")
        landing = float(layout.floor[below].min())
        return MoverSite("collapse", entity, spec, spans, spec.bottom, spec.top, landing, faces)
    assert isinstance(spec, Lift | Pool)
    if spec.high <= spec.low:
        raise BadValueError((*path, "high"), "it is not above low", "Raise it, or lower low.")
    ends = (spec.high, spec.low) if spec.starts_high else (spec.low, spec.high)
    if isinstance(spec, Lift):
        spans = spans_at(spec.low)
        _verify_clear(path, layout, spans, _CLEAR_GLYPHS + "r@")
        _verify_shaft(path, spec, layout, spans)
        return MoverSite(
            "lift", entity, spec, spans, float(layout.floor[spans].min()), *ends, faces
        )
    is_open = ~np.isin(layout.glyph[cells], list(_FILLED_GLYPHS))
    spans = spans_where((floor < spec.high) & (ceiling > spec.low) & is_open)
    if not len(spans[0]):
        cure = "Raise high above the floor, or move the area."
        raise MisfitError((*path, "high"), "no floor in the area is below it", cure)
    return MoverSite(
        spec.liquid, entity, spec, spans, float(layout.floor[spans].min()), *ends, faces
    )


def _verify_clear(path: KeyPath, layout: Layout, spans: Spans, allowed: str) -> None:
    for index in np.flatnonzero(~np.isin(layout.glyph[spans], list(allowed))):
        cell = describe_cell(spans[0][index], spans[1][index])
        problem = f"the cell at {cell} is a {str(layout.glyph[spans][index])!r}"
        raise MisfitError((*path, "area"), problem, "Make that cell plain floor, or move the area.")


def _verify_shaft(path: KeyPath, lift: Lift, layout: Layout, spans: Spans) -> None:
    floors, ceilings = layout.floor[spans], layout.ceiling[spans]
    for index in np.flatnonzero(floors > lift.low + ROUNDING):
        cell = describe_cell(spans[0][index], spans[1][index])
        problem = f"it is below the floor at {cell}, which is at {floors[index]:g} m"
        raise MisfitError((*path, "low"), problem, "Raise it, or lower that floor.")
    for index in np.flatnonzero(ceilings < lift.high - ROUNDING):
        cell = describe_cell(spans[0][index], spans[1][index])
        problem = f"the lift would pass through a slab at {cell}, {ceilings[index]:g} m up"
        raise MisfitError((*path, "high"), problem, "Leave a hole in that slab for the shaft.")
    if lift.automatic and lift.starts_high:
        cure = "Add automatic = false, or remove this key."
        raise BadValueError((*path, "starts_high"), "an automatic lift rests at low", cure)


def _verify_one_storey(site: MoverSite, layout: Layout) -> None:
    """A mover is one block, which must not stand in any span but its own, or in a collapse."""
    cells, top, blocks = area_cells(site.spec.area), max(site.start, site.end), layout.blocks
    floor, ceiling = layout.floor[cells], layout.ceiling[cells]
    in_span = np.minimum(ceiling, top) - np.maximum(floor, site.base) > ROUNDING
    in_span &= ~np.isin(layout.glyph[cells], list(_FILLED_GLYPHS))
    in_span[site.spans[0] - cells[0].start, site.spans[1] - cells[1].start, site.spans[2]] = False
    reach = top + (ROUNDING if site.kind == "door" else -ROUNDING)  # a door needs its lintel
    in_collapse = (blocks.bottom[cells] < reach) & (blocks.top[cells] > site.base + ROUNDING)
    in_collapse &= blocks.collapse[cells] >= 0
    for found, what in ((in_span, "another storey"), (in_collapse, "a span that collapses")):
        for row, column, _ in np.argwhere(found).tolist():
            cell = describe_cell(row + cells[0].start, column + cells[1].start)
            problem = f"it fills {site.base:g} to {top:g} m, and so meets {what} at {cell}"
            cure = "Leave that cell out of its area, or change the slab there."
            raise MisfitError((*site.entity.path, "area"), problem, cure)


def _verify_alone(site: MoverSite, owners: Ints, earlier: list[MoverSite]) -> None:
    for index in np.flatnonzero(owners != _NO_MOVER):
        cell = describe_cell(site.spans[0][index], site.spans[1][index])
        other = format_key_path(earlier[owners[index]].entity.path)
        problem = f"it shares the floor at {cell} with {other}"
        raise MisfitError((*site.entity.path, "area"), problem, "Give each mover its own cells.")
