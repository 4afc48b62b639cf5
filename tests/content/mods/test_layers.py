"""A mod's folder keeps to itself, and every merge rule holds through a stack."""

import os

import pytest

from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.mods.layers import open_layers
from fps.storage.weapon_editing.weapon_tuning import WeaponTuning
from tests import mods
from tests.arena import shipped
from tests.mods import NAILS

YARD = 'goal = "none"\nfloor = """\n....\n.@..\n"""\n'
PLACE = '[[place]]\nkind = "smg"\nat = [7, 1]\n'


@pytest.fixture
def stack(tmp_path):
    """Stack folders that are named a, b and c."""

    def build(*layers):
        named = zip("abc", layers, strict=False)
        return Library.with_overrides(*(mods.folder(tmp_path / n, files) for n, files in named))

    return build


def weapons(text):
    return {"weapons.toml": text}


def yard(text):
    return {"levels/yard.toml": text}


def test_a_version_is_taken_as_written_and_a_name_controls_no_terminal(tmp_path):
    mods.folder(tmp_path, {"Mod.toml": 'name = "A\\u001b\\nB"\nversion = 1.10 # new'})
    assert str(open_layers(tmp_path)[0].mod_id) == "A B 1.10"
    mods.folder(tmp_path, {"Mod.toml": 'name = "A"\nverson = "1"'})
    with pytest.raises(InputError, match="line 2: verson: did you mean version"):
        open_layers(tmp_path)


@pytest.mark.parametrize("name", ["items.toml", "levels", "models", "notes/deep.txt"])
def test_a_link_may_not_lead_out_of_a_mod(tmp_path, name):
    mod = mods.folder(tmp_path / "mod", NAILS | {"notes/a.txt": ""})
    (mod / name).symlink_to(tmp_path / "outside")
    with pytest.raises(InputError, match=f"{name}: it is a link that leads outside the mod"):
        open_layers(mod)


def test_a_hidden_folder_is_no_way_out_and_a_pipe_is_not_read(tmp_path):
    mod = mods.folder(tmp_path / "mod", NAILS | {".hidden/a": "", "../secret.glb": ""})
    (mod / ".hidden/a.glb").symlink_to(tmp_path / "secret.glb")
    (mod / "models").symlink_to(".hidden")
    with pytest.raises(InputError, match="leads outside the mod"):
        Library.with_overrides(mod).assets  # noqa: B018
    os.mkfifo(mod / "items.toml")
    with pytest.raises(InputError, match="not an ordinary file"):
        open_layers(mod)


def test_a_plain_folder_may_link_its_config_files_to_anywhere(tmp_path):
    mods.folder(tmp_path, {"shared.toml": "", "mine/notes.txt": ""})
    (tmp_path / "mine/weapons.toml").symlink_to(tmp_path / "shared.toml")
    (layer,) = open_layers(tmp_path / "mine")
    assert (list(layer.files), layer.needed_as()) == (["weapons"], None)


def test_a_folder_has_the_limit_on_size_too(tmp_path):
    os.truncate(mods.folder(tmp_path, NAILS | {"a.bin": ""}) / "a.bin", 257 * 2**20)
    with pytest.raises(InputError, match="limit of 256 MiB"):
        open_layers(tmp_path)


def test_keys_bases_and_standing_alone_hold_through_a_stack(stack):
    first = '[nail]\nbase = "smg"\ndamage = 9\npierce = 2\n[bolt]\nbase = "smg"\npierce = 3\n'
    burst = '[pistol]\ntrigger = "burst"\nburst = 3\n'
    result = stack(
        weapons(first + burst),
        weapons('[smg]\nmagazine = 77\n[bolt]\nbase = "pistol"\n[pistol]\ntrigger = "auto"'),
        weapons('[nail]\ndamage = 11\n[tack]\nbase = "nail"'),
    ).tuning.weapons
    assert (result["tack"].damage, result["tack"].pierce, result["tack"].magazine) == (11, 2, 77)
    assert result["bolt"].pierce == shipped().tuning.weapons["pistol"].pierce
    assert result["pistol"].trigger == "auto"


@pytest.mark.parametrize(
    ("middle", "expected"),
    [
        (weapons("[smg]\n\nspread = -1"), r"b.weapons\.toml, line 3: smg\.spread"),
        (weapons("[smg]\n\ncharge_time = 1"), r"b.weapons\.toml, line 3: smg\.charge_time"),
        ({"enemies.toml": '[nailgun]\nbase = "basic"'}, r"b.enemies.*a.weapons\.toml has this id"),
    ],
)
def test_a_mistake_in_the_middle_of_a_stack_is_named_there(stack, middle, expected):
    with pytest.raises(InputError, match=expected):
        stack(NAILS, middle, weapons("[smg]\ndamage = 5")).tuning  # noqa: B018


def test_a_level_is_laid_over_the_topmost_whole_level(stack, tmp_path):
    library = stack(yard(YARD + PLACE), yard("time_limit = 9"), yard('name = "Yard"'))
    level = library.level("yard")[1]
    assert (level.time_limit, level.name, len(level.place)) == (9, "Yard", 1)
    mods.folder(tmp_path / "b", yard(YARD))
    assert not library.level("yard")[1].place
    mods.folder(tmp_path / "b", yard("\ntime_limit = -1"))
    with pytest.raises(InputError, match=r"b.levels.yard\.toml, line 2: time_limit"):
        library.level("yard")
    mods.folder(tmp_path / "b", yard('floor = ".@"'))
    with pytest.raises(InputError, match=r"b.levels.yard\.toml: it is laid over .*a.levels.yard"):
        library.level("yard")


def test_the_sliders_write_to_the_top_layer_and_never_to_a_zip(tmp_path):
    packed, mine = mods.zipped(tmp_path / "n.zip", NAILS), mods.folder(tmp_path / "mine", {})
    WeaponTuning().set(Library.with_overrides(packed, mine), "nailgun", False, "damage", 20)
    assert (mine / "weapons.toml").read_text().split() == ["[nailgun]", "damage", "=", "20"]
    with pytest.raises(InputError, match="does not change a zip"):
        WeaponTuning().set(Library.with_overrides(mine, packed), "nailgun", False, "damage", 20)


def test_a_mod_in_one_top_folder_is_found_whatever_the_case_of_its_manifest(tmp_path):
    files = {"Nails/Mod.TOML": NAILS["mod.toml"], "Nails/weapons.toml": NAILS["weapons.toml"]}
    assert "nailgun" in Library.with_overrides(mods.folder(tmp_path, files)).tuning.weapons


def test_an_invisible_mark_does_not_split_a_mods_name_but_a_line_break_does(stack):
    library = stack({"mod.toml": 'name = "Har\u00adpoon\\ngun"'})
    assert library.mods[0].name == "Harpoon gun"
