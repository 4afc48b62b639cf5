"""The console's commands. Each reads its words and returns a deed, so a bad line does nothing."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, cast, get_args

from fps.console import inventory_commands
from fps.console.arguments import LineError, Words
from fps.content.schema.settings import Keys, Settings
from fps.content.schema.tuning import Aim, DifficultyName, item_kinds
from fps.core.units import MAX_ENEMIES, MAX_NUMBER, ticks
from fps.session import bug_reports
from fps.session.session import Session, Watcher
from fps.sim.state import commands as actions
from fps.sim.state.commands import Button
from fps.storage import recording_files, save_list, saves

if TYPE_CHECKING:
    from fps.console.console import Console

Deed = Callable[[], object]
OVERLAYS = ("times", "collision", "enemies", "events")
_SCREENS = ("pause", "inventory", "shop", "options", "saves", "title", "card", "none")


@dataclass(frozen=True)
class Verb:
    usage: str
    about: str
    read: Callable[["Console", Words], Deed]
    needs_game: bool = True


def _switch(words: Words) -> bool:
    return words.choice("SWITCH", ["on", "off"]) == "on"


def _slots() -> Iterator[str]:
    yield from (slot.name for slot in save_list.listing())


def _button(words: Words) -> Button:
    return Button[words.choice("ACTION", (button.name.lower() for button in Button)).upper()]


def _slot(words: Words) -> str:
    return words.text("SLOT", _slots()) if words else saves.QUICK


def _level(console: "Console", words: Words) -> Deed:
    name = words.text("NAME", console.session.library.level_names)
    return partial(console.start, name, words.whole("SEED", 0, MAX_NUMBER) if words else 0)


def _wait(console: "Console", words: Words) -> Deed:
    return partial(console.wait, ticks(words.number("SECONDS", 0, console.longest_wait)))


def _spawn(console: "Console", words: Words) -> Deed:
    tuning = console.session.tuning
    kind, at = words.choice("KIND", [*tuning.enemies, *item_kinds(tuning)]), words.point()
    still = words.flag("still")
    count = words.whole("COUNT", 1, MAX_NUMBER) if words else 1
    if count > MAX_ENEMIES:
        problem = f"{count:,} is more than the limit of {MAX_ENEMIES} alive at once"
        raise LineError(problem, "Spawn fewer.")
    return console.action(actions.Spawn(kind, at, count, still))


def _give(console: "Console", words: Words) -> Deed:
    item = words.choice("ITEM", item_kinds(console.session.tuning))
    most = MAX_NUMBER if item == "money" else 1000
    return console.action(actions.Give(item, words.whole("COUNT", 1, most) if words else 1))


def _set(console: "Console", words: Words) -> Deed:
    name = words.choice("SETTING", [*get_args(actions.Figure), "aim", "difficulty"])
    if name == "aim":
        return console.action(actions.SetAim(cast(Aim, words.choice("MODE", get_args(Aim)))))
    if name == "difficulty":
        difficulty = words.choice("DIFFICULTY", get_args(DifficultyName))
        return console.action(actions.SetDifficulty(cast(DifficultyName, difficulty)))
    value = words.number("N", 0) if name == "time_left" else words.whole("N", 0, MAX_NUMBER)
    return console.action(actions.SetFigure(cast(actions.Figure, name), value))


def _handle(
    read: Callable[[Session, Words], inventory_commands.Plan], console: "Console", words: Words
) -> Deed:
    plan = read(console.session, words)
    return lambda: console.session.apply(plan())


def _option(console: "Console", words: Words) -> Deed:
    name = words.choice("OPTION", set(Settings.__struct_fields__) - {"format", "keys"})
    values = [_plain_value(words.text("VALUE")) for _ in range(2 if name == "window_size" else 1)]
    return partial(console.change_option, name, values if len(values) > 1 else values[0])


def _plain_value(word: str) -> object:
    try:
        return json.loads(word.lower())
    except (ValueError, RecursionError):
        return word


def _bind(console: "Console", words: Words) -> Deed:
    action = words.choice("ACTION", Keys.__struct_fields__)
    keys = [words.text("KEY").lower() for _ in range(2) if words]
    return partial(console.change_option, "keys", {action: keys})


def _delete(console: "Console", words: Words) -> Deed:
    if not saves.is_slot(slot := words.text("SLOT", _slots())):
        raise LineError(f"{slot!r} is not the name of a slot", "`saves` lists them.")
    return partial(console.session.delete, slot)


def _window(console: "Console") -> Watcher:
    if console.session.watcher is None:
        raise LineError("this command needs a window", "Run `fps script --window`.")
    return console.session.watcher


def _screen(console: "Console", words: Words) -> Deed:
    return partial(_window(console).open_screen, words.choice("SCREEN", _SCREENS))


def _screenshot(console: "Console", words: Words) -> Deed:
    return partial(_window(console).screenshot, Path(words.text("PATH")))


def _overlay(console: "Console", words: Words) -> Deed:
    page = words.choice("PAGE", OVERLAYS)
    return partial(_window(console).show_overlay, page, _switch(words))


def _record(console: "Console", words: Words) -> Deed:
    path = Path(words.text("PATH"))
    return lambda: recording_files.write(console.session.timeline.so_far(), path)


def _report(console: "Console", words: Words) -> Deed:
    return partial(bug_reports.write, console.session, Path(words.text("PATH")) if words else None)


def _help(console: "Console", words: Words) -> Deed:
    verbs = [COMMANDS[words.choice("COMMAND", COMMANDS)]] if words else _VERBS
    return partial(console.explain, "\n".join(f"{verb.usage}\t{verb.about}" for verb in verbs))


_VERBS = (
    Verb("level NAME|PATH [SEED]", "start a new game", _level, needs_game=False),
    Verb("continue", "go on to the next level or life", lambda c, _: c.session.proceed),
    Verb("wait SECONDS", "let time pass", _wait),
    Verb(
        "rewind SECONDS",
        "go back in time",
        lambda c, w: partial(c.session.rewind, w.number("SECONDS", 0)),
    ),
    Verb("hold ACTION", "hold a key down", lambda c, w: partial(c.hold, _button(w))),
    Verb("release ACTION", "let a key go", lambda c, w: partial(c.release, _button(w))),
    Verb("press ACTION", "hold a key for one tick", lambda c, w: partial(c.press, _button(w))),
    Verb(
        "look YAW PITCH",
        "turn: yaw 0 is north and 90 west",
        lambda c, w: c.action(actions.Look(w.number("YAW"), w.number("PITCH"))),
    ),
    Verb("teleport X Y", "move there", lambda c, w: c.action(actions.Teleport(w.point()))),
    Verb("spawn KIND X Y [COUNT] [still]", "put enemies, items or pickups there", _spawn),
    Verb("give ITEM [COUNT]", "take it as if picked up", _give),
    Verb("use ITEM [SLOT]", "drink, fit or launch it", partial(_handle, inventory_commands.use)),
    Verb("drop ITEM", "drop one", partial(_handle, inventory_commands.drop)),
    Verb(
        "equip ITEM SLOT", "put a weapon in slot 1 to 4", partial(_handle, inventory_commands.equip)
    ),
    Verb(
        "unequip SLOT",
        "put that weapon in the inventory",
        partial(_handle, inventory_commands.unequip),
    ),
    Verb("move FROM TO", "move between inventory slots", partial(_handle, inventory_commands.move)),
    Verb("buy ITEM", "buy one, with no trader near", partial(_handle, inventory_commands.buy)),
    Verb("sell ITEM", "sell one", partial(_handle, inventory_commands.sell)),
    Verb("option NAME VALUE", "change one of the player's options", _option, needs_game=False),
    Verb("bind ACTION [KEY] [KEY]", "give an action its keys", _bind, needs_game=False),
    Verb("options", "print the options", lambda c, _: c.say_options, needs_game=False),
    Verb("saves", "list the saves", lambda c, _: c.say_saves, needs_game=False),
    Verb("delete SLOT", "delete a save", _delete, needs_game=False),
    Verb("screen NAME", "open a screen", _screen),
    Verb("overlay PAGE on|off", "show times, collision, enemies or events", _overlay),
    Verb(
        "set health|shield|money|lives|time_left|weapon_xp|aim|difficulty VALUE",
        "set up a case",
        _set,
    ),
    Verb("god on|off", "take no damage", lambda c, w: c.action(actions.SetGod(_switch(w)))),
    Verb("save [SLOT|PATH]", "save, as F5 does", lambda c, w: partial(c.session.save, _slot(w))),
    Verb(
        "load [SLOT|PATH]",
        "load a save or a report, as F9 does",
        lambda c, w: partial(c.session.load, _slot(w)),
        needs_game=False,
    ),
    Verb("record PATH", "write the recording of this level so far", _record),
    Verb("report [PATH]", "write a report, as F8 does", _report),
    Verb("reload", "read the config again", lambda c, _: c.session.reload, needs_game=False),
    Verb("state", "print the state", lambda c, _: c.say_state),
    Verb("events", "print the events since the last time", lambda c, _: c.say_events),
    Verb("screenshot PATH", "write a picture of the window", _screenshot),
    Verb("help [COMMAND]", "list the commands", _help, needs_game=False),
)
COMMANDS = {verb.usage.split()[0]: verb for verb in _VERBS}
