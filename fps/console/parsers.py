"""The parsers of the console's commands.

A parser reads a command's arguments and returns an operation, which runs only once the whole line
has been read. So a bad line changes nothing, and a line can be checked or completed without
being run.
"""

import json
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import cast, get_args

from fps.console.arguments import Arguments, LineError
from fps.console.context import CommandContext
from fps.console.inventory_commands import ActionBuilder
from fps.content.errors import short_repr
from fps.content.loading.files import normalise_name
from fps.content.schema.settings import Keys, Settings
from fps.content.schema.tuning import Aim, DifficultyName, item_kinds
from fps.core import time_text
from fps.core.units import MAX_ENEMIES, MAX_NUMBER, ticks
from fps.session import bug_reports
from fps.session.session import Session
from fps.session.window_protocol import SessionWindow
from fps.sim.state import commands as actions
from fps.sim.state.commands import Button
from fps.storage import save_list, saves
from fps.storage.recordings import recording_files

Operation = Callable[[], object]
Parser = Callable[[CommandContext, Arguments], Operation]

OVERLAYS = ("times", "collision", "enemies", "events", "triggers")
_SCREENS = ("pause", "inventory", "map", "shop", "options", "saves", "title", "card", "none")
_MAX_ITEMS_GIVEN = 1000
_KEYS_PER_ACTION = 2


def level(context: CommandContext, arguments: Arguments) -> Operation:
    library = context.session.library
    name = arguments.text("NAME", [*library.level_names, *library.campaigns])
    seed = arguments.integer("SEED", 0, MAX_NUMBER) if arguments else 0
    return partial(context.start_level, name, seed)


def wait(context: CommandContext, arguments: Arguments) -> Operation:
    return partial(context.wait, ticks(arguments.number("SECONDS", 0, context.max_wait)))


def rewind(context: CommandContext, arguments: Arguments) -> Operation:
    return partial(context.rewind, arguments.number("SECONDS", 0))


def seek(context: CommandContext, arguments: Arguments) -> Operation:
    word = arguments.text("TIME")
    time = time_text.parse_time(word)
    if time is None or time.sign == "+":
        raise LineError(f"TIME cannot be {short_repr(word)}", time_text.EXAMPLES)
    return partial(context.seek, time)


def hold(context: CommandContext, arguments: Arguments) -> Operation:
    return partial(context.hold, _read_button(arguments))


def release(context: CommandContext, arguments: Arguments) -> Operation:
    return partial(context.release, _read_button(arguments))


def press(context: CommandContext, arguments: Arguments) -> Operation:
    return partial(context.press, _read_button(arguments))


def look(context: CommandContext, arguments: Arguments) -> Operation:
    return _apply_later(context, actions.Look(arguments.number("YAW"), arguments.number("PITCH")))


def teleport(context: CommandContext, arguments: Arguments) -> Operation:
    at = arguments.point()
    return _apply_later(context, actions.Teleport(at, arguments.number("Z") if arguments else None))


def trigger(context: CommandContext, arguments: Arguments) -> Operation:
    """The name is checked when the command runs, since a script may start its level first."""
    session = context.session
    names = session.game.world.terrain.wiring.by_name if session.started else ()
    return _apply_later(context, actions.FireName(normalise_name(arguments.text("NAME", names))))


def noclip(context: CommandContext, arguments: Arguments) -> Operation:
    return _apply_later(context, actions.SetNoclip(_read_switch(arguments)))


def spawn(context: CommandContext, arguments: Arguments) -> Operation:
    tuning = context.session.tuning
    kind = arguments.choice("KIND", [*tuning.enemies, *item_kinds(tuning)])
    position = arguments.point()
    height = arguments.keyword("z")
    z = height.number("Z") if height else None
    still = arguments.flag("still")
    count = arguments.integer("COUNT", 1, MAX_NUMBER) if arguments else 1
    if count > MAX_ENEMIES:
        problem = f"{count:,} is more than the limit of {MAX_ENEMIES} alive at once"
        raise LineError(problem, "Spawn fewer.")
    return _apply_later(context, actions.Spawn(kind, position, count, still, z))


def give(context: CommandContext, arguments: Arguments) -> Operation:
    item = arguments.choice("ITEM", item_kinds(context.session.tuning))
    maximum = MAX_NUMBER if item == "money" else _MAX_ITEMS_GIVEN
    count = arguments.integer("COUNT", 1, maximum) if arguments else 1
    return _apply_later(context, actions.Give(item, count))


