"""The part of a replay between two marks, and the writing of it as a recording of its own."""

from collections.abc import Iterator

from fps.content.errors import InputError
from fps.session.session import Session
from fps.session.session_events import PartWritten, WarningIssued
from fps.storage.disk import dated_files
from fps.storage.disk.folders import home
from fps.storage.recordings import recording_files
from fps.storage.recordings.parts import Cutter


class MarkedPart:
    """A missing mark stands for that end of the recording. Marks in the wrong order swap."""

    def __init__(self, session: Session, origin: int = 0) -> None:
        """`origin` is added to the times that are shown."""
        self._session, self._origin = session, origin
        self.start: int | None = None
        self.end: int | None = None

    @property
    def span(self) -> tuple[int, int] | None:
        """The part's first and last positions, or None if nothing is marked."""
        if self.start is None and self.end is None:
            return None
        length = self._session.timeline.recording.length
        return self.start or 0, length if self.end is None else self.end

    def set_start(self, position: int) -> None:
        """After the end of a part that has both its marks, this begins the next part."""
        if self.start is not None and self.end is not None and position >= self.end:
            self.end = None
        self.start = position
        self._put_in_order()

    def set_end(self, position: int) -> None:
        self.end = position
        self._put_in_order()

    def _put_in_order(self) -> None:
        if self.start is not None and self.end is not None and self.end < self.start:
            self.start, self.end = self.end, self.start

    def clear(self) -> None:
        self.start = self.end = None

    def write(self, start: int, end: int) -> Iterator[float]:
        """Write a part to the folder of parts, yielding the share of it that is done."""
        session = self._session
        try:
            cutter = Cutter(session.timeline.recording, start, end)
            for length in cutter.run():
                yield length / max(end - start, 1)
            path = dated_files.new_path(home() / "parts", cutter.part.level, recording_files.SUFFIX)
            recording_files.write(cutter.part, path)
        except InputError as error:
            session.publish(WarningIssued("part_failed", str(error)))
        else:
            session.publish(PartWritten(path.absolute(), self._origin + start, self._origin + end))
