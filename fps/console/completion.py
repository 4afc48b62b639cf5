"""Finds what may come next in a console line, by letting the command itself read it."""

from collections.abc import Iterable

from fps.console.arguments import LineError, Words
from fps.console.commands import COMMANDS
from fps.console.console import Console

_CARET = "\0"


class _Probe(Words):
    """Stops at the word being typed, and keeps what the command would take there."""

    def __init__(self, line: str) -> None:
        super().__init__(line + _CARET)
        self.offers: list[str] = []

    def text(self, name: str, offers: Iterable[str] = ()) -> str:
        word = super().text(name)
        if word.endswith(_CARET):
            begun = word.removesuffix(_CARET).lower()
            self.offers = sorted(offer for offer in offers if offer.lower().startswith(begun))
            raise LineError("the line is not finished")
        return word


def completions(console: Console, line: str) -> list[str]:
    """Return the words that the last one could become."""
    probe = None
    try:
        probe = _Probe(line)
        COMMANDS[probe.choice("command", COMMANDS)].read(console, probe)
    except LineError:
        pass
    return [
        f'"{offer}"' if " " in offer else offer
        for offer in (probe.offers if probe is not None else [])
    ]
