"""Colours the edge of the view. It is part of the 3D picture, which may have fewer pixels."""

import numpy as np
from panda3d import core

from fps.view.render import gpu

_SPOKES = 32
_CLEAR_RADIUS = 0.6  # of the way to the edge, within which nothing is drawn


class Vignette:
    def __init__(self, parent: gpu.Node) -> None:
        way = np.exp(2j * np.pi * np.arange(_SPOKES + 1) / _SPOKES)
        rim = way / np.maximum(np.abs(way.real), np.abs(way.imag))
        ring = np.stack([_CLEAR_RADIUS * way / (way.real**4 + way.imag**4) ** 0.25, rim]).ravel()
        corners = np.column_stack([ring.real, ring.imag, np.zeros(len(ring))])
        mesh = gpu.geom({"vertex": corners}, gpu.grid_indices(2, _SPOKES + 1))
        self._node = node = parent.attach_new_node("tint")
        self._rings = [gpu.attach(node, "ring", mesh, never_cull=True) for _ in range(2)]
        for draw, variant in zip(self._rings, ("PLAIN", "CELLS"), strict=True):
            draw.set_shader(gpu.shader("tint", variant))
        node.set_transparency(core.TransparencyAttrib.M_alpha)
        node.set_depth_test(False)
        node.set_depth_write(False)
        node.set_two_sided(True)
        node.set_bin("fixed", 9)
        self._dynamic_inputs = gpu.DynamicShaderInputs(node)
        self.show((0, 0, 0), 0.0, honeycomb=False)
        self.hide()

    def show(self, colour: tuple[float, float, float], strength: float, honeycomb: bool) -> None:
        """For this frame. `cells` draws the shield's honeycomb in it."""
        self._rings[honeycomb].show()
        self._rings[not honeycomb].hide()
        self._dynamic_inputs.set(tint=core.Vec3(*colour), strength=core.Vec3(strength))
        self._node.show()

    def hide(self) -> None:
        self._node.hide()
