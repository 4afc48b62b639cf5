"""The progress file: the levels that the player has reached, their records, and horde scores."""

import itertools
import os
from collections.abc import Callable
from typing import Annotated

import msgspec

from fps.content.errors import BadValueError, InputError, os_error_reason
from fps.content.loading.convert import convert
from fps.content.loading.files import read_text
from fps.content.schema.tuning import Aim, DifficultyName
from fps.content.schema.values import Factor, LargeCount
from fps.core.units import MAX_CONFIG_BYTES
from fps.storage.disk.atomic_files import set_aside, write_atomically
from fps.storage.disk.folders import home
from fps.storage.playthrough import MAIN_CAMPAIGN
from fps.storage.records import LevelRecord

FORMAT = 1
_MAX_SCORES_PER_LEVEL = 8


class HordeScore(msgspec.Struct, frozen=True):
    """The result of one horde run.

    The difficulty, aim and speed are the easiest that the run had. Old scores have no aim or speed.
    """

    level: str
    wave: LargeCount
    kills: LargeCount
    difficulty: DifficultyName
    date: str
    aim: Aim | None = None
    speed: Factor | None = None


class ProgressData(msgspec.Struct):
    """The JSON of the progress file."""

    format: Annotated[int, msgspec.Meta(ge=1, le=FORMAT)]
    reached: list[str] = msgspec.field(default_factory=list)  # in the main campaign
    scores: list[HordeScore] = msgspec.field(default_factory=list)  # the best first
    other_campaigns: dict[str, list[str]] = msgspec.field(default_factory=dict)  # levels reached
    suspended: str = ""  # the playthrough and tick at which a ranked horde run was left
    suspended_arenas: dict[str, str] = msgspec.field(default_factory=dict)  # in the further ones
    records: list[LevelRecord] = msgspec.field(default_factory=list)


class ProgressFile:
    """Reads the file before each change, so that two running games keep each other's progress."""

    def __init__(self, warn: Callable[[str, str], None]) -> None:
        """`warn` is called with the reason and the detail of each problem with the file."""
        self._warn = warn
        self._path = home() / "progress.json"
        self._writable = True
        self._data = self._read()

    @property
    def reached(self) -> list[str]:
        """The levels reached in the main campaign."""
        return self._data.reached

    def scores(self, level: str) -> list[HordeScore]:
        return [score for score in self._data.scores if score.level == level]

    def record(self, campaign: str, level: str, difficulty: DifficultyName) -> LevelRecord | None:
        key = campaign, level, difficulty
        return next((record for record in self._data.records if record.key == key), None)

    def reached_in(self, campaign: str) -> list[str]:
        if campaign == MAIN_CAMPAIGN:
            return self.reached
        return self._data.other_campaigns.get(campaign, [])

    def mark_reached(self, level: str, campaign: str = MAIN_CAMPAIGN) -> None:
        if level in self.reached_in(campaign):
            return
        if campaign == MAIN_CAMPAIGN:
            self._update(ProgressData(FORMAT, reached=[level]))
        else:
            self._update(ProgressData(FORMAT, other_campaigns={campaign: [level]}))

    def add_score(self, score: HordeScore) -> None:
        self._update(ProgressData(FORMAT, scores=[score]))

    def add_record(self, record: LevelRecord) -> None:
        self._update(ProgressData(FORMAT, records=[record]))

    def suspend(self, moment: str, arena: str = "") -> None:
        """Remember the moment at which a ranked run was left, so that it can resume as ranked.

        The horde's first arena goes by no name.
        """
        self._update(ProgressData(FORMAT), {arena: moment})

    def resume(self, moment: str, arena: str = "") -> bool:
        """Say whether a run was suspended at this moment, and forget it, so it resumes once."""
        if _suspended_moments(self._read_latest()).get(arena) != moment:
            return False
        self._update(ProgressData(FORMAT), {arena: ""})
        return True

    def _read_latest(self) -> ProgressData:
        return self._read() if self._writable else self._data

    def _update(self, added: ProgressData, suspended: dict[str, str] | None = None) -> None:
        stored = self._read_latest()
        self._data = _merge(stored, self._data, added)
        moments = _suspended_moments(stored) | (suspended or {})
        self._data.suspended = moments.pop("")
        self._data.suspended_arenas = moments
        if not self._writable:
            return
        text = msgspec.json.format(msgspec.json.encode(self._data))
        try:
            write_atomically(self._path, text + b"\n")
        except OSError as error:
            self._warn(
                "progress_failed", f"{self._path}: it could not be kept ({os_error_reason(error)})."
            )

    def _read(self) -> ProgressData:
        if not os.access(self._path, os.F_OK):
            return ProgressData(FORMAT)
        try:
            return convert(
                msgspec.json.decode(read_text(self._path, MAX_CONFIG_BYTES)), ProgressData
            )
        except (InputError, BadValueError, msgspec.DecodeError, RecursionError):
            new_path = set_aside(self._path)
            self._writable = new_path is not None
            where = f"It is now {new_path.name}." if new_path else "It was left as it is."
            problem = "it is damaged, or from a newer game"
            self._warn("progress_damaged", f"{self._path}: {problem}. {where}")
            return ProgressData(FORMAT)


def _suspended_moments(data: ProgressData) -> dict[str, str]:
    return data.suspended_arenas | {"": data.suspended}


def _merge(*versions: ProgressData) -> ProgressData:
    """Return every level reached and the best records and scores of each, with no duplicates."""
    scores = dict.fromkeys(score for data in versions for score in data.scores)
    ranked = sorted(scores, key=lambda score: (score.level, -score.wave, -score.kills))
    by_level = itertools.groupby(ranked, key=lambda score: score.level)
    best = [
        score for _, group in by_level for score in itertools.islice(group, _MAX_SCORES_PER_LEVEL)
    ]
    reached = dict.fromkeys(level for data in versions for level in data.reached)
    others: dict[str, list[str]] = {}
    for data in versions:
        for campaign, levels in data.other_campaigns.items():
            others[campaign] = list(dict.fromkeys([*others.get(campaign, []), *levels]))
    level_records: dict[object, LevelRecord] = {}
    for won in itertools.chain.from_iterable(data.records for data in versions):
        level_records[won.key] = level_records.get(won.key, won).merged_with(won)
    return ProgressData(FORMAT, list(reached), best, others, records=list(level_records.values()))
