"""A designer's fonts replace ours, or add letters to them."""

import io

import pytest
from fontTools.ttLib import TTFont

from fps.content.assets import asset_files
from fps.content.assets.fonts import font_reader, font_set
from fps.content.assets.fonts.glyphs import can_draw_unchanged, choose_fonts
from fps.content.checks import font_check
from fps.content.errors import InputError
from fps.content.library import Library
from tests.media import block_font, put


@pytest.fixture
def install(tmp_path):
    def use(**fonts):
        files = {name: put(tmp_path, f"fonts/{name}.ttf", raw) for name, raw in fonts.items()}
        asset_files.use(asset_files.AssetFiles(fonts=files))

    return use


def fonts_of(text, style="text"):
    return [font for font, _ in choose_fonts(text, style)]


def test_another_font_draws_only_the_letters_that_ours_lack(install):
    assert choose_fonts("漢", "title") == [("title", "?")]
    install(kanji=block_font("A漢"))
    assert fonts_of("A 漢", "title") == ["title", "title", "kanji"]


def test_ours_draw_what_a_replacement_lacks_even_a_space(install):
    install(text=block_font("AB"), fallback=block_font("漢"))
    assert fonts_of("AB 1") == ["text", "text", "shipped/text", "shipped/text"]
    assert fonts_of("漢Ж") == ["fallback", "shipped/fallback"]
    assert not can_draw_unchanged("ab", "text")


def test_a_letter_that_is_absurdly_large_counts_as_missing(install):
    install(kanji=block_font("漢字", huge="字"))
    assert [char for _, char in choose_fonts("漢字", "text")] == ["漢", "?"]


def test_a_font_with_no_name_works(install):
    font, data = TTFont(io.BytesIO(block_font("漢"))), io.BytesIO()
    del font["name"]
    font.save(data)
    install(kanji=data.getvalue())
    assert fonts_of("漢") == ["kanji"]


def test_a_variable_font_is_drawn_in_the_nearest_weight(install):
    install(extra=font_set.font_path("fallback").read_bytes())
    assert font_set.open_font("extra").face_index("text") == 6 << 16


def test_the_font_check_counts_a_folders_fonts(tmp_path):
    put(tmp_path, "weapons.toml", '[pistol]\nname = "銃"'.encode())
    assert "fonts/" in font_check.library_font_warnings(Library.with_overrides(tmp_path))[0]
    put(tmp_path, "fonts/kanji.otf", block_font("銃"))
    assert not font_check.library_font_warnings(Library.with_overrides(tmp_path))


@pytest.mark.parametrize(
    ("raw", "problem"),
    [
        (b"", "empty"),
        (b"wOF2" + bytes(99), "not a TrueType or OpenType font"),
        (block_font("A")[:-30], "cut off"),
        (block_font("A").replace(b"glyf", b"CBDT"), "no outlines"),
        (block_font("A", units=16), "5 times its own size"),
    ],
    ids=["empty", "web font", "cut off", "pictures", "huge"],
)
def test_a_bad_font_is_refused_with_its_name(tmp_path, raw, problem):
    put(tmp_path, "fonts/bad.ttf", raw)
    (step,) = font_reader.check_steps(asset_files.of_folders([tmp_path]))
    with pytest.raises(InputError, match=rf"bad\.ttf: .*{problem}"):
        step()
