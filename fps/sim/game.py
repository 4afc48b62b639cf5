"""The game: a command goes in each tick, and events come out."""

from collections.abc import Sequence
from typing import Any, Self

from fps.content.schema.encounters import Kit
from fps.content.schema.level import Level
from fps.content.schema.tuning import Aim, DifficultyName, Tuning
from fps.core.units import ticks
from fps.sim import setup_actions
from fps.sim.ai import ally, boss, flyer, ranged_attack, walker
from fps.sim.combat import enemy_projectiles, grenades
from fps.sim.entities import (
    allies,
    boss_spawn,
    cannons,
    loot_drops,
    meteors,
    pickups,
    spawner,
    spawning,
)
from fps.sim.modes import firing_range, horde, monument, squadron
from fps.sim.player import (
    actions,
    contacts,
    item_use,
    loadout,
    melee,
    movement,
    shop,
    status,
    targeting,
    weapon_handling,
)
from fps.sim.space.build import terrain_for
from fps.sim.state.base import copied
from fps.sim.state.commands import Action, Command
from fps.sim.state.enemies import Enemies
from fps.sim.state.events import Event, Refused
from fps.sim.state.game_state import Belongings, Player, Run, State, Streams
from fps.sim.world import World

_PHASES = (
    *(
        grenades,
        meteors,
        boss_spawn,
        boss,
        walker,
        flyer,
        ranged_attack,
        enemy_projectiles,
        loot_drops,
    ),
    *(contacts, spawner, squadron, horde, firing_range, monument),
)


class Game:
    def __init__(self, world: World, refitted: Sequence[str] = ()) -> None:
        self.world = world
        self.refitted = refitted  # carried weapons whose smaller magazine gave up rounds at a load

    def step(self, command: Command) -> list[Event]:
        """Advance the game by one tick. Time stands still once the level has ended."""
        world, state = self.world, self.world.state
        if not world.playing:
            return []
        state.tick += 1
        status.count_down(world)
        movement.move_player(world, command)
        if command.pressed:
            pickups.interact(world, command)
            item_use.drink(world, command)
        targeting.update(world)
        weapon_handling.update(world, command)
        melee.update(world, command)
        cannons.update(world, command)
        ally.update(world, command)
        for phase in _PHASES:
            if state.status != "playing":
                break
            phase.update(world)
        return self._drain()

    def check(self, action: Action) -> str | None:
        """Return the reason why an action would be refused."""
        return actions.refusal(self.world, action)

    def apply(self, action: Action) -> list[Event]:
        """Do something between ticks. A refused action changes nothing."""
        if reason := self.check(action):
            self.world.emit(Refused(reason, setup_actions.LIMITS.get(reason, "")))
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
        carried = loadout.belongings(tuning, level.kit or Kit())
        lives = 1 if level.horde else tuning.difficulty(difficulty).lives
        run = Run(seed=seed, difficulty=difficulty, aim=aim, lives=lives, carried=carried)
        return cls._enter(tuning, level_id, level, run)

    def next_life(self) -> Self:
        """Return this level begun again, with what the player carried into it."""
        world = self.world
        run = copied(world.state.run)
        run.attempt += 1
        return self._enter(world.tuning, world.level_id, world.level, run)

    def next_level(self, level_id: str, level: Level) -> Self:
        """Return another level, entered with what the player has now."""
        run = copied(self.world.state.run)
        run.carried = Belongings(**_belongings(self.world.player))
        tuning = self.world.tuning
        rested = min(tuning.rules.campaign.rested_health, tuning.player.body.health)
        run.carried.health = max(run.carried.health, rested)
        return self._enter(tuning, level_id, level, run)

    @classmethod
    def _enter(cls, tuning: Tuning, level_id: str, level: Level, run: Run) -> Self:
        level_id = level_id.encode(errors="replace").decode()  # a file's name need not be Unicode
        terrain = terrain_for(level, tuning)
        start = terrain.grid.centres("@")[0]
        z = terrain.clip.floor_at(start)
        scale = tuning.difficulty(run.difficulty).time_limit
        state = State(
            run=run,
            time_left=ticks(level.time_limit * scale) if level.time_limit else None,
            player=Player(x=start.real, y=start.imag, z=z, **_belongings(run.carried)),
            streams=Streams.seeded(run.seed, run.attempt),
        )
        world = World(tuning, level_id, level, terrain, state, Enemies(tuning.enemies))
        shop.restock(world)
        spawning.populate(world)
        squadron.update(world)
        for kind in level.allies:
            if not allies.launch_refusal(world, kind):
                allies.launch(world, kind)
        return cls(world)

    def _drain(self) -> list[Event]:
        events, self.world.events = self.world.events, []
        return events


def _belongings(owner: Belongings) -> dict[str, Any]:
    return {name: copied(getattr(owner, name)) for name in Belongings.__struct_fields__}
