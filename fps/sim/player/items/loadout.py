"""What the player sets out with: the start weapon, the level's kit, and health after a rest."""

from fps.content.schema.encounters import StartingKit
from fps.content.schema.tuning import Tuning
from fps.core.units import INVENTORY_SLOTS
from fps.sim.player.weapons import weapon_stats
from fps.sim.state.game_state import ItemStack, Loadout


def rest(tuning: Tuning, owner: Loadout) -> None:
    """Raise health to the least with which a player enters a level, or resumes at a checkpoint."""
    rested = min(tuning.rules.campaign.rested_health, tuning.player.body.health)
    owner.health = max(owner.health, rested)


def starting_loadout(tuning: Tuning, kit: StartingKit) -> Loadout:
    """What does not fit in the inventory is left out."""
    body, stack_size = tuning.player.body, tuning.rules.inventory.stack
    loadout = Loadout(
        health=body.health,
        shield=min(kit.shield, body.shield_max),
        money=kit.money,
        slot=tuning.weapons[body.start_weapon].slot,
    )
    stacks = []
    for kind, xp in ({body.start_weapon: 0} | kit.weapons).items():
        gun = weapon_stats.new_gun(tuning, kind)
        gun.xp = xp
        index = tuning.weapons[kind].slot - 1
        if loadout.weapons[index]:
            stacks.append(ItemStack(id=kind, gun=gun))
        else:
            loadout.weapons[index] = gun
    for kind, count in kit.items.items():
        for stacked in range(0, count, stack_size):
            stacks.append(ItemStack(id=kind, count=min(count - stacked, stack_size)))
    loadout.inventory[: len(stacks)] = stacks
    del loadout.inventory[INVENTORY_SLOTS:]
    return loadout
