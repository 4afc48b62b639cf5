"""Loads the files of the tuning, each after those whose ids it may name."""

from collections.abc import Callable
from functools import partial

from fps.content.config_stack import ConfigStack
from fps.content.loading import stacking
from fps.content.loading.validation import tuning_checks
from fps.content.schema.acts import SHIPPED_ACTS, Act
from fps.content.schema.materials import Material
from fps.content.schema.player import PlayerTuning
from fps.content.schema.rules import Rules
from fps.content.schema.tuning import Tuning


def load_tuning(stack: ConfigStack, load_acts: Callable[[], dict[str, Act]]) -> Tuning:
    """The acts are loaded only if a layer adds one, whose stock the shop then needs."""
    rules = stack.load("rules", Rules, partial(tuning_checks.check_rules, levels=stack.level_names))
    stacking.check_ids_differ(layer.files for layer in stack.layers)
    enemy_ids = stack.own_table("enemies")
    taken = {*enemy_ids, *stack.own_table("items")}
    weapons = stacking.load_weapons(stack.sources("weapons"), rules, taken)
    items = stacking.load_items(stack.sources("items"), list(weapons), enemy_ids)
    enemies = stacking.load_enemies(stack.sources("enemies"), [*weapons, *items])
    player = stack.load(
        "player", PlayerTuning, partial(tuning_checks.check_player, weapon_ids=weapons)
    )
    props = stacking.load_props(stack.sources("props"))
    acts = load_acts() if stack.own_table("acts").keys() - SHIPPED_ACTS else {}
    shop = stacking.load_shop(stack.sources("shop"), [*weapons, *items], acts)
    materials = stack.load("materials", dict[str, Material], tuning_checks.check_materials)
    return Tuning(weapons, enemies, player, rules, props, items, shop, materials, stack.mods)
