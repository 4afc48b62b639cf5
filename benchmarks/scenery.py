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
from fps.content.schema.presentation import Quality
from fps.content.schema.tuning import Enemy
from fps.sim.space.rock import column_mesh
from fps.sim.space.terrain import Terrain
from fps.view.render import gpu

Node: TypeAlias = "core.NodePath[Any]"
_SQUARE = 24.0  # metres along a piece of the rock
_SIZE_FOR_RANGE = 0.73  # as the game's crowd changes model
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
def _lit(skinned: bool) -> core.RenderAttrib:
    vertex = "#version 150\n" + "#define SKINNED" * skinned + _VERTEX
    plain: Any = core.ShaderAttrib.make(core.Shader.make(core.Shader.SL_GLSL, vertex, _FRAGMENT))
    attrib: core.RenderAttrib = plain.set_flag(core.ShaderAttrib.F_hardware_skinning, skinned)
    return attrib


@cache
def _model(name: str) -> Node:
    """Its paint is in its vertices, so without the loader's materials it is a single draw."""
    model: Node = core.NodePath(gltf.load_model(core.Filename(MODELS / f"{name}.glb")))
    for holder in model.find_all_matches("**/+GeomNode"):
        node: Any = holder.node()
        for index in range(node.get_num_geoms()):
            node.set_geom_state(index, core.RenderState.make(core.ColorAttrib.make_vertex()))
    model.flatten_strong()
    return model


def dress(enemy: Node, spec: Enemy, quality: Quality, tuned: bool) -> None:
    switch, change = core.LODNode("range"), quality.fine_range * _SIZE_FOR_RANGE * spec.height**0.5
    ranged = enemy.attach_new_node(switch)
    ranged.set_attrib(_lit(skinned=tuned))
    both = (spec.model, 0, change), (f"{spec.model}_far", change, 1e4)
    for name, near, far in both if tuned else [(spec.model, 0, 1e4)]:
        actor = Actor(_model(name))
        actor.set_play_rate(spec.speed / spec.stride * (actor.get_duration("walk") or 1), "walk")
        actor.loop("walk")
        actor.reparent_to(ranged)
        ranged.set_python_tag(name, actor)  # an Actor stops when nothing holds it
        switch.add_switch(far, near)


def build_level(parent: Node, terrain: Terrain) -> None:
    level, rock = parent.attach_new_node("level"), terrain.rock
    level.set_attrib(_lit(skinned=False))
    columns = column_mesh(rock.columns, np.zeros_like(rock.columns.near))
    triangles = np.concatenate([rock.ground, columns.triangles])
    squares = triangles[:, 0, :2] // _SQUARE @ np.array([1, 1j])
    for square in np.unique(squares):
        mine = triangles[squares == square]
        normals = gpu.face_normals(mine).repeat(3, axis=0)
        mesh = gpu.geom({"vertex": mine.reshape(-1, 3), "normal": normals})
        gpu.attach(level, "rock", mesh).set_color(0.1, 0.11, 0.08, 1)
    for fixture in terrain.fixtures:
        _model(fixture.model).copy_to(level).set_pos_hpr(fixture.pos, (fixture.yaw, 0, 0))


def film(base: ShowBase, eye: Node, quality: Quality, field_of_view: float) -> core.Lens:
    """Draw into a buffer of the game's size, and stretch that over the window."""
    width, height = base.win.get_size()
    wanted = core.FrameBufferProperties()
    wanted.set_rgba_bits(8, 8, 8, 8)
    wanted.set_depth_bits(24)
    wanted.set_multisamples(quality.samples)
    across, up, picture = (
        round(width * quality.scale),
        round(height * quality.scale),
        core.Texture(),
    )
    buffer = base.win.make_texture_buffer("view", across, up, picture, False, wanted)
    buffer.set_clear_color((0.5, 0.6, 0.7, 1))
    picture.set_minfilter(core.SamplerState.FT_nearest)
    picture.set_magfilter(core.SamplerState.FT_nearest)
    lens, half = core.PerspectiveLens(), math.tan(math.radians(field_of_view) / 2)
    lens.set_fov(2 * math.degrees(math.atan(half * width / height)), field_of_view)
    lens.set_near_far(0.1, 1000)
    buffer.make_display_region().set_camera(eye.attach_new_node(core.Camera("eye", lens)))
    card = core.CardMaker("view")
    card.set_frame_fullscreen_quad()
    base.render2d.attach_new_node(card.generate()).set_texture(picture)
    base.win.set_clear_color_active(False)
    return lens
