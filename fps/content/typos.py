"""Finds the known word that a mistyped one stands for."""

import unicodedata
from collections.abc import Iterable

# The shortest word that may be 0, 1 and 2 edits away. Very short words all resemble each other.
_MIN_LENGTH_BY_EDITS = 0, 3, 7


def closest(word: str, known: Iterable[str]) -> str | None:
    """Return the known word that is one or two edits away, if there is exactly one.

    An edit adds, drops or changes a letter, or swaps two. Case and accents do not count.
    difflib's ratio will not do: it rates "pierce" nearer to "price" than "rat" to "ram".
    """
    typed = _letters(word)
    choices = {choice: _letters(choice) for choice in known}
    for slips, least in enumerate(_MIN_LENGTH_BY_EDITS):
        near = [
            choice
            for choice, letters in choices.items()
            if max(len(typed), len(letters)) >= least and _within(typed, letters, slips)
        ]
        if near:
            return near[0] if len(near) == 1 else None
    return None


def _letters(word: str) -> str:
    decomposed = unicodedata.normalize("NFD", word.strip().lower())
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


def _within(first: str, second: str, slips: int) -> bool:
    """Say whether the Damerau-Levenshtein distance is at most `max_edits`."""
    if first == second:
        return True
    if not slips or abs(len(first) - len(second)) > slips:
        return False
    pairs = enumerate(zip(first, second, strict=False))
    shared = next((at for at, (a, b) in pairs if a != b), min(len(first), len(second)))
    first, second = first[shared:], second[shared:]
    rests = [(first[1:], second), (first, second[1:]), (first[1:], second[1:])]
    if first[:2] == second[:2][::-1]:
        rests.append((first[2:], second[2:]))
    return any(_within(*rest, slips - 1) for rest in rests)
