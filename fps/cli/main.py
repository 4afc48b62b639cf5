"""The `fps` command: joins the commands, and turns a mistake into one message and exit code 2."""

import sys

import typer

from fps.cli import (
    balance,
    bench,
    bot,
    check,
    config,
    options,
    play,
    replay,
    script,
    streams,
    usage,
)
from fps.content.errors import InputError

app = typer.Typer(
    cls=usage.Group, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
app.callback(invoke_without_command=True)(play.play)
_command = app.command(cls=usage.Command)
_command(script.script)
_command(replay.replay)
_command(check.check)
_command(config.config)
_command(bot.bot)
_command(balance.balance)
_command(bench.bench)


def main() -> None:
    streams.protect()
    try:
        app(prog_name="fps")
    except InputError as error:
        options.complain(error)
        sys.exit(2)
