"""Seeded levels in which rock and masonry of every material meet in every way."""

import msgspec
import numpy as np

from fps.content.schema.level import Level
from fps.sim.space.build import terrain_for
from tests.arena import shipped

SIDE = 14  # cells
_LEGEND = {"a": "ashlar", "m": "marble_floor", "b": "brick", "p": "plaster", "i": "iron"}
_LEGEND |= {"t": "turf", "r": "red_rock"}
_ROOFS = ["tiles", "marble", "planks", "red_rock", "black_glass"]


def level_terrain(**table):
    return terrain_for(msgspec.convert({"goal": "none", **table}, Level), shipped().tuning)


def as_text(cells):
    return "\n".join("".join(map(str, row)) for row in cells[::-1])


def mixed_table(seed):
    """Patches of ground, under strips of slab that touch each other at different heights."""
    rng = np.random.default_rng(seed)

    def patches(choices, size):
        coarse = rng.choice(list(choices), (SIDE, SIDE))
        return coarse.repeat(size, 0).repeat(size, 1)[:SIDE, :SIDE]

    floor = np.where(patches("#...", 2) == "#", "#", patches("#o+~" + "." * 14, 1))
    floor[:2, -2:], floor[0, 0] = "=", "@"
    slabs = []
    for west in range(4, 2 * SIDE - 4, 4):
        bottom, material = rng.choice([4.5, 4.5, 5.0]), rng.choice(_ROOFS)
        area, top = [west, 6, west + 4, 2 * SIDE - 4], bottom + rng.choice([1.0, 1.5, 2.5])
        slabs.append(
            {"area": area, "bottom": float(bottom), "top": float(top), "material": str(material)}
        )
    return {
        "floor": as_text(floor),
        "height": as_text(patches("01124", 3)),
        "materials": as_text(patches([*_LEGEND, ".", "."], 2)),
        "legend": _LEGEND,
        "slab": slabs,
    }
