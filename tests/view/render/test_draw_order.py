from types import SimpleNamespace

import numpy as np
import pytest
from panda3d.core import CullBinManager, NodePath

from fps.view.render.draw_order import set_draw_order
from fps.view.render.instancing import InstanceBatch, default_rows
from fps.view.render.models import load_model


def scene_for(renderer):
    root, driver = NodePath("scene"), SimpleNamespace(get_driver_renderer=lambda: renderer)
    set_draw_order(root, SimpleNamespace(get_gsg=lambda: driver))
    return root


def flushes(renderer):
    return [node.get_bin_name() for node in scene_for(renderer).children]


def test_llvmpipe_is_flushed_after_each_bin_and_before_the_next():
    weapon, rock, ground, solid, backdrop = flushes("llvmpipe (LLVM 15.0.6, 256 bits)")
    order = ["background", weapon, "rock", rock, "ground", ground, "solid", solid]
    bins = CullBinManager.get_global_ptr()
    sorts = [bins.get_bin_sort(name) for name in [*order, "backdrop", backdrop, "transparent"]]
    assert sorts == sorted(set(sorts))


@pytest.mark.parametrize("renderer", ["NVIDIA GeForce RTX 3060/PCIe/SSE2", "Apple M1"])
def test_a_gpu_is_never_flushed(renderer):
    assert flushes(renderer) == []


@pytest.mark.parametrize(("renderer", "in_a_crowd"), [("llvmpipe", 1), ("Apple M1", 0)])
def test_for_llvmpipe_a_draw_has_its_own_flush_only_while_it_is_a_crowd(renderer, in_a_crowd):
    batch = InstanceBatch(scene_for(renderer), "crowd")
    node = batch.draws[batch.add_model(load_model("meteor"), "PLAIN")].node
    counts = []
    for instances in (1, 3000, 4000, 0, 3000, 1):
        batch.set_rows(default_rows(instances), np.zeros(instances, int))
        counts.append(node.get_num_children())
        assert node.has_bin() == bool(counts[-1])
    assert counts == [0, in_a_crowd, in_a_crowd, 0, in_a_crowd, 0]
