"""Files as people really save and type them are read, or refused with a clear message."""

import re
import unicodedata

import msgspec
import pytest

from fps.content.errors import InputError
from fps.content.levels.grid import read_grid
from fps.content.library import Library
from fps.content.loading.toml import documents
from tests.arena import shipped
from tests.content.samples import BOSS, HORDE, LEVELS, SQUADRON, write_config

REQUIRED_WEAPON_KEYS = (
    "damage = 15\nfire_interval = 0.3\nmagazine = 12\nreload_time = 1.5\npellets = 1\nspread = 2\n"
)
FILES = LEVELS | {
    "weapons": f'# Cañón, 5 €\n["cañón"]\n{REQUIRED_WEAPON_KEYS}'
    'name = "Cañón"\nmodel = "smg"\ncasing = "none"\n',
    "enemies": "# Ñu\n[ram]\nhealth = 15\ndrops = false\n"
    '[ram.boss]\npower = "quake"\nsummons = { basic = 2 }\n',
    "settings": '# Ñ\naim = "off"\nbob = false\nwindow_size = [800, 600]\n[keys]\njump = ["j"]\n',
}
SAVE_STYLES = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "Notepad's Unicode": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-le"),
    "big-endian UTF-16": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "unseen marks": lambda text: "\ufeff\ufeff" + text.replace(" =", "\u200b =") + "\x1a",
    "15.0 for 15": lambda text: re.sub(r"(= \[?\d+)(?![.\d])", r"\1.0", text),
    "capitals": lambda text: text.upper().replace('= "CAÑÓN"', '= "Cañón"'),
    "margins": lambda text: "".join(f"\t  {line} \t\n" for line in text.split("\n")),
}


def read(folder, name, data):
    """Return what the game makes of a file, in a form that can be compared."""
    if name not in LEVELS:
        return getattr(
            write_config(folder, **{name: data}), "settings" if name == "settings" else "tuning"
        )
    write_config(folder, yard=data)
    level = shipped().level(str(folder / "yard.toml"))[1]
    grid, waves = read_grid(level), level.squadron.waves if level.squadron else []
    drawn = {"floor": grid.glyphs.tolist(), "height": grid.heights.tolist()}
    table = msgspec.to_builtins(level) | drawn
    for wave, plain in zip(waves, table["squadron"]["waves"] if waves else [], strict=True):
        plain["formation"] = list(wave.flyer_offsets())
    return table


@pytest.mark.parametrize("name", FILES)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, name):
    plain = read(tmp_path, name, FILES[name])
    assert plain not in (shipped().tuning, shipped().settings)
    assert [
        style
        for style, save in SAVE_STYLES.items()
        if read(tmp_path, name, save(FILES[name])) != plain
    ] == []


@pytest.mark.parametrize("gap", [" ", "\t"])
def test_a_map_may_have_a_space_or_a_tab_between_every_two_cells(tmp_path, gap):
    spaced = re.sub(r"(?m)^[.#~@rM\dkw]+$", lambda row: gap.join(row[0]), SQUADRON)
    assert f"w{gap}w{gap}w" in spaced
    assert read(tmp_path, "squadron", spaced) == read(tmp_path, "squadron", SQUADRON)


@pytest.mark.parametrize("table", ["[águila]", "[ ÁGUILA ]", "[a\u0301guila]", '["Águila "]'])
@pytest.mark.parametrize("kind", ["águila", "Águila", "a\u0301guila"])
def test_an_id_with_accents_is_the_same_in_any_form(tmp_path, table, kind):
    level = BOSS.replace('"smg"', f'"{kind}"').replace("smg =", f"{kind} =")
    _, level = write_config(
        tmp_path, weapons=f"{table}\n{REQUIRED_WEAPON_KEYS}", levels_yard=level
    ).level("yard")
    assert (level.place[0].kind, level.kit.weapons["águila"]) == ("águila", 1500)


def test_accepting_accented_names_and_capitals_leaves_strings_alone(tmp_path):
    expected = "[cañón] = True # ñ = 1"
    write_config(tmp_path, a=f'[cañón.año]\nx = TRUE\ny = \'{expected}\'\nz = """\n{expected}"""')
    inner = {"x": True, "y": expected, "z": expected}
    assert documents.read(tmp_path / "a.toml").table == {"cañón": {"año": inner}}


def test_names_of_files_and_folders_may_be_in_any_case_and_an_editors_files_are_ignored(tmp_path):
    (tmp_path / "Levels").mkdir()
    (tmp_path / "Levels/Can\u0303o\u0301n.Toml").write_text(BOSS, encoding="utf-8")
    (tmp_path / "Weapons.TOML").write_text("[smg]\ndamage = 7")
    for editor_file in (".#{}", "#{}#", "~${}", "._{}", "{}~", "{}.bak", ".{}.swp"):
        (tmp_path / editor_file.format("Weapons.TOML")).write_bytes(b"\0\0")
    library = Library.with_overrides(tmp_path)
    assert sorted(library.overrides) == ["levels/cañón", "weapons"]
    assert (library.tuning.weapons["smg"].damage, library.level("CAÑÓN")[1].act) == (7, 2)


def test_two_files_of_one_name_are_refused(tmp_path):
    with pytest.raises(InputError, match="cannot tell it from"):
        write_config(tmp_path, **{"weapons": "", "weapons ": ""})


