"""What is said about weapons and their perks."""

import random

import pytest
from msgspec import convert, to_builtins
from msgspec.structs import replace

from fps.content.schema.weapons import PerkChanges, Weapon
from fps.sim.player.weapons import weapon_stats
from fps.sim.state.game_state import ItemStack
from fps.ui import weapon_figures
from fps.ui.item_stats import describe_stack
from fps.ui.perk_changes import describe_perk
from fps.ui.weapon_description import describe_weapon
from fps.ui.wording import Wording
from tests.arena import shipped
from tests.sim.random_tables import WEAPONS, random_tuning

BOLT = {"projectile_speed": 40, "projectile": "orb", "projectile_gravity": 0, "fuse": 9}
BURN = {"effects": [{"kind": "burn", "damage": 4, "time": 2}]}
SLOW = {"effects": [{"kind": "slow", "factor": 0.25, "time": 2}]}


def wording(language="en"):
    return Wording(shipped().text(language), shipped().settings.keys, str)


def make_weapon(keys):
    plain = replace(shipped().tuning.weapons["pistol"], alt=None, perks=[], splash_radius=0)
    return convert(to_builtins(plain) | keys, Weapon)


def describe(keys):
    weapon = make_weapon(keys)
    paragraphs = describe_weapon(wording(), weapon, weapon.second_fire)
    return [" ".join(paragraph.sentences) for paragraph in paragraphs]


def perk_lines(keys, changes):
    weapon = make_weapon(keys | {"perks": [{"id": "mine", "level": 5, "set": changes}]})
    tuning = replace(shipped().tuning, weapons={"own": weapon})
    lines = describe_perk(tuning, wording(), weapon_stats.new_gun(tuning, "own"), weapon.perks[0])
    return [
        " ".join(filter(None, (*line[:3], "worse" * line.is_worse, line.scope)))
        for line in lines
        if not line.is_result
    ]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        (BOLT, "Fires an orb straight, with no blast."),
        (BOLT | {"projectile_gravity": 9, "splash_radius": 2.5}, "Lobs an orb, with a 2.5 m blast"),
        (BOLT | {"pellets": 3, "bounces": 1}, "3 orbs straight, with no blast. You aim it your"),
        (BOLT | {"splash_radius": 2, "self_damage": 0.4}, "The blast hurts you too, at 40%."),
        ({"cone": 10, "range": 8}, "Sprays all in a 20° cone. Reaches 8 m."),
        ({"trigger": "burst", "burst": 9, "magazine": 4}, "A burst of 4 shots a press."),
        ({"trigger": "charge", "charge_time": 1.5}, "Hold 1.5 s to fire."),
        ({"chain": 1, "chain_factor": 0.7}, "one more enemy within 6 m. Each leap loses 30%."),
        ({"reload_rounds": 2}, "Loads 2 rounds at a time."),
        (SLOW, "Slows by 75% for 2 s."),
    ],
)
def test_a_weapon_is_described_by_its_keys(keys, said):
    assert said in describe(keys)[0]


@pytest.mark.parametrize(
    ("keys", "unused"),
    [
        ({}, {"burst": 3, "charge_time": 1, "bounces": 2, "splash_radius": 3, "self_damage": 1}),
        ({}, {"chain_factor": 0.5, "ground_fire": {"damage": 1, "time": 1, "radius": 1}}),
        ({"cone": 10}, {"pierce": 2, "core_reload": True}),
        (BOLT, {"cone": 10, "range": 5, "self_damage": 1, "core_reload": True}),
    ],
)
def test_a_key_that_has_no_effect_goes_unsaid(keys, unused):
    assert describe(keys | unused) == describe(keys)


def test_a_second_fire_is_called_like_the_first_only_if_it_loses_nothing():
    assert describe(BURN | {"alt": {"damage": 60, "fire_interval": 2}})[1] == (
        "60 damage, 0.5 shots a second. Otherwise like the first."
    )
    assert describe(BURN | {"pierce": 1, "alt": {"effects": []}})[1].endswith("and one enemy.")
    assert describe({"zoom": 4})[1] == "Zooms 4x."


