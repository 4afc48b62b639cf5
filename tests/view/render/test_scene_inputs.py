import re

from panda3d.core import NodePath, Texture, Vec3

from fps.view.render import gpu
from fps.view.render.scene_inputs import SceneInputs


def test_each_item_of_the_shared_array_has_one_name():
    source = (gpu.SHADERS / "scene.glsl").read_text(encoding="utf-8")
    size, *slots = map(int, re.findall(r"scene\[(\d+)\]", source))
    assert slots == list(range(size))


def test_a_shared_value_changes_no_render_state_and_a_texture_gets_its_own_uniform():
    root, texture = NodePath("scene"), Texture()
    inputs = SceneInputs(root)
    before = root.get_state()
    inputs.set(eye=Vec3(1, 2, 3), heat=0.5)
    assert root.get_state() == before
    inputs.set(light_map=texture)
    assert root.get_shader_input("light_map").get_texture() == texture
