"""The JSON Schemas and the reference pages agree with the types."""

import json
import tomllib

import pytest
from jsonschema import Draft7Validator
from msgspec import inspect

from fps.content.errors import InputError
from fps.content.paths import CONFIG
from fps.content.schema.quality import QualityPresets
from fps.storage.preferences import Preferences
from tests.arena import shipped
from tests.content.samples import LEVELS, write_config
from tools import build_reference
from tools.reference import catalogue, descriptions, pages

REQUIRED_WEAPON_KEYS = (
    "damage = 9\nfire_interval = 0.1\nmagazine = 50\nreload_time = 2\npellets = 1\nspread = 2\n"
)


def schema(name):
    return json.loads((CONFIG / f"schemas/{name}.json").read_text(encoding="utf-8"))


def schema_errors(tree, text):
    return [error.message for error in Draft7Validator(tree).iter_errors(tomllib.loads(text))]


def load(folder, name, text):
    if name == "level":
        return write_config(folder, levels_horde=text).level("horde")
    return getattr(
        write_config(folder, **{name: text}), "settings" if name == "settings" else "tuning"
    )


def test_the_schemas_and_pages_are_up_to_date():
    generated = build_reference.generate_files()
    existing = [*build_reference.SCHEMAS.iterdir(), *build_reference.PAGES.iterdir()]
    committed = {path: path.read_text(encoding="utf-8") for path in existing}
    stale = [
        path.name for path in {*generated, *committed} if generated.get(path) != committed.get(path)
    ]
    assert not stale, f"run `{pages.COMMAND}`"


def test_every_shipped_file_names_its_schema_and_fits_it():
    for name, path in shipped().shipped.items():
        text = path.read_text(encoding="utf-8")
        kind = {"levels": "level", "lang": "lang"}.get(path.parent.name, name)
        if kind != "lang":
            mark, target = text.split("\n")[0].split()
            assert mark == "#:schema"
            assert (path.parent / target).resolve() == CONFIG / f"schemas/{kind}.json"
        assert schema_errors(schema(kind), text) == []


def test_every_schema_is_valid_draft_7():
    for name in [*catalogue.FILES, "lang"]:
        Draft7Validator.check_schema(schema(name))


def test_the_level_schema_takes_every_table():
    assert [schema_errors(schema("level"), text) for text in LEVELS.values()] == [[], [], []]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("weapons", ""),
        ("weapons", "[pistol]\ndamage = 15.0"),
        ("weapons", f"[nailgun]\n{REQUIRED_WEAPON_KEYS}"),
        ("enemies", "[ram.boss]\nrest = 2"),
        ("rules", "[difficulty.easy]\nlives = 9"),
        ("settings", '[keys]\njump = ["j"]'),
        ("level", "[horde]\nfirst = 3"),
    ],
)
def test_a_partial_file_that_the_game_takes_fits_its_schema(tmp_path, name, text):
    assert load(tmp_path, name, text)
    assert schema_errors(schema(name), text) == []


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("weapons", "[pistol]\ndamge = 3", "'damge' was unexpected"),
        ("weapons", f"[nailgun]\n{REQUIRED_WEAPON_KEYS}slott = 3", "'slott' was unexpected"),
        (
            "weapons",
            "[nailgun]\n" + REQUIRED_WEAPON_KEYS.replace("spread = 2", ""),
            "'spread' is a required",
        ),
        ("weapons", "[pistol]\nfire_interval = 0", "minimum of 0.005"),
        ("weapons", "[pistol]\ndamage = 1.5", "'integer'"),
        ("weapons", "[pistol]\nmodel_fit = { sise = 1 }", "'sise' was unexpected"),
        ("weapons", '[pistol]\ncasing = "moo"', "'shell'"),
        ("enemies", "[ram.boss]\nphases = [66]", "maximum of 1"),
        ("shop", "[stock.1]\nsmg = -1", "minimum of 0"),
        ("settings", 'aim = "asist"', "'assist'"),
        ("level", '[[place]]\nkind = "smg"', "'at' is a required"),
        ("level", '[[place]]\nkind = "smg"\nat = [9,5, 5,0]', "too long"),
    ],
)
def test_a_mistake_that_the_game_refuses_is_flagged_by_its_schema(tmp_path, name, text, expected):
    with pytest.raises(InputError):
        load(tmp_path, name, text)
    (error,) = schema_errors(schema(name), text)
    assert expected in error


def test_an_editor_suggests_the_shipped_models_and_accepts_a_folders_own():
    assert "shotgun" in str(schema("weapons")["definitions"]["entry"]["properties"]["model"])
    assert schema_errors(schema("weapons"), '[pistol]\nmodel = "musket"') == []


def test_an_editor_is_told_the_meaning_the_unit_and_the_range():
    key = schema("weapons")["definitions"]["entry"]["properties"]["fire_interval"]
    assert key["description"] == "seconds between shots\n\n(0.005 to 60)"


def test_a_key_that_no_comment_explains_stops_the_build(tmp_path, monkeypatch):
    text = (CONFIG / "quality.toml").read_text(encoding="utf-8")
    (tmp_path / "quality.toml").write_text(text.replace("# texture sharpness at a slant", ""))
    monkeypatch.setattr(catalogue, "CONFIG", tmp_path)
    monkeypatch.setattr(descriptions, "FILES", {"quality": QualityPresets})
    with pytest.raises(LookupError, match=r"low\.anisotropy in quality\.toml"):
        descriptions.read_descriptions()


def test_a_comment_that_explains_no_key_stops_the_build():
    keys = list(catalogue.all_keys(inspect.type_info(QualityPresets)))
    with pytest.raises(LookupError, match="blur"):
        list(descriptions.parse_comments("# blur   how soft it is", keys))


def test_the_players_settings_name_no_schema_that_is_not_there(home):
    Preferences(shipped(), print).change(bob=False)
    assert (home / "settings.toml").read_text(encoding="utf-8").startswith("# The player's options")
