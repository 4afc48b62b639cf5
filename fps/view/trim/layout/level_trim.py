"""Lays all the trim of a level."""

import numpy as np

from fps.view.trim.layout.ceilings import lay_beams
from fps.view.trim.layout.colonnades import lay_colonnades, lay_railings, read_columns
from fps.view.trim.layout.facades import find_facades
from fps.view.trim.layout.openings import find_openings
from fps.view.trim.layout.pitched_roofs import lay_roofs
from fps.view.trim.layout.site import BuildingSite
from fps.view.trim.layout.walls import lay_walls
from fps.view.trim.placements import Placements


def lay_trim(site: BuildingSite) -> Placements:
    facades, columns = find_facades(site), read_columns(site)
    openings, roofs = find_openings(site, facades), lay_roofs(site, facades)
    is_seen = np.flatnonzero(~roofs.is_covered)
    seen_openings = openings._replace(is_lintel=openings.is_lintel[is_seen])
    return Placements.joined(
        [
            openings.frames,
            *roofs.parts,
            *lay_walls(site, facades.take(is_seen), seen_openings, roofs.eaves[is_seen]),
            *lay_colonnades(site, columns),
            *lay_railings(site, columns),
            *lay_beams(site, openings, columns),
        ]
    )
