"""What the console's commands act on: the session, the buttons being held, and the output."""

import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from os.path import lexists
from pathlib import Path

import msgspec

from fps.console import crosshair
from fps.console.arguments import LineError
from fps.console.event_buffer import EventBuffer
from fps.content.errors import BadValueError, format_key_path
from fps.content.loading.file_kinds import FileKind, identify
from fps.core import time_text
from fps.core.units import TICK, ticks
from fps.session.replay.recorded_input import RecordedInput
from fps.session.session import Session
from fps.session.session_events import ActionApplied, GameStarted, PlaceFound, SessionEvent
from fps.sim import queries
from fps.sim.state.commands import Button, Command
from fps.sim.state.events import Event
from fps.storage import save_list, saves
from fps.storage.recordings import recording_files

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
        self.events = EventBuffer(max_events)
        self.confirm: Callable[[str], None] = lambda _: None  # tells a person that a check passed
        self.warn: Callable[[str], None] = lambda _: None  # of a line that runs, but looks wrong
        self.line_number = 0  # of the script's line that is being run
        self.input_folders: Sequence[Path] = ()  # searched after the working folder
        self._recorded: RecordedInput | None = None  # what the game was loaded from
        self._is_moving_in_recording = False  # what happens now is the recording's own doing
        session.listeners.append(self._on_event)

    @property
    def has_time_stopped(self) -> bool:
        """Whether the level has ended, with no recorded life or load to follow."""
        goes_on = self._recorded and self._recorded.has_pending_entry
        return not (self.session.game.world.playing or goes_on)

    def describe_moment(self) -> str:
        """Return the tick, with the time in the loaded recording or else the time played."""
        tick = self.session.game.world.state.tick
        position = self._recorded.position if self._recorded else None
        if position is None:
            return f"tick {tick} ({time_text.format_position(tick)})"
        return f"tick {tick} ({time_text.format_position(position)} into the recording)"

    def find_input(self, reference: str) -> str:
        """Return where a file to be read is. The name of a slot or a level stays as it is."""
        if saves.is_slot(reference) or lexists(reference):
            return reference
        paths = (str(folder.absolute() / reference) for folder in self.input_folders)
        return next(filter(lexists, paths), reference)

    def start_level(self, level: str, seed: int) -> None:
        self.session.start(self.find_input(level), seed)
        self._release_all()

    def load(self, reference: str) -> None:
        session, reference = self.session, self.find_input(reference)
        path = Path(reference).absolute()
        kind = None if saves.is_slot(reference) else identify(path)
        if kind is FileKind.RECORDING:
            self._recorded = RecordedInput.load(session, Path(reference)) or self._recorded
            return
        game = session.started and session.game
        session.load(reference)
        if kind is FileKind.REPORT and session.game is not game:
            self._recorded = RecordedInput(session, lambda: recording_files.read(path))

    def rewind(self, seconds: float) -> None:
        self._take_over()
        with self._moving_in_recording():
            if not (self._recorded and self._recorded.rewind_into(ticks(seconds))):
                self.session.rewind(seconds)

    def seek(self, time: time_text.TypedTime) -> None:
        """Go to a moment of the loaded recording, or else the game's own, to play on from it."""
        recorded = self._recorded
        if recorded is None:
            own_recording = self.session.timeline.recording_so_far()
            recorded = RecordedInput(self.session, lambda: own_recording)
        position = max(time.position(recorded.length), 0)
        if position > recorded.length:
            problem = f"the recording is only {recorded.length * TICK:.2f} s long"
            cure = "Give an earlier moment; -10 is ten seconds before the end."
            raise LineError(problem, cure + time_text.explain_tick(position, recorded.length))
        self._release_all()
        self._recorded = recorded
        with self._moving_in_recording():
            recorded.play_from(position)

    def hold(self, button: Button) -> None:
        self._take_over()
        self._pressed |= button & ~self._held
        self._held |= button

    def release(self, button: Button) -> None:
        self._take_over()
        self._held &= ~button
        self._pressed &= ~button

    def press(self, button: Button) -> None:
        """Play one tick with a button down."""
        self._take_over()
        self._pressed |= button
        self.wait(1)

    def wait(self, tick_count: int) -> None:
        """Play some ticks. Once the level has ended, only a window has more to show."""
        for _ in range(tick_count):
            if self._recorded and self._recorded.is_playing:
                with self._moving_in_recording():
                    self._recorded.play_tick()
            else:
                player, held = self.session.game.world.player, self._held | self._pressed
                self.session.step(Command(player.yaw, player.pitch, held, self._pressed))
                self._pressed = 0
            if self.has_time_stopped and not self.session.window:
                break

    def change_option(self, name: str, value: object) -> None:
        try:
            self.session.change_options(**{name: value})
        except BadValueError as error:
            raise LineError(f"{format_key_path(error.path)}: {error.problem}", error.cure) from None

    def print_state(self) -> None:
        self._print_json(json.dumps(queries.describe(self.session.game)))

    def print_events(self) -> None:
        self._print_json(json.dumps(self.events.as_json()))
        self.events.clear()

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

    def _release_all(self) -> None:
        self._held = 0
        self._pressed = 0

    def _take_over(self) -> None:
        """Stop playing the recorded input."""
        if self._recorded:
            self._recorded.stop()

    @contextmanager
    def _moving_in_recording(self) -> Iterator[None]:
        self._is_moving_in_recording = True
        try:
            yield
        finally:
            self._is_moving_in_recording = False

    def _on_event(self, event: SessionEvent) -> None:
        if isinstance(event, Event):
            self.events.add(event, None if self._is_moving_in_recording else self.line_number)
        elif self._recorded and not self._is_moving_in_recording:
            if event == GameStarted(loaded=True) or not self._recorded.is_current:
                self._recorded = None
            elif isinstance(event, ActionApplied | GameStarted):
                self._take_over()
