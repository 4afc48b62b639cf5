"""The actions with which the console and the options set up a game: teleport, spawn, give, set."""

from fps.content.schema.tuning import DifficultyName, item_kinds
from fps.core.collision_layers import SOLID, Layer
from fps.core.units import MAX_ENEMIES, MAX_NUMBER, MAX_PICKUPS, ticks
from fps.sim.combat import player_damage
from fps.sim.entities import entity_factory, pickups
from fps.sim.entities.machinery import registry
from fps.sim.player import movement, rewards
from fps.sim.player.items import upgrades
from fps.sim.space.space import LOWEST
from fps.sim.state import commands
from fps.sim.state.commands import Action
from fps.sim.state.events import Refused
from fps.sim.state.game_state import Player
from fps.sim.world import World

# The limit that each of these refusals names.
LIMITS = {"enemy_limit": str(MAX_ENEMIES), "pickup_limit": str(MAX_PICKUPS)}
_FILLS_ITS_CELL = SOLID & ~Layer.PROP  # there may be room beside a prop


def refusal(world: World, player: Player, action: Action) -> str | None:
    match action:
        case commands.Spawn(kind) if kind not in (*world.tuning.enemies, *item_kinds(world.tuning)):
            return "unknown_kind"
        case commands.Give(item) if item not in item_kinds(world.tuning):
            return "unknown_kind"
        case commands.Teleport(at, z):
            return _position_refusal(world, at, z)
        case commands.Spawn(kind, at, count, _, z):
            if count > entity_factory.room_for(world, kind):
                return "enemy_limit" if kind in world.tuning.enemies else "pickup_limit"
            return _position_refusal(world, at, z)
        case commands.Give(item):
            return pickups.refusal(world, player, item)
        case commands.FireName(name) if name not in world.terrain.wiring.by_name:
            return "unknown_name"
        case commands.SetStat("weapon_xp") if player.gun is None:
            return "no_weapon"
        case commands.SetStat(stat, value):
            return None if 0 <= value <= _maximum(world, player, stat) else "out_of_range"
    return None


def perform(world: World, player: Player, action: Action) -> None:
    match action:
        case commands.Look(yaw, pitch):
            player.yaw, player.pitch = commands.quantise_look(yaw, pitch)
        case commands.Teleport(at, z):
            movement.teleport(world, player, at, LOWEST if z is None else z)
            if player.noclip and z is not None:
                player.x, player.y, player.z = at.real, at.imag, z
        case commands.Spawn(kind, at, count, still, z) if kind in world.tuning.enemies:
            entity_factory.spawn_enemies(world, kind, at, _floor(world, at, z), count, still)
        case commands.Spawn(kind, at, count, _, z):
            entity_factory.spawn_pickups(world, kind, at, _floor(world, at, z), count)
        case commands.Give(item, count):
            _give(world, player, item, count)
        case commands.SetStat(stat, value):
            _set_stat(world, player, stat, value)
        case commands.SetAim(aim):
            world.state.run.aim = aim
        case commands.SetDifficulty(difficulty):
            _set_difficulty(world, difficulty)
        case commands.SetGod(on):
            world.state.run.god = on
        case commands.SetNoclip(on) if on != player.noclip:
            pos, player.noclip = player.pos, on
            movement.teleport(world, player, player.at, player.z)
            if on:
                player.x, player.y, player.z = pos
        case commands.FireName(name):
            registry.fire(world, name)


def _maximum(world: World, player: Player, stat: commands.Stat) -> int:
    if stat == "shield":
        return upgrades.most_shield(world.tuning, player)
    return world.tuning.player.body.health if stat == "health" else MAX_NUMBER


def _floor(world: World, at: complex, z: float | None) -> float:
    return world.space.floor_below(at.real, at.imag, LOWEST if z is None else z)


def _position_refusal(world: World, at: complex, z: float | None) -> str | None:
    if not world.space.contains(at):
        return "outside_map"
    floor = _floor(world, at, z)
    return "inside_solid" if world.space.layers_at(at, floor) & _FILLS_ITS_CELL else None


def _give(world: World, player: Player, item: str, count: int) -> None:
    one_at_a_time = item in pickups.LAYERS and item != "money"
    while count:
        if reason := pickups.refusal(world, player, item):
            world.emit(Refused(reason, item))
            return
        count -= pickups.give(world, player, item, 1 if one_at_a_time else count)


def _set_stat(world: World, player: Player, stat: commands.Stat, value: float) -> None:
    if stat == "time_left":
        world.state.time_left = min(ticks(value), MAX_NUMBER)
    elif stat == "weapon_xp" and (gun := player.gun):
        rewards.add_weapon_xp(world, gun, int(value) - gun.xp)
    elif stat == "lives":
        world.state.run.lives = int(value)
        world.state.run.lives_owed = 0
    else:
        setattr(player, stat, int(value))
        player_damage.check_death(world, player, "console")


def _set_difficulty(world: World, name: DifficultyName) -> None:
    """Change the difficulty, keeping the share of time left and the number of lives lost."""
    state, run = world.state, world.state.run
    old, new = world.tuning.difficulty(run.difficulty), world.tuning.difficulty(name)
    run.difficulty = name
    if run.lives and not world.mode.is_endless:
        lives = min(run.lives - run.lives_owed + new.lives - old.lives, MAX_NUMBER)
        run.lives = max(lives, 1)
        run.lives_owed = min(max(1 - lives, 0), MAX_NUMBER)
    if state.time_left is not None:
        state.time_left = min(round(state.time_left * new.time_limit / old.time_limit), MAX_NUMBER)
