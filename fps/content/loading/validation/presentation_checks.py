"""Checks the files that are no part of the tuning: acts, sounds, story, campaigns and settings."""

import re
from collections.abc import Callable, Collection

from panda3d.core import ButtonHandle, ButtonRegistry

from fps.content.assets.catalogue import (
    music_files,
    sound_files,
)
from fps.content.assets.sounds.sound_names import enemy_sets
from fps.content.errors import BadValueError, require_known
from fps.content.languages.tags import AUTOMATIC, language_tag
from fps.content.loading.validation.name_checks import (
    require_sound,
    require_unused_id,
)
from fps.content.schema.acts import Act
from fps.content.schema.settings import KEYPAD, Settings
from fps.content.schema.sounds import Sounds
from fps.content.schema.story import Campaign, Story

_CAMPAIGN_ID = re.compile(r"[\w-]{1,40}")  # it is part of a file's name
_STORY_KEY = re.compile(r"[a-z0-9]+(_[a-z0-9]+)+")  # a line like this is not meant as words


def check_acts(table: dict[str, Act]) -> None:
    for name, act in table.items():
        require_unused_id(name, ["horde"])
        require_sound((name, "ambience"), act.ambience, sound_files(), "{}")
        require_sound((name, "music"), act.music, music_files(), "music/{}")


def check_sounds(table: Sounds) -> None:
    for name in table.sound:
        require_known(("sound", name), name, sound_files())
    for key in ("title", "boss", "ending"):
        require_sound(("music", key), getattr(table.music, key), music_files(), "music/{}")
    require_known(("cues", "diver_shots"), table.cues.diver_shots, enemy_sets())


def check_story(table: Story, lines: Collection[str]) -> None:
    for part in ("intro", "ending"):
        for index, shot in enumerate(getattr(table, part)):
            require_known((part, index, "line"), shot.line, ["", *lines])


def check_campaigns(
    table: dict[str, Campaign], levels: Collection[str], story: Callable[[], Collection[str]]
) -> None:
    """`story` returns the keys of [story]. It is slow, and is called only if a line names one."""
    for name, campaign in table.items():
        require_unused_id(name, ["main", "campaign"])
        if not _CAMPAIGN_ID.fullmatch(name) or name.isdigit():
            cure = (
                'Use a word of up to 40 letters, digits, _ and -. Its title goes in name = "...".'
            )
            raise BadValueError([name], "this cannot be a campaign's id", cure)
        for index, level in enumerate(campaign.levels):
            require_known((name, "levels", index), level, levels)
            if level in campaign.levels[:index]:
                cure = "To play it again, copy its file under another name."
                raise BadValueError((name, "levels", index), f"{level!r} is listed twice", cure)
        for part in ("intro", "ending"):
            for index, entry in enumerate(getattr(campaign, part)):
                line = entry if isinstance(entry, str) else entry.line
                if _STORY_KEY.fullmatch(line):
                    require_known((name, part, index), line, story())


def check_default_settings(table: Settings, languages: Collection[str]) -> None:
    """Only the player's own file may name a language that is gone."""
    require_known(("language",), language_tag(table.language), [AUTOMATIC, *languages])
    check_settings(table)


def check_settings(table: Settings) -> None:
    for action, keys in table.keys.by_action().items():
        for key in keys:
            is_known = ButtonRegistry.ptr().find_button(key) != ButtonHandle.none()
            if not (is_known or key in KEYPAD.values()):
                cure = 'Use a letter or a name such as "space", "lshift", "keypad_2" or "mouse1".'
                raise BadValueError(("keys", action), f"there is no key {key!r}", cure)
