"""The `fps` command. It reports bad input with exit code 2."""

import sys
from typing import Any

import typer

from fps.cli import play, streams, usage
from fps.cli.output import print_error
from fps.content.errors import InputError


class _LazyGroup(usage.SuggestingGroup):
    """Imports the subcommands only when one is named or listed, so the game's window opens soon."""

    def list_commands(self, ctx: Any) -> list[str]:
        self._load_commands()
        return super().list_commands(ctx)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        self._load_commands()
        return super().resolve_command(ctx, args)

    def _load_commands(self) -> None:
        from fps.cli import commands

        self.commands = self.commands or typer.main.get_group(commands.app).commands


app = typer.Typer(
    cls=_LazyGroup,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.callback(invoke_without_command=True)(play.play)


def main() -> None:
    streams.protect_standard_streams()
    try:
        app(prog_name="fps")
    except InputError as error:
        print_error(error)
        sys.exit(2)
