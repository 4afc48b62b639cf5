"""The state and the events as the JSON that outside scripts read."""

from collections.abc import Callable, Collection
from typing import Any

import msgspec

from fps.core.units import TICK_RATE
from fps.sim.ai import healing
from fps.sim.combat import enemy_status
from fps.sim.entities.machinery import keys, notices
from fps.sim.game import Game
from fps.sim.player import dash
from fps.sim.player.items import shop
from fps.sim.player.weapons import weapon_stats
from fps.sim.snapshot import checksum
from fps.sim.state.events import Event
from fps.sim.state.game_state import Gun
from fps.sim.world import World


def describe(game: Game, only: Collection[str] | None = None) -> dict[str, Any]:
    """Return the JSON of `state`, or only some of its keys, which is quicker."""
    return {
        key: _rounded(read(game.world))
        for key, read in _READERS.items()
        if only is None or key in only
    }


def describe_event(event: Event) -> dict[str, Any]:
    return {"tick": event.tick, **_rounded(msgspec.to_builtins(event))}


def _player(world: World) -> dict[str, Any]:
    player = world.player
    return {
        "pos": player.pos,
        "yaw": player.yaw,
        "pitch": player.pitch,
        "health": player.health,
        "shield": player.shield,
        "lives": world.state.run.lives,
        "money": player.money,
        "xp": player.xp,
        "effects": {name: left / TICK_RATE for name, left in player.effects.items()},
        "dashes": dash.charges(world, player),
        "upgrades": player.upgrades,
        "zoom": weapon_stats.zoom(world.tuning, player),
    }


def _weapon(world: World, gun: Gun) -> dict[str, Any]:
    return {
        "id": gun.id,
        "magazine": gun.magazine,
        "reserve": gun.reserve,
        "level": weapon_stats.level(world.tuning, gun),
        "xp": gun.xp,
        "kits": gun.kits,
        "perks": gun.perks,
        "reloading": gun is world.player.gun and world.player.reloading > 0,
    }


def _enemies(world: World) -> list[dict[str, Any]]:
    return [
        {
            "id": row.id,
            "kind": row.kind,
            "pos": (*row.at, row.z),
            "health": row.health,
            "max_health": world.tuning.enemies[row.kind].health,
            "alert": row.alert,
            "effects": enemy_status.seconds_left(world, index),
        }
        for index, row in enumerate(world.enemies.rows())
    ]


def _shop(world: World) -> dict[str, Any]:
    return {
        "stock": [
            {"id": item, "count": count, "price": shop.price(world.tuning, item)}
            for item, count in world.state.stock.items()
        ],
        "buy_back": [
            {"id": sale.stack.id, "count": sale.stack.count, "price": sale.price}
            for sale in world.state.sales
        ],
    }


# The keys of `state`, in the order in which they are printed.
_READERS: dict[str, Callable[[World], Any]] = {
    "tick": lambda world: world.state.tick,
    "level": lambda world: world.level_id,
    "status": lambda world: world.state.status,
    "time_left": lambda world: (
        None if (left := world.state.time_left) is None else left / TICK_RATE
    ),
    "checksum": lambda world: checksum(Game(world)),
    "player": _player,
    "slot": lambda world: world.player.slot,
    "weapons": lambda world: [gun and _weapon(world, gun) for gun in world.player.weapons],
    "inventory": lambda world: [
        stack and {"id": stack.id, "count": stack.count} for stack in world.player.inventory
    ],
    "quest": lambda world: {
        "relics": world.player.relics,
        "totem": world.player.totem,
        "keys": keys.held(world),
    },
    "objective": lambda world: objective.text if (objective := notices.objective(world)) else None,
    "movers": lambda world: [
        {"name": site.spec.name, "kind": site.kind, "top": mover.top}
        for site, mover in zip(world.terrain.movers, world.state.machinery.movers, strict=True)
    ],
    "target": lambda world: world.player.target,
    "enemies": _enemies,
    "pickups": lambda world: [
        {"kind": pickup.kind, "pos": pickup.pos} for pickup in world.state.pickups
    ],
    "projectiles": lambda world: [
        {"weapon": shot.source.kind, "pos": shot.pos} for shot in world.state.projectiles
    ],
    "bolts": lambda world: [
        {"kind": bolt.source.kind, "pos": bolt.pos} for bolt in world.state.bolts
    ],
    "fires": lambda world: [
        {"kind": fire.source.kind, "pos": fire.pos} for fire in world.state.fires
    ],
    "tethers": lambda world: [
        {"healer": world.enemies.id.item(healer), "patient": world.enemies.id.item(patient)}
        for healer, patient in healing.active_tethers(world)
    ],
    "meteors": lambda world: [{"mark": meteor.impact} for meteor in world.state.meteors],
    "allies": lambda world: [
        {"kind": ally.kind, "pos": ally.pos, "health": ally.health} for ally in world.state.allies
    ],
    "flyers": lambda world: [
        {"id": flyer.id, "mode": flyer.mode}
        for flyer in world.state.flyer_states
        if world.enemies.find(flyer.id) is not None
    ],
    "bosses": lambda world: [
        {"id": boss.id, "mode": boss.mode, "phase": boss.phase + 1}
        for boss in world.state.boss_states
        if world.enemies.find(boss.id) is not None
    ],
    "wave": lambda world: world.state.waves.number,
    "tally": lambda world: msgspec.to_builtins(world.state.tally),
    "shop": _shop,
    "kills": lambda world: world.state.kills,
    "difficulty": lambda world: world.state.run.difficulty,
    "aim": lambda world: world.state.run.aim,
}


def _rounded(value: Any) -> Any:
    """Keep a tenth of a millimetre, and no negative zero."""
    if isinstance(value, float):
        return round(value, 4) + 0.0
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_rounded(item) for item in value]
    return value
