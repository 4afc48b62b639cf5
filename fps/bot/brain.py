"""The bot: it reads the world, and answers with the commands that a player could give."""

import math

import numpy as np

from fps.bot import footwork, supplies
from fps.bot.errands import Errands
from fps.content.presentation import Skill, Tactics
from fps.core.geometry import Vector, angles, wrap, yaw_of
from fps.core.rng import Stream
from fps.core.units import TICK, ticks
from fps.sim.level import pickups
from fps.sim.model.commands import SLOT_BUTTONS, Button, Command
from fps.sim.model.state import Gun
from fps.sim.physics import bodies
from fps.sim.rules import guns, targeting
from fps.sim.world import World

_THINK_TICKS = 6
_ON_TARGET = 6.0  # degrees off at which it starts to fire
_FOES_TRIED = 6


class Bot:
    """One for each level and life. It changes nothing in the world."""

    def __init__(self, world: World, tactics: Tactics, skill: Skill) -> None:
        self._world, self._tactics, self._skill = world, tactics, skill
        self._errands = Errands(world, tactics)
        self._stream = Stream.named("bot", world.state.run.seed)
        self._foe: int | None = None
        self._foe_since = 0
        self._step = self._wobble = 0j
        self._jump = False

    def command(self) -> Command:
        world, player = self._world, self._world.player
        pressed = self._think() if world.state.tick % _THINK_TICKS == 0 else 0
        row = world.enemies.find(self._foe)
        if row is None:
            want = yaw_of(self._step) if self._step else player.yaw, 0.0
        else:
            want = angles(world.eye, self._mark(row))
            want = want[0] + self._wobble.real, want[1] + self._wobble.imag
        turn = complex(wrap(want[0] - player.yaw), want[1] - player.pitch)
        made = turn * min(self._skill.turn_rate * TICK / max(abs(turn), 1e-6), 1.0)
        yaw = wrap(player.yaw + made.real)
        held = footwork.keys_toward(self._step, yaw) | pressed | self._jump * Button.JUMP
        if row is None:
            held |= Button.SPRINT
        elif abs(turn) < _ON_TARGET:
            held |= self._attack(row)
        return Command(yaw, player.pitch + made.imag, held, pressed)

    def _think(self) -> int:
        """Choose a foe and a step, and return the keys to tap."""
        world = self._world
        row = self._choose_foe()
        foe = None if row is None else int(world.enemies.id[row])
        if foe != self._foe:
            self._foe, self._foe_since = foe, world.state.tick
        self._wobble = self._stream.direction() * self._stream.random() * self._skill.aim_error
        route, self._jump = self._errands.way(world)
        if row is not None and self._loaded_guns():
            route *= 0.4  # go on, but give way to anything near
        self._step = footwork.choose_step(world, route, self._tactics)
        return self._handle_weapons(row)

    def _choose_foe(self) -> int | None:
        enemies, player = self._world.enemies, self._world.player
        distance = np.abs(enemies.at - player.at)
        # A roamer is worth a round only when it is near, unless killing is the goal.
        wanted = enemies.pursues | (self._world.level.goal == "clear")
        reach = self._tactics.fight_range * np.where(wanted, 1.0, 0.6)
        rows = np.flatnonzero(distance < (reach if self._loaded_guns() else 3.0))
        urgency = (
            distance[rows]
            / (enemies.speed[rows] + 1)
            * np.where(enemies.id[rows] == self._foe, 0.6, 1)
        )
        soonest: list[int] = rows[urgency.argsort()][:_FOES_TRIED].tolist()
        return next((row for row in soonest if targeting.visible_part(self._world, row)), None)

    def _mark(self, row: int) -> Vector:
        world = self._world
        core = bodies.centre(world.enemies, row, world.enemies.spec(row).weak_point)
        if world.terrain.surfaces.clear(world.eye, core):
            return core
        return targeting.visible_part(world, row) or core

    def _attack(self, row: int) -> int:
        world = self._world
        if world.state.tick - self._foe_since < ticks(self._skill.reaction_time):
            return 0
        gap = abs(world.enemies.at[row] - world.player.at) - world.enemies.radius[row]
        return Button.FIRE | (Button.MELEE if gap < world.tuning.player.melee.reach else 0)

    def _handle_weapons(self, row: int | None) -> int:
        world, player = self._world, self._world.player
        carried = {gun.id for gun in player.weapons if gun}
        item = pickups.prompted(world)
        wanted = item and item.kind not in carried and not pickups.refusal(world, item.kind)
        keys = (Button.INTERACT if wanted else 0) | supplies.potion_keys(world)
        if not (loaded := self._loaded_guns()):
            return keys
        if row is None:  # a quiet moment: top up the emptiest magazine
            slot = min(loaded, key=lambda slot: self._fullness(loaded[slot]))
            if self._fullness(loaded[slot]) > 0.7 or player.reloading:
                return keys
            keys |= Button.RELOAD
        else:
            slot = max(loaded, key=lambda slot: self._worth(loaded[slot], row))
        return keys | (SLOT_BUTTONS[slot - 1] if slot != player.slot else 0)

    def _loaded_guns(self) -> dict[int, Gun]:
        slots = enumerate(self._world.player.weapons, 1)
        return {slot: gun for slot, gun in slots if gun and gun.magazine + gun.reserve}

    def _fullness(self, gun: Gun) -> float:
        return gun.magazine / guns.capacity(self._world.tuning, gun) if gun.reserve else 1.0

    def _worth(self, gun: Gun, row: int) -> float:
        """Return how soon a weapon would kill this foe, leaning to the one with rounds to spare."""
        world = self._world
        spec = world.tuning.weapons[gun.id]
        distance = float(abs(world.enemies.at[row] - world.player.at))
        scatter = distance * math.tan(math.radians(min(spec.spread, 80)))
        landing = min(float(world.enemies.radius[row]) * 1.4 / max(scatter, 1e-6), 1.0) ** 2
        damage = spec.damage * spec.pellets * landing * (distance < spec.range / 2)
        shots = math.ceil(int(world.enemies.health[row]) / max(damage, 1e-3))
        time = shots * spec.fire_interval + (0 if gun.magazine else spec.reload_time)
        calm = distance > self._tactics.short_range
        spent = shots / (gun.magazine + gun.reserve)
        in_hand = gun is world.player.gun
        return -(time + spent * (40 if calm else 5)) * (0.75 if in_hand else 1)
