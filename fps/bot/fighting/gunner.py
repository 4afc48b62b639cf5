"""The bot's half that fights: it picks an enemy and a weapon, turns the view, and fires."""

from typing import NamedTuple

from fps.bot.fighting import aiming, enemy_choice, weapon_choice
from fps.bot.fighting.weapon_choice import FirePlan
from fps.content.schema.bot import BotSkill, BotTactics
from fps.content.schema.weapons import Weapon
from fps.core import exact
from fps.core.geometry import along, approach, look_angles, with_z, wrap_angle, yaw_of
from fps.core.rng import RandomStream
from fps.core.units import TICK, ticks
from fps.sim.player.weapons import weapon_stats
from fps.sim.state.commands import Button
from fps.sim.state.game_state import SUBTICKS
from fps.sim.world import World

_FIRE_ANGLE = 6.0  # degrees from the target within which the bot fires
_AUTO_AIM_SLACK = 12.0  # degrees off the crosshair at which a bot on auto-aim leaves an enemy
_ALLY_BUTTONS = Button.CANNONS | Button.WING_FIRE
_REPLAN_TICKS = 18  # between two choices of a weapon for the same enemy
_LOADED_SHARE = 0.5  # of a magazine, that it loads shell by shell before it fires at a far enemy


class GunnerInput(NamedTuple):
    yaw: float
    pitch: float
    held: int = 0
    pressed: int = 0


