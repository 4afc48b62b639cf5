"""The order in which the scene is drawn, and the early flushes that software OpenGL needs.

Mesa's llvmpipe shades vertices on the game's thread, and starts its other threads on the pixels
only at a flush. So the terrain, which has the most pixels, is drawn first and flushed, and those
threads work on it while the game's thread goes through the models' vertices.

Until a flush, it also keeps every triangle in memory. So each draw of a large crowd has a flush of
its own. Without that, a frame of a few thousand enemies would take 100 MB more.
"""

import ctypes
import sys
from collections.abc import Callable
from typing import Any

from panda3d import core

from fps.view.render import gpu

# Near things come first, so what they hide is never shaded. Sprites come last, in "fixed".
_BINS: dict[str, Any] = {
    "rock": core.CullBinManager.BT_front_to_back,
    "ground": core.CullBinManager.BT_front_to_back,
    "solid": core.CullBinManager.BT_state_sorted,
    "backdrop": core.CullBinManager.BT_fixed,
}
_FIRST_SORT = 21  # after Panda3D's "opaque". Its "transparent" is 30
_FLUSHED_BIN = "flushed"  # it is unsorted, so a mesh's child is drawn right after the mesh
_OPENGL_LIBRARY = "opengl32" if sys.platform == "win32" else "libGL.so.1"


def is_llvmpipe(window: core.GraphicsOutput) -> bool:
    return "llvmpipe" in window.get_gsg().get_driver_renderer()


def set_draw_order(root: gpu.Node, window: core.GraphicsOutput) -> None:
    """Make the scene's cull bins. For llvmpipe, add a flush after each."""
    bins, flush = core.CullBinManager.get_global_ptr(), is_llvmpipe(window) and _find_flush()
    for index, (name, bin_type) in enumerate(_BINS.items()):
        if bins.find_bin(name) < 0:
            bins.add_bin(name, bin_type, _FIRST_SORT + 2 * index)
    if not flush:
        return
    for name in ("background", *_BINS):  # the held weapon is in the first
        if bins.find_bin(after := f"after {name}") < 0:
            bins.add_bin(after, bins.BT_unsorted, bins.get_bin_sort(name) + 1)
        root.attach_new_node(_callback_node(flush)).set_bin(after, 0)
    if bins.find_bin(_FLUSHED_BIN) < 0:
        bins.add_bin(_FLUSHED_BIN, bins.BT_unsorted, bins.get_bin_sort("after solid"))
    root.set_python_tag("flush", flush)


def set_flushed(node: gpu.Node, is_flushed: bool) -> None:
    """For llvmpipe, give a mesh under a "solid" node a flush of its own, or take it away."""
    node.clear_bin()
    node.find_all_matches("flush").detach()
    if is_flushed and (flush := node.get_net_python_tag("flush")):
        node.set_bin(_FLUSHED_BIN, 0)
        node.attach_new_node(_callback_node(flush))


def _find_flush() -> Callable[[], object] | None:
    """Panda3D has no call for it."""
    try:
        return ctypes.CDLL(_OPENGL_LIBRARY).glFlush
    except OSError:
        return None


def _callback_node(function: Callable[[], object]) -> core.CallbackNode:
    def on_draw(callback_data: core.GeomDrawCallbackData) -> None:
        callback_data.set_lost_state(False)
        function()

    node = core.CallbackNode("flush")
    node.set_draw_callback(core.PythonCallbackObject(on_draw))
    return node
