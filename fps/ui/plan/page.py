"""Lays the storeys' plans out in rows, to one scale, with the list of the wiring beside them."""

import math

from fps.content.schema.acts import Sea
from fps.core.geometry import clamp
from fps.core.units import CELL
from fps.sim.world import World
from fps.ui.plan import wiring_list
from fps.ui.plan.panel import BACKGROUND, MARGINS
from fps.ui.plan.sheet import Sheet
from fps.ui.plan.storey_plan import StoreyPlans
from fps.ui.toolkit import theme

_PLAN_SIZE = 1300  # pixels along a map's longer side, if a cell then has a size between these:
_CELL_SIZES = 10, 36
_MAX_PIXELS = 30_000_000  # of all the plans together
_HEADING_HEIGHT, _MARGIN, _MIN_PANEL_WIDTH = 56, 24, 300


def draw_page(world: World, title: str, sea: Sea) -> Sheet:
    plans = StoreyPlans(world, sea)
    storeys, size = range(plans.storeys.count), world.space.size
    areas = [plans.area_of(storey) for storey in storeys]
    cells = sum((east - west) * (north - south) for west, south, east, north in areas) / CELL**2
    cell_size = clamp(_PLAN_SIZE * CELL / max(size.real, size.imag), *_CELL_SIZES)
    scale = max(int(min(cell_size, math.sqrt(_MAX_PIXELS / cells))), 1) / CELL
    panels = [plans.draw(storey, scale) for storey in storeys]
    sizes = [
        complex(max(panel.sheet.size.real, _MIN_PANEL_WIDTH), panel.sheet.size.imag) + MARGINS
        for panel in panels
    ]
    corners = _in_rows(sizes)
    ends = [corner + size for corner, size in zip(corners, sizes, strict=True)]
    listing = wiring_list.draw(plans.parts, world.terrain.wiring)
    right = max(end.real for end in ends) + _MARGIN
    height = max(listing.size.imag, *(end.imag for end in ends)) + _HEADING_HEIGHT + _MARGIN
    page = Sheet(round(right + wiring_list.WIDTH + _MARGIN), round(height), BACKGROUND)
    page.text(title, complex(44, 44), 30, theme.WHITE)
    for storey, (panel, corner) in enumerate(zip(panels, corners, strict=True)):
        panel.paste_into(page, corner + _HEADING_HEIGHT * 1j, plans.title_of(storey))
    page.paste(listing, complex(right, _HEADING_HEIGHT))
    return page


def _in_rows(sizes: list[complex]) -> list[complex]:
    """Return each panel's upper left corner, in rows that together are about square."""
    columns = math.floor(math.sqrt(len(sizes)) + 0.5)
    width = columns * max(size.real for size in sizes)
    corners, x, y, next_y = [], 0.0, 0.0, 0.0
    for size in sizes:
        if x + size.real > width:
            x, y = 0.0, next_y
        corners.append(complex(x, y))
        x, next_y = x + size.real, max(next_y, y + size.imag)
    return corners
