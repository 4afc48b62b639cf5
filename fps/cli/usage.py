"""Makes typer answer an unknown command or option with a close match, or else the whole list.

Typer's contexts and errors are click's in some versions and its own in others, so they are `Any`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from typer.core import TyperCommand, TyperGroup

from fps.content.errors import suggest_correction
from fps.content.typos import closest_match


class SuggestingCommand(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _suggesting_options(ctx):
            return super().parse_args(ctx, args)


class SuggestingGroup(TyperGroup):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _suggesting_options(ctx):
            return super().parse_args(ctx, args)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands:
            ctx.fail(f"No such command {args[0]!r}. {suggest_correction(args[0], self.commands)}")
        return super().resolve_command(ctx, args)


@contextmanager
def _suggesting_options(context: Any) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if not hasattr(error, "possibilities") or not hasattr(error, "option_name"):
            raise
        parameters = context.command.get_params(context)
        known = [name for option in parameters for name in option.opts if name.startswith("--")]
        match = closest_match(error.option_name.lstrip("-"), (name.lstrip("-") for name in known))
        cure = f"Did you mean --{match}?" if match else f"Use one of: {', '.join(known)}."
        context.fail(f"No such option: {error.option_name}. {cure}")
