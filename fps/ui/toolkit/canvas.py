"""A layer of the interface. Its units are the pixels of a 1280 by 720 window, and y is up."""

from panda3d.core import OmniBoundingVolume, TransparencyAttrib

from fps.view.render.gpu import Node

_REFERENCE_SIZE = 1100, 720
_MAX_MENU_HALF_WIDTH, _MENU_MARGIN = 760, 60  # on a very wide window, menus stay near the middle


class Canvas:
    """The root node of one layer of the interface, with anchors that follow the window's edges."""

    def __init__(self, parent: Node, min_size: tuple[int, int]) -> None:
        self._min_size = min_size
        self.root = parent.attach_new_node("canvas")
        self.root.set_transparency(TransparencyAttrib.M_alpha)
        self.root.set_bin("unsorted", 0)  # nodes are drawn in the order of the tree
        self.root.node().set_bounds(OmniBoundingVolume())  # and none is tested against the window
        self.root.node().set_final(True)
        self.half_width, self.half_height = 640.0, 360.0
        self._anchors: list[tuple[Node, float, float]] = []

    @property
    def column_edge(self) -> float:
        """How far from the centre the outer edge of a menu's column is."""
        return min(self.half_width, _MAX_MENU_HALF_WIDTH) - _MENU_MARGIN

    def add_anchor(self, parent: Node, x: float, y: float) -> Node:
        """Return a node that stays at a place in the window, given from -1 to 1."""
        node = parent.attach_new_node("anchor")
        self._anchors = [anchor for anchor in self._anchors if self._is_attached(anchor[0])]
        self._anchors.append((node, x, y))
        node.set_pos(x * self.half_width, 0, y * self.half_height)
        return node

    def fit(self, width: int, height: int, size: float) -> None:
        """Scale to a window and to the interface size, keeping room for the minimum layout."""
        zoom = min(width / _REFERENCE_SIZE[0], height / _REFERENCE_SIZE[1]) * size
        zoom = min(zoom, width / self._min_size[0], height / self._min_size[1])
        self.half_width, self.half_height = width / zoom / 2, height / zoom / 2
        self.root.set_scale(1 / self.half_width, 1, 1 / self.half_height)
        for node, x, y in self._anchors:
            node.set_pos(x * self.half_width, 0, y * self.half_height)

    def _is_attached(self, node: Node) -> bool:
        return not node.is_empty() and self.root.is_ancestor_of(node)
