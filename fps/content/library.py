"""The whole config: the shipped files, with designers' folders and mods laid over them."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import groupby
from operator import attrgetter
from pathlib import Path
from typing import Self, TypeVar

import msgspec

from fps.content.assets import asset_files, imported_models
from fps.content.assets.fonts import font_reader
from fps.content.assets.sounds import imported_sounds, sound_names
from fps.content.errors import InputError, suggest_correction
from fps.content.languages.tags import ENGLISH
from fps.content.languages.translations import Translations
from fps.content.level_index import LevelIndex
from fps.content.loading import (
    added_acts,
    cross_checks,
    file_kinds,
    key_bindings,
    level_files,
    stacking,
)
from fps.content.loading.convert import convert
from fps.content.loading.file_kinds import FileKind
from fps.content.loading.files import normalise_name
from fps.content.loading.toml import documents
from fps.content.loading.toml.documents import Document, Table
from fps.content.localisation import StringTable
from fps.content.mods.layers import ConfigLayer, config_files, open_layers, open_mod
from fps.content.paths import CONFIG
from fps.content.schema.architecture import Material
from fps.content.schema.level import Level
from fps.content.schema.manifest import ModIds
from fps.content.schema.presentation import (
    SHIPPED_ACTS,
    Act,
    BotTuning,
    Campaign,
    QualityPresets,
    Sounds,
    Story,
)
from fps.content.schema.settings import Settings
from fps.content.schema.tuning import PlayerTuning, Rules, Tuning

T = TypeVar("T")
_NON_TUNING_FILES = "acts", "campaigns", "quality", "sounds", "story", "settings", "bot"


class Library:
    """Reads and checks each file on first use. A mistake raises `InputError`.

    A file's `place` is its path in config/, such as `weapons` or `levels/shore`.
    """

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

    @cached_property
    def tuning(self) -> Tuning:
        with asset_files.using(self.assets):
            return self._load_tuning()

    def _load_tuning(self) -> Tuning:
        rules = self._load(
            "rules", Rules, partial(cross_checks.check_rules, levels=self.level_names)
        )
        stacking.check_ids_differ(layer.files for layer in self.layers)
        enemy_ids = self._own_table("enemies")
        taken = {*enemy_ids, *self._own_table("items")}
        weapons = stacking.load_weapons(self.sources("weapons"), rules, taken)
        items = stacking.load_items(self.sources("items"), list(weapons), enemy_ids)
        enemies = stacking.load_enemies(self.sources("enemies"), [*weapons, *items])
        player = self._load(
            "player", PlayerTuning, partial(cross_checks.check_player, weapon_ids=weapons)
        )
        props = stacking.load_props(self.sources("props"))
        acts = self.acts if self._own_table("acts").keys() - SHIPPED_ACTS else {}
        shop = stacking.load_shop(self.sources("shop"), [*weapons, *items], acts)
        materials = self._load("materials", dict[str, Material], cross_checks.check_materials)
        return Tuning(weapons, enemies, player, rules, props, items, shop, materials, self.mods)

    @cached_property
    def acts(self) -> dict[str, Act]:
        with asset_files.using(self.assets):
            return added_acts.load_acts(self.sources("acts"))

    @cached_property
    def campaigns(self) -> dict[str, Campaign]:
        """Those that are offered beside the one in rules.toml."""
        verify = partial(
            cross_checks.check_campaigns, levels=self.level_names, story=self._story_keys
        )
        return self._load("campaigns", dict[str, Campaign], verify)

    def campaign_layers(self, campaign: str) -> list[ConfigLayer]:
        """Return the layers that give a campaign its levels. The last one's list counts."""
        return [layer for layer in self.layers if campaign in layer.campaigns()]

    @cached_property
    def quality(self) -> QualityPresets:
        return self._load("quality", QualityPresets)

    @cached_property
    def sounds(self) -> Sounds:
        sources = self.sources("sounds")
        with asset_files.using(self.assets), documents.locate_errors(sources):
            mix = convert(sound_names.with_defaults(documents.merge_documents(sources)), Sounds)
            cross_checks.check_sounds(mix)
        return mix

    @cached_property
    def story(self) -> Story:
        return self._load(
            "story", Story, partial(cross_checks.check_story, lines=self._story_keys())
        )

    @cached_property
    def settings(self) -> Settings:
        """The defaults of the player's options."""
        verify = partial(cross_checks.check_default_settings, languages=self.languages)
        settings = self._load("settings", Settings, verify)
        if named := self._own_table("settings").get("keys"):
            shipped = _build(self.sources("settings")[:1], Settings, None).keys
            chosen = key_bindings.chosen_actions(settings.keys, named)
            keys = key_bindings.update_defaults(settings.keys, shipped, chosen)
            return msgspec.structs.replace(settings, keys=keys)
        return settings

    @cached_property
    def bot(self) -> BotTuning:
        return self._load("bot", BotTuning)

    @cached_property
    def translations(self) -> Translations:
        return Translations(self.shipped, self.overrides, self.sources)

    @property
    def languages(self) -> list[str]:
        return self.translations.tags

    def text(self, language: str) -> StringTable:
        return self.translations.text(language)

    def load_steps(self) -> list[Callable[[], object]]:
        """Return steps that together load every file but the levels. Each may fail alone."""
        parts = [partial(getattr, self, name) for name in ("tuning", *_NON_TUNING_FILES)]
        lines = [partial(self.translations.own_lines, tag) for tag in self.languages]
        return [*parts, *self.asset_steps(), *lines]

    def asset_steps(self) -> list[Callable[[], object]]:
        """Return a step that checks each of the layers' own assets."""
        models = (file for file in self.assets.models.values() if not file.is_shipped)
        return [
            *(partial(imported_models.check, file) for file in models),
            *imported_sounds.check_steps(self.assets),
            *font_reader.check_steps(self.assets),
        ]

    def contents(self) -> dict[str, object]:
        """Load every file but the levels, and return their values by place in config/."""
        parts = {name: getattr(self, name) for name in _NON_TUNING_FILES}
        lines = {f"lang/{tag}": self.translations.own_lines(tag) for tag in self.languages}
        return {**self.tuning.files(), **parts, **lines}

    @property
    def level_names(self) -> list[str]:
        names = sorted({*self.shipped, *self.overrides})
        return [name.removeprefix("levels/") for name in names if name.startswith("levels/")]

    @cached_property
    def level_index(self) -> LevelIndex:
        main = self.tuning.rules.campaign.levels
        return LevelIndex(self.shipped, self.layers, main, self.campaigns)

    def level(self, reference: str) -> tuple[str, Level]:
        """Return the id and contents of a level given by name, campaign number or path."""
        name, level, _ = self.level_with_sources(reference)
        return name, level

    def level_with_sources(self, reference: str) -> tuple[str, Level, list[Document]]:
        """Return a level's id, its contents, and its files with the overriding one last."""
        tuning = self.tuning
        if path := self.level_file(reference):
            with file_kinds.expect_kind(path, FileKind.LEVEL):
                return path.stem, *level_files.load_level([*self._levels_under(path), path], tuning)
        if address := self.level_index.find(reference):
            return address.level, *level_files.load_level(self.level_index.paths(address), tuning)
        name = normalise_name(reference)
        # A file that was saved with a mistake has not been taken in. Loading it names that.
        if paths := self.layers and self.reopened().paths(f"levels/{name}"):
            return name, *level_files.load_level(paths, tuning)
        suggestion = suggest_correction(reference, self.level_index.references())
        raise InputError(
            reference, "there is no such level", f"{suggestion} A file's path works too."
        )

    def level_file(self, reference: str) -> Path | None:
        """Return the file that a reference means, unless it is a level's name or number."""
        if self.level_index.find(reference):
            return None
        path = Path(reference)
        is_file = path.suffix or len(path.parts) > 1 or reference in map(str, Path().iterdir())
        return path if is_file else None

    def _story_keys(self) -> Collection[str]:
        return self.text(ENGLISH).lines["story"]

    def _levels_under(self, path: Path) -> list[Path]:
        """Return the files that a level, given by its path, may be laid over."""
        if normalise_name(path.absolute().parent.name) != "levels":
            return []
        place = f"levels/{normalise_name(path.stem)}"
        stack = self.paths(place)
        for depth, file in enumerate(stack):
            if file.resolve() == path.resolve():
                return stack[:depth]
        return [self.shipped[place]] if place in self.shipped else []

    def _load(self, name: str, kind: type[T], verify: Callable[[T], None] | None = None) -> T:
        with asset_files.using(self.assets):
            return _build(self.sources(name), kind, verify)

    def _own_table(self, name: str) -> Table:
        """Return what the layers' files of this name set, without the shipped one."""
        paths = [layer.files[name] for layer in self.layers if name in layer.files]
        return documents.merge_documents(list(map(documents.read, paths)))


def _build(sources: list[Document], kind: type[T], verify: Callable[[T], None] | None) -> T:
    """Merge the files, convert the result to a type, and check it."""
    with documents.locate_errors(sources):
        value = convert(documents.merge_documents(sources), kind)
        if verify:
            verify(value)
    return value
