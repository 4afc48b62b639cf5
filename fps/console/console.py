"""The console: runs one line of a script, or one that a person types."""

from fps.console.arguments import Arguments, LineError
from fps.console.commands import COMMANDS
from fps.console.context import CommandContext


class Console(CommandContext):
    def run(self, line: str) -> None:
        """Run one line, or raise `LineError` and change nothing."""
        arguments = Arguments(line)
        if not arguments:
            return
        command = COMMANDS[arguments.choice("command", COMMANDS)]
        operation = command.parse(self, arguments)
        if command.needs_game and not self.session.started:
            raise LineError("no game has been started", "Put `level 1` or `load` before this line.")
        operation()
