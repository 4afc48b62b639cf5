"""The first-person weapon: its place in the view, its sway, and its turn toward the target."""

import cmath
import math
import operator
from functools import cache

import numpy as np
from panda3d.core import Mat4, Point3, PTA_LMatrix4f, Vec3

from fps.content.assets.fitting.refs import held_model
from fps.content.schema.weapons import Weapon
from fps.core.geometry import along, unit, wrap_angle
from fps.core.units import TICK
from fps.sim.player.weapons import triggers, weapon_stats
from fps.sim.player.weapons.targeting import ShotAim
from fps.sim.state import events
from fps.sim.world import World
from fps.view.actors.weapon_animation import WeaponAnimator
from fps.view.camera import PlayerCamera
from fps.view.effects.attacks.attack_looks import colours_of
from fps.view.effects.attacks.muzzle import Muzzle
from fps.view.render import gpu, instancing
from fps.view.render.instancing import InstancedModel
from fps.view.render.models import Model, load_model
from fps.view.render.sprites import Colour
from fps.view.render.tint import parse_tint

_UNARMED = ""  # in place of a weapon's id
_ZOOM = 1 / math.tan(math.radians(55 / 2))  # the models are posed for this field of view
_MUZZLE_DISTANCE = 1.1  # metres from the camera at which effects in the world meet the barrel
_REST_OFFSET = (0.025, 0.03, -0.018)  # metres from the modelled pose, to leave the view more open
_ALONG_BARREL = np.array(Mat4.rotate_mat(4.8, Vec3.up())).T  # barrels rest turned to the left
_GRIP = 0.17, 0.3, -0.2  # metres from the camera; `scale` is about this point
_ZOOMED_OFFSET = 0.02, -0.06, -0.055  # metres, out of the way of a zoom
_SCOPED_DROP, _DROP_FROM = 0.45, 0.72  # metres, and the zoom's depth at which it starts to sink
_TINT_GAIN = (2.0, 2.0, 2.0, 0.88)  # a weapon is paler than an enemy, and keeps a hint of its brass
_OWN_HUE = 0.0, 0.0, 0.0  # the shader leaves what glows as it is
_LATEST_POSE = 0, 1, 1.0  # the POSE columns; frame 0 is the pose before
_NO_ROWS = instancing.default_rows(0)
_STEPS = {
    instancing.X: instancing.X_STEP,
    instancing.Y: instancing.Y_STEP,
    instancing.Z: instancing.Z_STEP,
    instancing.YAW: instancing.YAW_STEP,
    instancing.TILT: instancing.TILT_STEP,
}
_DASH_LAG = 0.035  # metres
_MUZZLE_CLEARANCE = 14.0  # degrees from the crosshair, so that a tracer has room to be seen
_PIVOT = 0.33  # metres ahead of the camera, near the hand, about which the weapon turns
_AIM_FOLLOW = 0.55  # fraction of the angle to the auto-aim target by which the weapon turns


