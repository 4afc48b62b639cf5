"""What the soak test does between ticks. The game is expected to refuse some of it.

Each function is a generator, so an action is applied before the next one is chosen.
"""

from collections.abc import Iterator
from random import Random
from typing import get_args

from fps.content.schema.tuning import Aim, DifficultyName, item_kinds
from fps.core.geometry import xy
from fps.sim.player.items import inventory
from fps.sim.player.items.inventory import BACKPACK, EQUIPPED
from fps.sim.player.weapons import perks, weapon_stats
from fps.sim.state import commands
from fps.sim.state.commands import Action
from fps.sim.world import World

_FLOOR_GLYPHS = ".~"
_BACKPACK_SLOTS = 5  # that are tried. The later ones are seldom filled
_MOST_TRADES = 8
_LARGEST_GROUP = 5


def set_up(world: World, rng: Random) -> Iterator[Action]:
    yield commands.SetDifficulty(rng.choice(get_args(DifficultyName)))
    yield commands.SetGod(rng.random() < 0.5)  # without it, few episodes would get far


def use_inventory_and_shop(world: World, rng: Random) -> Iterator[Action]:
    slots = [*BACKPACK[:_BACKPACK_SLOTS], *EQUIPPED]
    yield commands.Give(rng.choice([*world.tuning.weapons, *world.tuning.items]))
    for _ in range(rng.randint(1, _MOST_TRADES)):
        slot, other_slot = rng.choice(slots), rng.choice(slots)
        actions: list[Action] = [
            commands.Move(slot, other_slot),
            commands.Use(slot),
            commands.Use(slot, other_slot),
            commands.Unequip(slot),
            commands.Discard(slot),
            commands.Sell(slot),
            commands.Buy(rng.choice(list(world.state.stock) or ["smg"])),
            commands.BuyBack(rng.randrange(2)),
        ]
        yield rng.choice(actions)


def take_up_weapon(world: World, rng: Random) -> Iterator[Action]:
    """Put any weapon in the player's hands, raise it to a level with perks, and choose them."""
    tuning, player = world.tuning, world.player
    kind, hands = rng.choice(list(tuning.weapons)), EQUIPPED[player.slot - 1]
    yield commands.Give(kind)
    if (slot := inventory.find(player, kind)) is not None:
        yield commands.Move(slot, hands)
    gun = player.gun
    if gun and (levels := [perk.level for perk in tuning.weapons[gun.id].perks]):
        level = rng.choice([rng.choice(levels), max(levels)])
        xp = weapon_stats.xp_for_level(tuning.rules.progression, level)
        yield commands.SetStat("weapon_xp", max(xp, gun.xp))
        for _ in set(levels):
            if offer := perks.on_offer(tuning, gun):
                yield commands.ChoosePerk(hands, rng.choice(offer).id)


def work_machinery(world: World, rng: Random) -> Iterator[Action]:
    """Put the player or some enemies on or beside a mover, and set it going."""
    if not world.terrain.movers:
        return
    kind = rng.choice(sorted({site.kind for site in world.terrain.movers}))
    site = rng.choice([site for site in world.terrain.movers if site.kind == kind])
    west, south, east, north = site.spec.area
    at = complex(rng.uniform(west - 1, east + 1), rng.uniform(south - 1, north + 1))
    z = site.base if kind == "door" else site.start
    if rng.random() < 0.5:
        yield commands.Teleport(at, z)
    if rng.random() < 0.5:
        yield commands.Spawn(rng.choice(list(world.tuning.enemies)), at, z=z)
    if site.spec.name:
        yield commands.FireName(site.spec.name)


def cheat(world: World, rng: Random) -> Iterator[Action]:
    """Reach places and encounters that normal play seldom does."""
    floor = rng.choice(world.terrain.layout.spots(_FLOOR_GLYPHS))
    at, z = xy(floor) + complex(rng.uniform(-1, 1), rng.uniform(-1, 1)), floor[2]
    item = rng.choice(sorted(item_kinds(world.tuning)))
    actions: list[Action] = [
        commands.Teleport(at, z),
        commands.Teleport(at, z),
        commands.Spawn(rng.choice(list(world.tuning.enemies)), at, z=z),
        commands.Spawn(item, at, rng.randint(1, _LARGEST_GROUP), z=z),
        commands.Give("relic"),
        commands.SetGod(rng.random() < 0.5),
        commands.SetAim(rng.choice(get_args(Aim))),
    ]
    yield rng.choice(actions)
