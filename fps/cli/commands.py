"""Registers the subcommands of `fps`."""

import typer

from fps.cli import usage
from fps.cli.subcommands import (
    balance,
    bench,
    bot,
    check,
    config,
    diff,
    pack,
    plan,
    replay,
    script,
    test,
)

app = typer.Typer(add_completion=False, rich_markup_mode=None)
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