class ViewModel:
    def __init__(self, parent: gpu.Node, world: World) -> None:
        refs = {kind: held_model(spec) for kind, spec in world.tuning.weapons.items()}
        refs[_UNARMED] = held_model(None)
        self._root = parent.attach_new_node("viewmodel")
        self._root.set_bin("background", 0)  # first, so that nothing behind it is shaded
        self._dynamic_inputs = gpu.DynamicShaderInputs(self._root)
        self._to_world = PTA_LMatrix4f.empty_array(1)
        self._dynamic_inputs.set(viewmodel_zoom=Vec3(_ZOOM), viewmodel_hue=Vec3(*_OWN_HUE))
        self._root.set_shader_input("viewmodel_to_world", self._to_world)
        draws = {
            ref: InstancedModel(self._root, load_model(ref), "VIEWMODEL")
            for ref in set(refs.values())
        }
        self._models = {kind: draws[ref] for kind, ref in refs.items()}
        self._sight = InstancedModel(self._root, load_model("sight"), "VIEWMODEL")
        self._current = self._models[_UNARMED]
        self.animator = WeaponAnimator(self._current.model)
        self._muzzle = Point3(0.15, 0.6, -0.12)
        self._sway = 0j  # degrees: yaw and pitch
        self._last_angles = (0.0, 0.0)
        self._last_pose: tuple[gpu.Array, list[float]] | None = None  # its matrices and its row

    def reset(self, world: World, time: float) -> None:
        self.animator.reset(time)
        self._last_angles = world.player.yaw, world.player.pitch
        self._sway, self._last_pose = 0j, None

    def on_event(self, event: events.Event, world: World, time: float) -> None:
        self.animator.on_event(event, world, time)

    def set_visible(self, visible: bool) -> None:
        gpu.set_visible(self._root, visible)

    def muzzle(self, camera: PlayerCamera) -> Muzzle:
        fov_ratio = _ZOOM * math.tan(math.radians(camera.lens.get_vfov() / 2))
        x, y, z = self._muzzle
        local = Vec3(x / y * fov_ratio, 1, z / y * fov_ratio) * _MUZZLE_DISTANCE
        matrix = camera.node.get_mat()
        point, right, up = matrix.xform_point(local), matrix.get_row3(0), matrix.get_row3(2)
        return Muzzle(
            pos=(point.x, point.y, point.z),
            right=(right.x, right.y, right.z),
            up=(up.x, up.y, up.z),
            scale=1 / camera.magnification,
        )

    def follow(self, camera: PlayerCamera) -> None:
        """Call on every frame."""
        self._to_world[0] = camera.node.get_mat()

    def draw(
        self, world: World, camera: PlayerCamera, aim: ShotAim, elapsed: float, time: float
    ) -> None:
        """Pose the weapon for the latest tick. The shader blends to that from the pose before."""
        gun = world.player.gun
        spec = weapon_stats.spec(world.tuning, gun) if gun else None
        weapon = self._models[gun.id if gun else _UNARMED]
        if weapon is not self._current:
            self._current.set_range(0, 0)
            self._current, self._last_pose = weapon, None
        pose = self.animator.update(world, weapon.model, camera, elapsed, time)
        row = self._instance_row(camera, aim, elapsed)
        hue = _apply_looks(row, spec, triggers.charge_share(world, world.player))
        last_pose, last_row = self._last_pose or (pose, row)
        self._last_pose = pose, row
        per_tick = TICK / elapsed if elapsed else 0.0
        for column, step in _STEPS.items():
            row[step] = (row[column] - last_row[column]) * per_tick
        row[instancing.BLEND_STEP] = min(per_tick, 1)
        first_attachment = weapon.model.poses.shape[1]
        attached = {name: first_attachment + i for i, name in enumerate(weapon.model.attachments)}
        poses = np.array([last_pose, pose])
        weapon.poses.write(poses[:, :first_attachment])
        visible_rows = np.array([row], np.float32) if world.playing else _NO_ROWS
        weapon.set_rows(visible_rows)
        if "muzzle" in attached:
            self._muzzle = _to_camera_space(pose[attached["muzzle"], :, 3], row)
        has_sight = (
            gun and "sight" in attached and weapon_stats.spread_factor(world.tuning, gun) < 1
        )
        if has_sight:
            self._sight.poses.write(poses[:, attached["sight"]] @ _ALONG_BARREL)
        self._sight.set_rows(visible_rows if has_sight else _NO_ROWS)
        zoom = Vec3(_ZOOM / camera.aspect, _ZOOM, 0)
        self._dynamic_inputs.set(viewmodel_zoom=zoom, viewmodel_hue=Vec3(*hue))

    def _instance_row(self, camera: PlayerCamera, aim: ShotAim, elapsed: float) -> list[float]:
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
        turn = self._sway + _splay(self._current.model)
        yaw, pitch = math.radians(turn.real), math.radians(turn.imag)
        swing, bob = camera.footsteps * math.pi, 0.006 * camera.pace * camera.bob_enabled
        dash_lag = camera.dash_lean * _DASH_LAG * camera.bob_enabled
        # It turns mostly about the hand rather than the eye, so that it stays in its corner.
        x = _REST_OFFSET[0] + _PIVOT * yaw + bob * math.cos(swing) + dash_lag.imag
        y = _REST_OFFSET[1] - 0.12 * yaw - dash_lag.real
        z = _REST_OFFSET[2] - _PIVOT * pitch - bob * abs(math.cos(swing))
        if depth := camera.zoom_depth:
            x, y, z = along((x, y, z), _ZOOMED_OFFSET, min(2.2 * depth, 1.4))
            z -= _SCOPED_DROP * max(depth - _DROP_FROM, 0) / (1 - _DROP_FROM)
        row = instancing.default_row()
        row[instancing.POSITION], row[instancing.POSE] = (x, y, z), _LATEST_POSE
        row[instancing.YAW], row[instancing.TILT] = yaw, pitch
        return row


@cache
def _splay(model: Model) -> complex:
    """Return the yaw and pitch that turn a long barrel away from the crosshair, in degrees."""
    if "muzzle" not in model.attachments:
        return 0j
    x, y, z = model.attachments["muzzle"][model.clip("idle").first][:, 3] + _REST_OFFSET
    seen_at = complex(-math.degrees(math.atan2(x, y)), math.degrees(math.atan2(z, y)))
    shortfall = max(_MUZZLE_CLEARANCE - abs(seen_at), 0)
    return unit(seen_at) * shortfall / max(1 - _PIVOT / max(float(y), _PIVOT), 0.5)


def _apply_looks(row: list[float], spec: Weapon | None, charge: float) -> Colour:
    """Tint and scale the weapon. Return the colour of what glows on it: that of its shots."""
    if spec is None:
        return _OWN_HUE
    if spec.tint:
        row[instancing.TINT] = map(operator.mul, parse_tint(spec.tint), _TINT_GAIN)
    if spec.scale != 1:
        x, y, z = row[instancing.POSITION]
        row[instancing.POSITION] = along((x, y, z), _GRIP, 1 - spec.scale)
        row[instancing.SCALE] = spec.scale
    row[instancing.GLOW] *= 1 + 2 * charge
    has_colour = spec.colour or spec.tracer == "flame"
    return colours_of(spec, hostile=False).fire if has_colour else _OWN_HUE


def _to_camera_space(point: gpu.Array, row: list[float]) -> Point3:
    """Transform a point of the model as model.vert does."""
    x, y, z = point.tolist()
    tilted = complex(y, z) * cmath.rect(1, row[instancing.TILT])
    turned = complex(x, tilted.real) * cmath.rect(1, row[instancing.YAW])
    offset = turned.real, turned.imag, tilted.imag
    x, y, z = row[instancing.POSITION]
    x, y, z = along((x, y, z), offset, row[instancing.SCALE])
    return Point3(x, max(y, 0.1), z)
