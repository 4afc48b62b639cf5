"""Which of the languages that have a file the system's language, or the option, means."""

import pytest

from fps.content.languages.tags import resolve_language

AVAILABLE = ["en", "es", "fr", "pt-br", "zh-hant", "zh-hans"]


@pytest.mark.parametrize(
    ("system", "language"),
    [
        ("fr_CA.UTF-8", "fr"),
        ("pt_PT@euro", "pt-br"),
        ("zh_CN.UTF-8", "zh-hans"),
        ("zh-Hant-HK", "zh-hant"),
        ("de:es:en", "es"),
        ("Portuguese_Brazil", "pt-br"),
        ("Chinese (Simplified)_China", "zh-hans"),
        ("Estonian_Estonia", "en"),
        ("C", "en"),
    ],
)
def test_the_systems_language_picks_the_closest_file(monkeypatch, system, language):
    monkeypatch.setenv("LANGUAGE", system)
    assert resolve_language("auto", AVAILABLE) == language


def test_an_option_is_read_in_any_spelling_and_a_language_that_is_gone_is_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "es")
    assert [resolve_language(name, AVAILABLE) for name in ("pt_BR", "de")] == ["pt-br", "en"]
