"""The commands that check the game: `expect` and `until`."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from fps.console.arguments import Arguments, LineError
from fps.console.conditions import shapes, syntax, unknown_texts
from fps.console.conditions.shapes import Document
from fps.console.context import CommandContext
from fps.content.languages.tags import ENGLISH
from fps.core.units import TICK, ticks
from fps.sim import queries

if TYPE_CHECKING:
    from fps.console.conditions.condition import Condition

COMMAND_NAMES = "expect", "until"


class ExpectationError(LineError):
    """The line was understood, but the game is not as it says."""


def expect(context: CommandContext, arguments: Arguments) -> Callable[[], None]:
    return partial(_await, context, _parse_condition(_read_text(arguments)), tick_limit=0)


def until(context: CommandContext, arguments: Arguments) -> Callable[[], None]:
    text, time_limit = syntax.split_time_limit(_read_text(arguments))
    condition, words = _parse_condition(text), Arguments(time_limit)
    seconds = words.number("SECONDS", 0, context.max_wait)
    words.expect_end()
    return partial(_await, context, condition, ticks(seconds))


def _parse_condition(text: str) -> "Condition":
    from fps.console.conditions.condition import Condition  # the game starts without jmespath

    return Condition(text)


def _read_text(arguments: Arguments) -> str:
    return syntax.clean(arguments.rest("QUERY", shapes.dotted_paths(shapes.document())))


def _await(context: CommandContext, condition: "Condition", tick_limit: int) -> None:
    """Play until the first tick at which a condition holds, or raise `ExpectationError`."""
    _warn_of_unknown_texts(context, condition)
    document = _read_game(context, condition)
    answer, played = condition.answer(document), 0
    while not condition.holds_for(answer):
        if played == tick_limit or context.has_time_stopped:
            context.events.note_question(condition.answer, document)
            found = condition.describe(answer)
            raise _failure(context, f"expected {condition}", found, played, tick_limit)
        context.wait(1)
        played += 1
        previous, document = document, _read_game(context, condition)
        if document != previous:  # a query over thousands of events costs more than a tick
            answer = condition.answer(document)
    context.events.note_question(condition.answer, document)
    context.confirm(f"True{f' after {_seconds(played)}' if played else ''}.")


def _warn_of_unknown_texts(context: CommandContext, condition: "Condition") -> None:
    if compared := condition.compared_texts:
        tuning, english = context.session.game.world.tuning, context.session.library.text(ENGLISH)
        for warning in unknown_texts.find_warnings(compared, tuning, english):
            context.warn(warning)


def _read_game(context: CommandContext, condition: "Condition") -> Document:
    keys = condition.keys_read
    document = queries.describe(context.session.game, keys)
    if shapes.EVENTS in keys:
        document[shapes.EVENTS] = context.events.as_json()
    return document


def _failure(
    context: CommandContext, expected: str, found: str, played: int, tick_limit: int
) -> ExpectationError:
    state = context.session.game.world.state
    within = f" within {_seconds(tick_limit)}" if tick_limit else ""
    notes = []
    if played < tick_limit:
        notes.append(f"Time stopped after {_seconds(played)}, as the status is {state.status}.")
    if refusals := context.events.unasked:
        notes.append(f"Line {refusals[-1].line} was refused ({refusals[-1]}).")
    return ExpectationError(
        f"{expected}{within}, but {found} at {context.describe_moment()}", " ".join(notes)
    )


def _seconds(tick_count: int) -> str:
    return f"{round(tick_count * TICK, 2):g} s"
