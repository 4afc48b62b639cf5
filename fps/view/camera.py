"""The player's camera: interpolation, head bob, shake, and its moves at the end of a level."""

import math

from panda3d.core import Camera, PerspectiveLens, Point2, Point3

from fps.content.schema.settings import Settings
from fps.core import geometry
from fps.core.geometry import Vector, heading, unit, xy
from fps.core.units import TICK
from fps.sim.player.weapons import weapon_stats
from fps.sim.state import events
from fps.sim.world import World
from fps.view.cinematic_camera import victory_pose
from fps.view.effects.attacks import attack_looks
from fps.view.render import gpu

STRIDE = 2.3  # metres between footsteps
_NEAR, _FAR = 0.07, 6000.0  # metres to the clipping planes
_VICTORY_TIME = 1.6  # seconds of the pull back after a win
_HEAD_CLEARANCE = 0.12  # metres under a roof, so that the near plane stays out of it
_FALL, _FALLEN_HEIGHT = 1.2, 0.25  # metres that a death drops the eye, and the least that it leaves
_ZOOM_RATE = 16  # per second
_ZOOM_SNAP = 1e-3  # share of the magnification within which it has arrived
_SCOPE = 4.8  # the magnification from which the player looks through a scope
_COLLAPSE_SHAKE, _THUD_SHAKE = 50.0, 3.0  # degrees, times the distance in metres
_DASH_FOV, _DASH_ROLL = 6.0, 2.2  # degrees


def ease_toward(value: float, goal: float, rate: float, elapsed: float) -> float:
    """Move a value toward a goal exponentially, at any frame rate. `rate` is per second."""
    return goal + (value - goal) * math.exp(-rate * elapsed)


