"""The bot: it reads the world, and answers with the commands that a player could give."""

from fps.bot import supplies
from fps.bot.fighting import spacing, weapon_choice
from fps.bot.fighting.gunner import Gunner
from fps.bot.moving import danger_zones, dashing, dodging, rising_lava, steering
from fps.bot.moving.danger_zones import DangerZone
from fps.bot.moving.goals import GoalPlanner
from fps.content.schema.bot import BotSkill, BotTactics
from fps.core import exact
from fps.core.geometry import look_angles, unit
from fps.core.rng import RandomStream
from fps.core.units import ticks
from fps.sim.entities import pickups
from fps.sim.state.commands import Button, Command
from fps.sim.world import World

_THINK_TICKS = 6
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
        self._gunner = Gunner(world, tactics, skill, self._random)
        self._zones: list[DangerZone] = []
        self._health_checked_tick = 0
        self._move_direction = 0j
        self._wants_jump = False
        self._jump_error = 0.0  # seconds
        self._last_progress_position = 0j
        self._last_progress_tick = 0
        self._detour_direction = 0j
        self._detour_end_tick = 0

    def command(self) -> Command:
        """Return the input for the next tick."""
        world = self._world
        thinks = world.state.tick % _THINK_TICKS == 0
        taps = self._think() if thinks else 0
        yaw, pitch, held, pressed = self._gunner.act(self._move_direction)
        is_idle = self._gunner.row is None
        if is_idle and (switch := self._planner.errands.switch_to_shoot(world)):
            yaw, pitch = look_angles(world.eye, switch)
            held |= Button.FIRE
            taps |= Button.FIRE * thinks
        if thinks and self._wants_dash(yaw):
            taps |= Button.DASH
        if world.state.shock_waves and self._skill.dodges:
            jump = dodging.should_jump(world, self._jump_error)
        else:
            jump = self._wants_jump
        held |= steering.movement_buttons(self._move_direction, yaw) | taps | jump * Button.JUMP
        if is_idle:
            held |= Button.SPRINT
        return Command(yaw, pitch, held, pressed | taps)

    def _think(self) -> int:
        """Choose an enemy and a direction to move in, and return the buttons to tap."""
        world, skill = self._world, self._skill
        taps = self._gunner.think(fights=self._fights and not dodging.should_sprint(world))
        if world.state.tick % ticks(1) == 0:
            error = self._random.uniform(-1, 1)
            self._jump_error = error * _JUMP_TIMING_ERROR * skill.reaction_time
        fighting = self._gunner.row is not None
        self._update_movement(fighting)
        return taps | self._pickup_button() | self._potion_buttons(fighting)

    def _update_movement(self, fighting: bool) -> None:
        world, reaction_time = self._world, self._skill.reaction_time
        route, self._wants_jump = self._planner.next_move(world)
        route = self._detour_if_stuck(route, fighting)
        if self._planner.is_fleeing:
            self._move_direction = route
            return
        flees = rising_lava.will_cover(world, world.player.pos)
        if fighting and not flees and weapon_choice.usable_weapons(world):
            route *= _ROUTE_WEIGHT_IN_COMBAT
        if not self._skill.dodges:
            self._move_direction = route if flees else self._back_away(route)
            return
        flanked = None if flees else self._gunner.row_to_flank
        if flanked is not None:
            route = steering.flank(world, flanked, self._move_direction) or route
        keep_away = spacing.choose(world, self._tactics).keep_away
        keeps_distance = self._fights and not flees
        avoidance = steering.avoidance_force(world, keep_away, keeps_distance, ignored=flanked)
        self._zones = danger_zones.find(world, reaction_time)
        dodge = dodging.dodge_force(world, reaction_time, self._move_direction, self._zones)
        self._move_direction = steering.choose_direction(
            world, route, avoidance, dodge, self._zones
        )

    def _back_away(self, route: complex) -> complex:
        """Return the way straight back from a near enemy or, with none, along the route."""
        world, row = self._world, self._gunner.row
        away = 0j if row is None else world.player.at - world.enemies.at.item(row)
        is_near = 0 < exact.length(away) < self._tactics.fight_range
        return steering.choose_direction(world, route, unit(away) if is_near else 0j, 0j, [])

    def _wants_dash(self, yaw: float) -> bool:
        """A dash goes the way that the keys point, which is only near the wanted direction."""
        world, flanked = self._world, self._gunner.row_to_flank
        if not (self._skill.dashes and self._move_direction and dashing.is_ready(world)):
            return False
        direction = steering.key_direction(self._move_direction, yaw)
        is_useful = dashing.is_in_danger(world, self._zones, self._skill.reaction_time) or (
            flanked is not None and dashing.gains_flank(world, flanked, direction)
        )
        return is_useful and dashing.is_way_clear(world, direction, self._zones)

    def _detour_if_stuck(self, route: complex, fighting: bool) -> complex:
        """Return the route's direction or, if the bot is stuck, a random one to jump in."""
        position, tick = self._world.player.at, self._world.state.tick
        has_moved = exact.length(position - self._last_progress_position) > _STUCK_DISTANCE
        if fighting or not route or has_moved:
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
        item = pickups.item_in_reach(world, world.player)
        wanted = (
            item
            and all(gun.id != item.kind for gun in world.player.guns())
            and not pickups.refusal(world, world.player, item.kind)
        )
        return Button.INTERACT if wanted or self._planner.errands.wants_to_interact(world) else 0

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
