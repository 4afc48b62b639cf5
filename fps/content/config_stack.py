"""Says which files make up the config: the shipped ones, and each layer's over them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Self, TypeVar

from fps.content.assets import asset_files
from fps.content.loading.convert import convert
from fps.content.loading.files import normalise_name
from fps.content.loading.toml import documents
from fps.content.loading.toml.documents import Document, Table
from fps.content.mods.layers import ConfigLayer, config_files, open_layers, open_mod
from fps.content.paths import CONFIG
from fps.content.schema.manifest import ModIds

T = TypeVar("T")


class ConfigStack:
    """A file's `place` is its path in config/, such as `weapons` or `levels/shore`."""

    def __init__(self, layers: Sequence[ConfigLayer] = ()) -> None:
        """Later layers are laid over earlier ones."""
        self.shipped = config_files(CONFIG)
        self.layers = list(layers)

    @classmethod
    def with_overrides(cls, *sources: Path) -> Self:
        """Return the config under some folders or zips. A misnamed or misplaced file raises."""
        return cls([layer for source in sources for layer in open_layers(source)])

    def reopened(self) -> Self:
        """Return the config as the same folders and zips now have it."""
        layers: list[ConfigLayer] = []
        for source, group in groupby(self.layers, key=attrgetter("source")):
            layers += [open_mod(source)] if next(group).is_installed else open_layers(source)
        return type(self)(layers)

    def with_file(self, place: str, path: Path) -> Self:
        """Return the config with this file in place of the top layer's, or as its only layer."""
        *lower, top = self.layers or [ConfigLayer(CONFIG, CONFIG, {})]
        return type(self)([*lower, replace(top, files=top.files | {place: path})])

    @property
    def overrides(self) -> dict[str, Path]:
        """The topmost layer's file for each place that any layer has."""
        return {place: path for layer in self.layers for place, path in layer.files.items()}

    @cached_property
    def mods(self) -> ModIds:
        """The mods that a save or a recording of this config names."""
        return tuple(mod for layer in self.layers if (mod := layer.needed_as()))

    def paths(self, place: str) -> list[Path]:
        """Return the files of a place: the shipped one, and then each layer's."""
        stack = [self.shipped, *(layer.files for layer in self.layers)]
        return [files[place] for files in stack if place in files]

    def sources(self, place: str) -> list[Document]:
        return list(map(documents.read, self.paths(place)))

    @cached_property
    def assets(self) -> asset_files.AssetFiles:
        return asset_files.of_folders([layer.root for layer in self.layers])

    def campaign_layers(self, campaign: str) -> list[ConfigLayer]:
        """Return the layers that give a campaign its levels. The last one's list counts."""
        return [layer for layer in self.layers if campaign in layer.campaigns()]

    @property
    def level_names(self) -> list[str]:
        names = sorted({*self.shipped, *self.overrides})
        return [name.removeprefix("levels/") for name in names if name.startswith("levels/")]

    def levels_under(self, path: Path) -> list[Path]:
        """Return the files that a level, given by its path, may be laid over."""
        if normalise_name(path.absolute().parent.name) != "levels":
            return []
        place = f"levels/{normalise_name(path.stem)}"
        stack = self.paths(place)
        for depth, file in enumerate(stack):
            if file.resolve() == path.resolve():
                return stack[:depth]
        return [self.shipped[place]] if place in self.shipped else []

    def own_table(self, name: str) -> Table:
        """Return what the layers' files of this name set, without the shipped one."""
        paths = [layer.files[name] for layer in self.layers if name in layer.files]
        return documents.merge_documents(list(map(documents.read, paths)))

    def load(self, place: str, kind: type[T], verify: Callable[[T], None] | None = None) -> T:
        """Merge the files of a place, convert the result to a type, and check it."""
        sources = self.sources(place)
        with asset_files.using(self.assets), documents.locate_errors(sources):
            value = convert(documents.merge_documents(sources), kind)
            if verify:
                verify(value)
        return value
