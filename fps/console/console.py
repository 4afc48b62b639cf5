"""The console: runs one line of a script, or one that a person types."""

import json
from collections import deque
from collections.abc import Callable
from functools import partial

import msgspec

from fps.console.arguments import LineError, Words
from fps.console.commands import COMMANDS, Deed
from fps.content.errors import BadValueError, dotted
from fps.session.session import Session
from fps.session.session_events import News
from fps.sim import queries
from fps.sim.state import commands as actions
from fps.sim.state.commands import Button, Command
from fps.sim.state.events import Event
from fps.storage import save_list

_DAY = 86_400


class Console:
    def __init__(
        self,
        session: Session,
        say: Callable[[str], None],
        explain: Callable[[str], None] | None = None,
        longest_wait: float = _DAY,
        most_events: int | None = None,
    ) -> None:
        """`say` is given each line of JSON, and `explain` the help."""
        self.session: Session = session
        self.longest_wait = longest_wait
        self._say, self.explain = say, explain or say
        self._held = self._pressed = 0
        self._events: deque[Event] = deque(maxlen=most_events)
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
        if verb.needs_game and not self.session.started:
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
        listed = [
            {"slot": s.name, "level": s.level_id, "tick": s.tick} for s in save_list.listing()
        ]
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
