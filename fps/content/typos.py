"""Finds the known word that a mistyped one stands for."""

import unicodedata
from collections.abc import Iterable

# The shortest word that may be 0, 1 and 2 edits away. Very short words all resemble each other.
_MIN_LENGTH_BY_EDITS = 0, 3, 7


def closest_match(word: str, known: Iterable[str]) -> str | None:
    """Return the known word that is one or two edits away, if there is exactly one.

    An edit adds, drops or changes a letter, or swaps two. Case and accents do not count.
    difflib's ratio will not do: it rates "pierce" nearer to "price" than "rat" to "ram".
    """
    typed = _without_case_or_accents(word)
    choices = {choice: _without_case_or_accents(choice) for choice in known}
    for max_edits, min_length in enumerate(_MIN_LENGTH_BY_EDITS):
        matches = [
            choice
            for choice, letters in choices.items()
            if max(len(typed), len(letters)) >= min_length
            and _is_within_distance(typed, letters, max_edits)
        ]
        if matches:
            return matches[0] if len(matches) == 1 else None
    return None


def _without_case_or_accents(word: str) -> str:
    decomposed = unicodedata.normalize("NFD", word.strip().lower())
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


def _is_within_distance(first: str, second: str, max_edits: int) -> bool:
    """Say whether the Damerau-Levenshtein distance is at most `max_edits`."""
    if first == second:
        return True
    if not max_edits or abs(len(first) - len(second)) > max_edits:
        return False
    pairs = enumerate(zip(first, second, strict=False))
    prefix_length = next((index for index, (a, b) in pairs if a != b), min(len(first), len(second)))
    first, second = first[prefix_length:], second[prefix_length:]
    remainders = [(first[1:], second), (first, second[1:]), (first[1:], second[1:])]
    if first[:2] == second[:2][::-1]:
        remainders.append((first[2:], second[2:]))
    return any(_is_within_distance(*remainder, max_edits - 1) for remainder in remainders)
