"""Builds a Blender scene from a model, and writes a .glb that is the same on every run."""

from pathlib import Path

import bpy
from mathutils import Vector

from modelling.toolkit.geometry import Shape, join, rotation
from modelling.toolkit.occlusion import AmbientOcclusion
from modelling.toolkit.palette import Finish
from modelling.toolkit.rig import FRAME_RATE, Clip, Model, Transform


def export_glb(name: str, model: Model, path: Path) -> int:
    """Write the file and return its number of triangles."""
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.fps = FRAME_RATE
    # panda3d-gltf counts ceil(duration * 30) frames, so a clip keeps its last frame only if its
    # duration is slightly too long.
    bpy.context.scene.render.fps_base = 0.99999
    body = _build_mesh(name, model)
    if model.bones:
        skeleton = _build_armature(model)
        body.parent = skeleton
        body.modifiers.new("skin", "ARMATURE").object = skeleton
        for clip_name, clip in model.clips.items():
            _add_action(skeleton, clip_name, clip)
    bpy.ops.export_scene.gltf(
        filepath=str(path),
        export_vertex_color="ACTIVE",
        export_all_vertex_colors=False,
        export_animation_mode="ACTIONS",
        export_force_sampling=True,
        export_optimize_animation_size=False,
        export_texcoords=False,
    )
    return len(body.data.polygons)


def add_object(name: str, data: bpy.types.ID | None) -> bpy.types.Object:
    scene_object = bpy.data.objects.new(name, data)
    bpy.context.scene.collection.objects.link(scene_object)
    return scene_object


def _build_material(finish: Finish) -> bpy.types.Material:
    material = bpy.data.materials.new(finish)
    material.use_nodes = True
    material.use_backface_culling = True
    inputs = material.node_tree.nodes["Principled BSDF"].inputs
    inputs["Base Color"].default_value = (1, 1, 1, 1)
    inputs["Metallic"].default_value = float(finish == "metal")
    inputs["Roughness"].default_value = 0.35 if finish == "metal" else 0.9
    inputs["Emission Strength"].default_value = float(finish == "glow")
    return material


def _build_mesh(name: str, model: Model) -> bpy.types.Object:
    """Build one flat-shaded mesh from all the parts, each weighted wholly to its own bone."""
    parts: list[Shape] = [bone.shape for bone in model.bones] or [model.shape]
    whole = join(parts)
    occlusion = AmbientOcclusion(whole, model.occlusion_distance, model.on_ground)
    finishes = sorted({face.paint.finish for face in whole.faces})
    points, colours, triangles, slots = [], [], [], []
    for face in whole.faces:
        for corners in face.triangles():
            triangles.append([len(points) + corner for corner in corners])
            slots.append(finishes.index(face.paint.finish))
        points += face.points
        for brightness in occlusion.corner_brightness(face):
            colours += [*face.paint.shade(brightness).colour, 1]

    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(points, [], triangles)
    for finish in finishes:
        mesh.materials.append(_build_material(finish))
    mesh.polygons.foreach_set("material_index", slots)
    layer = mesh.color_attributes.new("colour", "FLOAT_COLOR", "POINT")
    layer.data.foreach_set("color", colours)
    mesh.color_attributes.active_color = layer

    body = add_object(name, mesh)
    start = 0
    for bone in model.bones:
        end = start + sum(len(face.points) for face in bone.shape.faces)
        body.vertex_groups.new(name=bone.name).add(range(start, end), 1, "REPLACE")
        start = end
    return body


def _build_armature(model: Model) -> bpy.types.Object:
    skeleton = add_object("skeleton", bpy.data.armatures.new("skeleton"))
    bpy.context.view_layer.objects.active = skeleton
    bpy.ops.object.mode_set(mode="EDIT")
    for bone in model.bones:
        joint = skeleton.data.edit_bones.new(bone.name)
        joint.head = bone.pivot
        # A bone that points up reaches Panda3D as a joint with no rotation.
        joint.tail = Vector(bone.pivot) + Vector((0, 0, 0.1))
        if bone.parent:
            joint.parent = skeleton.data.edit_bones[bone.parent]
    bpy.ops.object.mode_set(mode="OBJECT")
    skeleton.animation_data_create()
    return skeleton


def _add_action(skeleton: bpy.types.Object, name: str, clip: Clip) -> None:
    unknown = {bone for pose in clip for bone in pose} - set(skeleton.pose.bones.keys())
    if unknown:
        raise ValueError(f"clip {name} moves bones that do not exist: {sorted(unknown)}")
    action = bpy.data.actions.new(name)
    action.use_fake_user = True
    skeleton.animation_data.action = action
    for joint in skeleton.pose.bones:
        axes = joint.bone.matrix_local.to_quaternion()
        for frame, pose in enumerate(clip):
            transform = pose.get(joint.name, Transform())
            joint.location = axes.inverted() @ Vector(transform.translation)
            joint.rotation_quaternion = axes.inverted() @ rotation(*transform.rotation) @ axes
            joint.scale = (transform.scale,) * 3
            for channel in ("location", "rotation_quaternion", "scale"):
                joint.keyframe_insert(channel, frame=frame)
        joint.matrix_basis.identity()
    skeleton.animation_data.action = None
