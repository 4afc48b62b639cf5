"""A game on an empty field, in which one weapon is fired at targets that stand still."""

import math

from msgspec.structs import replace

from fps.content.schema.enemies import Enemy, HitEllipsoid
from fps.content.schema.level import Level
from fps.content.schema.tuning import Tuning
from fps.content.schema.weapons import Weapon
from fps.core.geometry import Vector, look_angles, xy
from fps.core.units import TICK
from fps.sim.combat import hit_detection, projectiles
from fps.sim.game import Game
from fps.sim.player import weapon_handling
from fps.sim.state import events
from fps.sim.state.commands import Button, Command, Spawn
from fps.sim.state.game_state import SUBTICKS

# The ids of the only weapon and the only enemy in a lane's tuning.
WEAPON = "weapon"
TARGET = "target"

_EMPTY_ROW = "." * 21
_START_ROW = "." * 10 + "@" + "." * 10
_FIELD = Level(goal="none", floor="\n".join([_EMPTY_ROW] * 40 + [_START_ROW] + [_EMPTY_ROW] * 5))
_ENDLESS_ROUNDS = 2**40

# The cost of simulating something for a tick, where tracing one pellet costs 1.
_PROJECTILE_COST = 0.15
_TICK_COST = 0.02

_DUMMY_SHAPE = HitEllipsoid((0.0, 0.0, 0.95), (0.45, 0.45, 0.95))
DUMMY = Enemy(  # a target that is as big as a person, and never dies
    health=2**60,
    damage=0,
    speed=0,
    radius=0.45,
    height=1.9,
    reach=0.1,
    windup=0,
    attack_interval=1,
    money=(0, 0),
    model="target",
    sound="target",
    stride=1,
    body=[_DUMMY_SHAPE],
    weak_point=_DUMMY_SHAPE,
)


def lane_tuning(tuning: Tuning, weapon: Weapon, target: Enemy) -> Tuning:
    """Return a tuning with only this weapon and this enemy, and no auto-aim or weak points."""
    player = tuning.player
    return replace(
        tuning,
        weapons={WEAPON: weapon},
        enemies={TARGET: target},
        shop=replace(tuning.shop, stock={}),
        player=replace(
            player,
            body=replace(player.body, start_weapon=WEAPON),
            targeting=replace(player.targeting, range=0, weak_point_factor=1),
        ),
    )


class FiringLane:
    """A player who aims at `count` targets, with endless spare rounds. It takes a `lane_tuning`."""

    def __init__(self, tuning: Tuning, distance: int, seed: int = 0, count: int = 1) -> None:
        self.game = Game.new(tuning, "lane", _FIELD, seed, "normal", "off")
        self.world = world = self.game.world
        self.game.apply(Spawn(TARGET, world.player.at + distance * 1j, count, still=True))
        assert world.player.gun
        self.gun = world.player.gun
        self.gun.reserve = _ENDLESS_ROUNDS
        self.damage = 0
        # The simulation's work so far, in pellets. It limits a trial as a timeout would, but
        # stops at the same tick on every machine.
        self.cost = 0.0
        target = hit_detection.hitbox_centre(world.enemies, 0, tuning.enemies[TARGET].body[0])
        look = aim_angles(world.eye, target, tuning.weapons[WEAPON])
        self._fire_command = Command(*look, Button.FIRE)
        self._idle_command = Command(*look)

    @property
    def rounds_fired(self) -> int:
        return self.world.state.tally.shots

    def step(self, fire: bool = True) -> None:
        """Simulate one tick.

        Between shots only the weapon and its grenades change, so those ticks run only these two
        systems, which is much cheaper. A test checks that the result equals the whole game's.
        """
        world = self.world
        command = self._fire_command if fire else self._idle_command
        if fire and self.gun.cooldown <= SUBTICKS and world.player.reloading <= 1:
            tick_events = self.game.step(command)
        else:
            world.state.tick += 1
            weapon_handling.update(world, world.player, command)
            projectiles.update_friendly(world)
            tick_events = world.events
            world.events = []
        self.cost += _TICK_COST + _PROJECTILE_COST * len(world.state.projectiles)
        for event in tick_events:
            if isinstance(event, events.Attack):
                self.damage += event.damage
            elif isinstance(event, events.Shot):
                self.cost += world.tuning.weapons[WEAPON].pellets


def aim_angles(eye: Vector, target: Vector, weapon: Weapon) -> tuple[float, float]:
    """Return the yaw and pitch that hit a target.

    A falling projectile takes the low arc. If the target is out of range, it takes the longest.
    """
    yaw, pitch = look_angles(eye, target)
    speed = weapon.projectile_speed
    gravity = weapon.projectile_gravity
    if not (speed and gravity):
        return yaw, pitch
    distance = abs(xy(target) - xy(eye))
    # Each tick applies gravity before it moves a shot: half a tick's more fall than a parabola.
    rise = target[2] - eye[2] + gravity * TICK / 2 * distance / speed
    discriminant = speed**4 - gravity * (gravity * distance**2 + 2 * rise * speed**2)
    if discriminant < 0:
        return yaw, 45 + pitch / 2
    return yaw, math.degrees(math.atan2(speed**2 - math.sqrt(discriminant), gravity * distance))
