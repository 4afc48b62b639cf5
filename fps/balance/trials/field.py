"""The empty field of every trial: its tuning, its targets, and how the player aims and fires."""

import math
from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from fps.content.schema.enemies import Enemy, HitEllipsoid
from fps.content.schema.level import Level
from fps.content.schema.tuning import Tuning
from fps.content.schema.weapons import Weapon
from fps.core.geometry import Vector, look_angles, with_z, xy
from fps.core.units import MAX_NUMBER, TICK
from fps.sim.combat.hit_tests import hit_detection
from fps.sim.entities import entity_factory
from fps.sim.game import Game
from fps.sim.state.commands import Button, Command, quantise_look
from fps.sim.state.game_state import Gun
from fps.sim.world import World

# The ids of the only weapon and the only enemy in a trial's tuning.
WEAPON = "weapon"
TARGET = "target"
UNDYING = 2**60  # health
# No trial reads these tables, by file. So two tunings that differ only in them share their trials.
UNREAD_TABLES = {
    "rules": ("campaign", "monument", "spawner", "volcanic", "meteors", "allies", "new_weapon"),
    "player": ("dash", "melee"),
}

_EMPTY_ROW = "." * 21
_START_ROW = "." * 10 + "@" + "." * 10
_LEVEL = Level(goal="none", floor="\n".join([_EMPTY_ROW] * 40 + [_START_ROW] + [_EMPTY_ROW] * 5))

_DUMMY_SHAPE = HitEllipsoid((0.0, 0.0, 0.95), (0.45, 0.45, 0.95))
DUMMY = Enemy(  # a target that is as big as a person, and never dies
    health=UNDYING,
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


class TrialSetup(NamedTuple):
    """A tuning with one weapon and one enemy, and which of the weapon's fires is tried."""

    tuning: Tuning
    alt: bool

    @property
    def weapon(self) -> Weapon:
        return self.tuning.weapons[WEAPON]

    @property
    def attack(self) -> Weapon:
        return self.weapon.fire_mode(self.alt)

    def fingerprint(self) -> bytes:
        """Return bytes that are the same for two setups only if their trials are."""
        files: dict[str, Any] = self.tuning.files()
        for file, unread in UNREAD_TABLES.items():
            files[file] = asdict(files[file]) | dict.fromkeys(unread)
        return msgspec.msgpack.encode([files, self.alt])

    def with_target(self, target: Enemy) -> "TrialSetup":
        return self._replace(tuning=replace(self.tuning, enemies={TARGET: target}))

    def with_keys(self, **keys: object) -> "TrialSetup":
        """Return the setup with these keys of its fire changed."""
        weapon = self.weapon
        if self.alt and weapon.alt:
            weapon = replace(weapon, alt=replace(weapon.alt, **keys))
        return self._replace(tuning=replace(self.tuning, weapons={WEAPON: replace(weapon, **keys)}))


def trial_setup(tuning: Tuning, weapon: Weapon, alt: bool = False) -> TrialSetup:
    """Return a setup against the dummy, with no auto-aim and no bonus for weak points."""
    player = tuning.player
    narrowed = replace(
        tuning,
        weapons={WEAPON: replace(weapon, perks=[], alt=weapon.alt if alt else None)},
        enemies={TARGET: DUMMY},
        shop=replace(tuning.shop, stock={}),
        props={},
        player=replace(
            player,
            body=replace(player.body, start_weapon=WEAPON),
            targeting=replace(player.targeting, range=0, weak_point_factor=1),
        ),
    )
    return TrialSetup(narrowed, alt)


def new_game(setup: TrialSetup, seed: int = 0, gains_levels: bool = False) -> Game:
    """Return a game with no enemies yet, whose player has endless spare rounds and health."""
    game = Game.new(setup.tuning, "field", _LEVEL, seed, "normal", "off")
    world = game.world
    world.level = replace(_LEVEL, fixed_levels=not gains_levels)  # later, to reuse the terrain
    world.state.run.god = True
    held_gun(world).reserve = MAX_NUMBER
    return game


def held_gun(world: World) -> Gun:
    assert world.player.gun
    return world.player.gun


def place_targets(world: World, offsets: Sequence[complex], still: bool = True) -> None:
    """Stand a target at each offset from the player, facing them."""
    points = (world.player.at + offset for offset in offsets)
    rows = [
        entity_factory.new_enemy(world, TARGET, with_z(point, world.player.z), None)
        for point in points
    ]
    for row in rows:
        row.still, row.alert = still, not still
    world.enemies.add(rows)


def aim_at(world: World, row: int, attack: Weapon) -> None:
    """Turn the player's view so that a true shot hits a target's body."""
    target = hit_detection.hitbox_centre(world.enemies, row, world.enemies.spec(row).body[0])
    world.player.yaw, world.player.pitch = quantise_look(*aim_angles(world.eye, target, attack))


def fire_command(world: World, setup: TrialSetup) -> Command:
    """Return the command that fires as fast as the trigger allows, whatever its kind.

    It presses anew on every tick, but lets a reload that goes round by round fill the magazine.
    """
    player, weapon = world.player, setup.weapon
    button = int(Button.ALT_FIRE if setup.alt else Button.FIRE)
    if player.reloading and weapon.reload_rounds:
        is_last_step = held_gun(world).magazine + weapon.reload_rounds >= weapon.magazine
        button *= is_last_step and player.reloading == 1
    return Command(player.yaw, player.pitch, button, button)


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
