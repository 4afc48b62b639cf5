"""Tints the edge of the view. It is drawn in the 3D buffer, which may have fewer pixels."""

import numpy as np
from panda3d import core

from fps.view.render import gpu

_SPOKES = 32
_CLEAR_RADIUS = 0.6  # fraction of the way to the edge within which nothing is drawn


def attach_edge_ring(
    parent: gpu.Node, shader: str, variant: str, sort: int, clear: float = _CLEAR_RADIUS
) -> gpu.Node:
    """Add a hidden mesh that covers the edge of the view, and leaves its middle unshaded."""
    directions = np.exp(2j * np.pi * np.arange(_SPOKES + 1) / _SPOKES)
    rim = directions / np.maximum(np.abs(directions.real), np.abs(directions.imag))
    ring = np.stack(
        [clear * directions / (directions.real**4 + directions.imag**4) ** 0.25, rim]
    ).ravel()
    corners = np.column_stack([ring.real, ring.imag, np.zeros(len(ring))])
    mesh = gpu.make_geom({"vertex": corners}, gpu.grid_indices(2, _SPOKES + 1))
    node = gpu.attach_mesh(parent, "ring", mesh, never_cull=True)
    node.set_shader(gpu.load_shader(shader, variant))
    node.set_transparency(core.TransparencyAttrib.M_alpha)
    node.set_depth_test(False)
    node.set_depth_write(False)
    node.set_two_sided(True)
    node.set_bin("fixed", sort)
    node.hide()
    return node


class Vignette:
    def __init__(self, parent: gpu.Node) -> None:
        self._node = node = parent.attach_new_node("vignette")
        self._rings = [
            attach_edge_ring(node, "vignette", variant, sort=9)
            for variant in ("PLAIN", "HONEYCOMB")
        ]
        self._dynamic_inputs = gpu.DynamicShaderInputs(node)
        self.show((0, 0, 0), 0.0, honeycomb=False)
        self.hide()

    def show(self, colour: tuple[float, float, float], strength: float, honeycomb: bool) -> None:
        """Show it until `hide`. `honeycomb` adds the shield's pattern."""
        self._rings[honeycomb].show()
        self._rings[not honeycomb].hide()
        self._dynamic_inputs.set(tint=core.Vec3(*colour), strength=core.Vec3(strength))
        self._node.show()

    def hide(self) -> None:
        self._node.hide()
