"""The `fps` command: joins the commands, and turns a mistake into one message and exit code 2."""

import io
import sys

import typer

from fps.cli import balance, bench, bot, check, config, options, play, replay, script
from fps.content.errors import InputError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(play.play)
app.command()(script.script)
app.command()(replay.replay)
app.command()(check.check)
app.command()(config.config)
app.command()(bot.bot)
app.command()(balance.balance)
app.command()(bench.bench)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console may have no accents
    try:
        app(prog_name="fps")
    except InputError as error:
        options.complain(error)
        sys.exit(2)