class PlayerCamera:
    def __init__(self, parent: gpu.Node) -> None:
        self.lens = PerspectiveLens()
        self.lens.set_near_far(_NEAR, _FAR)
        self.node = parent.attach_new_node(Camera("eye", self.lens))
        self.aspect = 16 / 9
        self.pos: Vector = (0.0, 0.0, 0.0)
        self.yaw = self.pitch = 0.0
        self.footsteps = 0.0  # steps taken, as of the latest tick
        self._previous_footsteps = 0.0
        self.pace = 0.0  # 0 standing, 1 walking, more sprinting
        self.bob_enabled = True
        self._from = self._to = self.pos
        self._stair_offset = self._dip = self._dip_goal = 0.0  # metres; the dip follows a landing
        self._recoil = self._shake = 0.0  # degrees
        self._fov = 0.0, 0.0  # degrees across and up, as the lens has them
        self._fov_boost = 0.0  # grows with speed
        self.magnification = 1.0
        self.dash_lean = 0j  # up to 1 long, the way that the player dashes: 1 is ahead, 1j left

    @property
    def xy(self) -> complex:
        return xy(self.pos)

    @property
    def eye(self) -> Vector:
        """Where the picture is taken from, which a death takes below `pos`."""
        x, y, z = self.node.get_pos()
        return x, y, z

    @property
    def step(self) -> Vector:
        """How far the player's eye has moved in the latest tick."""
        return geometry.along(self._to, self._from, -1)

    @property
    def zoom_depth(self) -> float:
        """0 with no zoom, and 1 once the view is through a scope."""
        return min(max(math.log(self.magnification, _SCOPE), 0), 1)

    def reset(self, world: World) -> None:
        self._from = self._to = self.pos = world.eye
        self._stair_offset = self._dip = self._dip_goal = 0.0
        self._recoil = self._shake = self._fov_boost = self.pace = 0.0
        self._previous_footsteps = self.footsteps
        self.magnification, self.dash_lean = _wanted_magnification(world), 0j

    def follow_teleport(self, world: World) -> None:
        if self._to != world.eye:
            self.reset(world)

    def after_tick(self, world: World) -> None:
        self._from, self._to = self._to, world.eye
        step = abs(xy(self._to) - xy(self._from)) * world.player.grounded
        if world.player.dash_left:  # a dash is a glide
            step = 0.0
        self._previous_footsteps = self.footsteps
        self.footsteps += step / (STRIDE + 0.1 * max(step / TICK - 5, 0))
        rise = self._to[2] - self._from[2]
        # On a stair the camera follows gently. On a fast lift that would sink it into the deck.
        if world.player.grounded and abs(rise) > 0.3 and not _is_carried(world, step):
            self._stair_offset -= rise
            self._from = (*self._from[:2], self._to[2])

    def on_event(self, event: events.Event, world: World) -> None:
        match event:
            case events.Shot(weapon, alt=alt):
                kick = attack_looks.weapon_attack(world, weapon, alt).kick
                self._recoil = min(self._recoil + kick, 6.0)
            case events.Landed(speed):
                self._dip_goal = min(speed * 0.035, 0.4)
            case events.Damage(damage=damage) | events.Ablaze(damage=damage):
                self._shake = min(self._shake + 0.6 + damage * 0.035, 3.0)
            case events.BossArrived() | events.BossPhase() | events.BossStunned():
                self.add_shake(2.2)
            case events.MoverStarted(kind="collapse", pos=pos):
                self.add_shake(min(_COLLAPSE_SHAKE / (math.dist(pos, self.pos) + 1), 3.0))
            case events.CollapseWarning(pos=pos) | events.MoverStopped(kind="door", pos=pos):
                self.add_shake(min(_THUD_SHAKE / (math.dist(pos, self.pos) + 1), 0.8))
            case events.BossPower():
                self.add_shake(1.2)
            case (
                events.Explosion(pos=pos, radius=radius)
                | events.MeteorHit(pos, radius)
                | events.DeathBlast(pos=pos, radius=radius)
                | events.BoltBurst(pos=pos, radius=radius)
            ):
                self.add_shake(min(3 * radius / (math.dist(pos, self.pos) + 1), 2.5))
            case events.Attack(melee=True):
                self.add_shake(0.5)

    def update(
        self,
        world: World,
        angles: tuple[float, float],
        alpha: float,
        elapsed: float,
        time: float,
        settings: Settings,
    ) -> None:
        """Place the camera between the previous tick (`alpha` 0) and the latest (1)."""
        self.bob_enabled = settings.bob
        (x, y, z), (to_x, to_y, to_z) = self._from, self._to
        walk = world.tuning.player.movement.walk_speed or 1.0
        speed = (
            self.pace if world.player.dash_left else math.hypot(to_x - x, to_y - y) / TICK / walk
        )
        self._ease_zoom_and_dash(world, elapsed)
        self.pace = ease_toward(self.pace, min(speed, 2) * world.player.grounded, 12, elapsed)
        self._fov_boost = ease_toward(self._fov_boost, min(max(speed - 1.05, 0), 1.2), 7, elapsed)
        self._stair_offset = ease_toward(self._stair_offset, 0, 13, elapsed)
        self._dip = ease_toward(self._dip, self._dip_goal, 25, elapsed)
        self._dip_goal = ease_toward(self._dip_goal, 0, 9, elapsed)
        self.yaw, self.pitch = angles
        x, y, z = x + (to_x - x) * alpha, y + (to_y - y) * alpha, z + (to_z - z) * alpha
        steps = self._previous_footsteps + (self.footsteps - self._previous_footsteps) * alpha
        bob = self.pace * 0.03 * (abs(math.sin(steps * math.pi)) - 0.6)
        lift = self._stair_offset + (bob - self._dip) * self.bob_enabled
        if lift > 0:
            lift = min(lift, max(world.space.roof_over(complex(x, y), z) - z - _HEAD_CLEARANCE, 0))
        self.pos = x, y, z + lift
        shake = self._shake * settings.shake / self.magnification
        recoil = self._recoil * settings.shake / math.sqrt(self.magnification)
        self.node.set_pos_hpr(
            self.pos,
            (
                self.yaw + 0.4 * shake * math.sin(time * 47),
                self.pitch + recoil + 0.4 * shake * math.sin(time * 59),
                shake * math.sin(time * 31) - _DASH_ROLL * self.dash_lean.imag * settings.shake,
            ),
        )
        self._recoil = ease_toward(self._recoil, 0, 16, elapsed)
        self._shake = ease_toward(self._shake, 0, 7, elapsed)
        widening = (7 * self._fov_boost + _DASH_FOV * abs(self.dash_lean)) * self.bob_enabled
        half = math.tan(math.radians(settings.field_of_view + widening) / 2) / self.magnification
        fov = 2 * math.degrees(math.atan(half * self.aspect)), 2 * math.degrees(math.atan(half))
        if fov != self._fov:
            self._fov = fov
            self.lens.set_fov(*fov)

    def _ease_zoom_and_dash(self, world: World, elapsed: float) -> None:
        """The zoom eases by ratio, so that 2x and 20x take the same time."""
        goal, player = _wanted_magnification(world), world.player
        if self.magnification != goal:
            left = ease_toward(math.log(self.magnification / goal), 0, _ZOOM_RATE, elapsed)
            self.magnification = goal * math.exp(left) if abs(left) > _ZOOM_SNAP else goal
        is_dashing = player.dash_left and world.playing
        lean = unit(complex(*player.dash_velocity)) / heading(self.yaw) if is_dashing else 0j
        rate = 28 if is_dashing else 8
        self.dash_lean = lean + (self.dash_lean - lean) * math.exp(-rate * elapsed)

    def apply_ending(self, world: World, seconds: float) -> None:
        """Call after `update`, with the time since the level was won or lost."""
        if world.state.status != "won":
            self.apply_death_fall(world, seconds)
        elif world.terrain.monument and world.player.at_monument:
            self.apply_victory_view(world, world.terrain.monument, seconds)

    def apply_death_fall(self, world: World, seconds: float) -> None:
        progress = min(seconds / 0.6, 1) ** 2
        fall = min(_FALL, max(self.pos[2] - world.player.z - _FALLEN_HEIGHT, 0))
        self.node.set_z(self.pos[2] - fall * progress)
        self.node.set_r(28 * progress)

    def apply_victory_view(self, world: World, monument: Vector, seconds: float) -> None:
        far, subject = victory_pose(world, monument)[:2]
        progress = min(seconds / _VICTORY_TIME, 1)
        progress = progress * progress * (3 - 2 * progress)
        self.pos = geometry.move_toward(world.eye, far, math.dist(world.eye, far) * progress)
        yaw, pitch = geometry.look_angles(self.pos, subject)
        self.yaw += (
            geometry.wrap_angle(yaw + 22 - self.yaw) * progress
        )  # off-centre, beside the menu
        self.pitch += (pitch - self.pitch) * progress
        self.node.set_pos_hpr(self.pos, (self.yaw, self.pitch, 0))

    def apply_cinematic(self, pos: Vector, subject: Vector) -> None:
        """Look from `pos` at `subject`, away from the player. Call after `update`."""
        self.pos = pos
        self.yaw, self.pitch = geometry.look_angles(pos, subject)
        self.node.set_pos_hpr(pos, (self.yaw, self.pitch, 0))

    def add_shake(self, degrees: float) -> None:
        """Raise the shake to at least this many degrees."""
        self._shake = max(self._shake, degrees)

    def project(self, point: Vector) -> tuple[float, float] | None:
        """Return a point's screen position, from -1 to 1 on each axis, or None if out of view."""
        projected = Point2()
        local = self.node.get_relative_point(self.node.get_parent(), Point3(*point))
        return (projected.x, projected.y) if self.lens.project(local, projected) else None


def _wanted_magnification(world: World) -> float:
    return weapon_stats.zoom(world.tuning, world.player) if world.playing else 1.0


def _is_carried(world: World, step: float) -> bool:
    """Say whether the player's change of height is a mover's doing, and not that of a step."""
    space, player = world.space, world.player
    index = space.floors.mover.item(space.standing_node(player.at, player.z))
    return bool(index >= 0 and (world.state.machinery.movers[index].is_moving or not step))
