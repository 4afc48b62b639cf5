"""Writing a value into a weapons file changes that value and nothing else."""

import codecs

import pytest

from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.loading.toml import documents
from fps.content.paths import CONFIG
from fps.storage.weapon_editing import weapon_file_editor
from fps.storage.weapon_editing.weapon_file_editor import WeaponFileEditor, weapons_file

SHIPPED = (CONFIG / "weapons.toml").read_text(encoding="utf-8")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "weapons.toml"


@pytest.mark.parametrize(
    ("bom", "encoding", "line_end"),
    [
        (b"", "utf-8", "\n"),
        (codecs.BOM_UTF8, "utf-8", "\r\n"),
        (codecs.BOM_UTF16_LE, "utf-16-le", "\r\n"),
        (codecs.BOM_UTF16_BE, "utf-16-be", "\n"),
        (b"", "cp1252", "\r"),
    ],
)
def test_comments_columns_encoding_and_line_ends_stay(path, bom, encoding, line_end):
    def encode(text):
        return bom + text.replace("\n", line_end).encode(encoding)

    path.write_bytes(encode(SHIPPED))
    WeaponFileEditor().set(path, "pistol", {"damage": 125})
    assert path.read_bytes() == encode(SHIPPED.replace("damage = 15 ", "damage = 125"))


@pytest.mark.parametrize(
    ("before", "value", "after"),
    [
        ("[SMG]\nSpread = 1.25  # a\n", 2.0, "[SMG]\nSpread = 2.0   # a\n"),
        ("[smg]\nspread = 1 # a\n", 12.5, "[smg]\nspread = 12.5 # a\n"),
        ("[smg]\n  spread=1\t# a", 2.0, "[smg]\n  spread=2\t# a"),
        ("[smg]\r\nkick\xa0= 1\nspread = 1\r\n", 2, "[smg]\r\nkick\xa0= 1\nspread = 2\r\n"),
        ("smg = { spread = 1, kick = 2 } # a\n", 3, "smg = { spread = 3, kick = 2 } # a\n"),
        ("smg.spread = 1 # a\nsmg.kick = 2\n", 3, "smg.spread = 3 # a\nsmg.kick = 2\n"),
        ("[smg]\r\nkick = 1\r\n", 3, "[smg]\r\nkick = 1\r\nspread = 3\r\n"),
        ("[smg]\nkick = 1\n\n[pistol]\n", 3, "[smg]\nkick = 1\nspread = 3\n\n[pistol]\n"),
        ("[smg]\n\n[pistol]\n", 3, "[smg]\nspread = 3\n\n[pistol]\n"),
    ],
)
def test_a_file_keeps_its_own_style_and_is_restored_byte_for_byte(path, before, value, after):
    path.write_bytes(before.encode())
    editor = WeaponFileEditor()
    editor.set(path, "smg", {"spread": value})
    assert path.read_bytes().decode() == after
    editor.set(path, "smg", {"spread": 9.125})
    editor.restore(path, "smg")
    assert path.read_bytes().decode() == before


def test_a_missing_file_or_table_is_made(path):
    editor = WeaponFileEditor()
    editor.set(path, "smg", {"spread": 3})
    editor.set(path, "pistol", {"kick": 0.5})
    assert path.read_text() == "[smg]\nspread = 3\n\n[pistol]\nkick = 0.5\n"
    editor.restore(path, "smg")
    assert path.read_text() == "[smg]\n\n[pistol]\nkick = 0.5\n"


def test_a_new_second_fire_gets_a_table_of_its_own(path):
    WeaponFileEditor().set(path, "smg", {"alt": {"spread": 3}})
    assert path.read_text() == "[smg]\n\n[smg.alt]\nspread = 3\n"


def test_restoring_keeps_what_an_editor_changed_meanwhile(path):
    path.write_text("[smg]\ndamage = 1 # old\n")
    editor = WeaponFileEditor()
    editor.set(path, "smg", {"damage": 2})
    path.write_text("[smg]\ndamage = 2 # new\nkick = 5\n")
    editor.restore(path, "smg")
    assert path.read_text() == "[smg]\ndamage = 1 # new\nkick = 5\n"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[smg]\ndamage = 1,5\n", "line 2"),
        ("smg = 3\n", "a table of its own"),
        ("\0", "not a text"),
    ],
)
def test_a_broken_file_is_left_as_it_is(path, text, message):
    path.write_text(text)
    editor = WeaponFileEditor()
    with pytest.raises(InputError, match=message):
        editor.set(path, "smg", {"damage": 2})
    assert path.read_text() == text
    editor.restore(path, "smg")  # which would raise, had the change been noted


