"""The ships that come back to the island at dawn, in the story's ending."""

import numpy as np

from fps.content.schema.acts import Act
from fps.core.geometry import GOLDEN_ANGLE, heading, with_z
from fps.sim.space.meshes.rock_mesh import SEA_LEVEL
from fps.view.render import gpu, instancing
from fps.view.render.models import load_model

_SHIPS = 30
_NEAREST, _SPACING = (
    25.0,
    8.0,
)  # metres beyond the map, and between one ship's distance and the next
_OPEN_SEA = 90.0  # degrees to either side of the way that leads from the volcano
_TACK = 150.0  # degrees between a ship's bearing from the map and its course


def ship_rows(act: Act, map_size: complex) -> gpu.Array:
    """Return an instance for each ship. Only a sea of water has any."""
    rows = instancing.default_rows(_SHIPS if act.sea == "water" else 0)
    for index, row in enumerate(rows):
        bearing = act.volcano_yaw + 180 - _OPEN_SEA + GOLDEN_ANGLE / 2 * index % (2 * _OPEN_SEA)
        distance = abs(map_size) / 2 + _NEAREST + _SPACING * index
        row[instancing.POSITION] = with_z(map_size / 2 + heading(bearing) * distance, SEA_LEVEL)
        row[instancing.YAW] = np.radians(bearing + _TACK)
    return rows


def build_fleet(parent: gpu.Node, act: Act, map_size: complex) -> gpu.Node:
    batch, rows = instancing.InstanceBatch(parent, "fleet"), ship_rows(act, map_size)
    batch.set_rows(rows, np.full(len(rows), batch.add_model(load_model("ship"), "FLAT")))
    return batch.node
