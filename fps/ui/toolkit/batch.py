"""Draws a tree of boxes, icons and labels with one draw call for each texture.

Panda3D spends some microseconds on every node in every frame, and the HUD has a hundred. Its own
`flatten_strong` would have to start again after each change. A batch redoes only what has changed.
"""

from collections import defaultdict
from typing import Any

from panda3d import core

from fps.ui.toolkit.triangles import DynamicMesh, Piece, place_meshes, read_meshes, text_reader
from fps.view.render.gpu import Node

_NO_TRANSFORM, _NO_STATE = core.TransformState.make_identity(), core.RenderState.make_empty()
_NO_BOUNDS = core.OmniBoundingVolume()
_version = core.UpdateSeq()


class Batch:
    """Build and change widgets under `root` as usual. They are seen as of the last `update`.

    Plain boxes are drawn first, so a box never covers an icon or a letter of the same batch. A
    change costs about as much as a node of its own does in ten frames, so leave out what animates.
    """

    def __init__(self, parent: Node) -> None:
        self.root = parent.attach_new_node("batched")
        self.root.hide(core.PandaNode.get_all_camera_mask())
        self._node = parent.attach_new_node("batch")
        self._tree = _Branch(self.root.node())
        self._outputs: dict[int, DynamicMesh] = {}  # by the address of their texture

    def update(self) -> None:
        if not self._tree.refresh(_NO_TRANSFORM, _NO_STATE, is_moved=False):
            return
        vertices_by_texture = defaultdict(list)
        for address, texture, vertices in self._tree.pieces:
            vertices_by_texture[address].append(vertices)
            if address not in self._outputs:
                self._outputs[address] = DynamicMesh(self._node, texture, sort=texture is not None)
        for address, mesh in self._outputs.items():
            mesh.write(vertices_by_texture[address])


class _Branch:
    """Keeps the triangles of a node and its descendants, placed and tinted, in drawing order."""

    def __init__(self, node: Any) -> None:
        self._node = node
        node.set_bounds(_NO_BOUNDS)  # it is never culled, so Panda3D need not measure it
        self._version: int | None = None
        self._look: object = None  # its own transform and state, or None while it is hidden
        self._net_transform, self._net_state = _NO_TRANSFORM, _NO_STATE
        self._children: dict[int, _Branch] = {}  # by their nodes' addresses
        self._meshes = read_meshes(node) if isinstance(node, core.GeomNode) else []
        self._text: str | None = None
        self._read_text = text_reader(node) if isinstance(node, core.TextNode) else None
        self.pieces: list[Piece] = []

    def refresh(
        self, transform: core.TransformState, state: core.RenderState, is_moved: bool
    ) -> bool:
        """Say whether `pieces` has changed. `is_moved` says that an ancestor's look has."""
        node = self._node
        node.get_bounds(_version)  # Panda3D raises this number at any change in or below a node
        if _version.seq == self._version and not is_moved:
            return False
        self._version = _version.seq
        if node.is_overall_hidden():
            was_shown = self._look is not None
            self._look, self.pieces = None, []
            return was_shown
        # A TextNode's own `get_transform` is another one, which its letters' vertices include.
        look = core.PandaNode.get_transform(node), node.get_state()
        if is_moved := is_moved or look != self._look:
            self._look = look
            self._net_transform, self._net_state = (
                transform.compose(look[0]),
                state.compose(look[1]),
            )
        if self._read_text:
            if (text := node.get_wtext()) != self._text:
                self._text, self._meshes, is_moved = text, self._read_text(text), True
        elif not self._meshes:
            return self._refresh_children(is_moved)
        if is_moved:
            self.pieces = place_meshes(self._meshes, self._net_transform, self._net_state)
        return is_moved

    def _refresh_children(self, is_moved: bool) -> bool:
        nodes = self._node.get_children()
        has_changed = is_moved
        if [node.this for node in nodes] != list(self._children):
            old = self._children
            self._children = {node.this: old.get(node.this) or _Branch(node) for node in nodes}
            has_changed = True
        for child in self._children.values():
            has_changed |= child.refresh(self._net_transform, self._net_state, is_moved)
        if has_changed:
            self.pieces = []
            for child in self._children.values():
                self.pieces += child.pieces
        return has_changed
