"""The first-person weapon: its animation, its sway, and its turn toward the target."""

import cmath
import math
from functools import cache

import numpy as np
from panda3d.core import Mat4, Point3, PTA_LMatrix4f, Vec3

from fps.core.geometry import Vector, along, wrap_angle
from fps.core.units import TICK, ticks
from fps.sim.player import weapon_stats
from fps.sim.player.targeting import ShotAim
from fps.sim.state import events
from fps.sim.world import World
from fps.view.camera import PlayerCamera, ease_toward
from fps.view.render import gpu, instancing
from fps.view.render.instancing import InstancedModel
from fps.view.render.models import AnimationClip, Model, load_model

BARE_HANDS = "fists"
_ZOOM = 1 / math.tan(math.radians(55 / 2))  # the models are posed for this field of view
_MUZZLE_DISTANCE = 1.1  # metres from the camera at which effects in the world meet the barrel
_REST_OFFSET = (0.025, 0.03, -0.018)  # metres from the modelled pose, to leave the view more open
_ALONG_BARREL = np.array(Mat4.rotate_mat(4.8, Vec3.up())).T  # barrels rest turned to the left
_BLEND_TIME = 0.07  # seconds
_AIM_FOLLOW = 0.55  # fraction of the angle to the auto-aim target by which the weapon turns


