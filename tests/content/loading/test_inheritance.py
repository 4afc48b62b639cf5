import pytest
from msgspec.structs import replace

from fps.content.errors import InputError
from tests.arena import NAILGUN, shipped
from tests.content.samples import write_config


def tuning(tmp_path, **files):
    return write_config(tmp_path, **files).tuning


def test_a_weapon_has_every_key_of_its_base_that_it_does_not_set(tmp_path):
    weapons = tuning(tmp_path, weapons='[big]\nbase = "Shotgun"\ndamage = 1').weapons
    assert weapons["big"] == replace(weapons["shotgun"], base="shotgun", damage=1)


def test_bases_chain_in_any_order_and_follow_an_override_but_no_name_is_inherited(tmp_path):
    text = '[c]\nbase = "b"\n[b]\nbase = "smg"\nname = "Bee"\nkick = 9\n[smg]\ndamage = 7'
    last = tuning(tmp_path, weapons=text).weapons["c"]
    assert (last.damage, last.kick, last.name) == (7, 9, "")


def test_a_weapons_own_second_fire_replaces_that_of_its_base(tmp_path):
    text = '[big]\nbase = "pistol"\n[big.alt]\ndamage = 1'
    assert tuning(tmp_path, weapons=text).weapons["big"].alt.as_dict() == {"damage": 1}


def test_an_enemys_shot_is_laid_over_that_of_its_base(tmp_path):
    enemies = tuning(tmp_path, enemies='[big]\nbase = "spitter"\nshot = { damage = 1 }').enemies
    assert enemies["big"].shot == replace(enemies["spitter"].shot, damage=1)


def test_scale_sizes_the_body_and_the_hitboxes_once_however_long_the_line_of_bases(tmp_path):
    text = '[big]\nbase = "bulwark"\nscale = 2\n[child]\nbase = "big"'
    enemies = tuning(tmp_path, enemies=text).enemies

    def sizes(enemy):
        shapes = [*enemy.body, enemy.weak_point, *enemy.armour]
        return [enemy.radius, enemy.height, *(n for s in shapes for n in (*s.at, *s.radii))]

    doubled = [2 * size for size in sizes(enemies["bulwark"])]
    assert sizes(enemies["big"]) == sizes(enemies["child"]) == doubled


@pytest.mark.parametrize(
    ("file", "text", "message"),
    [
        ("weapons", '[a]\nbase = "a"', r"line 2: a.base: the bases go in a circle \(a -> a\)"),
        ("enemies", '[a]\nbase = "b"\n[b]\nbase = "a"', r"circle \(a -> b -> a\)"),
        ("enemies", '[basic]\nbase = "elite_basic"', "line 2: basic.base: .*circle"),
        ("weapons", '[a]\nbase = "pistl"', "line 2: a.base: .*Did you mean pistol"),
        ("weapons", '[a]\nbase = "basic"', "line 2: a.base: there is no 'basic'"),
        ("weapons", "[a]\nbase = 3", "line 2: a.base"),
        ("enemies", '[a]\nbase = "tank"\nscale = 5', "line 3: a.scale: it makes the radius 4.75"),
    ],
)
def test_a_bad_base_or_scale_is_refused_with_its_line(tmp_path, file, text, message):
    with pytest.raises(InputError, match=message):
        tuning(tmp_path, **{file: text})


def test_a_long_line_of_bases_loads(tmp_path):
    text = "".join(f'[w{n}]\nbase = "w{n + 1}"\n' for n in range(1100)) + NAILGUN
    weapons = tuning(tmp_path, weapons=text.replace("[nailgun]", "[w1100]")).weapons
    assert weapons["w0"].damage == 9


def test_a_designers_complete_lance_takes_nothing_from_the_shipped_one(tmp_path):
    weapons = tuning(tmp_path, weapons=NAILGUN + "\n" + NAILGUN.replace("nailgun", "lance")).weapons
    assert weapons["lance"] == weapons["nailgun"]


def test_a_few_keys_tune_the_shipped_lance_and_a_complete_pistol_keeps_its_second_fire(tmp_path):
    text = "[lance]\ndamage = 1\n" + NAILGUN.replace("nailgun", "pistol")
    weapons, usual = tuning(tmp_path, weapons=text).weapons, shipped().tuning.weapons
    assert weapons["lance"] == replace(usual["lance"], damage=1)
    assert weapons["pistol"].alt == usual["pistol"].alt


def test_a_designers_weapon_may_have_the_id_of_a_newer_enemy(tmp_path):
    library = write_config(tmp_path, weapons=NAILGUN.replace("nailgun", "mortar"))
    assert ("mortar" in library.tuning.weapons, "mortar" in library.tuning.enemies) == (True, False)
    assert all(library.level(name) for name in library.level_names)


def test_a_shipped_elite_keeps_its_base_when_a_designers_enemy_takes_that_id(tmp_path):
    enemies = tuning(tmp_path, enemies='[spitter]\nbase = "tank"').enemies
    assert (enemies["spitter"].model, enemies["spitter"].shot) == ("tank", None)
    assert enemies["elite_spitter"] == replace(shipped().tuning.enemies["elite_spitter"], base=None)


def test_a_change_to_a_released_enemy_is_never_refused_for_the_sake_of_its_elite(tmp_path):
    text = "[basic]\nradius = 3\nspeed_max = 3.2"
    assert tuning(tmp_path, enemies=text).enemies["elite_basic"].radius == 3
