"""Warns of a text in a condition that nothing in the game can equal.

A test that something never happens would pass whatever the game did.
"""

import re
from collections.abc import Iterable, Iterator

from fps.content import shown_names
from fps.content.errors import short_repr
from fps.content.localisation import StringTable
from fps.content.schema.tuning import Tuning, item_kinds
from fps.content.typos import closest_match

_ID_KEYS = "kind", "weapon", "item", "id", "by", "cause"
# The words in those keys that no config table names: movers, and what else does harm.
_OTHER_KINDS = (
    *("door", "lift", "collapse", "lava", "water"),
    *("", "cannon", "meteor", "crash", "volcanic", "time", "console"),
)
_FREE_TEXT_KEYS = "name", "text", "detail", "objective", "checksum", "keys", "perk", "perks"
_NUMBER = re.compile(r"-?\d+(\.\d+)?")


def find_warnings(
    compared: Iterable[tuple[str, str]], tuning: Tuning, english: StringTable
) -> Iterator[str]:
    """`compared` has each key with the text that it is compared with."""
    kinds = {*tuning.enemies, *item_kinds(tuning), *_OTHER_KINDS}
    for key, text in dict.fromkeys(compared):
        known = english.lines["refused"].keys() if key == "reason" else kinds
        if text in known or key in _FREE_TEXT_KEYS:
            continue
        if _NUMBER.fullmatch(text):
            yield (
                f"{short_repr(text)} is a text, so no number in {key} equals it."
                f" Write `{text}` inside a query, and {text} after it."
            )
        elif key == "reason" or key in _ID_KEYS:
            names = {} if key == "reason" else shown_names.names_by_id(tuning, english)
            match = closest_match(text, known)
            cure = f"Did you mean {match}?" if match else shown_names.suggest_ids(text, names)
            yield f"no {key} is called {short_repr(text)}, so that never matches. {cure}".strip()
