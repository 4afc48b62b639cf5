"""The bot: it reads the world, and answers with the commands that a player could give."""

import numpy as np

from fps.bot import dodging, steering, supplies, weapon_choice
from fps.bot.goals import Errands
from fps.content.schema.presentation import Skill, Tactics
from fps.core.geometry import Vector, angles, wrap, yaw_of
from fps.core.rng import Stream
from fps.core.units import TICK, ticks
from fps.sim.combat import hit_detection
from fps.sim.entities import pickups
from fps.sim.player import targeting
from fps.sim.state.commands import Button, Command
from fps.sim.world import World

_THINK_TICKS = 6
_ON_TARGET = 6.0  # degrees off at which it starts to fire
_FOES_TRIED = 6
_BOSS_URGENCY = 1.6  # a boss is fought before whatever is more seconds away than this
_RUT, _RUT_TIME = 1.5, 2.0
_TRIGGERS = Button.FIRE | Button.CANNONS | Button.WING_FIRE
_GLANCE = 5.0  # reaction times
_MISTIMING = 0.6  # share of its reaction time by which a jump may be early or late


class Bot:
    """One for each level and life. It changes nothing in the world."""

    def __init__(self, world: World, tactics: Tactics, skill: Skill, fights: bool = True) -> None:
        """One that never `fights` only runs for the relics, to show whether a level allows that."""
        self._world, self._tactics, self._skill, self._fights = world, tactics, skill, fights
        self._errands = Errands(world, tactics)
        self._stream = Stream.named("bot", world.state.run.seed + world.state.run.attempt)
        self._foe: int | None = None
        self._foe_since = self._well_at = 0
        self._step = self._wobble = 0j
        self._jump = False
        self._misjudged = 0.0
        self._rut = self._detour = 0j, 0  # a place and since when; a way and until when

    def command(self) -> Command:
        world, player = self._world, self._world.player
        pressed = self._think() if world.state.tick % _THINK_TICKS == 0 else 0
        row = world.enemies.find(self._foe)
        if row is None:
            want = yaw_of(self._step) if self._step else player.yaw, 0.0
        else:
            want = angles(world.eye, weapon_choice.lead(world, row, self._mark(row)))
            want = want[0] + self._wobble.real, want[1] + self._wobble.imag
        turn = complex(wrap(want[0] - player.yaw), want[1] - player.pitch)
        made = turn * min(self._skill.turn_rate * TICK / max(abs(turn), 1e-6), 1.0)
        yaw = wrap(player.yaw + made.real)
        jump = dodging.must_jump(world, self._misjudged) if world.state.quakes else self._jump
        held = steering.keys_toward(self._step, yaw) | pressed | jump * Button.JUMP
        if row is None:
            held |= Button.SPRINT
        elif abs(turn) < _ON_TARGET:
            held |= self._attack(row)
        return Command(yaw, player.pitch + made.imag, held, pressed)

    def _think(self) -> int:
        """Choose a foe and a step, and return the keys to tap."""
        world, skill, stream = self._world, self._skill, self._stream
        row = self._choose_foe() if self._fights and not dodging.must_run(world) else None
        foe = None if row is None else int(world.enemies.id[row])
        if foe != self._foe:
            self._foe, self._foe_since = foe, world.state.tick
        self._wobble = stream.direction() * stream.random() * skill.aim_error
        if not world.state.tick % ticks(1):
            self._misjudged = stream.uniform(-1, 1) * _MISTIMING * skill.reaction_time
        route, self._jump = self._errands.way(world)
        route = self._unstuck(route, fighting=row is not None)
        if row is not None and weapon_choice.loaded(world):
            route *= 0.4  # go on, but give way to anything near
        escape = dodging.escape(world, skill.reaction_time, self._step)
        self._step = steering.choose_step(world, route, escape, self._tactics, self._fights)
        carried, item = {gun.id for gun in world.player.guns()}, pickups.prompted(world)
        wanted = item and item.kind not in carried and not pickups.refusal(world, item.kind)
        taps = (Button.INTERACT if wanted else 0) | self._drink(fighting=row is not None)
        return taps | weapon_choice.keys(world, self._tactics, row)

    def _drink(self, fighting: bool) -> int:
        """In a fight it is slow to look at its health."""
        keys, tick = supplies.potion_keys(self._world), self._world.state.tick
        if keys and fighting and tick - self._well_at < ticks(_GLANCE * self._skill.reaction_time):
            return 0
        self._well_at = tick
        return keys

    def _unstuck(self, route: complex, fighting: bool) -> complex:
        """When its way has got it nowhere for a while, it jumps off in some other."""
        player, tick = self._world.player, self._world.state.tick
        if fighting or not route or abs(player.at - self._rut[0]) > _RUT:
            self._rut = player.at, tick
        elif tick - self._rut[1] > ticks(_RUT_TIME):
            self._rut, self._detour = (
                (player.at, tick),
                (self._stream.direction(), tick + ticks(0.5)),
            )
        self._jump |= tick < self._detour[1]
        return self._detour[0] if tick < self._detour[1] else route

    def _choose_foe(self) -> int | None:
        enemies, tactics = self._world.enemies, self._tactics
        _, distance, nearest = self._world.around()
        if nearest >= max(tactics.fight_range, 3.0) and not (enemies.flyers or enemies.bosses):
            return None
        # A roamer is worth a round only when it is near, unless killing is the goal.
        wanted = enemies.pursues | (self._world.level.goal == "clear")
        distant = (enemies.flies & enemies.alert) | enemies.is_boss
        reach = np.where(wanted, tactics.fight_range, tactics.fight_range * 0.6)
        reach[distant] = tactics.flyer_range
        rows = (distance < (reach if weapon_choice.loaded(self._world) else 3.0)).nonzero()[0]
        if not len(rows):
            return None
        urgency = distance / (enemies.speed + 1)
        if (present := enemies.find(self._foe)) is not None:
            urgency[present] *= 0.6
        for duel in self._world.state.duels:
            bared = duel.mode in ("signal", "stunned")
            urgency[enemies.id == duel.id] = _BOSS_URGENCY * (0.3 if bared else 1)
            rows = rows[(enemies.id[rows] != duel.id) | (duel.mode != "arriving")]
        soonest: list[int] = rows[urgency[rows].argsort()][:_FOES_TRIED].tolist()
        return next((row for row in soonest if targeting.visible_part(self._world, row)), None)

    def _mark(self, row: int) -> Vector:
        world = self._world
        core = hit_detection.centre(world.enemies, row, world.enemies.spec(row).weak_point)
        if world.terrain.surfaces.clear(world.eye, core):
            return core
        return targeting.visible_part(world, row) or core

    def _attack(self, row: int) -> int:
        world = self._world
        if world.state.tick - self._foe_since < ticks(self._skill.reaction_time):
            return 0
        gap = abs(world.enemies.at.item(row) - world.player.at) - world.enemies.radius.item(row)
        return _TRIGGERS | Button.MELEE if gap < world.tuning.player.melee.reach else _TRIGGERS
