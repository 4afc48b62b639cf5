"""What the console's commands act on: the session, the buttons being held, and the output."""

import json
from collections import deque
from collections.abc import Callable

import msgspec

from fps.console import crosshair
from fps.console.arguments import LineError
from fps.content.errors import BadValueError, format_key_path
from fps.session.session import Session
from fps.session.session_events import PlaceFound, SessionEvent
from fps.sim import queries
from fps.sim.state.commands import Button, Command
from fps.sim.state.events import Event
from fps.storage import save_list

_SECONDS_IN_A_DAY = 86_400


class CommandContext:
    def __init__(
        self,
        session: Session,
        print_json: Callable[[str], None],
        print_help: Callable[[str], None] | None = None,
        max_wait: float = _SECONDS_IN_A_DAY,
        max_events: int | None = None,
    ) -> None:
        """`max_wait` is in seconds. Without `print_help`, the help goes to `print_json`."""
        self.session = session
        self.max_wait = max_wait
        self.print_help = print_help or print_json
        self._print_json = print_json
        self._held = 0
        self._pressed = 0  # the buttons that went down since the last tick
        self._unprinted_events: deque[Event] = deque(maxlen=max_events)
        session.listeners.append(self._on_event)

    def start_level(self, level: str, seed: int) -> None:
        self.session.start(level, seed)
        self._held = 0
        self._pressed = 0

    def hold(self, button: Button) -> None:
        self._pressed |= button & ~self._held
        self._held |= button

    def release(self, button: Button) -> None:
        self._held &= ~button
        self._pressed &= ~button

    def press(self, button: Button) -> None:
        """Play one tick with a button down."""
        self._pressed |= button
        self.wait(1)

    def wait(self, tick_count: int) -> None:
        """Play some ticks. Once the level has ended, only a window has more to show."""
        for _ in range(tick_count):
            world = self.session.game.world
            held = self._held | self._pressed
            self.session.step(Command(world.player.yaw, world.player.pitch, held, self._pressed))
            self._pressed = 0
            if not (world.playing or self.session.window):
                break

    def change_option(self, name: str, value: object) -> None:
        try:
            self.session.change_options(**{name: value})
        except BadValueError as error:
            raise LineError(f"{format_key_path(error.path)}: {error.problem}", error.cure) from None

    def print_state(self) -> None:
        self._print_json(json.dumps(queries.describe(self.session.game)))

    def print_events(self) -> None:
        events = [queries.describe_event(event) for event in self._unprinted_events]
        self._print_json(json.dumps(events))
        self._unprinted_events.clear()

    def print_place(self) -> None:
        place = crosshair.describe_place(self.session.game.world)
        self._print_json(json.dumps(place))
        if self.session.window:
            self.session.publish(PlaceFound(crosshair.as_level_lines(place)))

    def print_saves(self) -> None:
        slots = [
            {"slot": slot.name, "level": slot.level_id, "tick": slot.tick}
            for slot in save_list.list_slots()
        ]
        self._print_json(json.dumps(slots))

    def print_options(self) -> None:
        self._print_json(json.dumps(msgspec.to_builtins(self.session.preferences.current)))

    def _on_event(self, event: SessionEvent) -> None:
        if isinstance(event, Event):
            self._unprinted_events.append(event)
