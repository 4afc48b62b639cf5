"""The campaigns that mods add: which levels and files are theirs, and how their story is shot."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle
from typing import NamedTuple

from msgspec.structs import replace

from fps.content.errors import InputError, suggest_correction
from fps.content.loading.files import normalise_name
from fps.content.schema.presentation import CameraShot, Campaign, Story

_SEPARATOR = ":"  # between a campaign's id and one of its levels
_WHOLE = "all"  # in place of a level
_READING_SPEED = 14.0  # letters a second


class LevelAddress(NamedTuple):
    """A level in a campaign. Two campaigns may share a level, or each have one of that name."""

    campaign: str  # an id in campaigns.toml; empty for the list in rules.toml, or for none
    level: str

    def __str__(self) -> str:
        """Return the reference that means this level."""
        return f"{self.campaign}{_SEPARATOR}{self.level}" if self.campaign else self.level


@dataclass(frozen=True)
class LevelIndex:
    """Finds a level by its name, by its number, or as `frost:2`."""

    names: Collection[str]
    main: Sequence[str]  # the list in rules.toml
    added: Mapping[str, Campaign]
    shipped: Collection[str]

    def find(self, reference: str) -> LevelAddress | None:
        """A campaign's id alone means its first level. Raises for a level that it lacks."""
        name = _by_number(self.main).get(reference, normalise_name(reference))
        if name in self.names:
            return self.address_of(name)
        campaign, _, part = name.partition(_SEPARATOR)
        if campaign not in self.added:
            return None
        levels = self.added[campaign].levels
        choices = {**{level: level for level in levels}, **_by_number(levels)}
        if part not in ("", _WHOLE, *choices):
            known = (str(LevelAddress(campaign, choice)) for choice in choices)
            raise InputError(reference, "there is no such level", suggest_correction(name, known))
        return LevelAddress(campaign, choices.get(part, levels[0]))

    def address_of(self, level: str, campaign: str = "") -> LevelAddress:
        """Return a level in this campaign. Failing that, ours comes first, and then the latest."""
        listing = [name for name, spec in self.added.items() if level in spec.levels]
        if campaign in listing:
            return LevelAddress(campaign, level)
        is_ours = level in self.main or level in self.shipped
        return LevelAddress("" if is_ours or not listing else listing[-1], level)

    def whole_campaign(self, reference: str) -> list[LevelAddress]:
        """Return the levels of the added campaign that a reference means as a whole, if any."""
        name = normalise_name(reference)
        campaign = name.removesuffix(f"{_SEPARATOR}{_WHOLE}")
        if name in self.names or campaign not in self.added:
            return []
        return [LevelAddress(campaign, level) for level in self.added[campaign].levels]

    def references(self) -> list[str]:
        """Return the ways to name a level, for a suggestion."""
        return [*_by_number(self.main), *self.names, *self.added]


def story_of(campaign: Campaign, story: Story) -> Story:
    """Return a campaign's story. A bare line borrows the next shot of the game's own."""
    return replace(
        story,
        intro=_shots(campaign.intro, story.intro or [story.card]),
        ending=_shots(campaign.ending, story.ending),
        card=campaign.card or story.card,
    )


def _shots(entries: Sequence[CameraShot | str], models: Sequence[CameraShot]) -> list[CameraShot]:
    return [
        _borrow_shot(model, entry) if isinstance(entry, str) else entry
        for entry, model in zip(entries, cycle(models))
    ]


def _borrow_shot(model: CameraShot, line: str) -> CameraShot:
    seconds = max(model.seconds, len(line) / _READING_SPEED)
    return replace(model, line=line, seconds=seconds, dawn=(0.0, 0.0))


def _by_number(levels: Sequence[str]) -> dict[str, str]:
    return {str(number): name for number, name in enumerate(levels, 1)}
