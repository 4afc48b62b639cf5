"""The weapon in the player's hands: its clips, its sway, its turn toward the target, its flash."""

import cmath
import math
from functools import cache

import numpy as np
from panda3d.core import Mat4, Point3, PTA_LMatrix4f, Vec3

from fps.core.geometry import Vector, along, wrap
from fps.core.units import TICK, ticks
from fps.sim.player import weapon_stats
from fps.sim.player.targeting import Aiming
from fps.sim.state import events
from fps.sim.world import World
from fps.view.camera import Eye, eased
from fps.view.render import gpu, instancing
from fps.view.render.instancing import InstancedModel
from fps.view.render.models import AnimationClip, Model, load_model

BARE_HANDS = "fists"
_ZOOM = 1 / math.tan(math.radians(55 / 2))  # the models are posed for this field of view
_MUZZLE_DISTANCE = 1.1  # metres from the eye at which the world's effects meet the barrel
_REST_OFFSET = (0.025, 0.03, -0.018)  # from where the models are posed, to leave the view more open
_ALONG_BARREL = np.array(Mat4.rotate_mat(4.8, Vec3.up())).T  # barrels rest turned to the left
_BLEND_TIME = 0.07
_AIM_FOLLOW = 0.55  # share of the way to the target that the weapon turns