def set_value(context: CommandContext, arguments: Arguments) -> Operation:
    name = arguments.choice("SETTING", [*get_args(actions.Stat), "aim", "difficulty"])
    if name == "aim":
        aim = arguments.choice("MODE", get_args(Aim))
        return _apply_later(context, actions.SetAim(cast(Aim, aim)))
    if name == "difficulty":
        difficulty = arguments.choice("DIFFICULTY", get_args(DifficultyName))
        return _apply_later(context, actions.SetDifficulty(cast(DifficultyName, difficulty)))
    is_seconds = name == "time_left"
    value = arguments.number("N", 0) if is_seconds else arguments.integer("N", 0, MAX_NUMBER)
    return _apply_later(context, actions.SetStat(cast(actions.Stat, name), value))


def god(context: CommandContext, arguments: Arguments) -> Operation:
    return _apply_later(context, actions.SetGod(_read_switch(arguments)))


def inventory(read: Callable[[Session, Arguments], ActionBuilder]) -> Parser:
    """Return the parser for one of the functions in `inventory_commands`."""

    def parse(context: CommandContext, arguments: Arguments) -> Operation:
        build_action = read(context.session, arguments)
        return lambda: context.session.apply(build_action())

    return parse


def option(context: CommandContext, arguments: Arguments) -> Operation:
    name = arguments.choice("OPTION", set(Settings.__struct_fields__) - {"format", "keys"})
    value = _read_option_value(arguments)
    if name == "window_size":
        value = [value, _read_option_value(arguments)]
    return partial(context.change_option, name, value)


def bind(context: CommandContext, arguments: Arguments) -> Operation:
    action = arguments.choice("ACTION", Keys.__struct_fields__)
    keys = [arguments.text("KEY").lower() for _ in range(_KEYS_PER_ACTION) if arguments]
    return partial(context.change_option, "keys", {action: keys})


def save(context: CommandContext, arguments: Arguments) -> Operation:
    return partial(context.session.save, _read_save_reference(arguments))


def load(context: CommandContext, arguments: Arguments) -> Operation:
    return partial(context.load, _read_save_reference(arguments))


def delete(context: CommandContext, arguments: Arguments) -> Operation:
    slot = arguments.text("SLOT", _slot_names())
    if not saves.is_slot(slot):
        raise LineError(f"{slot!r} is not the name of a slot", "`saves` lists them.")
    return partial(context.session.delete, slot)


def screen(context: CommandContext, arguments: Arguments) -> Operation:
    return partial(_require_window(context).open_screen, arguments.choice("SCREEN", _SCREENS))


def screenshot(context: CommandContext, arguments: Arguments) -> Operation:
    return partial(_require_window(context).screenshot, Path(arguments.text("PATH")))


def overlay(context: CommandContext, arguments: Arguments) -> Operation:
    page = arguments.choice("PAGE", OVERLAYS)
    return partial(_require_window(context).show_overlay, page, _read_switch(arguments))


def record(context: CommandContext, arguments: Arguments) -> Operation:
    path = Path(arguments.text("PATH"))
    return lambda: recording_files.write(context.session.timeline.recording_so_far(), path)


def report(context: CommandContext, arguments: Arguments) -> Operation:
    path = Path(arguments.text("PATH")) if arguments else None
    return partial(bug_reports.write, context.session, path)


def _apply_later(context: CommandContext, action: actions.Action) -> Operation:
    return partial(context.session.apply, action)


def _require_window(context: CommandContext) -> SessionWindow:
    if context.session.window is None:
        raise LineError("this command needs a window", "Run `fps script --window`.")
    return context.session.window


def _read_switch(arguments: Arguments) -> bool:
    return arguments.choice("SWITCH", ["on", "off"]) == "on"


def _read_button(arguments: Arguments) -> Button:
    name = arguments.choice("ACTION", (button.name.lower() for button in Button))
    return Button[name.upper()]


def _read_option_value(arguments: Arguments) -> object:
    """Read a word as JSON, such as a number or `true`, or else as a string."""
    word = arguments.text("VALUE")
    try:
        return json.loads(word.lower())
    except (ValueError, RecursionError):
        return word


def _read_save_reference(arguments: Arguments) -> str:
    return arguments.text("SLOT", _slot_names()) if arguments else saves.QUICK


def _slot_names() -> Iterator[str]:
    """Yield the slots' names. This is lazy, so only completion reads the folder."""
    for slot in save_list.list_slots():
        yield slot.name