def test_a_refused_write_names_the_file_and_can_be_tried_again(path, monkeypatch):
    path.write_text("[smg]\ndamage = 1\n")
    editor = WeaponFileEditor()
    editor.set(path, "smg", {"damage": 2})
    with monkeypatch.context() as patch:  # root may write to a read-only file
        patch.setattr(
            weapon_file_editor.os, "access", lambda _, mode: mode != weapon_file_editor.os.W_OK
        )
        with pytest.raises(InputError, match=r"weapons\.toml.*read-only"):
            editor.restore(path, "smg")
    editor.restore(path, "smg")
    assert path.read_text() == "[smg]\ndamage = 1\n"


def test_the_overriding_weapons_file_is_the_one_written(tmp_path):
    assert weapons_file(Library()) == CONFIG / "weapons.toml"
    assert weapons_file(Library.with_overrides(tmp_path)) == tmp_path / "weapons.toml"
    (tmp_path / "Weapons.TOML").touch()
    assert weapons_file(Library.with_overrides(tmp_path)) == tmp_path / "Weapons.TOML"


@pytest.mark.parametrize("spelling", ["CAÑÓN", "can\u0303o\u0301n", " cañón "])
def test_a_weapon_is_found_under_any_spelling_that_the_game_reads(path, spelling):
    path.write_bytes(f'["{spelling}"]\nspread = 1\n'.encode())
    WeaponFileEditor().set(path, "cañón", {"spread": 3})
    assert path.read_bytes().decode() == f'["{spelling}"]\nspread = 3\n'


SPELLINGS = {  # each has the smg's spread as 1.5, and no kick
    "a bare accented table": "[cañón]\ndamage = 1\n[smg]\nspread = 1.5\n",
    "decomposed accents": "[can\u0303o\u0301n] # n\u0303\ndamage = 1\n[smg]\nspread = 1.5\n",
    "True": "[smg]\nautomatic = True\nspread = 1.5 # TRUE\n",
    "invisible marks": "\ufeff\ufeff[s\u200bmg]\nspr\u200eead\u2060 = \u200b1.5\u200b # a\n\x1a",
    "no-break spaces": "[smg]\n\xa0spread\xa0=\xa01.5\xa0# a\n",
    "dotted keys": "SMG . spread = 1.5\npistol.kick = 1\nSMG.slot = 2\n[cañón]\n",
    "an inline table": "cañón = {kick=1}\nsmg = {slot = 2,spread = 1.5} # a",
    "a table in two parts": "[smg.extra]\na = 1\n[pistol]\nkick = 1\n[smg]\nspread = 1.5\n",
    "an escape in a name": "[\"sm\\u0067\"]\n'spread' = 1.5\n",
    "a lookalike in text": '[pistol]\nname = """\n[smg]\nspread = 7"""\n[smg]\nspread = 1.5\n',
}
ENCODERS = {
    "UTF-8": lambda text: text.encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "CRLF with a mark": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: f"#\n{text}".encode("utf-16-le"),
    "big-endian UTF-16 with no mark": lambda text: f"#\n{text}".encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "big-endian UTF-32": lambda text: f"\ufeff{text}".encode("utf-32-be"),
}


@pytest.mark.parametrize("spelling_name", SPELLINGS)
def test_whatever_the_game_reads_can_be_tuned_and_restored(path, spelling_name):
    text = SPELLINGS[spelling_name]
    for encoding_name, encode in ENCODERS.items():
        path.write_bytes(encode(text))
        before, editor = documents.read(path).table, WeaponFileEditor()
        editor.set(path, "smg", {"spread": 2.5})
        assert path.read_bytes() == encode(text.replace("1.5", "2.5")), encoding_name
        editor.set(path, "smg", {"kick": 3})
        changes = {"smg": {"spread": 2.5, "kick": 3}}
        assert documents.read(path).table == documents.merge(before, changes), encoding_name
        editor.restore(path, "smg")
        assert path.read_bytes() == encode(text), encoding_name


@pytest.mark.parametrize("weapon", ["cañón", "пушка", "rail.gun", "big gun"])
def test_a_table_is_added_for_a_name_that_the_encoding_or_a_bare_key_cannot_hold(path, weapon):
    path.write_bytes("# Año\n".encode("cp1252"))
    WeaponFileEditor().set(path, weapon, {"spread": 3})
    assert documents.read(path).table == {weapon: {"spread": 3}}
    assert path.read_bytes().startswith("# Año\n".encode("cp1252"))
