"""The part of a replay between two marks, and the writing of it as a recording of its own."""

from collections.abc import Iterator

from fps.content.errors import InputError
from fps.session.session import Session
from fps.session.session_events import PartWritten, WarningIssued
from fps.storage import dated_files
from fps.storage.folders import home
from fps.storage.recordings import recording_files
from fps.storage.recordings.parts import Cutter


class MarkedPart:
    """A missing mark stands for that end of the recording. A mark past the other removes that."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.start: int | None = None
        self.end: int | None = None

    @property
    def span(self) -> tuple[int, int] | None:
        """The part's first and last positions, or None if nothing is marked."""
        if self.start is None and self.end is None:
            return None
        return self.start or 0, self.end or self._session.timeline.recording.length

    def set_start(self, position: int) -> None:
        """A part has at least one tick."""
        self.start = max(min(position, self._session.timeline.recording.length - 1), 0)
        if self.end is not None and self.end <= self.start:
            self.end = None

    def set_end(self, position: int) -> None:
        self.end = min(max(position, 1), self._session.timeline.recording.length)
        if self.start is not None and self.start >= self.end:
            self.start = None

    def clear(self) -> None:
        self.start = self.end = None

    def write(self) -> Iterator[float]:
        """Write the part to the folder of parts, yielding the share of it that is done.

        With no marks, the part is the whole recording.
        """
        session = self._session
        start, end = self.span or (0, session.timeline.recording.length)
        try:
            cutter = Cutter(session.timeline.recording, start, end)
            for length in cutter.run():
                yield length / max(end - start, 1)
            path = dated_files.new_path(home() / "parts", cutter.part.level, recording_files.SUFFIX)
            recording_files.write(cutter.part, path)
        except InputError as error:
            session.publish(WarningIssued("part_failed", str(error)))
        else:
            session.publish(PartWritten(path.absolute()))
