"""The whole config as checked values: the tuning, the levels, the text and the rest."""

from collections.abc import Callable, Collection
from functools import cache, cached_property, partial
from pathlib import Path

import msgspec

from fps.content.assets import asset_files, imported_models
from fps.content.assets.fonts import font_reader
from fps.content.assets.sounds import imported_sounds, sound_names
from fps.content.config_stack import ConfigStack
from fps.content.errors import InputError, suggest_correction
from fps.content.languages.tags import ENGLISH
from fps.content.languages.translations import Translations
from fps.content.level_index import LevelIndex
from fps.content.loading import added_acts, file_kinds, key_bindings, level_files, tuning_files
from fps.content.loading.convert import convert
from fps.content.loading.file_kinds import FileKind
from fps.content.loading.files import normalise_name
from fps.content.loading.toml import documents
from fps.content.loading.toml.documents import Document
from fps.content.loading.validation import presentation_checks
from fps.content.localisation import StringTable
from fps.content.schema.acts import Act
from fps.content.schema.bot import BotTuning
from fps.content.schema.level import Level
from fps.content.schema.quality import QualityPresets
from fps.content.schema.settings import Settings
from fps.content.schema.sounds import Sounds
from fps.content.schema.story import Campaign, Story
from fps.content.schema.tuning import Tuning

_NON_TUNING_FILES = "acts", "campaigns", "quality", "sounds", "story", "settings", "bot"


class Library(ConfigStack):
    """Reads and checks each file on first use. A mistake raises `InputError`."""

    @cached_property
    def tuning(self) -> Tuning:
        with asset_files.using(self.assets):
            return tuning_files.load_tuning(self, lambda: self.acts)

    @cached_property
    def acts(self) -> dict[str, Act]:
        with asset_files.using(self.assets):
            return added_acts.load_acts(self.sources("acts"))

    @cached_property
    def campaigns(self) -> dict[str, Campaign]:
        """Those that are offered beside the one in rules.toml."""
        verify = partial(
            presentation_checks.check_campaigns, levels=self.level_names, story=self._story_keys
        )
        return self.load("campaigns", dict[str, Campaign], verify)

    @cached_property
    def quality(self) -> QualityPresets:
        return self.load("quality", QualityPresets)

    @cached_property
    def sounds(self) -> Sounds:
        sources = self.sources("sounds")
        with asset_files.using(self.assets), documents.locate_errors(sources):
            mix = convert(sound_names.with_defaults(documents.merge_documents(sources)), Sounds)
            presentation_checks.check_sounds(mix)
        return mix

    @cached_property
    def story(self) -> Story:
        return self.load(
            "story", Story, partial(presentation_checks.check_story, lines=self._story_keys())
        )

    @cached_property
    def settings(self) -> Settings:
        """The defaults of the player's options."""
        verify = partial(presentation_checks.check_default_settings, languages=self.languages)
        settings = self.load("settings", Settings, verify)
        if named := self.own_table("settings").get("keys"):
            shipped = ConfigStack().load("settings", Settings).keys
            chosen = key_bindings.chosen_actions(settings.keys, named)
            keys = key_bindings.update_defaults(settings.keys, shipped, chosen)
            return msgspec.structs.replace(settings, keys=keys)
        return settings

    @cached_property
    def bot(self) -> BotTuning:
        return self.load("bot", BotTuning)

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
                return path.stem, *level_files.load_level([*self.levels_under(path), path], tuning)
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


@cache
def shipped_library() -> Library:
    """Return the config with no layers, as it was when it was first read."""
    return Library()
