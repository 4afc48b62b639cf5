"""A designer's folder overrides the shipped config, and its mistakes are located."""

import re
import tomllib

import pytest

from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.loading.toml import documents
from fps.content.localisation import placeholders
from fps.content.paths import CONFIG, DATA
from tests.arena import shipped
from tests.content.samples import write_config

WEAPON = "# Cañón\n[pistol]\ndamage = 16\nfire_interval = 0.25\n"


def test_a_folder_overrides_the_shipped_config_key_by_key(tmp_path):
    tuning = write_config(tmp_path, weapons=WEAPON, player="[movement]\ngravity = 9").tuning
    pistol = tuning.weapons["pistol"]
    assert (pistol.damage, pistol.magazine, tuning.weapons["smg"].damage) == (16, 12, 25)
    assert (tuning.player.movement.gravity, tuning.player.movement.walk_speed) == (9, 5)


@pytest.mark.parametrize(
    "saved",
    [
        WEAPON.encode("utf-8-sig"),
        WEAPON.encode("utf-16"),
        WEAPON.encode("cp1252"),
        WEAPON.replace("\n", "\r\n"),
        WEAPON.replace("\n", "\r"),
        WEAPON.replace("16", "16.0"),
        WEAPON.replace(" = ", "\xa0=\xa0"),
        WEAPON.replace("pistol", "Pistol").replace("damage", "DAMAGE"),
        WEAPON + 'model = " Pistol "',
    ],
)
def test_a_file_is_read_however_an_editor_saved_it(tmp_path, saved):
    assert (
        write_config(tmp_path, weapons=saved).tuning
        == write_config(tmp_path, weapons=WEAPON).tuning
    )


@pytest.mark.parametrize(
    ("name", "text", "line", "expected"),
    [
        (
            "weapons",
            "[pistol]\n\ndamge = 3",
            3,
            "pistol.damge: did you mean damage?",
        ),
        ("weapons", "[smg]\ndamage = -1", 2, "smg.damage: -1 is not allowed. Write a whole number"),
        ("weapons", "[smg]\ndamage = 1.5", 2, "whole number"),
        ("weapons", '[smg]\ndamage = "9"', 2, "whole number"),
        ("weapons", "[smg]\ndamage = true", 2, "whole number"),
        ("weapons", "[smg]\nspread = nan", 2, "smg.spread: nan"),
        ("weapons", "[smg]\nspread = inf", 2, "from 0 to 90"),
        ("weapons", "[smg]\nfire_interval = 0", 2, "from 0.005"),
        ("weapons", "[smg]\nfire_interval = 0,1", 2, "decimals with a point"),
        ("weapons", "[smg]\nmodel = smg", 2, "in quotes"),
        ("weapons", '[smg]\nmodel = "smgg"', 2, "Did you mean smg?"),
        ("weapons", "[smg]\ndamage = 1\ndamage = 2\n", 3, "once"),
        ("weapons", "[smg]\ndamage = 1\nDamage = 2", 2, "twice"),
        ("weapons", "[smg]\nreserve_max = 5", 2, "smg.reserve_max: reserve (90) is more"),
        ("weapons", "\n[new]\ndamage = 5", 2, "new.fire_interval: this key is missing"),
        ("weapons", "damage = 5", 1, "a table"),
        ("enemies", "[basic]\nmoney = [9, 1]", 2, "[least, most]"),
        ("settings", '\naim = "asist"', 2, "Did you mean assist?"),
        ("enemies", "[roller]\nspeed = 10", 2, "more than speed_max"),
        ("items", "[sight_kit]\nhealth = 5", 1, "either a consumable or a kit"),
        ("shop", "[stock.1]\namo_pack = 5", 2, "Did you mean ammo_pack?"),
        ("shop", "sell_share = 1.5", 1, "from 0 to 1"),
        ("rules", '[campaign]\nlevels = ["shor"]', 2, "Did you mean shore?"),
        ("settings", '[keys]\njump = ["spase"]', 2, "no key 'spase'"),
    ],
)
def test_a_mistake_names_the_file_the_line_and_the_cure(tmp_path, name, text, line, expected):
    library = write_config(tmp_path, **{name: text})
    with pytest.raises(InputError) as caught:
        getattr(library, "settings" if name == "settings" else "tuning")
    assert str(caught.value).startswith(f"{tmp_path / name}.toml, line {line}: ")
    assert expected in str(caught.value)


def test_a_file_past_the_limit_is_refused(tmp_path):
    with pytest.raises(InputError, match="1 MiB"):
        write_config(tmp_path, weapons="#" * 2**20 + "\n").tuning  # noqa: B018


@pytest.mark.parametrize("name", ["weapon.toml", "weapons.toml.txt", "config/weapons.toml"])
def test_a_misnamed_or_misplaced_file_is_not_silently_ignored(tmp_path, name):
    (tmp_path / "config").mkdir()
    (tmp_path / name).write_text(WEAPON, encoding="utf-8")
    with pytest.raises(InputError, match=re.escape(str(tmp_path / name))):
        Library.with_overrides(tmp_path)


def test_every_weapon_key_has_a_comment():
    text = (CONFIG / "weapons.toml").read_text(encoding="utf-8")
    lines = re.sub(r"(?ms)^\[\[.*?^$", "", text + "\n").splitlines()  # the legend explains perks
    keys = [line for line in lines if re.match(r"\w+ =", line)]
    assert keys
    assert all(re.search(r"# .+; .+", line) for line in keys)


def test_no_code_names_a_weapon():
    quoted = re.compile(f"""["']({"|".join(shipped().tuning.weapons)})["']""")
    sources = list((DATA / "fps").rglob("*.py"))
    assert sources
    assert not [path for path in sources if quoted.search(path.read_text(encoding="utf-8"))]


def test_both_languages_have_every_line_with_the_same_placeholders():
    def shape(language):
        table = tomllib.loads((CONFIG / f"lang/{language}.toml").read_text(encoding="utf-8"))
        return {
            (name, key): placeholders(line) for name in table for key, line in table[name].items()
        }

    assert shape("en") == shape("es")


def test_every_refusal_that_the_code_can_give_has_a_line():
    sources = [path.read_text(encoding="utf-8") for path in (DATA / "fps/sim").rglob("*.py")]
    bodies = re.findall(
        r"def \w*(?:refusal|_blocked)\(.*?(?=\n\n\n|\Z)", "\n\n\n".join(sources), re.S
    )
    returned = re.findall(r"return (.*)", "\n".join(bodies))
    reasons = set(re.findall(r'"(\w+)"', "\n".join(returned)))
    assert len(reasons) > 15
    assert reasons <= set(shipped().text("en").lines["refused"])


def test_a_changed_line_may_use_only_the_placeholders_that_the_game_fills(tmp_path):
    (tmp_path / "lang").mkdir()
    (tmp_path / "lang/en.toml").write_text('[hud]\ntake = "Take {item.__class__}"')
    with pytest.raises(InputError, match=r"line 2: hud\.take"):
        Library.with_overrides(tmp_path).text("en")


def test_tables_merge_and_other_values_replace():
    merged = documents.merge({"a": {"b": 1, "c": [1, 2]}}, {"a": {"c": [3]}, "d": 4})
    assert merged == {"a": {"b": 1, "c": [3]}, "d": 4}


def test_every_missing_key_of_a_table_is_named_at_once(tmp_path):
    library = write_config(tmp_path, weapons="[nailgun]\ndamage = 1\npellets = 1\nspread = 1")
    with pytest.raises(InputError, match=r"fire_interval: .* Also missing: magazine, reload_time"):
        library.contents()
