from types import SimpleNamespace

import pytest
from panda3d.core import CullBinManager, NodePath

from fps.view.render.draw_order import set_draw_order


def flushes(renderer):
    root, driver = NodePath("scene"), SimpleNamespace(get_driver_renderer=lambda: renderer)
    set_draw_order(root, SimpleNamespace(get_gsg=lambda: driver))
    return [node.get_bin_name() for node in root.children]


def test_llvmpipe_is_flushed_after_each_bin_and_before_the_next():
    weapon, rock, ground, solid, backdrop = flushes("llvmpipe (LLVM 15.0.6, 256 bits)")
    order = ["background", weapon, "rock", rock, "ground", ground, "solid", solid]
    bins = CullBinManager.get_global_ptr()
    sorts = [bins.get_bin_sort(name) for name in [*order, "backdrop", backdrop, "transparent"]]
    assert sorts == sorted(set(sorts))


@pytest.mark.parametrize("renderer", ["NVIDIA GeForce RTX 3060/PCIe/SSE2", "Apple M1"])
def test_a_gpu_is_never_flushed(renderer):
    assert flushes(renderer) == []
