"""What a language lacks: as notes for `fps check`, and as a blank file for a translator."""

import json
import re
from collections.abc import Collection
from contextlib import suppress
from itertools import groupby
from operator import itemgetter

from fps.content.errors import InputError
from fps.content.languages.tags import ENGLISH
from fps.content.languages.translations import FOLDER, OWN_NAME, LineKey, Translations

_MAX_LISTED = 8  # keys in a brief note
_BLANK_HEADER = """\
# Write each line between its quotes. One that is left empty shows the words above it.
# Keep what stands in braces as it is, since the game fills that in.
"""


def describe_gaps(
    translations: Translations, in_full: bool, unused: Collection[LineKey] = ()
) -> list[str]:
    """Return a note for each language that lacks lines. A file with a mistake gives none.

    A mod's own lines come first, and the `unused` ones are not asked for.
    """
    notes = []
    with suppress(InputError):
        for tag in translations.tags:
            if missing := [line for line in translations.missing(tag) if line not in unused]:
                missing.sort(key=translations.is_shipped)
                notes.append(_describe(translations, tag, missing, in_full))
    return notes


def _describe(translations: Translations, tag: str, missing: list[LineKey], in_full: bool) -> str:
    lines, english = translations.text(tag).lines, translations.own_lines(ENGLISH)
    in_english = sum(key in english[section] for section, key in missing)
    shown_in = {0: "another language", len(missing): "English"}.get(in_english, "other languages")
    count = "1 line, which shows" if len(missing) == 1 else f"{len(missing):,} lines, which show"
    file = f"{FOLDER}{translations.sources(tag)[-1].path.name}"
    summary = f"{file} lacks {count} in {shown_in}"
    if in_full:
        rows = (f"  {section}.{key} = {_quote(lines[section][key])}" for section, key in missing)
        return "\n".join([f"{summary}:", *rows])
    listed = ", ".join(map(".".join, missing[:_MAX_LISTED]))
    if more := len(missing[_MAX_LISTED:]):
        return f"{summary}: {listed} and {more:,} more. Add --missing to list them all."
    return f"{summary}: {listed}."


def blank_translation(translations: Translations, tag: str, only_added: bool = False) -> str:
    """Return a language file with an empty line for each that the language lacks.

    With `only_added`, the game's own lines are left out, but for the language's name.
    """
    is_known = tag in translations.tags
    lines = translations.text(tag if is_known else ENGLISH).lines
    every_key = [(section, key) for section in lines for key in lines[section]]
    blanks = translations.missing(tag) if is_known else every_key
    if only_added:
        blanks = [line for line in blanks if line == OWN_NAME or not translations.is_shipped(line)]
    rows = [_BLANK_HEADER.rstrip()]
    for section, keys in groupby(blanks, itemgetter(0)):
        rows += ["", f"[{section}]"]
        for _, key in keys:
            is_own_name = (section, key) == OWN_NAME
            prompt = (
                "The language's name for itself" if is_own_name else _quote(lines[section][key])
            )
            rows += [
                f"# {prompt}",
                f'{key if re.fullmatch("[a-z0-9_-]+", key) else _quote(key)} = ""',
            ]
    return "\n".join(rows) + "\n"


def _quote(text: str) -> str:
    """JSON's escapes are also TOML's."""
    return json.dumps(text, ensure_ascii=False)
