"""What damage and kills earn the player: XP, weapon levels and money."""

from fps.core.units import MAX_NUMBER
from fps.sim.player.weapons import weapon_stats
from fps.sim.state import events
from fps.sim.state.game_state import Gun, Player
from fps.sim.world import World


def earn_weapon_xp(world: World, gun: Gun | None, amount: int) -> None:
    if not world.level.fixed_levels:
        add_weapon_xp(world, gun, amount)


def add_weapon_xp(world: World, gun: Gun | None, amount: int) -> None:
    if gun is None:
        return
    before = weapon_stats.level(world.tuning, gun)
    gun.xp = min(gun.xp + amount, MAX_NUMBER)
    if (reached := weapon_stats.level(world.tuning, gun)) > before:
        world.emit(events.LevelUp(gun.id, reached))


def add_money(world: World, player: Player, amount: int) -> None:
    if amount:
        player.money = min(player.money + amount, MAX_NUMBER)
        world.emit(events.PickMoney(amount))


def reward_kill(world: World, player: Player, row: int, gun: Gun | None) -> None:
    state, enemies = world.state, world.enemies
    spec = enemies.spec(row)
    state.kills = min(state.kills + 1, MAX_NUMBER)
    player.xp = min(player.xp + spec.xp, MAX_NUMBER)
    world.emit(events.EnemyKilled(*enemies.identity(row)))
    earn_weapon_xp(world, gun, spec.xp)
