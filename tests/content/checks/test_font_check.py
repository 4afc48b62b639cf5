"""Text that no font can draw gets a warning."""

import pytest

from fps.content.checks.font_check import level_font_warnings, library_font_warnings
from fps.content.library import Library
from tests.arena import NAILGUN, shipped

MAP = 'goal = "none"\nfloor = ".@."\n'


@pytest.fixture
def config(tmp_path):
    def write(files):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_text(text, encoding="utf-8")
        return Library.with_overrides(tmp_path)

    return write


def test_the_shipped_text_gives_no_warning():
    assert library_font_warnings(shipped()) == []


def test_a_warning_names_the_file_line_key_characters_and_cure(config, tmp_path):
    library = config({"weapons.toml": '[pistol]\ndamage = 9\nname = "拳銃 2"'})
    assert library_font_warnings(library) == [
        f"{tmp_path / 'weapons.toml'}, line 3: pistol.name: no font has 拳 (U+62F3), 銃 (U+9283),"
        " so players see a question mark for each. Write it in Latin, Greek or Cyrillic letters, "
        "or put a font that has these in fonts/."
    ]


@pytest.mark.parametrize(
    ("file", "text", "place"),
    [
        ("items.toml", '[health_potion]\nname = "药"', "line 2: health_potion.name:"),
        ("enemies.toml", '[tank]\nname = "طلقة"', "line 2: tank.name:"),
        ("rules.toml", '[new_weapon]\nname = "銃"', "line 2: new_weapon.name:"),
        ("weapons.toml", NAILGUN.replace("nailgun", '"銃"'), "line 1: 銃:"),
        ("lang/es.toml", '\n[menu]\nback = "戻る"', "line 3: menu.back:"),
        ("levels/mine.toml", f'{MAP}name = "島"', "line 3: name:"),
        ("levels/島.toml", MAP, "島.toml: name:"),
    ],
)
def test_every_kind_of_name_and_line_is_checked(config, tmp_path, file, text, place):
    (warning,) = library_font_warnings(config({file: text}))
    assert warning.startswith(str(tmp_path / file))
    assert place in warning


def test_text_that_can_be_drawn_or_is_never_shown_gives_no_warning(config):
    weapons = '[pistol]\nname = "Пистолет\\u0001 Ἀθῆναι"  # 拳銃\n["銃"]\nname = "Gun"\n["弓"]'
    line = '[name]\n"弓" = "Bow"'
    library = config({"weapons.toml": weapons, "lang/en.toml": line, "lang/es.toml": line})
    assert library_font_warnings(library) == []


def test_a_level_is_checked_by_its_path(tmp_path):
    (path := tmp_path / "mine.toml").write_text(f'{MAP}name = "一二三四五六七"', encoding="utf-8")
    (warning,) = level_font_warnings(shipped(), str(path))
    assert f"{path}, line 3: name:" in warning
    assert "(U+4E94) and 2 more" in warning


def test_a_file_with_a_mistake_hides_no_warning_about_another(config):
    files = {"items.toml": "[oops", "enemies.toml": "tank = 3", "lang/en.toml": "menu = 1"}
    library = config({**files, "weapons.toml": '[pistol]\nname = "銃"'})
    assert len(library_font_warnings(library)) == 1
    assert level_font_warnings(library, "nowhere") == []


def test_a_levels_message_gets_a_warning(config):
    library = config({"levels/yard.toml": MAP + '[[message]]\nname = "say"\ntext = "拳"'})
    (warning,) = level_font_warnings(library, "yard")
    assert "line 5: message[1].text: no font has 拳" in warning
