"""Turns the intro and the ending of a mod's campaign into camera shots."""

from collections.abc import Sequence
from itertools import cycle

from msgspec.structs import replace

from fps.content.schema.story import CameraShot, Campaign, Story

_READING_SPEED = 14.0  # letters a second


def story_of(campaign: Campaign, story: Story) -> Story:
    """Return a campaign's story. A bare line borrows the next of the spare shots."""
    return replace(
        story,
        intro=_shots(campaign.intro, story.spare_intro or [story.card]),
        ending=_shots(campaign.ending, story.spare or [story.card]),
        card=campaign.card or story.spare_card or story.card,
    )


def _shots(entries: Sequence[CameraShot | str], models: Sequence[CameraShot]) -> list[CameraShot]:
    return [
        _borrow_shot(model, entry) if isinstance(entry, str) else entry
        for entry, model in zip(entries, cycle(models))
    ]


def _borrow_shot(model: CameraShot, line: str) -> CameraShot:
    seconds = max(model.seconds, len(line) / _READING_SPEED)
    return replace(model, line=line, seconds=seconds)
