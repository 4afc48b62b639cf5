"""The game: a command goes in each tick, and events come out."""

import copy
from typing import Any, Self

from fps.content.level import Level
from fps.content.tuning import Aim, DifficultyName, Tuning
from fps.core.units import ticks
from fps.sim import actions, setup
from fps.sim.ai import ground
from fps.sim.level import contacts, objectives, pickups, placing, spawner
from fps.sim.level.build import terrain_for
from fps.sim.model.commands import Action, Command
from fps.sim.model.enemies import Enemies
from fps.sim.model.events import Event, Refused
from fps.sim.model.state import Belongings, Player, Run, State, Streams
from fps.sim.rules import guns, items, melee, movement, projectiles, status, targeting, weapons
from fps.sim.world import World


class Game:
    def __init__(self, world: World) -> None:
        self.world = world

    def step(self, command: Command) -> list[Event]:
        """Advance the game by one tick. Time stands still once the level has ended."""
        world = self.world
        if not world.playing:
            return []
        world.state.tick += 1
        status.count_down(world)
        movement.move_player(world, command)
        pickups.interact(world, command)
        items.drink(world, command)
        targeting.update(world)
        weapons.update(world, command)
        melee.update(world, command)
        projectiles.update(world)
        for phase in (ground.update, contacts.update, spawner.update, objectives.update):
            if world.playing:
                phase(world)
        return self._drain()

    def check(self, action: Action) -> str | None:
        """Return the reason why an action would be refused."""
        return actions.refusal(self.world, action)

    def apply(self, action: Action) -> list[Event]:
        """Do something between ticks. A refused action changes nothing."""
        if reason := self.check(action):
            self.world.emit(Refused(reason, setup.LIMITS.get(reason, "")))
        else:
            actions.perform(self.world, action)
        return self._drain()

    @classmethod
    def new(
        cls,
        tuning: Tuning,
        level_id: str,
        level: Level,
        seed: int,
        difficulty: DifficultyName,
        aim: Aim,
    ) -> Self:
        body = tuning.player.body
        carried = Belongings(health=body.health, slot=tuning.weapons[body.start_weapon].slot)
        carried.weapons[carried.slot - 1] = guns.new_gun(tuning, body.start_weapon)
        lives = tuning.difficulty(difficulty).lives
        run = Run(seed=seed, difficulty=difficulty, aim=aim, lives=lives, carried=carried)
        return cls._enter(tuning, level_id, level, run)

    def next_life(self) -> Self:
        """Return this level begun again, with what the player carried into it."""
        world = self.world
        run = copy.deepcopy(world.state.run)
        run.attempt += 1
        return self._enter(world.tuning, world.level_id, world.level, run)

    def next_level(self, level_id: str, level: Level) -> Self:
        """Return another level, entered with what the player has now."""
        run = copy.deepcopy(self.world.state.run)
        run.carried = Belongings(**_belongings(self.world.player))
        return self._enter(self.world.tuning, level_id, level, run)

    @classmethod
    def _enter(cls, tuning: Tuning, level_id: str, level: Level, run: Run) -> Self:
        terrain = terrain_for(level, tuning)
        start = terrain.grid.centres("@")[0]
        z = terrain.clip.floor_at(start)
        scale = tuning.difficulty(run.difficulty).time_limit
        state = State(
            run=run,
            time_left=ticks(level.time_limit * scale) if level.time_limit else None,
            player=Player(x=start.real, y=start.imag, z=z, **_belongings(run.carried)),
            stock=dict(tuning.shop.stock.get(str(level.act), {})),
            streams=Streams.seeded(run.seed, run.attempt),
        )
        world = World(tuning, level_id, level, terrain, state, Enemies(tuning.enemies))
        placing.populate(world)
        return cls(world)

    def _drain(self) -> list[Event]:
        events, self.world.events = self.world.events, []
        return events


def _belongings(owner: Belongings) -> dict[str, Any]:
    return {name: copy.deepcopy(getattr(owner, name)) for name in Belongings.__struct_fields__}
