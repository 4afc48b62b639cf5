"""What hurting and killing earn: XP, money, and now and then a consumable."""

from fps.content.schema.tuning import Item
from fps.core.geometry import Vector
from fps.core.units import MAX_NUMBER, MAX_PICKUPS
from fps.sim.entities import item_placement, loot_drops
from fps.sim.player import weapon_stats
from fps.sim.state import events
from fps.sim.state.game_state import Gun, Pickup
from fps.sim.world import World

_APART = 0.4  # metres between a kill's money and its consumable; less than any enemy's room


def gain_xp(world: World, gun: Gun | None, amount: int) -> None:
    if gun is None:
        return
    before = weapon_stats.level(world.tuning, gun)
    gun.xp = min(gun.xp + amount, MAX_NUMBER)
    if (reached := weapon_stats.level(world.tuning, gun)) > before:
        world.emit(events.LevelUp(gun.id, reached))


def reward_kill(world: World, row: int, gun: Gun | None) -> None:
    state, enemies = world.state, world.enemies
    spec, at, loot = enemies.spec(row), complex(enemies.at[row]), state.streams.loot
    state.kills = min(state.kills + 1, MAX_NUMBER)
    state.player.xp = min(state.player.xp + spec.xp, MAX_NUMBER)
    world.emit(events.EnemyKilled(*enemies.identity(row)))
    gain_xp(world, gun, spec.xp)
    money = loot.integer(*spec.money)
    item = spec.drops and loot.random() < world.tuning.rules.loot.chance and _consumable(world)
    if spec.flight:
        _flyer_loot(world, enemies.middle(row), money, item or None)
        return
    _drop(world, "money", money, at)
    if item:
        _drop(world, item, 1, at + loot.direction() * min(_APART, spec.radius))


def pay(world: World, amount: int) -> None:
    if amount:
        world.player.money = min(world.player.money + amount, MAX_NUMBER)
        world.emit(events.PickMoney(amount))


def _flyer_loot(world: World, pos: Vector, money: int, item: str | None) -> None:
    """It may die where nobody can walk, so its money is paid at once and the rest glides down."""
    rules, loot = world.tuning.rules.power_ups, world.state.streams.loot
    pay(world, money)
    # A horde is one life long.
    weights = rules.weights | ({"extra_life": 0.0} if world.level.horde else {})
    power_up = loot.weighted(weights) if loot.random() < rules.chance else None
    for kind in filter(None, (item, power_up)):
        loot_drops.drop(world, kind, pos)


def _drop(world: World, kind: str, amount: int, at: complex) -> None:
    if amount and len(world.state.pickups) < MAX_PICKUPS:
        # Far enough out that no rock that juts from a cliff hides it.
        pos = item_placement.place(world, at, world.tuning.player.body.radius)
        world.state.pickups.append(Pickup(kind=kind, pos=pos, amount=amount))
        world.emit(events.Drop(kind, amount, pos))


def _consumable(world: World) -> str | None:
    """Choose one, leaning toward what the player lacks and does not already carry."""
    lean, weights = world.tuning.rules.loot.lean, {}
    for name, item in world.tuning.items.items():
        carried = world.player.count(name)
        weights[name] = item.loot * (1 + lean * _lack(world, item) / (1 + carried))
    return world.state.streams.loot.weighted(weights)


def _lack(world: World, item: Item) -> float:
    """Return, from 0 to 1, how short the player is of what an item gives."""
    player, tuning = world.player, world.tuning
    shares = [1.0]
    if item.health:
        shares.append(player.health / tuning.player.body.health)
    if item.shield:
        shares.append(player.shield / max(tuning.player.body.shield_max, 1))
    if item.ammunition:
        shares += [gun.reserve / max(tuning.weapons[gun.id].reserve, 1) for gun in player.guns()]
    return 1 - min(shares)
