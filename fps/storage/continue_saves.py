"""The save that Continue opens. Each campaign has one, outside the slots that scripts write."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import count
from pathlib import Path
from typing import NamedTuple, Self

from fps.content.library import Library
from fps.storage import save_list, saves
from fps.storage.atomic_files import set_aside, write_whole
from fps.storage.folders import home
from fps.storage.playthrough import MAIN_CAMPAIGN, Playthrough
from fps.storage.save_list import Slot

_REPLACED = re.compile(r"campaign-\d+-[0-9a-z]+(-\d+)?")


@cache
def shipped_library() -> Library:
    return Library()


def is_replaced_continue(slot_name: str) -> bool:
    return bool(_REPLACED.fullmatch(slot_name))


def horde_path() -> Path:
    """Return the file of a horde run that was saved and left, which later quicksaves spare."""
    return home() / "continue" / "horde.json"


class Campaign(NamedTuple):
    id: str
    levels: Sequence[str]

    @classmethod
    def of(cls, library: Library) -> Self:
        """A config folder with a list of levels of its own is another campaign."""
        levels = library.tuning.rules.campaign.levels
        if "rules" not in library.overrides or levels == cls.main().levels:
            return cls(MAIN_CAMPAIGN, levels)
        folder = library.overrides["rules"].resolve().parent.name
        return cls(re.sub(r"\W+", "-", f"mod-{folder[:40]}-{levels[0][:40]}".lower()), levels)

    @classmethod
    def main(cls) -> Self:
        return cls(MAIN_CAMPAIGN, shipped_library().tuning.rules.campaign.levels)

    @property
    def path(self) -> Path:
        return home() / "continue" / f"{self.id}.json"

    def number(self, level_id: str | None) -> int:
        """Return a level's place from 1, or 0 if it is not in this campaign."""
        return self.levels.index(level_id) + 1 if level_id in self.levels else 0

    def playthrough_of(self, slot: Slot) -> Playthrough:
        """A save that names no playthrough is from a release that kept none.

        If it is of one of these levels it belongs to the campaign, and each level is its own game.
        """
        if slot.playthrough is not None:
            return slot.playthrough
        number = self.number(slot.level_id)
        return Playthrough(f"old{number}", self.id) if number else Playthrough()

    def latest(self) -> Slot | None:
        """Return what Continue opens: its own file, or else the campaign's newest save."""
        if (own := self._own()) and own.level_id is not None:
            return own
        listed = save_list.listing()
        return next((it for it in listed if self.playthrough_of(it).campaign == self.id), None)

    def secure(self) -> None:
        """Give a Continue that is only a slot a file of its own, before the slot is overwritten."""
        if not os.access(self.path, os.F_OK) and (slot := self.latest()):
            with suppress(OSError):  # the save that follows fails too, and says why
                write_whole(self.path, slot.path.read_bytes())

    def write(self, data: bytes, playthrough: Playthrough, level_id: str) -> None:
        """Move Continue. If that would lose progress, the old one becomes a slot.

        Raises `OSError`.
        """
        old = self._own()
        if old and old.level_id is None:
            set_aside(self.path)
        elif old and self._would_lose(old, playthrough, level_id):
            self._copy_to_slot(old)
        write_whole(self.path, data)

    def has_progress(self, slot: Slot) -> bool:
        """Say whether a save is past the very start of the campaign."""
        return self.number(slot.level_id) != 1 or slot.tick > 0

    def _copy_to_slot(self, old: Slot) -> None:
        """It takes a name that is free, unless the very same save is already there."""
        data = self.path.read_bytes()
        stem = f"campaign-{self.number(old.level_id)}-{self.playthrough_of(old).id or 0}"
        paths = (saves.locate(f"{stem}-{n}" if n > 1 else stem) for n in count(1))
        write_whole(next(it for it in paths if not it.exists() or it.read_bytes() == data), data)

    def _would_lose(self, old: Slot, playthrough: Playthrough, level_id: str) -> bool:
        if self.playthrough_of(old).id == playthrough.id:
            return self.number(level_id) < self.number(old.level_id)
        return self.has_progress(old)

    def _own(self) -> Slot | None:
        with suppress(OSError):
            return save_list.describe(self.path)
        return None
