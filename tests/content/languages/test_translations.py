"""A language is a file, whose gaps are filled line by line."""

import pytest

from fps.content.errors import InputError
from fps.content.languages.gaps import blank_translation, describe_gaps
from fps.content.library import Library
from tests.arena import shipped

FRENCH = '[language]\nname = "Français"\n[menu]\nquit = "Quitter"\nback = ""'


@pytest.fixture
def with_languages(tmp_path):
    def load(**files):
        (tmp_path / "lang").mkdir(exist_ok=True)
        for name, text in files.items():
            (tmp_path / f"lang/{name}.toml").write_text(text, encoding="utf-8")
        return Library.with_overrides(tmp_path)

    return load


def test_a_line_comes_from_the_language_or_its_parent_or_english(with_languages):
    library = with_languages(fr=FRENCH, fr_CA='[menu]\noptions = "Réglages"')
    text = library.text("fr-ca")
    lines = [text(f"menu.{key}") for key in ("options", "quit", "back")]
    assert lines == ["Réglages", "Quitter", "Back"]
    names = list(map(library.translations.name, library.languages))
    assert names == ["English", "Español", "Français", "fr-ca"]


def test_a_mods_line_in_any_one_language_shows_in_the_others(with_languages):
    library = with_languages(
        en='[name]\nfloe = "The Floe"',
        fr='[name]\nfloe = "Banquise"\ngun = "Fusil"\n[key]\nq = "A"',
    )
    spanish = library.text("es")
    assert [spanish.display_name(kind) for kind in ("floe", "gun")] == ["The Floe", "Fusil"]
    assert "q" not in spanish.lines["key"]


def test_a_copy_of_english_is_told_apart_from_it(with_languages):
    copy = shipped().shipped["lang/en"].read_text("utf-8")
    assert with_languages(de=copy).translations.name("de") == "English (de)"


def test_the_first_releases_names_for_the_languages_are_still_read(with_languages):
    library = with_languages(es='[value]\nen = "Inglés"\nes = "Castellano"')
    assert library.translations.name("es") == "Castellano"


@pytest.mark.parametrize(
    "line",
    [
        '[card]\nnumber = "{numero}"',
        '[card]\nnumber = "{number"',
        '[card]\nnumber = "{number.real}"',
        '[card]\ngoal = "{}"',
        '[key]\nkeypad = "{touche}"',
    ],
)
def test_a_wrong_placeholder_is_refused_and_english_still_works(with_languages, line):
    library = with_languages(fr=line)
    with pytest.raises(InputError, match=r"fr\.toml, line 2: .* cannot fill in its braces"):
        library.text("fr")
    assert library.text("en")("menu.back") == "Back"
    assert library.translations.usable_tags == ["en", "es"]


def test_what_a_language_lacks_is_noted_briefly_or_in_full(with_languages):
    translations = with_languages(fr=FRENCH).translations
    (brief,), (full,) = (describe_gaps(translations, in_full) for in_full in (False, True))
    assert brief.startswith("lang/fr.toml lacks 1,")
    assert len(brief) < 300
    assert '  menu.back = "Back"\n' in full
    assert "menu.quit =" not in full


def test_a_blank_translation_loads_and_lacks_every_line(with_languages):
    library = with_languages(fr=blank_translation(shipped().translations, "fr"))
    english = shipped().text("en")
    assert library.text("fr") == english
    assert len(library.translations.missing("fr")) == sum(map(len, english.lines.values()))


def test_a_mods_own_lines_are_listed_first_and_can_be_offered_alone(with_languages):
    translations = with_languages(en='[brief]\nfloe = "Ice."', fr=FRENCH).translations
    assert ": brief.floe, " in describe_gaps(translations, in_full=False)[-1]
    blank = blank_translation(translations, "de", only_added=True)
    assert [row for row in blank.split("\n") if row.endswith('""')] == ['name = ""', 'floe = ""']