class Gunner:
    def __init__(
        self, world: World, tactics: BotTactics, skill: BotSkill, random: RandomStream
    ) -> None:
        self._world = world
        self._tactics = tactics
        self._skill = skill
        self._random = random
        self._enemy_id: int | None = None
        self._enemy_chosen_tick = 0
        self._aim_error = 0j  # degrees: the real part is yaw, and the imaginary part is pitch
        self._plan: FirePlan | None = None
        self._planned_for: int | None = None  # an enemy's id
        self._planned_tick = 0

    @property
    def row(self) -> int | None:
        """The enemy that it faces."""
        return self._world.enemies.find(self._enemy_id)

    @property
    def row_to_flank(self) -> int | None:
        """The enemy that it cannot hurt until it has gone round some armour."""
        plan = self._plan
        is_blocked = plan and plan.is_armoured and not plan.can_hurt
        return self._world.enemies.find(self._planned_for) if is_blocked else None

    def think(self, fights: bool) -> int:
        """Choose an enemy and a weapon, and return the buttons to tap."""
        world, random, tick = self._world, self._random, self._world.state.tick
        row = None
        if fights:
            row = enemy_choice.choose_enemy(world, self._tactics, self._skill, self._enemy_id)
        enemy_id = None if row is None else world.enemies.id.item(row)
        if enemy_id != self._enemy_id:
            self._enemy_id, self._enemy_chosen_tick = enemy_id, tick
        self._aim_error = random.direction() * (random.random() * self._skill.aim_error)
        if row is None:
            self._plan = self._planned_for = None
            return weapon_choice.reload_buttons(world)
        self._update_plan(self._row_to_shoot(row))
        return weapon_choice.draw_button(world, self._plan.slot) if self._plan else 0

    def act(self, travel: complex) -> GunnerInput:
        """Return this tick's view and fire buttons. With no enemy, it looks where it travels."""
        world, player, row = self._world, self._world.player, self.row
        if row is None:
            yaw, pitch, _ = self._turn(yaw_of(travel) if travel else player.yaw, 0.0)
            return GunnerInput(yaw, pitch)
        attack = self._plan.attack(world) if self._plan else None
        leaves_aim = self._skill.aim == "auto" and not (attack and attack.projectile_speed)
        wanted = self._angles_to(row if leaves_aim else self._row_to_shoot(row), attack)
        yaw, pitch, error = self._turn(*wanted, _AUTO_AIM_SLACK if leaves_aim else 0)
        has_reacted = world.state.tick - self._enemy_chosen_tick >= ticks(self._skill.reaction_time)
        is_ready = has_reacted and error < _FIRE_ANGLE
        held = _ALLY_BUTTONS | self._melee_button(row) if is_ready else 0
        if not (attack and self._plan):
            return GunnerInput(yaw, pitch, held)
        if self._plan.zooms and not self._plan.alt:
            held |= Button.ALT_FIRE
        if not self._pulls_trigger(attack, row, is_ready, yaw, pitch):
            return GunnerInput(yaw, pitch, held)
        button = Button.ALT_FIRE if self._plan.alt else Button.FIRE
        return GunnerInput(yaw, pitch, held | button, self._fresh_press(button))

    def _row_to_shoot(self, faced: int) -> int:
        """On auto-aim, the shots go to the game's target, whichever enemy the bot faces."""
        world = self._world
        target = world.enemies.find(world.player.target) if self._skill.aim == "auto" else None
        return faced if target is None else target

    def _update_plan(self, row: int) -> None:
        world, plan, tick = self._world, self._plan, self._world.state.tick
        enemy_id = world.enemies.id.item(row)
        is_fresh = enemy_id == self._planned_for and tick - self._planned_tick < _REPLAN_TICKS
        if not (plan and plan.can_hurt and is_fresh and not world.player.reloading):
            self._plan = weapon_choice.plan_fire(world, self._tactics, self._skill, row)
            self._planned_for, self._planned_tick = enemy_id, tick

    def _angles_to(self, row: int, attack: Weapon | None) -> tuple[float, float]:
        world, player = self._world, self._world.player
        point = aiming.aim_point(world, row, self._skill.aim == "core", attack)
        velocity = player.dash_velocity if player.dash_left > 1 else player.velocity
        eye = along(world.eye, with_z(complex(*velocity), 0), TICK)  # it moves before it fires
        yaw, pitch = look_angles(eye, aiming.lead(world, row, point, attack))
        zoom = weapon_stats.zoom(world.tuning, player)
        return yaw + self._aim_error.real / zoom, pitch + self._aim_error.imag / zoom

    def _turn(self, yaw: float, pitch: float, slack: float = 0) -> tuple[float, float, float]:
        """Turn toward these angles. Return the new ones, and the degrees that there were to go."""
        player = self._world.player
        wanted = complex(wrap_angle(yaw - player.yaw), pitch - player.pitch)
        if slack:
            wanted = approach(wanted, 0j, slack)
        zoom = weapon_stats.zoom(self._world.tuning, player)
        turn = approach(0j, wanted, self._skill.turn_rate * TICK / zoom)
        return wrap_angle(player.yaw + turn.real), player.pitch + turn.imag, exact.length(wanted)

    def _melee_button(self, row: int) -> int:
        world = self._world
        distance = exact.length(world.enemies.at.item(row) - world.player.at)
        is_in_reach = distance - world.enemies.radius.item(row) < world.tuning.player.melee.reach
        return Button.MELEE if is_in_reach and not world.enemies.spec(row).death_blast else 0

    def _pulls_trigger(
        self, attack: Weapon, row: int, is_ready: bool, yaw: float, pitch: float
    ) -> bool:
        world, player = self._world, self._world.player
        if not (self._plan and self._plan.can_hurt) or self._keeps_loading(attack):
            return False
        if player.charge and player.charge + 1 < ticks(attack.charge_time):
            return True  # letting go would lose the charge, and there is still time to aim
        if player.gun and player.gun.cooldown > SUBTICKS:
            return is_ready  # nothing fires on this tick, so the line needs no check
        can_fire = is_ready or player.charge > 0
        return can_fire and aiming.is_line_safe(world, attack, yaw, pitch, row)

    def _keeps_loading(self, attack: Weapon) -> bool:
        """A shot ends a reload that goes shell by shell, so only a near enemy is worth one."""
        world, gun = self._world, self._world.player.gun
        if not (gun and attack.reload_rounds and world.player.reloading):
            return False
        is_low = gun.magazine < weapon_stats.capacity(world.tuning, gun) * _LOADED_SHARE
        return is_low and world.enemy_offsets().distance.min() > self._tactics.short_range

    def _fresh_press(self, button: int) -> int:
        """A semi or burst trigger fires again only on a new press."""
        player = self._world.player
        is_due = player.gun and player.gun.cooldown <= SUBTICKS and not player.burst_left
        return button & player.spent_buttons if is_due else 0
