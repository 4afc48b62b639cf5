"""What a new game's player carries: the start weapon, and the kit of a level begun by itself."""

from fps.content.schema.encounters import Kit
from fps.content.schema.tuning import Tuning
from fps.core.units import INVENTORY_SLOTS
from fps.sim.player import weapon_stats
from fps.sim.state.game_state import Belongings, Stack


def belongings(tuning: Tuning, kit: Kit) -> Belongings:
    body, most = tuning.player.body, tuning.rules.inventory.stack
    carried = Belongings(
        health=body.health,
        shield=min(kit.shield, body.shield_max),
        money=kit.money,
        slot=tuning.weapons[body.start_weapon].slot,
    )
    packed = []
    for kind, xp in ({body.start_weapon: 0} | kit.weapons).items():
        gun, slot = weapon_stats.new_gun(tuning, kind), tuning.weapons[kind].slot - 1
        gun.xp = xp
        if carried.weapons[slot]:
            packed.append(Stack(id=kind, gun=gun))
        else:
            carried.weapons[slot] = gun
    for kind, count in kit.items.items():
        packed += [
            Stack(id=kind, count=min(count - first, most)) for first in range(0, count, most)
        ]
    carried.inventory[: len(packed)] = packed
    del carried.inventory[INVENTORY_SLOTS:]
    return carried
