"""Completes the last word of a console line, by asking the command's parser what it accepts."""

from collections.abc import Iterable
from contextlib import suppress

from fps.console.arguments import Arguments, LineError
from fps.console.commands import COMMANDS
from fps.console.context import CommandContext

_CARET = "\0"  # marks the word that is being typed


class _CompletingArguments(Arguments):
    """Stops the parser at the word being typed, and keeps the parser's suggestions for it."""

    def __init__(self, line: str) -> None:
        super().__init__(line + _CARET)
        self.matches: list[str] = []

    def text(self, name: str, suggestions: Iterable[str] = ()) -> str:
        word = super().text(name)
        if word.endswith(_CARET):
            prefix = word.removesuffix(_CARET).lower()
            self.matches = sorted(text for text in suggestions if text.lower().startswith(prefix))
            raise LineError("the line is not finished")
        return word

    def rest(self, name: str, suggestions: Iterable[str] = ()) -> str:
        self.text(name, suggestions)  # only its first word is completed
        raise LineError("the line is not finished")


def completions(context: CommandContext, line: str) -> list[str]:
    """Return the words that the line's last word could become."""
    arguments = _CompletingArguments(line)
    with suppress(LineError):
        COMMANDS[arguments.choice("command", COMMANDS)].parser(context, arguments)
    return [f'"{match}"' if " " in match else match for match in arguments.matches]
