"""Finds a level by its name or number, or as `frost:2`, and says which files are its own."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from fps.content.errors import InputError, suggest_correction
from fps.content.loading.files import normalise_name
from fps.content.loading.toml import documents
from fps.content.mods.layers import ConfigLayer
from fps.content.schema.story import Campaign

_FOLDER = "levels/"
_SEPARATOR = ":"  # between a campaign's id and one of its levels
_WHOLE = "all"  # in place of a level


class LevelAddress(NamedTuple):
    """A level in a campaign. Two campaigns may share a level, or each have one of that name."""

    campaign: str  # an id in campaigns.toml; empty for the list in rules.toml, or for none
    level: str

    def __str__(self) -> str:
        """Return the reference that means this level."""
        return f"{self.campaign}{_SEPARATOR}{self.level}" if self.campaign else self.level


class _LevelFile(NamedTuple):
    path: Path
    owners: list[str]  # the campaigns of its own layer that list it; with none, it is anyone's


class LevelIndex:
    def __init__(
        self,
        shipped: Mapping[str, Path],
        layers: Sequence[ConfigLayer],
        main: Sequence[str],
        added: Mapping[str, Campaign],
    ) -> None:
        """`shipped` holds files by place, and `main` is the list of levels in rules.toml."""
        self._main, self._added = main, added
        self._shipped = _levels_among(shipped)
        self._files = {name: [_LevelFile(path, [])] for name, path in self._shipped.items()}
        for layer in layers:
            file = layer.files.get("campaigns")
            defined = added.keys() & documents.read(file).table if file else ()
            for name, path in _levels_among(layer.files).items():
                owners = [campaign for campaign in defined if name in added[campaign].levels]
                self._files.setdefault(name, []).append(_LevelFile(path, owners))

    def paths(self, address: LevelAddress) -> list[Path]:
        """Return a level's files, without another campaign's, unless there are only those."""
        files = self._files.get(address.level, [])
        own = [file for file in files if not file.owners or address.campaign in file.owners]
        return [file.path for file in own or files]

    def namesakes(self) -> list[LevelAddress]:
        """Return the campaigns' levels whose plain names mean other files."""
        return [
            address
            for campaign, spec in self._added.items()
            for address in (LevelAddress(campaign, level) for level in spec.levels)
            if self.paths(address) != self.paths(self.address_of(address.level))
        ]

    def find(self, reference: str) -> LevelAddress | None:
        """A campaign's id alone means its first level. Raises for a level that it lacks."""
        name = _by_number(self._main).get(reference, normalise_name(reference))
        if name in self._files:
            return self.address_of(name)
        campaign, _, part = name.partition(_SEPARATOR)
        if campaign not in self._added:
            return None
        levels = self._added[campaign].levels
        choices = {**{level: level for level in levels}, **_by_number(levels)}
        if part not in ("", _WHOLE, *choices):
            known = (str(LevelAddress(campaign, choice)) for choice in choices)
            raise InputError(reference, "there is no such level", suggest_correction(name, known))
        return LevelAddress(campaign, choices.get(part, levels[0]))

    def address_of(self, level: str, campaign: str = "") -> LevelAddress:
        """Return a level in this campaign. Failing that, ours comes first, and then the latest."""
        listing = [name for name, spec in self._added.items() if level in spec.levels]
        if campaign in listing:
            return LevelAddress(campaign, level)
        is_ours = level in self._main or level in self._shipped
        return LevelAddress("" if is_ours or not listing else listing[-1], level)

    def whole_campaign(self, reference: str) -> list[LevelAddress]:
        """Return the levels of the added campaign that a reference means as a whole, if any."""
        name = normalise_name(reference)
        campaign = name.removesuffix(f"{_SEPARATOR}{_WHOLE}")
        if name in self._files or campaign not in self._added:
            return []
        return [LevelAddress(campaign, level) for level in self._added[campaign].levels]

    def references(self) -> list[str]:
        """Return the ways to name a level, for a suggestion."""
        return [*_by_number(self._main), *self._files, *self._added]


def _levels_among(files: Mapping[str, Path]) -> dict[str, Path]:
    return {
        place.removeprefix(_FOLDER): path
        for place, path in files.items()
        if place.startswith(_FOLDER)
    }


def _by_number(levels: Sequence[str]) -> dict[str, str]:
    return {str(number): name for number, name in enumerate(levels, 1)}
