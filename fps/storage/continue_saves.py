"""The saves that the title screen's Continue opens.

Each campaign has one. They are kept outside the slots' folder, so a script cannot overwrite them.
"""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple, Self

from fps.content.campaign_story import story_of
from fps.content.level_index import LevelAddress
from fps.content.library import Library, shipped_library
from fps.content.loading.toml import documents
from fps.content.schema.story import Campaign, Story
from fps.sim.world import World
from fps.storage import save_list, saves
from fps.storage.disk.atomic_files import set_aside, write_atomically
from fps.storage.disk.folders import home
from fps.storage.playthrough import MAIN_CAMPAIGN, Playthrough
from fps.storage.save_list import SaveSlot

_REPLACED_CONTINUE_NAME = re.compile(r"campaign-\d+-[0-9a-z]+(-\d+)?")


def is_replaced_continue(slot_name: str) -> bool:
    """Say whether a slot is the copy that was made when a Continue save was replaced."""
    return bool(_REPLACED_CONTINUE_NAME.fullmatch(slot_name))


def horde_path(arena: str = "") -> Path:
    """Return the file of a suspended horde run. It is not a slot, so quicksaves leave it alone."""
    return home() / "continue" / (f"horde-{arena}.json" if arena else "horde.json")


class CampaignSave(NamedTuple):
    """A campaign's list of levels, and the access to its Continue save."""

    id: str  # in the progress file and in saves
    levels: Sequence[str]
    table: str = ""  # its id in campaigns.toml; empty for the list in rules.toml
    spec: Campaign | None = None  # that table

    @classmethod
    def of(cls, library: Library) -> Self:
        """Return the campaign of rules.toml. A config's own list of levels has its own id."""
        levels = library.tuning.rules.campaign.levels
        if "rules" not in library.overrides or levels == cls.main().levels:
            return cls(MAIN_CAMPAIGN, levels)
        label = f"mod-{_name_of_list_owner(library)[:40]}-{levels[0][:40]}".lower()
        return cls(re.sub(r"\W+", "-", label), levels)

    @classmethod
    def added(cls, table: str, spec: Campaign) -> Self:
        """Its id follows from its table's name alone, so that progress outlasts any update."""
        return cls(f"campaign-{table}", spec.levels, table, spec)

    @classmethod
    def main(cls) -> Self:
        return cls(MAIN_CAMPAIGN, shipped_library().tuning.rules.campaign.levels)

    @property
    def path(self) -> Path:
        """The Continue file."""
        return home() / "continue" / f"{self.id}.json"

    def story(self, library: Library) -> Story:
        return story_of(self.spec, library.story) if self.spec else library.story

    def reference(self, level_id: str) -> str:
        """Return what starts one of the levels as part of this campaign."""
        return str(LevelAddress(self.table, level_id))

    def level_after(self, level_id: str) -> str | None:
        number = self.level_number(level_id)
        return self.levels[number] if 0 < number < len(self.levels) else None

    def level_number(self, level_id: str | None) -> int:
        """Return a level's number, counted from 1, or 0 if it is not in this campaign."""
        return self.levels.index(level_id) + 1 if level_id in self.levels else 0

    def playthrough_of(self, slot: SaveSlot) -> Playthrough:
        """Return a save's playthrough, or make one up for a save from a release that had none.

        Such a save belongs to the campaign of rules.toml if its level does. Each of those levels
        counts as a separate playthrough.
        """
        if slot.playthrough is not None:
            return slot.playthrough
        number = 0 if self.table else self.level_number(slot.level_id)
        return Playthrough(f"old{number}", self.id) if number else Playthrough()

    def latest(self) -> SaveSlot | None:
        """Return what Continue opens: the Continue file, or else the campaign's newest slot."""
        current = self._describe_file()
        if current and current.level_id is not None:
            return current
        slots = save_list.list_slots()
        return next((slot for slot in slots if self.playthrough_of(slot).campaign == self.id), None)

    def ensure_file(self) -> None:
        """Create a missing Continue file from the newest slot, before that slot is overwritten."""
        if not os.access(self.path, os.F_OK) and (slot := self.latest()):
            with suppress(OSError):  # the save that follows fails too, and reports the cause
                write_atomically(self.path, slot.path.read_bytes())

    def write(self, data: bytes, playthrough: Playthrough, level_id: str) -> None:
        """Replace the Continue file. If that would lose progress, copy the old one to a slot.

        Raises `OSError`.
        """
        old = self._describe_file()
        if old and old.level_id is None:
            set_aside(self.path)
        elif old and self._would_lose_progress(old, playthrough, level_id):
            self._copy_to_slot(old)
        write_atomically(self.path, data)

    def has_progress(self, slot: SaveSlot) -> bool:
        """Say whether a save is past the very start of the campaign."""
        return self.level_number(slot.level_id) != 1 or slot.tick > 0

    def is_completed(self, slot: SaveSlot) -> bool:
        return slot.won and slot.level_id in self.levels[-1:]

    def _copy_to_slot(self, old: SaveSlot) -> None:
        """Copy the Continue file to the first slot that is free or holds the same bytes."""
        data = self.path.read_bytes()
        stem = f"campaign-{self.level_number(old.level_id)}-{self.playthrough_of(old).id or 0}"
        for number in count(1):
            path = saves.locate(f"{stem}-{number}" if number > 1 else stem)
            if not path.exists() or path.read_bytes() == data:
                write_atomically(path, data)
                return

    def _would_lose_progress(self, old: SaveSlot, playthrough: Playthrough, level_id: str) -> bool:
        if self.playthrough_of(old).id == playthrough.id:
            return self.level_number(level_id) < self.level_number(old.level_id)
        return self.has_progress(old)

    def _describe_file(self) -> SaveSlot | None:
        with suppress(OSError):
            return save_list.describe(self.path)
        return None


@lru_cache(maxsize=1)
def list_campaigns(library: Library) -> list[CampaignSave]:
    """Return the campaign of rules.toml, and then those that mods add."""
    added = (CampaignSave.added(table, spec) for table, spec in library.campaigns.items())
    return [CampaignSave.of(library), *added]


def address_in(library: Library, world: World) -> LevelAddress:
    """Return a game's level, with the campaign that it is being played in."""
    return library.level_index.address_of(world.level_id, world.state.run.campaign or "")


def campaign_of(library: Library, world: World) -> CampaignSave:
    """Return the campaign whose order a game follows. It has no levels if its mod is gone."""
    table = world.state.run.campaign or address_in(library, world).campaign
    found = (campaign for campaign in list_campaigns(library) if campaign.table == table)
    return next(found, CampaignSave("", (), table))


def _name_of_list_owner(library: Library) -> str:
    """Return the name of the mod or the folder whose rules.toml lists the levels."""
    for layer in reversed(library.layers):
        path = layer.files.get("rules")
        if path and "levels" in documents.read(path).table.get("campaign", ()):
            return layer.manifest.name if layer.manifest else path.resolve().parent.name
    return ""
