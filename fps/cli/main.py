"""The `fps` command: registers the subcommands, and reports bad input with exit code 2."""

import sys

import typer

from fps.cli import (
    balance,
    bench,
    bot,
    check,
    config,
    diff,
    pack,
    plan,
    play,
    replay,
    script,
    streams,
    test,
    usage,
)
from fps.cli.output import print_error
from fps.content.errors import InputError

app = typer.Typer(
    cls=usage.SuggestingGroup,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
app.callback(invoke_without_command=True)(play.play)
_add_command = app.command(cls=usage.SuggestingCommand)
_add_command(script.script)
_add_command(replay.replay)
app.command("test", cls=usage.SuggestingCommand)(test.run_tests)
_add_command(diff.diff)
_add_command(check.check)
app.command("map", cls=usage.SuggestingCommand)(plan.draw_map)
_add_command(config.config)
_add_command(pack.pack)
_add_command(bot.bot)
_add_command(balance.balance)
_add_command(bench.bench)


def main() -> None:
    streams.protect_standard_streams()
    try:
        app(prog_name="fps")
    except InputError as error:
        print_error(error)
        sys.exit(2)
