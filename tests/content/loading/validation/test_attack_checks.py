import pytest

from fps.content.errors import InputError
from tests.arena import NAILGUN
from tests.content.samples import write_config

PERK = '[[nailgun.perks]]\nid = "a"\nlevel = 5\nset = '
SHOT = "shot = { damage = 1, speed = 9, radius = 0.2, interval = 1, range = 9"
BURN = '{ kind = "burn", damage = 1, time = 1 }'


def refusal(tmp_path, **files):
    with pytest.raises(InputError) as caught:
        assert write_config(tmp_path, **files).tuning
    assert caught.value.cure
    return caught.value


@pytest.mark.parametrize(
    ("keys", "key", "cause"),
    [
        ('trigger = "burst"', "trigger", "more than one shot"),
        ("burst = 3", "burst", "fires no bursts"),
        ("burst_interval = 1", "burst_interval", "fires no bursts"),
        ('trigger = "charge"', "trigger", "needs a time"),
        ("charge_time = 1", "charge_time", "does not charge"),
        ("rounds = 51", "rounds", "magazine holds (50)"),
        ('splash_radius = 4\nprojectile = "rocket"', "projectile", "only a projectile"),
        ("bounces = 1", "bounces", "only a projectile"),
        ("ground_fire = { damage = 1, time = 1, radius = 1 }", "ground_fire", "only a projectile"),
        ("projectile_speed = 9\nself_damage = 1", "self_damage", "no burst"),
        ("projectile_speed = 9\ncone = 9", "cone", "both a cone and a projectile"),
        ("cone = 9\npierce = 1", "pierce", "already hits every enemy"),
        ("cone = 9\ncore_reload = true", "core_reload", "never hits a weak point"),
        ("chain_range = 3", "chain_range", "does not leap"),
        ('effects = [{ kind = "slow", time = 1, factor = 2 }]', "effects[1].factor", "under 1"),
        ('effects = [{ kind = "brittle", time = 1 }]', "effects[1].factor", "over 1"),
        ('effects = [{ kind = "burn", time = 1 }]', "effects[1].damage", "needs damage"),
        ('effects = [{ kind = "stun", time = 1, damage = 1 }]', "effects[1].damage", "no damage"),
        (f"effects = [{BURN}, {BURN}]", "effects[2]", "two of 'burn'"),
        ("[nailgun.alt]\nbounces = 1", "alt.bounces", "only a projectile"),
        (PERK + "{}", "perks[1].set", "changes nothing"),
        (PERK + "{ burst = 2 }", "perks[1].set.burst", "fires no bursts"),
    ],
)
def test_weapon_keys_that_make_no_sense_are_refused_with_the_cause(tmp_path, keys, key, cause):
    text = f"{NAILGUN}\n{keys}"
    error = refusal(tmp_path, weapons=text)
    assert (error.key, error.line) == (f"nailgun.{key}", len(text.splitlines()))
    assert cause in error.problem


@pytest.mark.parametrize(
    ("keys", "key", "cause"),
    [
        ("self_destructs = true", "self_destructs", "hurt no one"),
        ("pursues = false\nkeep_distance = 5", "keep_distance", "does not walk toward"),
        (SHOT + " }\nkeep_distance = 10", "keep_distance", "beyond the range"),
        (SHOT + ', trigger = "burst" }', "shot.trigger", "more than one shot"),
        (SHOT + ", splash_edge = 1 }", "shot.splash_edge", "no burst"),
    ],
)
def test_enemy_keys_that_make_no_sense_are_refused_with_the_cause(tmp_path, keys, key, cause):
    text = f"[basic]\n{keys}"
    error = refusal(tmp_path, enemies=text)
    assert (error.key, error.line) == (f"basic.{key}", len(text.splitlines()))
    assert cause in error.problem


def test_two_perks_of_a_weapon_cannot_share_an_id(tmp_path):
    error = refusal(tmp_path, weapons=NAILGUN + f"\n{PERK}{{ pierce = 1 }}" * 2)
    assert error.key == "nailgun.perks[2].id"


def test_an_inherited_key_may_go_unused(tmp_path):
    text = '[lance]\ntrigger = "auto"\n[bolt]\nbase = "pistol"\nprojectile_speed = 30'
    weapons = write_config(tmp_path, weapons=text).tuning.weapons
    assert (weapons["lance"].cycle_time, weapons["bolt"].delivery) == (0.5, "projectile")


def test_a_default_for_new_weapons_does_not_make_a_shipped_one_senseless(tmp_path):
    library = write_config(tmp_path, rules="[new_weapon]\nprojectile_speed = 30")
    assert library.tuning.weapons["quencher"].delivery == "cone"