class ViewModel:
    def __init__(self, parent: gpu.Node, world: World) -> None:
        names = {BARE_HANDS, *(spec.model for spec in world.tuning.weapons.values())}
        self._root = parent.attach_new_node("held")
        self._root.set_bin("background", 0)  # first, so that nothing behind it is shaded
        self._dynamic_inputs, self._to_world = (
            gpu.DynamicShaderInputs(self._root),
            PTA_LMatrix4f.empty_array(1),
        )
        self._dynamic_inputs.set(held_zoom=Vec3(_ZOOM))
        self._root.set_shader_input("held_to_world", self._to_world)
        self._models = {
            name: InstancedModel(self._root, load_model(name), "HELD") for name in names
        }
        self._sight = InstancedModel(self._root, load_model("sight"), "HELD")
        self._current = self._models[BARE_HANDS]
        self._action, self._action_start = "draw", 0.0
        self._pose = self._current.model.poses[0]
        self._muzzle = Point3(0.15, 0.6, -0.12)
        self._sway = 0j  # degrees: yaw and pitch
        self._last_angles = (0.0, 0.0)
        self._run_weight = 0.0

    def reset(self, world: World, time: float) -> None:
        self._action, self._action_start = "draw", time
        self._last_angles = world.player.yaw, world.player.pitch
        self._sway, self._run_weight = 0j, 0.0

    def on_event(self, event: events.Event, time: float) -> None:
        clips = {events.Shot: "shot", events.Swing: "melee", events.WeaponSwitched: "draw"}
        busy = time - self._action_start < self._current.model.clip(self._action).seconds
        if isinstance(event, events.Jumped) and not busy:
            self._action, self._action_start = "jump", time
        elif type(event) in clips:
            self._action, self._action_start = clips[type(event)], time - TICK

    def set_visible(self, shown: bool) -> None:
        gpu.show(self._root, shown)

    def muzzle_position(self, eye: Eye) -> Vector:
        """Return a point in the world that is seen where the barrel's end is."""
        squeeze = _ZOOM * math.tan(math.radians(eye.lens.get_vfov() / 2))
        x, y, z = self._muzzle
        local = Vec3(x / y * squeeze, 1, z / y * squeeze) * _MUZZLE_DISTANCE
        point = eye.node.get_mat().xform_point(local)
        return point.x, point.y, point.z

    def draw(
        self, world: World, eye: Eye, aim: Aiming, share: float, elapsed: float, time: float
    ) -> None:
        gun = world.player.gun
        held = self._models[world.tuning.weapons[gun.id].model if gun else BARE_HANDS]
        frames, weights = self._weighted_frames(world, held, eye, share, elapsed, time)
        mounts = held.model.attachments
        pose = (weights @ _flat_poses(held.model)[frames]).reshape(-1, 3, 4)
        if held is not self._current:
            self._current.set_rows(instancing.default_rows(0))
            self._current = held
        elif (
            self._action != "shot" or time - self._action_start > _BLEND_TIME
        ):  # a kick is not softened
            pose += (self._pose - pose) * math.exp(-3 * elapsed / _BLEND_TIME)
        self._pose = pose
        held.poses.write(pose)
        row = self._instance_row(eye, aim, elapsed)
        shown = row if world.playing else row[:0]
        held.set_rows(shown)
        mounted = dict(zip(mounts, pose[len(pose) - len(mounts) :], strict=True))
        if "muzzle" in mounted:
            self._muzzle = _to_camera_space(mounted["muzzle"][:, 3], row[0])
        sighted = gun and "sight" in mounted and weapon_stats.steadiness(world.tuning, gun) < 1
        if sighted:
            self._sight.poses.write(mounted["sight"] @ _ALONG_BARREL)
        self._sight.set_rows(shown if sighted else row[:0])
        self._to_world[0] = eye.node.get_mat()
        self._dynamic_inputs.set(held_zoom=Vec3(_ZOOM / eye.aspect, _ZOOM, 0))

    def _weighted_frames(
        self,
        world: World,
        held: InstancedModel,
        eye: Eye,
        share: float,
        elapsed: float,
        time: float,
    ) -> tuple[list[int], gpu.Array]:
        """Return frames of the model's poses, and how much of each to show."""
        model, player = held.model, world.player
        action = model.clip(self._action)
        done = (time - self._action_start) / action.seconds if self._action in model.clips else 1.0
        self._run_weight = eased(self._run_weight, float(eye.pace > 1.2 and done > 1.5), 9, elapsed)
        if player.reloading and player.gun and not (self._action == "melee" and done < 1):
            whole = max(ticks(world.tuning.weapons[player.gun.id].reload_time), player.reloading)
            parts = _frame_pair(model.clip("reload"), 1 - (player.reloading - share) / whole, False)
        elif done < 1:
            parts = _frame_pair(action, done, False)
        else:
            idle = model.clip("idle")
            parts = _frame_pair(idle, time / idle.seconds, True, 1 - self._run_weight)
            parts += _frame_pair(model.clip("run"), eye.step_phase / 2, True, self._run_weight)
        return [frame for frame, _ in parts], np.array([weight for _, weight in parts], np.float32)

    def _instance_row(self, eye: Eye, aim: Aiming, elapsed: float) -> gpu.Array:
        """Lag behind the mouse, lean toward where a shot would go, and bob with each step."""
        moved = complex(wrap(eye.yaw - self._last_angles[0]), eye.pitch - self._last_angles[1])
        self._last_angles = eye.yaw, eye.pitch
        goal = 0j
        if aim.auto:
            x, y, z = eye.node.get_relative_vector(eye.node.get_parent(), Vec3(*aim.ray))
            goal = (
                complex(math.degrees(math.atan2(-x, y)), math.degrees(math.asin(z))) * _AIM_FOLLOW
            )
        lag = moved * 0.12 / max(abs(moved) / 25, 1)
        self._sway = goal + (self._sway - lag - goal) * math.exp(-13 * elapsed)
        yaw, pitch = math.radians(self._sway.real), math.radians(self._sway.imag)
        swing, bob = eye.step_phase * math.pi, 0.006 * eye.pace * eye.bob_enabled
        row = instancing.default_rows(1)
        row[:, instancing.YAW], row[:, instancing.TILT] = yaw, pitch
        # Mostly about the hand rather than the eye, so that it stays in its corner.
        row[:, instancing.X] = _REST_OFFSET[0] + 0.33 * yaw + bob * math.cos(swing)
        row[:, instancing.Y] = _REST_OFFSET[1] - 0.12 * yaw
        row[:, instancing.Z] = _REST_OFFSET[2] - 0.33 * pitch - bob * abs(math.cos(swing))
        return row


@cache
def _flat_poses(model: Model) -> gpu.Array:
    """Return a row for each frame, with the mounts after the joints."""
    parts = [model.poses, *(mount[:, None] for mount in model.attachments.values())]
    return np.concatenate(parts, axis=1).reshape(len(model.poses), -1)


def _frame_pair(
    clip: AnimationClip, done: float, loops: bool, weight: float = 1.0
) -> list[tuple[int, float]]:
    frame, following, blend = instancing.clip_pose(clip, done, loops)
    return [(frame, weight * (1 - blend)), (following, weight * blend)]


def _to_camera_space(point: gpu.Array, instance: gpu.Array) -> Point3:
    """Move a point of the model as model.vert does."""
    (x, y, z), row = point.tolist(), instance.tolist()
    side = complex(y, z) * cmath.rect(1, row[instancing.TILT])
    flat = complex(x, side.real) * cmath.rect(1, row[instancing.YAW])
    x, y, z = along(row[instancing.POSITION], (flat.real, flat.imag, side.imag), 1)
    return Point3(x, max(y, 0.1), z)
