"""Keeps in the scene only those meshes of the terrain that are in range and may be visible.

Panda3D visits every node on every frame, even a hidden one. So the meshes have no nodes of their
own: there is one for each style, which is filled again when the culler has looked from a new place.
Panda3D still tests each mesh against the frustum, and sorts them.
"""

from collections.abc import Sequence

import numpy as np
from panda3d import core

from fps.view.render import gpu
from fps.view.render.culling.occlusion import OcclusionCuller
from fps.view.render.culling.viewpoint import VERTICAL_SLACK
from fps.view.terrain.chunk_parts import ChunkPart, MeshStyle


class DrawList:
    def __init__(self, parent: gpu.Node, parts: Sequence[ChunkPart]) -> None:
        owned = [(index, mesh) for index, part in enumerate(parts) for mesh in part.meshes]
        meshes = [mesh for _, mesh in owned]
        styles = sorted({mesh.style for mesh in meshes})
        self._nodes = [_attach_style(parent, style) for style in styles]
        self._geoms = [mesh.geom for mesh in meshes]
        self._style_of = np.array([styles.index(mesh.style) for mesh in meshes])
        self._part_of = np.array([index for index, _ in owned])
        spheres = np.array([(mesh.inside, mesh.outside) for mesh in meshes]).T.copy()
        self._centres, self._squared_radii = spheres[:3], np.square(spheres[3])
        self._lowest_eyes = np.array([mesh.above for mesh in meshes]) - VERTICAL_SLACK
        x, y, *self._cylinders = np.concatenate([part.blocks for part in parts]).T.copy()
        self._points = x + 1j * y
        self._block_owners = np.arange(len(parts)).repeat([len(part.blocks) for part in parts])
        self._part_count = len(parts)
        self._is_drawn = np.zeros(len(meshes), np.bool_)
        self._show(~self._is_drawn)

    def cull(self, culler: OcclusionCuller) -> None:
        eye = np.array(culler.viewpoint.pos)
        is_inside = np.square(self._centres - eye[:, None, None]).sum(axis=0) < self._squared_radii
        is_in_range = is_inside[0] & ~is_inside[1] & (self._lowest_eyes < eye[2])
        radii, bottoms, tops = self._cylinders
        visible_blocks = culler.may_be_visible(self._points, radii, tops, bottoms)
        is_visible = np.zeros(self._part_count, np.bool_)
        is_visible[self._block_owners[visible_blocks]] = True
        self._show(is_in_range & is_visible[self._part_of])

    def _show(self, is_drawn: gpu.Array) -> None:
        """A node with nothing to draw keeps its meshes, with which its shader can be warmed up."""
        changed = set(self._style_of[is_drawn != self._is_drawn].tolist())
        self._is_drawn = is_drawn
        for style in changed:
            chosen = np.flatnonzero(is_drawn & (self._style_of == style)).tolist()
            gpu.set_visible(self._nodes[style], chosen)
            if chosen:
                node = self._nodes[style].node()
                node.remove_all_geoms()
                for index in chosen:
                    node.add_geom(self._geoms[index])


def _attach_style(parent: gpu.Node, style: MeshStyle) -> gpu.Node:
    node: gpu.Node = parent.attach_new_node(core.GeomNode(style.shader))
    node.set_shader(gpu.load_shader(style.shader, style.variant))
    node.set_two_sided(style.is_two_sided)
    node.set_bin(style.cull_bin, 0)
    return node
