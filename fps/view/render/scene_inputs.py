"""The values that the whole scene's shaders share, which are the items of one uniform array."""

import re
from functools import cache
from typing import Any

from panda3d import core

from fps.view.render import gpu

_DEFINITION = re.compile(r"^#define (\w+) scene\[(\d+)\]", re.MULTILINE)


@cache
def _slots() -> dict[str, int]:
    source = (gpu.SHADERS / "scene.glsl").read_text(encoding="utf-8")
    return {name: int(slot) for name, slot in _DEFINITION.findall(source)}


class SceneInputs:
    """Panda3D looks up and sends every uniform again for each model, so one array is much quicker.

    To change one of its items also rebuilds no render state.
    """

    def __init__(self, root: gpu.Node) -> None:
        self._root, self._slots = root, _slots()
        self._array = core.PTA_LVecBase3f.empty_array(len(self._slots))
        root.set_shader_input("scene", self._array)

    def set(self, **values: Any) -> None:
        """A value that scene.glsl names is a number or a `Vec3`. Any other has its own uniform."""
        for name, value in values.items():
            if (slot := self._slots.get(name)) is None:
                self._root.set_shader_input(name, value)
            else:
                self._array[slot] = value