class ViewModel:
    def __init__(self, parent: gpu.Node, world: World) -> None:
        names = {BARE_HANDS, *(spec.model for spec in world.tuning.weapons.values())}
        self._root = parent.attach_new_node("viewmodel")
        self._root.set_bin("background", 0)  # first, so that nothing behind it is shaded
        self._dynamic_inputs = gpu.DynamicShaderInputs(self._root)
        self._to_world = PTA_LMatrix4f.empty_array(1)
        self._dynamic_inputs.set(viewmodel_zoom=Vec3(_ZOOM))
        self._root.set_shader_input("viewmodel_to_world", self._to_world)
        self._models = {
            name: InstancedModel(self._root, load_model(name), "VIEWMODEL") for name in names
        }
        self._sight = InstancedModel(self._root, load_model("sight"), "VIEWMODEL")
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

    def set_visible(self, visible: bool) -> None:
        gpu.set_visible(self._root, visible)

    def muzzle_position(self, camera: PlayerCamera) -> Vector:
        """Return a point in the world that appears on screen at the end of the barrel."""
        fov_ratio = _ZOOM * math.tan(math.radians(camera.lens.get_vfov() / 2))
        x, y, z = self._muzzle
        local = Vec3(x / y * fov_ratio, 1, z / y * fov_ratio) * _MUZZLE_DISTANCE
        point = camera.node.get_mat().xform_point(local)
        return point.x, point.y, point.z

    def draw(
        self,
        world: World,
        camera: PlayerCamera,
        aim: ShotAim,
        alpha: float,
        elapsed: float,
        time: float,
    ) -> None:
        gun = world.player.gun
        weapon = self._models[world.tuning.weapons[gun.id].model if gun else BARE_HANDS]
        frames, weights = self._weighted_frames(world, weapon, camera, alpha, elapsed, time)
        attachments = weapon.model.attachments
        pose = (weights @ _flat_poses(weapon.model)[frames]).reshape(-1, 3, 4)
        if weapon is not self._current:
            self._current.set_rows(instancing.default_rows(0))
            self._current = weapon
        elif (
            self._action != "shot" or time - self._action_start > _BLEND_TIME
        ):  # recoil is not smoothed
            pose += (self._pose - pose) * math.exp(-3 * elapsed / _BLEND_TIME)
        self._pose = pose
        weapon.poses.write(pose)
        row = self._instance_row(camera, aim, elapsed)
        visible_rows = row if world.playing else row[:0]
        weapon.set_rows(visible_rows)
        attached = dict(zip(attachments, pose[len(pose) - len(attachments) :], strict=True))
        if "muzzle" in attached:
            self._muzzle = _to_camera_space(attached["muzzle"][:, 3], row[0])
        has_sight = (
            gun and "sight" in attached and weapon_stats.spread_factor(world.tuning, gun) < 1
        )
        if has_sight:
            self._sight.poses.write(attached["sight"] @ _ALONG_BARREL)
        self._sight.set_rows(visible_rows if has_sight else row[:0])
        self._to_world[0] = camera.node.get_mat()
        self._dynamic_inputs.set(viewmodel_zoom=Vec3(_ZOOM / camera.aspect, _ZOOM, 0))

    def _weighted_frames(
        self,
        world: World,
        weapon: InstancedModel,
        camera: PlayerCamera,
        alpha: float,
        elapsed: float,
        time: float,
    ) -> tuple[list[int], gpu.Array]:
        """Return the frames to blend, and the weight of each."""
        model, player = weapon.model, world.player
        action = model.clip(self._action)
        progress = 1.0
        if self._action in model.clips:
            progress = (time - self._action_start) / action.seconds
        is_running = camera.pace > 1.2 and progress > 1.5  # sprinting, and the action is well over
        self._run_weight = ease_toward(self._run_weight, float(is_running), 9, elapsed)
        if player.reloading and player.gun and not (self._action == "melee" and progress < 1):
            reload_ticks = max(
                ticks(world.tuning.weapons[player.gun.id].reload_time), player.reloading
            )
            parts = _frame_pair(
                model.clip("reload"), 1 - (player.reloading - alpha) / reload_ticks, loops=False
            )
        elif progress < 1:
            parts = _frame_pair(action, progress, loops=False)
        else:
            idle = model.clip("idle")
            parts = _frame_pair(idle, time / idle.seconds, loops=True, weight=1 - self._run_weight)
            parts += _frame_pair(
                model.clip("run"), camera.step_phase / 2, loops=True, weight=self._run_weight
            )
        return [frame for frame, _ in parts], np.array([weight for _, weight in parts], np.float32)

    def _instance_row(self, camera: PlayerCamera, aim: ShotAim, elapsed: float) -> gpu.Array:
        """Lag behind the mouse, lean toward where a shot would go, and bob with each step."""
        moved = complex(
            wrap_angle(camera.yaw - self._last_angles[0]), camera.pitch - self._last_angles[1]
        )
        self._last_angles = camera.yaw, camera.pitch
        goal = 0j
        if aim.auto:
            x, y, z = camera.node.get_relative_vector(camera.node.get_parent(), Vec3(*aim.ray))
            to_target = complex(math.degrees(math.atan2(-x, y)), math.degrees(math.asin(z)))
            goal = to_target * _AIM_FOLLOW
        lag = moved * 0.12 / max(abs(moved) / 25, 1)
        self._sway = goal + (self._sway - lag - goal) * math.exp(-13 * elapsed)
        yaw, pitch = math.radians(self._sway.real), math.radians(self._sway.imag)
        swing, bob = camera.step_phase * math.pi, 0.006 * camera.pace * camera.bob_enabled
        row = instancing.default_rows(1)
        row[:, instancing.YAW], row[:, instancing.TILT] = yaw, pitch
        # Mostly about the hand rather than the eye, so that it stays in its corner.
        row[:, instancing.X] = _REST_OFFSET[0] + 0.33 * yaw + bob * math.cos(swing)
        row[:, instancing.Y] = _REST_OFFSET[1] - 0.12 * yaw
        row[:, instancing.Z] = _REST_OFFSET[2] - 0.33 * pitch - bob * abs(math.cos(swing))
        return row


@cache
def _flat_poses(model: Model) -> gpu.Array:
    """Return a row for each frame: the joints' matrices, and then the attachments'."""
    parts = [model.poses, *(mount[:, None] for mount in model.attachments.values())]
    return np.concatenate(parts, axis=1).reshape(len(model.poses), -1)


def _frame_pair(
    clip: AnimationClip, progress: float, loops: bool, weight: float = 1.0
) -> list[tuple[int, float]]:
    frame, next_frame, blend = instancing.clip_pose(clip, progress, loops)
    return [(frame, weight * (1 - blend)), (next_frame, weight * blend)]


def _to_camera_space(point: gpu.Array, instance: gpu.Array) -> Point3:
    """Transform a point of the model as model.vert does."""
    (x, y, z), row = point.tolist(), instance.tolist()
    tilted = complex(y, z) * cmath.rect(1, row[instancing.TILT])
    turned = complex(x, tilted.real) * cmath.rect(1, row[instancing.YAW])
    x, y, z = along(row[instancing.POSITION], (turned.real, turned.imag, tilted.imag), 1)
    return Point3(x, max(y, 0.1), z)
