"""The bot: it reads the world, and answers with the commands that a player could give."""

from fps.bot import dodging, enemy_choice, steering, supplies, weapon_choice
from fps.bot.goals import GoalPlanner
from fps.content.schema.presentation import BotSkill, BotTactics
from fps.core.geometry import look_angles, wrap_angle, yaw_of
from fps.core.rng import RandomStream
from fps.core.units import TICK, ticks
from fps.sim.entities import pickups
from fps.sim.state.commands import Button, Command
from fps.sim.world import World

_THINK_TICKS = 6
_FIRE_ANGLE = 6.0  # degrees from the target within which the bot fires
_FIRE_BUTTONS = Button.FIRE | Button.CANNONS | Button.WING_FIRE
_ROUTE_WEIGHT_IN_COMBAT = 0.4  # it keeps moving along its route, but yields to nearby enemies
_POTION_DELAY = 5.0  # reaction times for which it fails to notice that it is hurt in a fight
_JUMP_TIMING_ERROR = 0.6  # the share of its reaction time by which a jump may be early or late

# The bot is stuck if it moves less than this many metres in this many seconds.
_STUCK_DISTANCE = 1.5
_STUCK_SECONDS = 2.0
_DETOUR_SECONDS = 0.5


class Bot:
    """Plays one life of one level. It never changes the world itself."""

    def __init__(
        self, world: World, tactics: BotTactics, skill: BotSkill, fights: bool = True
    ) -> None:
        """Without `fights` it only runs for the relics, to show whether a level allows that."""
        self._world = world
        self._tactics = tactics
        self._skill = skill
        self._fights = fights
        self._planner = GoalPlanner(world, tactics)
        self._random = RandomStream.named("bot", world.state.run.seed + world.state.run.attempt)
        self._enemy_id: int | None = None
        self._enemy_chosen_tick = 0
        self._health_checked_tick = 0
        self._move_direction = 0j
        self._wants_jump = False
        self._aim_error = 0j  # degrees: the real part is yaw, and the imaginary part is pitch
        self._jump_error = 0.0  # seconds
        self._last_progress_position = 0j
        self._last_progress_tick = 0
        self._detour_direction = 0j
        self._detour_end_tick = 0

    def command(self) -> Command:
        """Return the input for the next tick."""
        world, player = self._world, self._world.player
        pressed = self._think() if world.state.tick % _THINK_TICKS == 0 else 0
        row = world.enemies.find(self._enemy_id)
        wanted_yaw, wanted_pitch = self._wanted_angles(row)
        wanted_turn = complex(wrap_angle(wanted_yaw - player.yaw), wanted_pitch - player.pitch)
        turn = wanted_turn * min(self._skill.turn_rate * TICK / max(abs(wanted_turn), 1e-6), 1.0)
        yaw = wrap_angle(player.yaw + turn.real)
        if world.state.shock_waves:
            jump = dodging.should_jump(world, self._jump_error)
        else:
            jump = self._wants_jump
        held = steering.movement_buttons(self._move_direction, yaw) | pressed | jump * Button.JUMP
        if row is None:
            held |= Button.SPRINT
        elif abs(wanted_turn) < _FIRE_ANGLE:
            held |= self._attack_buttons(row)
        return Command(yaw, player.pitch + turn.imag, held, pressed)

    def _wanted_angles(self, row: int | None) -> tuple[float, float]:
        """Return the yaw and pitch to turn to: at the enemy in this row, or else along the way."""
        world = self._world
        if row is None:
            yaw = yaw_of(self._move_direction) if self._move_direction else world.player.yaw
            return yaw, 0.0
        aim_point = enemy_choice.choose_aim_point(world, row)
        yaw, pitch = look_angles(world.eye, weapon_choice.lead_target(world, row, aim_point))
        return yaw + self._aim_error.real, pitch + self._aim_error.imag

    def _think(self) -> int:
        """Choose an enemy and a direction to move in, and return the buttons to tap."""
        world, skill, random = self._world, self._skill, self._random
        row = self._update_enemy()
        self._aim_error = random.direction() * random.random() * skill.aim_error
        if world.state.tick % ticks(1) == 0:
            self._jump_error = random.uniform(-1, 1) * _JUMP_TIMING_ERROR * skill.reaction_time
        fighting = row is not None
        self._update_movement(fighting)
        taps = self._pickup_button() | self._potion_buttons(fighting)
        return taps | weapon_choice.weapon_buttons(world, self._tactics, row)

    def _update_enemy(self) -> int | None:
        """Choose the enemy to fight, and return its row."""
        world = self._world
        row = None
        if self._fights and not dodging.should_sprint(world):
            row = enemy_choice.choose_enemy(world, self._tactics, self._enemy_id)
        enemy_id = None if row is None else int(world.enemies.id[row])
        if enemy_id != self._enemy_id:
            self._enemy_id = enemy_id
            self._enemy_chosen_tick = world.state.tick
        return row

    def _update_movement(self, fighting: bool) -> None:
        world = self._world
        route, self._wants_jump = self._planner.next_move(world)
        route = self._detour_if_stuck(route, fighting)
        if fighting and weapon_choice.usable_weapons(world):
            route *= _ROUTE_WEIGHT_IN_COMBAT
        dodge = dodging.dodge_force(world, self._skill.reaction_time, self._move_direction)
        self._move_direction = steering.choose_direction(
            world, route, dodge, self._tactics, keeps_distance=self._fights
        )

    def _detour_if_stuck(self, route: complex, fighting: bool) -> complex:
        """Return the route's direction or, if the bot is stuck, a random one to jump in."""
        position, tick = self._world.player.at, self._world.state.tick
        if fighting or not route or abs(position - self._last_progress_position) > _STUCK_DISTANCE:
            self._note_progress(position, tick)
        elif tick - self._last_progress_tick > ticks(_STUCK_SECONDS):
            self._note_progress(position, tick)
            self._detour_direction = self._random.direction()
            self._detour_end_tick = tick + ticks(_DETOUR_SECONDS)
        if tick < self._detour_end_tick:
            self._wants_jump = True
            return self._detour_direction
        return route

    def _note_progress(self, position: complex, tick: int) -> None:
        self._last_progress_position = position
        self._last_progress_tick = tick

    def _pickup_button(self) -> int:
        """Take the item in reach, unless it is a weapon that the bot already carries."""
        world = self._world
        carried = {gun.id for gun in world.player.guns()}
        item = pickups.item_in_reach(world, world.player)
        wanted = (
            item
            and item.kind not in carried
            and not pickups.refusal(world, world.player, item.kind)
        )
        return Button.INTERACT if wanted else 0

    def _potion_buttons(self, fighting: bool) -> int:
        """Drink a potion when one is needed. In a fight, the bot is slow to notice that."""
        buttons = supplies.potion_buttons(self._world)
        tick = self._world.state.tick
        unnoticed_ticks = tick - self._health_checked_tick
        delay = _POTION_DELAY * self._skill.reaction_time
        if buttons and fighting and unnoticed_ticks < ticks(delay):
            return 0
        self._health_checked_tick = tick
        return buttons

    def _attack_buttons(self, row: int) -> int:
        world = self._world
        if world.state.tick - self._enemy_chosen_tick < ticks(self._skill.reaction_time):
            return 0
        gap = abs(world.enemies.at.item(row) - world.player.at) - world.enemies.radius.item(row)
        in_melee_reach = gap < world.tuning.player.melee.reach
        return _FIRE_BUTTONS | Button.MELEE if in_melee_reach else _FIRE_BUTTONS
