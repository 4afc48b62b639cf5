"""A game on an empty field: one weapon, held on targets that stand still."""

import math

from msgspec.structs import replace

from fps.content.schema.level import Level
from fps.content.schema.tuning import Enemy, Shape, Tuning, Weapon
from fps.core.geometry import Vector, angles, plan
from fps.core.units import TICK
from fps.sim.combat import grenades, hit_detection
from fps.sim.game import Game
from fps.sim.player import weapon_handling
from fps.sim.state import events
from fps.sim.state.commands import Button, Command, Spawn
from fps.sim.state.game_state import SUBTICKS

WEAPON, TARGET = "weapon", "target"  # their ids in a lane
_WIDE = "." * 10
_FIELD = Level(
    goal="none",
    floor="\n".join([*[f"{_WIDE}.{_WIDE}"] * 40, f"{_WIDE}@{_WIDE}", *[f"{_WIDE}.{_WIDE}"] * 5]),
)
_FLIGHT_WORK, _TICK_WORK = 0.15, 0.02  # of a pellet's: a grenade's flight for a tick, and a tick
_OVAL = Shape((0.0, 0.0, 0.95), (0.45, 0.45, 0.95))
POST = Enemy(  # as big as a person, and never killed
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
    body=[_OVAL],
    weak_point=_OVAL,
)


def fitted(tuning: Tuning, weapon: Weapon, target: Enemy) -> Tuning:
    """Return a tuning with only this weapon, in hand, and this enemy, which has no weak point."""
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


class Lane:
    """Takes a `fitted` tuning. Spare rounds never run out."""

    def __init__(self, tuning: Tuning, distance: int, seed: int = 0, count: int = 1) -> None:
        self.game = Game.new(tuning, "lane", _FIELD, seed, "normal", "off")
        self.world = world = self.game.world
        self.game.apply(Spawn(TARGET, world.player.at + distance * 1j, count, still=True))
        assert world.player.gun
        self.gun = world.player.gun
        self.gun.reserve = 2**40
        self.damage = 0
        self.work = 0.0  # in pellets; it caps a trial as a clock would, but the same every time
        mark = hit_detection.centre(world.enemies, 0, tuning.enemies[TARGET].body[0])
        look = aim(world.eye, mark, tuning.weapons[WEAPON])
        self._firing, self._waiting = Command(*look, Button.FIRE), Command(*look)

    @property
    def rounds(self) -> int:
        return self.world.state.tally.shots

    def step(self, fire: bool = True) -> None:
        """Let a tick pass.

        Between shots nothing moves but the weapon and its grenades, so those ticks run only
        their two rules, at a fraction of the cost. A test holds the result to the whole game's.
        """
        world, command = self.world, self._firing if fire else self._waiting
        if fire and self.gun.cooldown <= SUBTICKS and world.player.reloading <= 1:
            happened = self.game.step(command)
        else:
            world.state.tick += 1
            weapon_handling.update(world, command)
            grenades.update(world)
            happened, world.events = world.events, []
        self.work += _TICK_WORK + _FLIGHT_WORK * len(world.state.projectiles)
        for event in happened:
            if isinstance(event, events.Attack):
                self.damage += event.damage
            elif isinstance(event, events.Shot):
                self.work += world.tuning.weapons[WEAPON].pellets


def aim(eye: Vector, mark: Vector, weapon: Weapon) -> tuple[float, float]:
    """Return the yaw and pitch that hit a mark: by the low arc, or the longest if none reaches."""
    yaw, pitch = angles(eye, mark)
    speed, gravity = weapon.projectile_speed, weapon.projectile_gravity
    if not (speed and gravity):
        return yaw, pitch
    far = abs(plan(mark) - plan(eye))
    # A shot falls before it moves in each tick, which is half a tick's more fall than a parabola.
    rise = mark[2] - eye[2] + gravity * TICK / 2 * far / speed
    room = speed**4 - gravity * (gravity * far**2 + 2 * rise * speed**2)
    if room < 0:
        return yaw, 45 + pitch / 2
    return yaw, math.degrees(math.atan2(speed**2 - math.sqrt(room), gravity * far))
