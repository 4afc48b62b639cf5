"""The player's eye: between two ticks, with bob, jolts, and the moves at a level's end."""

import math

import numpy as np
from panda3d.core import Camera, PerspectiveLens, Point2, Point3

from fps.content.schema.settings import Settings
from fps.core import geometry
from fps.core.geometry import Flags, Floats, Points, Vector, along, heading, lifted, plan, unit
from fps.core.units import TICK
from fps.sim.state import events
from fps.sim.world import World
from fps.view.render import gpu
from fps.view.render.occlusion import OcclusionCuller

STRIDE = 2.3  # metres between footfalls
_NEAR, _FAR = 0.07, 6000.0
_VICTORY_DISTANCE, _VICTORY_TIME = 11.5, 1.6


def eased(value: float, goal: float, rate: float, elapsed: float) -> float:
    return goal + (value - goal) * math.exp(-rate * elapsed)


class Eye:
    def __init__(self, parent: gpu.Node) -> None:
        self.lens = PerspectiveLens()
        self.lens.set_near_far(_NEAR, _FAR)
        self.node = parent.attach_new_node(Camera("eye", self.lens))
        self.aspect = 16 / 9
        self.pos: Vector = (0.0, 0.0, 0.0)
        self.yaw = self.pitch = 0.0
        self.footfalls = 0.0  # so far, at the latest tick
        self.step_phase = 0.0  # the same, at the moment that is drawn
        self._previous_footsteps = 0.0
        self.pace = 0.0  # 0 standing, 1 walking, more sprinting
        self.bob_enabled = True
        self.occlusion: OcclusionCuller | None = None
        self._from = self._to = self.pos
        self._stair_offset = self._dip = self._dip_goal = self._recoil = self._shake = (
            self._fov_boost
        ) = 0.0

    @property
    def at(self) -> complex:
        return plan(self.pos)

    def reset(self, world: World) -> None:
        self._from = self._to = self.pos = world.eye
        self._stair_offset = self._dip = self._dip_goal = self._recoil = self._shake = self.pace = (
            0.0
        )
        self._fov_boost, self._previous_footsteps = 0.0, self.footfalls

    def follow_teleport(self, world: World) -> None:
        if self._to != world.eye:
            self.reset(world)

    def after_tick(self, world: World) -> None:
        self._from, self._to = self._to, world.eye
        step = abs(plan(self._to) - plan(self._from)) * world.player.grounded
        self._previous_footsteps = self.footfalls
        self.footfalls += step / (STRIDE + 0.1 * max(step / TICK - 5, 0))
        rise = self._to[2] - self._from[2]
        if world.player.grounded and abs(rise) > 0.3:  # a stair: the eye follows gently
            self._stair_offset -= rise
            self._from = (*self._from[:2], self._to[2])

    def on_event(self, event: events.Event, world: World) -> None:
        match event:
            case events.Shot(weapon):
                self._recoil = min(self._recoil + world.tuning.weapons[weapon].kick, 6.0)
            case events.Landed(speed):
                self._dip_goal = min(speed * 0.035, 0.4)
            case events.Damage(damage=damage) | events.Ablaze(damage=damage):
                self._shake = min(self._shake + 0.6 + damage * 0.035, 3.0)
            case events.BossArrived() | events.BossPhase() | events.BossStunned():
                self.add_shake(2.2)
            case events.BossPower():
                self.add_shake(1.2)
            case events.Explosion(pos=pos, radius=radius) | events.MeteorHit(pos, radius):
                self.add_shake(min(3 * radius / (math.dist(pos, self.pos) + 1), 2.5))
            case events.Attack(melee=True):
                self.add_shake(0.5)

    def update(
        self,
        world: World,
        angles: tuple[float, float],
        share: float,
        elapsed: float,
        time: float,
        settings: Settings,
    ) -> None:
        self.bob_enabled = settings.bob
        walk = world.tuning.player.movement.walk_speed or 1.0
        speed = abs(plan(self._to) - plan(self._from)) / TICK / walk
        self.pace = eased(self.pace, min(speed, 2) * world.player.grounded, 12, elapsed)
        self._fov_boost = eased(self._fov_boost, min(max(speed - 1.05, 0), 1.2), 7, elapsed)
        self._stair_offset = eased(self._stair_offset, 0, 13, elapsed)
        self._dip = eased(self._dip, self._dip_goal, 25, elapsed)
        self._dip_goal = eased(self._dip_goal, 0, 9, elapsed)
        self.yaw, self.pitch = angles
        x, y, z = (a + (b - a) * share for a, b in zip(self._from, self._to, strict=True))
        self.step_phase = (
            self._previous_footsteps + (self.footfalls - self._previous_footsteps) * share
        )
        bob = self.bob_enabled * self.pace * 0.03 * (abs(math.sin(self.step_phase * math.pi)) - 0.6)
        self.pos = x, y, z + self._stair_offset + bob - self._dip * self.bob_enabled
        shake = self._shake * settings.shake
        self.node.set_pos_hpr(
            self.pos,
            (
                self.yaw + 0.4 * shake * math.sin(time * 47),
                self.pitch + self._recoil * settings.shake + 0.4 * shake * math.sin(time * 59),
                shake * math.sin(time * 31),
            ),
        )
        self._recoil, self._shake = (
            eased(self._recoil, 0, 16, elapsed),
            eased(self._shake, 0, 7, elapsed),
        )
        half = math.tan(
            math.radians(settings.field_of_view + 7 * self._fov_boost * self.bob_enabled) / 2
        )
        self.lens.set_fov(*(2 * math.degrees(math.atan(half * k)) for k in (self.aspect, 1)))

    def apply_death_fall(self, seconds: float) -> None:
        """Fall to the ground. Call after `draw`, with the time since the death."""
        done = min(seconds / 0.6, 1) ** 2
        self.node.set_z(self.pos[2] - 1.2 * done)
        self.node.set_r(28 * done)

    def apply_victory_view(self, world: World, monument: Vector, seconds: float) -> None:
        """Draw back to see the monument light. Call after `draw`, with the time since the win."""
        back = unit(world.player.at - plan(monument))
        far = lifted(world.player.at + back * _VICTORY_DISTANCE, monument[2] + 3.2)
        blocked = world.terrain.surfaces.trace(world.eye, far)
        done = min(seconds / _VICTORY_TIME, 1)
        done = done * done * (3 - 2 * done)
        reach = math.dist(world.eye, far) * (blocked[0] * 0.8 if blocked else 1)
        self.pos = along(world.eye, geometry.between(world.eye, far), reach * done)
        yaw, pitch = geometry.angles(self.pos, along(monument, (0, 0, 1), 4.8))
        self.yaw += geometry.wrap(yaw + 22 - self.yaw) * done  # off-centre, beside the menu
        self.pitch += (pitch - self.pitch) * done
        self.node.set_pos_hpr(self.pos, (self.yaw, self.pitch, 0))

    def apply_cinematic(self, pos: Vector, subject: Vector) -> None:
        """Leave the player. Call after `draw`."""
        self.pos = pos
        self.yaw, self.pitch = geometry.angles(pos, subject)
        self.node.set_pos_hpr(pos, (self.yaw, self.pitch, 0))

    def add_shake(self, degrees: float) -> None:
        self._shake = max(self._shake, degrees)

    def may_see(self, at: Points, radius: Floats | float, top: Floats) -> Flags:
        """Say which upright cylinders may be in view; it errs toward yes."""
        half = math.radians(self.lens.get_hfov() / 2 + abs(self.pitch) * 1.2 + 6)
        offset = (at - self.at) * heading(self.yaw).conjugate()
        seen = offset.real + (2 * radius + 1) >= np.abs(offset) * math.cos(min(half, math.pi))
        return np.asarray(
            seen & self.occlusion.may_be_visible(at, radius, top) if self.occlusion else seen
        )

    def on_screen(self, point: Vector) -> tuple[float, float] | None:
        """Return where a point in the view is, from -1 to 1 across and up."""
        place = Point2()
        local = self.node.get_relative_point(self.node.get_parent(), Point3(*point))
        return (place.x, place.y) if self.lens.project(local, place) else None