@pytest.mark.parametrize(
    ("name", "old", "new", "expected"),
    [
        ("weapons", "damage", "damge", "cañón.damge: did you mean damage?"),
        ("weapons", "fire_interval", "fire interval", "as in fire_interval"),
        ("weapons", "0.3", "0,3", "not a comma"),
        ("weapons", "0.3", '"0,3"', "Leave out the quotes. Write decimals with a point"),
        ("weapons", "0.3", "0.3s", "no unit"),
        ("weapons", "0.3", "NaN", "nan is not allowed"),
        ("weapons", "0.3", "\u22120.3", "plain hyphen"),
        ("weapons", "15", "0x" + "f" * 5000, "a number this long"),
        ("weapons", '"smg"', "“smg”", "straight quotes"),
        ("weapons", '"smg"', '" "', "model: it is empty"),
        ("weapons", "# Cañón", "// Cañón", "comment with #"),
        ("weapons", '["cañón"]\ndamage = 15', "[pistl]", "Or did you mean [pistol]?"),
        ("enemies", "15", "-15", "ram.health: -15 is not allowed"),
        ("enemies", "drops = false", "drops = no", "true or false"),
        ("enemies", "drops = false", "attack_interval = 0", "from 0.01"),
        ("enemies", "drops = false", "speed = nan", "ram.speed: nan"),
        ("enemies", 'power = "quake"', "phases = [0,66, 0,33]", "not a comma"),
        ("enemies", "summons", "sumons", "ram.boss.sumons: did you mean summons?"),
        ("settings", "bob = false", "sensitivity = 0,2", "not a comma"),
        ("settings", "bob = false", "sensitivity = -1", "from 0.005 to 2"),
        ("settings", "bob = false", "game_speed = nan", "game_speed: nan"),
        ("settings", '["j"]', '"j"', "in square brackets"),
        ("boss", "[13.0, 1.0]", "[13,5, 1,0]", "not a comma"),
        ("boss", "[13.0, 1.0]", "[13,5; 1,0]", "commas between a list's values"),
        ("boss", '"tank"', '"tnk"', "place[3].kind: there is no 'tnk'. Did you mean tank?"),
        ("boss", "after = 0", "after = -1", "boss.after: -1"),
        ("boss", "[[19.0, 5.0]]", "[[nan, 5.0]]", "boss.lairs[1][1]: nan"),
        ("boss", "meteors = 4", "meteors = 0", "from 0.01"),
        ("boss", "smg = 1500", "smg = -1", "kit.weapons.smg: -1"),
        ("boss", "money = 150", "mony = 150", "kit.mony: did you mean money?"),
        ("boss", "..~~........", "..~~  ......", "the space at row 3, column 5"),
        ("boss", "..~~........", "..~~….....", "'…' at row 3, column 5"),
        ("boss", "..~~........", "..~~.......", "row 3 has 11 cells"),
        ("boss", '"gun_drone",', '"gun_drone",' * 8, "10 entries, and the limit is 9"),
        ("squadron", "[[squadron.waves]]", "[squadron.waves]", "brackets: [[squadron.waves]]"),
        ("horde", "interval = 0.1", "interval = 0", "horde.interval: 0 is not allowed"),
        ("horde", "growth = 1.5", "growth = 1,5", "not a comma"),
        ("horde", "first = 10", "first = 5001", "from 1 to 5000"),
        ("horde", "share = 0.5", "share = nan", "horde.mix[2].share: nan"),
        ("squadron", "interval = 1.5", "interval = 0", "squadron.interval: 0"),
        ("squadron", '"""\n.k.', '"""\nk k', "a row has a space in it"),
        ("squadron", '"""\n.k.', '"""\n' + "k" * 2001, "at most 2000 characters"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_wrong_or_ambiguous_is_refused_on_its_line(tmp_path, name, old, new, expected):
    text = FILES[name]
    line = text[: text.index(old)].count("\n") + 1
    with pytest.raises(InputError, match=rf"\.toml, line {line}: .*{re.escape(expected)}"):
        read(tmp_path, name, text.replace(old, new, 1))


def test_a_mistake_in_an_overriding_list_is_reported_in_the_designers_file(tmp_path):
    library = write_config(tmp_path, levels_horde='[horde]\nmix = [\n  { kind = "basic" },\n]')
    with pytest.raises(InputError) as caught:
        library.level("horde")
    assert str(caught.value).startswith(
        f"{tmp_path / 'levels/horde.toml'}, line 3: horde.mix[1].share"
    )


def test_a_level_that_ends_inside_its_map_is_said_to_be_cut_off(tmp_path):
    with pytest.raises(InputError, match="cut off"):
        read(tmp_path, "horde", HORDE[:50])


def level_with_enemies(count):
    return 'goal = "none"\nfloor = "@."\nplace = [' + '{kind="basic",at=[3,1]},' * count + "]"


def level_of_size(width, depth):
    return 'goal = "none"\nfloor = """\n@' + (("." * width + "\n") * depth)[1:] + '"""'


def level_of_bytes(size):
    return level_of_size(1, 1) + " " * (size - len(level_of_size(1, 1)))


@pytest.mark.parametrize(
    ("make", "limit", "expected"),
    [
        (level_with_enemies, 5000, "limit of 5,000"),
        (lambda width: level_of_size(width, 256), 256, "limit of 256 by 256"),
        (lambda depth: level_of_size(256, depth), 256, "limit of 256 by 256"),
        (level_of_bytes, 2**20, "limit of 1 MiB"),
    ],
)
def test_a_level_may_reach_each_limit_and_no_more(tmp_path, make, limit, expected):
    assert read(tmp_path, "boss", make(limit))["goal"] == "none"
    with pytest.raises(InputError, match=expected):
        read(tmp_path, "boss", make(limit + 1))


@pytest.mark.parametrize("start", ["x", "x = 1\n", "[x"])
def test_a_mistake_is_found_beside_a_megabyte_of_spaces(tmp_path, start):
    with pytest.raises(InputError, match="line 1"):
        read(tmp_path, "boss", " " * 500_000 + start + " " * 500_000)
