"""The actions that set up a case, and why each may be refused."""

from fps.content.schema.level import SOLID_GLYPHS
from fps.content.schema.tuning import DifficultyName, item_kinds
from fps.core.units import MAX_ENEMIES, MAX_NUMBER, MAX_PICKUPS, ticks
from fps.sim.combat import damage
from fps.sim.entities import pickups, spawning
from fps.sim.player import movement, rewards
from fps.sim.state import commands
from fps.sim.state.commands import Action
from fps.sim.state.events import Refused
from fps.sim.world import World

LIMITS = {"enemy_limit": str(MAX_ENEMIES), "pickup_limit": str(MAX_PICKUPS)}  # by refusal


def refusal(world: World, action: Action) -> str | None:
    match action:
        case commands.Spawn(kind) if kind not in (*world.tuning.enemies, *item_kinds(world.tuning)):
            return "unknown_kind"
        case commands.Give(item) if item not in item_kinds(world.tuning):
            return "unknown_kind"
        case commands.Teleport(at):
            return _blocked(world, at)
        case commands.Spawn(kind, at, count):
            if count > spawning.room_for(world, kind):
                return "enemy_limit" if kind in world.tuning.enemies else "pickup_limit"
            return _blocked(world, at)
        case commands.Give(item):
            return pickups.refusal(world, item)
        case commands.SetFigure("weapon_xp") if world.player.gun is None:
            return "no_weapon"
        case commands.SetFigure(figure, value):
            body = world.tuning.player.body
            most = {"health": body.health, "shield": body.shield_max}.get(figure, MAX_NUMBER)
            return None if 0 <= value <= most else "out_of_range"
    return None


def perform(world: World, action: Action) -> None:
    match action:
        case commands.Look(yaw, pitch):
            world.player.yaw, world.player.pitch = commands.settled(yaw, pitch)
        case commands.Teleport(at):
            movement.teleport(world, at)
        case commands.Spawn(kind, at, count, still) if kind in world.tuning.enemies:
            spawning.spawn_enemies(world, kind, at, count, still)
        case commands.Spawn(kind, at, count):
            spawning.spawn_pickups(world, kind, at, count)
        case commands.Give(item, count):
            _give(world, item, count)
        case commands.SetFigure(figure, value):
            _set_figure(world, figure, value)
        case commands.SetAim(aim):
            world.state.run.aim = aim
        case commands.SetDifficulty(difficulty):
            _set_difficulty(world, difficulty)
        case commands.SetGod(on):
            world.state.run.god = on


def _blocked(world: World, at: complex) -> str | None:
    glyph = world.terrain.grid.glyph_at(at)
    if glyph is None:
        return "outside_map"
    return "inside_solid" if glyph in SOLID_GLYPHS else None


def _give(world: World, item: str, count: int) -> None:
    while count:
        if reason := pickups.refusal(world, item):
            world.emit(Refused(reason, item))
            return
        one_by_one = item in pickups.LAYERS and item != "money"
        count -= pickups.take(world, item, 1 if one_by_one else count)


def _set_figure(world: World, figure: commands.Figure, value: float) -> None:
    if figure == "time_left":
        world.state.time_left = min(ticks(value), MAX_NUMBER)
    elif figure == "weapon_xp" and (gun := world.player.gun):
        rewards.gain_xp(world, gun, int(value) - gun.xp)
    elif figure == "lives":
        world.state.run.lives, world.state.run.lives_owed = int(value), 0
    else:
        setattr(world.player, figure, int(value))
        damage.settle(world, "console")


def _set_difficulty(world: World, name: DifficultyName) -> None:
    """Keep the share of the time that is left, and the number of lives that were lost."""
    state = world.state
    old, new = world.tuning.difficulty(state.run.difficulty), world.tuning.difficulty(name)
    state.run.difficulty = name
    if state.run.lives and not world.level.horde:
        lives = min(state.run.lives - state.run.lives_owed + new.lives - old.lives, MAX_NUMBER)
        state.run.lives, state.run.lives_owed = max(lives, 1), min(max(1 - lives, 0), MAX_NUMBER)
    if state.time_left is not None:
        state.time_left = min(round(state.time_left * new.time_limit / old.time_limit), MAX_NUMBER)
