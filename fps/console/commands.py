"""The console's commands. Each reads its words and returns a deed, so a bad line does nothing."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import cast, get_args

import msgspec

from fps.console import handling
from fps.console.session import News, Session, Watcher
from fps.console.words import LineError, Words
from fps.content.errors import BadValueError, dotted
from fps.content.settings import Keys, Settings
from fps.content.tuning import Aim, DifficultyName, item_kinds
from fps.core.units import MAX_ENEMIES, MAX_NUMBER, ticks
from fps.sim import queries
from fps.sim.model import commands as actions
from fps.sim.model.commands import Button, Command
from fps.sim.model.events import Event
from fps.storage import saves, slots

Deed = Callable[[], None]
_WITHOUT_GAME = ("level", "load", "saves", "option", "bind", "options")
_SCREENS = ("pause", "inventory", "shop", "options", "saves", "title", "card", "none")
_LONGEST_WAIT = 86_400


class Console:
    def __init__(self, session: Session, say: Callable[[str], None]) -> None:
        self.session = session
        self._say = say
        self._held = self._pressed = 0
        self._events: list[Event] = []
        session.listeners.append(self._hear)

    def run(self, line: str) -> None:
        """Do one line, or raise `LineError` and do nothing."""
        words = Words(line)
        if not words:
            return
        name = words.choice("command", COMMANDS)
        verb = COMMANDS[name]
        try:
            deed = verb.read(self, words)
            words.finish()
        except LineError as error:
            raise LineError(error.problem, error.cure or f"Write: {verb.usage}") from None
        if name not in _WITHOUT_GAME and not self.session.started:
            raise LineError("no game has been started", "Put `level 1` or `load` before this line.")
        deed()

    def start(self, level: str, seed: int) -> None:
        self.session.start(level, seed)
        self._held = self._pressed = 0

    def hold(self, button: Button) -> None:
        self._pressed |= button & ~self._held
        self._held |= button

    def release(self, button: Button) -> None:
        self._held &= ~button
        self._pressed &= ~button

    def press(self, button: Button) -> None:
        self._pressed |= button
        self.wait(1)

    def wait(self, count: int) -> None:
        for _ in range(count):
            world = self.session.game.world
            held = self._held | self._pressed
            self.session.step(Command(world.player.yaw, world.player.pitch, held, self._pressed))
            self._pressed = 0
            if not (world.playing or self.session.watcher):
                break

    def say_state(self) -> None:
        self._say(json.dumps(queries.describe(self.session.game)))

    def say_events(self) -> None:
        self._say(json.dumps([queries.describe_event(event) for event in self._events]))
        self._events.clear()

    def say_saves(self) -> None:
        listed = [{"slot": s.name, "level": s.level_id, "tick": s.tick} for s in slots.listing()]
        self._say(json.dumps(listed))

    def say_options(self) -> None:
        self._say(json.dumps(msgspec.to_builtins(self.session.preferences.now)))

    def change_option(self, name: str, value: object) -> None:
        try:
            self.session.change_options(**{name: value})
        except BadValueError as error:
            raise LineError(f"{dotted(error.path)}: {error.problem}", error.cure) from None

    def action(self, action: actions.Action) -> Deed:
        return partial(self.session.apply, action)

    def _hear(self, news: News) -> None:
        if isinstance(news, Event):
            self._events.append(news)


@dataclass(frozen=True)
class Verb:
    usage: str
    read: Callable[[Console, Words], Deed]


def _button(words: Words) -> Button:
    return Button[words.choice("ACTION", (button.name.lower() for button in Button)).upper()]


def _slot(words: Words) -> str:
    return words.text("SLOT") if words else saves.QUICK


def _level(console: Console, words: Words) -> Deed:
    name = words.text("NAME")
    return partial(console.start, name, words.whole("SEED", 0, MAX_NUMBER) if words else 0)


def _wait(console: Console, words: Words) -> Deed:
    return partial(console.wait, ticks(words.number("SECONDS", 0, _LONGEST_WAIT)))


def _spawn(console: Console, words: Words) -> Deed:
    tuning = console.session.library.tuning
    kind, at = words.choice("KIND", [*tuning.enemies, *item_kinds(tuning)]), words.point()
    still = words.flag("still")
    count = words.whole("COUNT", 1, MAX_NUMBER) if words else 1
    if count > MAX_ENEMIES:
        problem = f"{count:,} is more than the limit of {MAX_ENEMIES} alive at once"
        raise LineError(problem, "Spawn fewer.")
    return console.action(actions.Spawn(kind, at, count, still))


def _give(console: Console, words: Words) -> Deed:
    item = words.choice("ITEM", item_kinds(console.session.library.tuning))
    most = MAX_NUMBER if item == "money" else 1000
    return console.action(actions.Give(item, words.whole("COUNT", 1, most) if words else 1))


def _set(console: Console, words: Words) -> Deed:
    name = words.choice("SETTING", [*get_args(actions.Figure), "aim", "difficulty"])
    if name == "aim":
        return console.action(actions.SetAim(cast(Aim, words.choice("MODE", get_args(Aim)))))
    if name == "difficulty":
        difficulty = words.choice("DIFFICULTY", get_args(DifficultyName))
        return console.action(actions.SetDifficulty(cast(DifficultyName, difficulty)))
    value = words.number("N", 0) if name == "time_left" else words.whole("N", 0, MAX_NUMBER)
    return console.action(actions.SetFigure(cast(actions.Figure, name), value))


def _god(console: Console, words: Words) -> Deed:
    return console.action(actions.SetGod(words.choice("SWITCH", ["on", "off"]) == "on"))


def _handle(
    read: Callable[[Session, Words], handling.Plan], console: Console, words: Words
) -> Deed:
    plan = read(console.session, words)
    return lambda: console.session.apply(plan())


def _option(console: Console, words: Words) -> Deed:
    name = words.choice("OPTION", set(Settings.__struct_fields__) - {"format", "keys"})
    values = [_plain_value(words.text("VALUE")) for _ in range(2 if name == "window_size" else 1)]
    return partial(console.change_option, name, values if len(values) > 1 else values[0])


def _plain_value(word: str) -> object:
    try:
        return json.loads(word.lower())
    except (ValueError, RecursionError):
        return word


def _bind(console: Console, words: Words) -> Deed:
    action = words.choice("ACTION", Keys.__struct_fields__)
    keys = [words.text("KEY").lower() for _ in range(2) if words]
    return partial(console.change_option, "keys", {action: keys})


def _delete(console: Console, words: Words) -> Deed:
    if not saves.is_slot(slot := words.text("SLOT")):
        raise LineError(f"{slot!r} is not the name of a slot", "`saves` lists them.")
    return partial(console.session.delete, slot)


def _window(console: Console) -> Watcher:
    if console.session.watcher is None:
        raise LineError("this command needs a window", "Run `fps script --window`.")
    return console.session.watcher


def _screen(console: Console, words: Words) -> Deed:
    return partial(_window(console).open_screen, words.choice("SCREEN", _SCREENS))


def _screenshot(console: Console, words: Words) -> Deed:
    return partial(_window(console).screenshot, Path(words.text("PATH")))


_VERBS = (
    Verb("level NAME|PATH [SEED]", _level),
    Verb("continue", lambda console, _: console.session.proceed),
    Verb("wait SECONDS", _wait),
    Verb("hold ACTION", lambda console, words: partial(console.hold, _button(words))),
    Verb("release ACTION", lambda console, words: partial(console.release, _button(words))),
    Verb("press ACTION", lambda console, words: partial(console.press, _button(words))),
    Verb(
        "look YAW PITCH",
        lambda console, words: console.action(
            actions.Look(words.number("YAW"), words.number("PITCH"))
        ),
    ),
    Verb("teleport X Y", lambda console, words: console.action(actions.Teleport(words.point()))),
    Verb("spawn KIND X Y [COUNT] [still]", _spawn),
    Verb("give ITEM [COUNT]", _give),
    Verb("use ITEM [SLOT]", partial(_handle, handling.use)),
    Verb("drop ITEM", partial(_handle, handling.drop)),
    Verb("equip ITEM SLOT", partial(_handle, handling.equip)),
    Verb("unequip SLOT", partial(_handle, handling.unequip)),
    Verb("move FROM TO", partial(_handle, handling.move)),
    Verb("buy ITEM", partial(_handle, handling.buy)),
    Verb("sell ITEM", partial(_handle, handling.sell)),
    Verb("option NAME VALUE", _option),
    Verb("bind ACTION [KEY] [KEY]", _bind),
    Verb("options", lambda console, _: console.say_options),
    Verb("saves", lambda console, _: console.say_saves),
    Verb("delete SLOT", _delete),
    Verb("screen NAME", _screen),
    Verb("set health|shield|money|lives|time_left|weapon_xp|aim|difficulty VALUE", _set),
    Verb("god on|off", _god),
    Verb("save [SLOT|PATH]", lambda console, words: partial(console.session.save, _slot(words))),
    Verb("load [SLOT|PATH]", lambda console, words: partial(console.session.load, _slot(words))),
    Verb("state", lambda console, _: console.say_state),
    Verb("events", lambda console, _: console.say_events),
    Verb("screenshot PATH", _screenshot),
)
COMMANDS = {verb.usage.split()[0]: verb for verb in _VERBS}
