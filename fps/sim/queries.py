"""The state and the events as the JSON that outside scripts read."""

from typing import Any

import msgspec

from fps.core.units import TICK_RATE
from fps.sim.ai import healing
from fps.sim.combat import enemy_status
from fps.sim.entities.machinery import keys, notices
from fps.sim.game import Game
from fps.sim.player import dash, shop, weapon_stats
from fps.sim.snapshot import checksum
from fps.sim.state.events import Event


def describe(game: Game) -> dict[str, Any]:
    world = game.world
    state, player, enemies = world.state, world.player, world.enemies
    report = {
        "tick": state.tick,
        "level": world.level_id,
        "status": state.status,
        "time_left": None if state.time_left is None else state.time_left / TICK_RATE,
        "checksum": checksum(game),
        "player": {
            "pos": player.pos,
            "yaw": player.yaw,
            "pitch": player.pitch,
            "health": player.health,
            "shield": player.shield,
            "lives": state.run.lives,
            "money": player.money,
            "xp": player.xp,
            "effects": {name: left / TICK_RATE for name, left in player.effects.items()},
            "dashes": dash.charges(world, player),
            "upgrades": player.upgrades,
            "zoom": weapon_stats.zoom(world.tuning, player),
        },
        "slot": player.slot,
        "weapons": [
            gun
            and {
                "id": gun.id,
                "magazine": gun.magazine,
                "reserve": gun.reserve,
                "level": weapon_stats.level(world.tuning, gun),
                "xp": gun.xp,
                "kits": gun.kits,
                "perks": gun.perks,
                "reloading": gun is player.gun and player.reloading > 0,
            }
            for gun in player.weapons
        ],
        "inventory": [
            stack and {"id": stack.id, "count": stack.count} for stack in player.inventory
        ],
        "quest": {"relics": player.relics, "totem": player.totem, "keys": keys.held(world)},
        "objective": objective.text if (objective := notices.objective(world)) else None,
        "movers": [
            {"name": site.spec.name, "kind": site.kind, "top": mover.top}
            for site, mover in zip(world.terrain.movers, state.machinery.movers, strict=True)
        ],
        "target": player.target,
        "enemies": [
            {
                "id": row.id,
                "kind": row.kind,
                "pos": (*row.at, row.z),
                "health": row.health,
                "max_health": world.tuning.enemies[row.kind].health,
                "alert": row.alert,
                "effects": enemy_status.seconds_left(world, index),
            }
            for index, row in enumerate(enemies.rows())
        ],
        "pickups": [{"kind": pickup.kind, "pos": pickup.pos} for pickup in state.pickups],
        "projectiles": [
            {"weapon": shot.source.kind, "pos": shot.pos} for shot in state.projectiles
        ],
        "bolts": [{"kind": bolt.source.kind, "pos": bolt.pos} for bolt in state.bolts],
        "fires": [{"kind": fire.source.kind, "pos": fire.pos} for fire in state.fires],
        "tethers": [
            {"healer": enemies.id.item(healer), "patient": enemies.id.item(patient)}
            for healer, patient in healing.active_tethers(world)
        ],
        "meteors": [{"mark": meteor.impact} for meteor in state.meteors],
        "allies": [
            {"kind": ally.kind, "pos": ally.pos, "health": ally.health} for ally in state.allies
        ],
        "flyers": [
            {"id": flyer.id, "mode": flyer.mode}
            for flyer in state.flyer_states
            if enemies.find(flyer.id) is not None
        ],
        "bosses": [
            {"id": boss.id, "mode": boss.mode, "phase": boss.phase + 1}
            for boss in state.boss_states
            if enemies.find(boss.id) is not None
        ],
        "wave": state.waves.number,
        "tally": msgspec.to_builtins(state.tally),
        "shop": {
            "stock": [
                {"id": item, "count": count, "price": shop.price(world.tuning, item)}
                for item, count in state.stock.items()
            ],
            "buy_back": [
                {"id": sale.stack.id, "count": sale.stack.count, "price": sale.price}
                for sale in state.sales
            ],
        },
        "kills": state.kills,
        "difficulty": state.run.difficulty,
        "aim": state.run.aim,
    }
    return dict(_rounded(report))


def describe_event(event: Event) -> dict[str, Any]:
    return {"tick": event.tick, **_rounded(msgspec.to_builtins(event))}


def _rounded(value: Any) -> Any:
    """Keep a tenth of a millimetre, and no negative zero."""
    if isinstance(value, float):
        return round(value, 4) + 0.0
    if isinstance(value, dict):
        return {key: _rounded(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_rounded(item) for item in value]
    return value
