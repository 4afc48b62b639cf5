"""What outlasts any one game: the levels reached, and the best scores against the horde."""

import itertools
import os
from collections.abc import Callable
from typing import Annotated

import msgspec

from fps.content.convert import convert
from fps.content.errors import BadValueError, InputError, cause
from fps.content.files import read_text
from fps.content.tuning import DifficultyName
from fps.content.values import Whole
from fps.core.units import MAX_CONFIG_BYTES
from fps.storage.folders import home, set_aside, write_whole

FORMAT = 1
_KEPT = 8  # scores for each level


class Score(msgspec.Struct, frozen=True):
    level: str
    wave: Whole
    kills: Whole
    difficulty: DifficultyName
    date: str


class Record(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1, le=FORMAT)]
    reached: list[str] = msgspec.field(default_factory=list)
    scores: list[Score] = msgspec.field(default_factory=list)  # the best first


class Progress:
    """The file is read for each change, so that two games at once lose nothing of each other's."""

    def __init__(self, report: Callable[[str, str], None]) -> None:
        """`report` is told the reason and the detail of each trouble with the file."""
        self._report, self._path = report, home() / "progress.json"
        self._writable = True
        self._record = self._read()

    @property
    def reached(self) -> list[str]:
        return self._record.reached

    def scores(self, level: str) -> list[Score]:
        return [score for score in self._record.scores if score.level == level]

    def reach(self, level: str) -> None:
        if level not in self.reached:
            self._change(Record(FORMAT, reached=[level]))

    def add(self, score: Score) -> None:
        self._change(Record(FORMAT, scores=[score]))

    def _change(self, news: Record) -> None:
        records = self._read() if self._writable else self._record, self._record, news
        scores = dict.fromkeys(score for record in records for score in record.scores)
        ranked = sorted(scores, key=lambda score: (score.level, -score.wave, -score.kills))
        by_level = itertools.groupby(ranked, key=lambda score: score.level)
        best = [score for _, group in by_level for score in itertools.islice(group, _KEPT)]
        reached = dict.fromkeys(level for record in records for level in record.reached)
        self._record = Record(FORMAT, list(reached), best)
        if not self._writable:
            return
        try:
            write_whole(self._path, msgspec.json.format(msgspec.json.encode(self._record)) + b"\n")
        except OSError as error:
            self._report("progress_failed", f"{self._path}: it could not be kept ({cause(error)}).")

    def _read(self) -> Record:
        if not os.access(self._path, os.F_OK):
            return Record(FORMAT)
        try:
            return convert(msgspec.json.decode(read_text(self._path, MAX_CONFIG_BYTES)), Record)
        except (InputError, BadValueError, msgspec.DecodeError, RecursionError):
            aside = set_aside(self._path)
            self._writable = aside is not None
            where = f"It is now {aside.name}." if aside else "It was left as it is."
            problem = "it is damaged, or from a newer game"
            self._report("progress_damaged", f"{self._path}: {problem}. {where}")
            return Record(FORMAT)
