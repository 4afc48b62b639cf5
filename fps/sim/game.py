"""The tick: a command goes in, each system runs in turn, and events come out."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Self

from msgspec import UNSET, UnsetType

from fps.content.schema.encounters import StartingKit
from fps.content.schema.level import Level
from fps.content.schema.tuning import Aim, DifficultyName, Tuning
from fps.core.units import ticks
from fps.sim import actions, setup_actions
from fps.sim.ai import ally, healing, ranged_attack
from fps.sim.ai.bosses import boss, boss_minions, boss_phases
from fps.sim.ai.flying import flyer
from fps.sim.ai.walking import walker
from fps.sim.combat import burning, ground_fires
from fps.sim.combat.delivery import bolts, explosions, projectiles
from fps.sim.entities import (
    allies,
    boss_deaths,
    boss_spawn,
    cannons,
    falling_loot,
    meteors,
    pickups,
    spawner,
)
from fps.sim.entities.machinery import checkpoints, groups, registry, triggers
from fps.sim.modes import level_end
from fps.sim.modes.registry import mode_for
from fps.sim.player import contacts, exploration, movement, status
from fps.sim.player.items import item_use, loadout, shop
from fps.sim.player.weapons import melee, targeting, weapon_handling
from fps.sim.retuning.bodies import retune_bodies
from fps.sim.space.build import terrain_for
from fps.sim.state.base import deep_copy
from fps.sim.state.commands import Action, Command, quantise_look
from fps.sim.state.enemies import Enemies
from fps.sim.state.events import Event, Refused
from fps.sim.state.game_state import GameState, Loadout, Player, RandomStreams, RunState
from fps.sim.state.machinery import Machinery, MoverState
from fps.sim.world import World

# The order of a tick. These run first, each given the world, the player and the command.
_PLAYER_SYSTEMS = (
    burning.update,
    status.update,
    movement.update,
    pickups.interact,
    item_use.use_potion_keys,
    targeting.update,
    weapon_handling.update,
    melee.update,
    cannons.update,
    ally.update,
    exploration.update,
)
# These follow, each given the world. Then come the game mode's systems, the machinery if the level
# has any, and `level_end`.
_WORLD_SYSTEMS = (
    projectiles.update_friendly,
    meteors.update,
    boss_spawn.update,
    boss_minions.update,
    boss_deaths.update,
    boss_phases.update,
    boss.update,
    walker.update,
    flyer.update,
    ranged_attack.update,
    healing.update,
    bolts.update,
    explosions.update_death_blasts,
    ground_fires.update,
    falling_loot.update,
    lambda world: contacts.update(world, world.player),
    spawner.update,
)


class Game:
    def __init__(self, world: World, resized_weapons: Sequence[str] = ()) -> None:
        self.world = world
        # Carried weapons whose magazine had shrunk when this game was loaded.
        self.resized_weapons = resized_weapons
        machinery = [registry.update] if world.terrain.wiring.is_used else []
        self._systems = (*_WORLD_SYSTEMS, *world.mode.systems, *machinery, level_end.update)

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
        run = RunState(
            seed=seed,
            difficulty=difficulty,
            aim=aim,
            lives=1 if mode_for(level).is_endless else tuning.difficulty(difficulty).lives,
            start_loadout=loadout.starting_loadout(tuning, level.kit or StartingKit()),
        )
        return cls._start_level(tuning, level_id, level, run)

    def join_campaign(self, campaign: str | UnsetType) -> None:
        """Note that a new game is part of a mod's campaign, so that its saves and replays are."""
        self.world.state.run.campaign = campaign or UNSET

    def step(self, command: Command) -> list[Event]:
        """Advance the game by one tick. A win or a death ends the tick, and stops time."""
        world = self.world
        state, player = world.state, world.player
        if state.status != "playing":
            return []
        state.tick += 1
        for player_system in _PLAYER_SYSTEMS:
            if state.status != "playing":
                break
            player_system(world, player, command)
        for system in self._systems:
            if state.status != "playing":
                break
            system(world)
        return self._take_events()

    def check_action(self, action: Action) -> str | None:
        """Return the reason why an action would be refused, if it would."""
        return actions.refusal(self.world, self.world.player, action)

    def apply(self, action: Action) -> list[Event]:
        """Perform an action between ticks. A refused action changes nothing."""
        if reason := self.check_action(action):
            self.world.emit(Refused(reason, setup_actions.LIMITS.get(reason, "")))
        else:
            actions.perform(self.world, self.world.player, action)
            if self.world.playing:
                registry.settle(self.world)
        return self._take_events()

    def next_life(self) -> Self:
        """Return the game at its latest checkpoint or, with none, the level restarted."""
        world = self.world
        if world.checkpoint is None:
            return self.restart()
        state, enemies = deep_copy(world.checkpoint.state), Enemies(world.tuning.enemies)
        enemies.add(world.checkpoint.enemies)
        state.run, state.trail = deep_copy(world.state.run), list(world.state.trail)
        state.run.attempt += 1
        state.streams = RandomStreams.seeded(state.run.seed, state.run.attempt)
        resumed = replace(world, state=state, enemies=enemies, events=[], events_heard=0)
        checkpoints.resume(resumed)
        retune_bodies(resumed)
        return type(self)(resumed)

    def restart(self, new_attempt: bool = True) -> Self:
        """Return this level restarted, with the loadout that the player entered it with."""
        world = self.world
        run = deep_copy(world.state.run)
        run.attempt += new_attempt
        return self._start_level(world.tuning, world.level_id, world.level, run)

    def next_level(self, level_id: str, level: Level) -> Self:
        """Return another level, entered with what the player has now."""
        tuning = self.world.tuning
        run = deep_copy(self.world.state.run)
        run.start_loadout = Loadout(**_loadout_fields(self.world.player))
        loadout.rest(tuning, run.start_loadout)
        return self._start_level(tuning, level_id, level, run)

    @classmethod
    def _start_level(cls, tuning: Tuning, level_id: str, level: Level, run: RunState) -> Self:
        level_id = level_id.encode(errors="replace").decode()  # a file's name need not be Unicode
        terrain = terrain_for(level, tuning)
        x, y, z = terrain.start
        time_scale = tuning.difficulty(run.difficulty).time_limit
        state = GameState(
            run=run,
            time_left=ticks(level.time_limit * time_scale) if level.time_limit else None,
            player=Player(
                x=x,
                y=y,
                z=z,
                yaw=quantise_look(level.facing, 0)[0],
                **_loadout_fields(run.start_loadout),
            ),
            streams=RandomStreams.seeded(run.seed, run.attempt),
            machinery=Machinery(movers=[MoverState(top=site.start) for site in terrain.movers]),
        )
        mode = mode_for(level)
        world = World(tuning, level_id, level, mode, terrain, state, Enemies(tuning.enemies))
        shop.restock(world, world.player)
        groups.populate(world)
        triggers.on_start(world)
        for start_system in mode.on_start:
            start_system(world)
        for kind in level.allies:
            if not allies.launch_refusal(world, kind):
                allies.launch(world, world.player, kind)
        registry.hear_events(world)
        return cls(world)

    def _take_events(self) -> list[Event]:
        events = self.world.events
        self.world.events, self.world.events_heard = [], 0
        return events


def _loadout_fields(owner: Loadout) -> dict[str, Any]:
    return {name: deep_copy(getattr(owner, name)) for name in Loadout.__struct_fields__}