@pytest.mark.parametrize(
    ("keys", "changes", "lines"),
    [
        ({}, BURN, ["Burns: 4 damage a second for 2 s."]),
        (SLOW, BURN, ["Burns: 4 damage a second for 2 s.", "Slows for 2 s No worse"]),
        ({}, {"damage": 9, "spread": 0.1}, ["Damage 15 9 worse", "Spread 0.5° 0.1°"]),
        ({"alt": {"damage": 50}}, {"damage": 20}, ["Damage 15 20 first"]),
        ({"alt": {"damage": 50}}, {"magazine": 20}, ["Magazine 12 20"]),
        ({}, {"alt": {"damage": 50}}, ["Gives it a second fire.", "Damage 15 50 second"]),
        ({"cone": 9, "range": 9}, {"cone": 0}, ["Delivery Cone Instant"]),
        ({"cone": 9}, {"pierce": 1}, ["Changes nothing on this weapon."]),
        ({}, {"tint": "#ffffff"}, ["Changes only how it looks or sounds."]),
    ],
)
def test_a_perk_is_described_by_what_it_really_changes(keys, changes, lines):
    assert perk_lines(keys, changes) == lines


def test_no_number_that_a_perk_can_change_goes_unsaid():
    everything = {"trigger": "burst", "burst": 2, "chain": 1, "full_damage_range": 5}
    everything |= {"reload_rounds": 1, "zoom": 2}
    variants = [{}, BOLT | {"splash_radius": 1}, {"trigger": "charge", "charge_time": 1}]
    for key in PerkChanges.__struct_fields__:
        value = getattr(make_weapon(everything), key)
        if type(value) in (int, float):
            changes = {key: value + 1 if type(value) is int else value * 0.8 + 0.111}
            said = [perk_lines(everything | variant, changes) for variant in variants]
            assert said != [["Changes nothing on this weapon."]] * len(variants), key


@pytest.mark.parametrize("language", ["en", "es"])
def test_any_weapon_and_perk_can_be_described(language):
    for seed in range(5):
        tuning, words = random_tuning(random.Random(seed)), wording(language)
        for name in WEAPONS:
            weapon, gun = tuning.weapons[name], weapon_stats.new_gun(tuning, name)
            paragraphs = describe_weapon(words, weapon, weapon.second_fire)
            assert all(paragraph.sentences for paragraph in paragraphs)
            assert all(describe_perk(tuning, words, gun, perk) for perk in weapon.perks)
            assert min(weapon_figures.damage_rates(weapon)) >= 0


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_shipped_weapon_enemy_and_perk_has_a_name(language):
    tuning, lines = shipped().tuning, shipped().text(language).lines
    assert {*tuning.weapons, *tuning.enemies} <= set(lines["name"])
    perks = {perk.id for weapon in tuning.weapons.values() for perk in weapon.perks}
    assert perks <= set(lines["perk"])


def test_a_designers_description_comes_first_and_is_not_inherited(arena):
    weapons = '[frost]\nbase = "smg"\ndescription = "Cold. Very."\n[thaw]\nbase = "frost"'
    game = arena(weapons=weapons, **{"lang/en": '[description]\nhealth_potion = "Bitter."'})
    game.do("give frost; give thaw")
    words = Wording(game.session.library.text("es"), shipped().settings.keys, str)
    frost, thaw = (ItemStack(id=gun.id, gun=gun) for gun in game.world.player.guns()[1:])
    first, *rest = describe_stack(game.world, words, frost)
    assert (first.sentences, rest) == (["Cold.", "Very."], describe_stack(game.world, words, thaw))
    potion = describe_stack(game.world, words, ItemStack(id="health_potion"))
    assert potion[0].sentences == ["Bitter."]
