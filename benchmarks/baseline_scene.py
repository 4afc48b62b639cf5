"""What the baseline draws: the game's models as Actors, its rock, and one light."""

import math
from functools import cache
from typing import Any, TypeAlias

import gltf
import numpy as np
from direct.actor.Actor import Actor
from direct.showbase.ShowBase import ShowBase
from panda3d import core

from fps.content.paths import MODELS
from fps.content.schema.enemies import Enemy
from fps.content.schema.quality import Quality
from fps.sim.space.meshes.rock_columns import column_mesh
from fps.sim.space.terrain import Terrain
from fps.view.render import gpu

Node: TypeAlias = "core.NodePath[Any]"
_CHUNK_SIZE = 24.0  # metres along the side of one chunk of rock
_LOD_FACTOR = 0.73  # makes enemies switch models at the same distance as in the game
_FAR = 1e4  # metres; beyond any level
_VERTEX = """
uniform mat4 p3d_ModelViewProjectionMatrix, p3d_ModelMatrix, p3d_TransformTable[32];
in vec4 p3d_Vertex, p3d_Color, transform_weight;
in vec3 p3d_Normal;
in uvec4 transform_index;
out vec3 colour;
void main() {
#ifdef SKINNED
    mat4 joint = p3d_TransformTable[transform_index.x];  // each vertex follows one joint
#else
    mat4 joint = mat4(1);
#endif
    vec3 normal = mat3(p3d_ModelMatrix) * (mat3(joint) * p3d_Normal);
    colour = sqrt(p3d_Color.rgb * (0.5 + 1.2 * max(dot(normal, vec3(0.3, -0.6, 0.74)), 0)));
    gl_Position = p3d_ModelViewProjectionMatrix * (joint * p3d_Vertex);
}
"""
_FRAGMENT = """#version 150
in vec3 colour;
out vec4 pixel;
void main() { pixel = vec4(colour, 1); }
"""


@cache
def _shader_attrib(skinned: bool) -> core.RenderAttrib:
    vertex = "#version 150\n" + ("#define SKINNED" if skinned else "") + _VERTEX
    shader: Any = core.ShaderAttrib.make(core.Shader.make(core.Shader.SL_GLSL, vertex, _FRAGMENT))
    attrib: core.RenderAttrib = shader.set_flag(core.ShaderAttrib.F_hardware_skinning, skinned)
    return attrib


@cache
def _load_model(name: str) -> Node:
    """Load a model as one draw call. It has vertex colours, so its materials can be dropped."""
    model: Node = core.NodePath(gltf.load_model(core.Filename(MODELS / f"{name}.glb")))
    for path in model.find_all_matches("**/+GeomNode"):
        node: Any = path.node()
        for index in range(node.get_num_geoms()):
            node.set_geom_state(index, core.RenderState.make(core.ColorAttrib.make_vertex()))
    model.flatten_strong()
    return model


def add_actor(enemy: Node, spec: Enemy, quality: Quality, tuned: bool) -> None:
    """Attach a walking Actor. A tuned one switches to the far model with distance."""
    lod = core.LODNode("range")
    lod_path = enemy.attach_new_node(lod)
    lod_path.set_attrib(_shader_attrib(skinned=tuned))
    if tuned:
        switch_distance = quality.fine_range * _LOD_FACTOR * spec.height**0.5
        models = [(spec.model, 0.0, switch_distance), (f"{spec.model}_far", switch_distance, _FAR)]
    else:
        models = [(spec.model, 0.0, _FAR)]
    for name, near, far in models:
        actor = Actor(_load_model(name))
        actor.set_play_rate(spec.speed / spec.stride * (actor.get_duration("walk") or 1), "walk")
        actor.loop("walk")
        actor.reparent_to(lod_path)
        lod_path.set_python_tag(name, actor)  # an Actor stops animating if it is garbage collected
        lod.add_switch(far, near)


def build_level(parent: Node, terrain: Terrain) -> None:
    level = parent.attach_new_node("level")
    rock = terrain.rock
    level.set_attrib(_shader_attrib(skinned=False))
    columns = column_mesh(rock.columns, np.zeros_like(rock.columns.near))
    triangles = np.concatenate([rock.ground, columns.triangles])
    chunks = triangles[:, 0, :2] // _CHUNK_SIZE @ np.array([1, 1j])
    for chunk in np.unique(chunks):
        chunk_triangles = triangles[chunks == chunk]
        normals = gpu.face_normals(chunk_triangles).repeat(3, axis=0)
        mesh = gpu.make_geom({"vertex": chunk_triangles.reshape(-1, 3), "normal": normals})
        gpu.attach_mesh(level, "rock", mesh).set_color(0.1, 0.11, 0.08, 1)
    for fixture in terrain.fixtures:
        _load_model(fixture.model.file.path.stem).copy_to(level).set_pos_hpr(
            fixture.pos, (fixture.yaw, 0, 0)
        )


def add_camera(base: ShowBase, eye: Node, quality: Quality, field_of_view: float) -> core.Lens:
    """Draw into a buffer at the game's 3D resolution, and stretch it over the window."""
    width, height = base.win.get_size()
    properties = core.FrameBufferProperties()
    properties.set_rgba_bits(8, 8, 8, 8)
    properties.set_depth_bits(24)
    properties.set_multisamples(quality.samples)
    texture = core.Texture()
    buffer_size = round(width * quality.scale), round(height * quality.scale)
    buffer = base.win.make_texture_buffer("view", *buffer_size, texture, False, properties)
    buffer.set_clear_color((0.5, 0.6, 0.7, 1))
    texture.set_minfilter(core.SamplerState.FT_nearest)
    texture.set_magfilter(core.SamplerState.FT_nearest)
    lens = core.PerspectiveLens()
    tan_half_fov = math.tan(math.radians(field_of_view) / 2)
    lens.set_fov(2 * math.degrees(math.atan(tan_half_fov * width / height)), field_of_view)
    lens.set_near_far(0.1, 1000)
    buffer.make_display_region().set_camera(eye.attach_new_node(core.Camera("eye", lens)))
    card = core.CardMaker("view")
    card.set_frame_fullscreen_quad()
    base.render2d.attach_new_node(card.generate()).set_texture(texture)
    base.win.set_clear_color_active(False)
    return lens
