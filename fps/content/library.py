"""The whole config: the shipped files, merged with a designer's overrides."""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import Self, TypeVar

import msgspec

from fps.content.assets import asset_files
from fps.content.errors import InputError, suggest_correction
from fps.content.loading import (
    attack_checks,
    cross_checks,
    file_kinds,
    inheritance,
    key_bindings,
    level_files,
)
from fps.content.loading.convert import convert
from fps.content.loading.file_kinds import FileKind
from fps.content.loading.files import CONFIG_SUBFOLDERS, normalise_name, toml_files
from fps.content.loading.toml import documents
from fps.content.loading.toml.documents import Document, Table
from fps.content.localisation import Lines, StringTable, verify_lines
from fps.content.paths import CONFIG
from fps.content.schema.architecture import Material
from fps.content.schema.enemies import Enemy
from fps.content.schema.level import Level
from fps.content.schema.presentation import Act, BotTuning, QualityPresets, Sounds, Story
from fps.content.schema.settings import Settings
from fps.content.schema.tuning import Item, PlayerTuning, Prop, Rules, ShopTuning, Tuning
from fps.content.schema.weapons import Weapon
from fps.content.typos import closest_match

T = TypeVar("T")
_NON_TUNING_FILES = "acts", "quality", "sounds", "story", "settings", "bot"


class Library:
    """Reads and checks each file on first use. A mistake raises `InputError`."""

    def __init__(
        self, overrides: Mapping[str, Path] | None = None, folder: Path | None = None
    ) -> None:
        """Overrides are keyed by place in config/, such as `weapons` or `levels/shore`."""
        self.shipped = _config_files(CONFIG)
        self.overrides, self.folder = dict(overrides or {}), folder
        self._texts: dict[str, StringTable] = {}

    @classmethod
    def with_overrides(cls, folder: Path | None) -> Self:
        """Return the config with a folder's overrides. A misnamed or misplaced file raises."""
        if folder is None:
            return cls()
        if not folder.is_dir():
            cure = "Give the folder that holds your weapons.toml or other changed files."
            with file_kinds.expect_kind(folder, FileKind.CONFIG_FOLDER):
                raise InputError(folder, "there is no such folder", cure)
        library = cls(_config_files(folder), folder)
        for name, path in library.overrides.items():
            if "/" in name or name in library.shipped:
                continue
            suggestion = closest_match(name, library.shipped)
            if suggestion and file_kinds.identify(path) is not FileKind.LEVEL:
                cure = f"Did you mean {suggestion}.toml?"
                raise InputError(path, "the game reads no file of this name", cure)
        nested = () if library.overrides else folder.glob("config/*.toml")
        misplaced = [*folder.glob("*.toml.txt"), *nested]
        if misplaced:
            cure = f"Put it straight in {folder}, with a name that ends in .toml."
            raise InputError(misplaced[0], "the game would not read this file", cure)
        return library

    @cached_property
    def assets(self) -> asset_files.AssetFiles:
        return asset_files.of_folders([self.folder] if self.folder else [])

    @cached_property
    def tuning(self) -> Tuning:
        with asset_files.using(self.assets):
            return self._load_tuning()

    def _load_tuning(self) -> Tuning:
        rules = self._load(
            "rules", Rules, partial(cross_checks.check_rules, levels=self.level_names)
        )
        weapons = self._load_weapons(rules)
        items = self._load_items(weapon_ids=list(weapons))
        enemies = self._load_enemies(item_ids=[*weapons, *items])
        player = self._load(
            "player", PlayerTuning, partial(cross_checks.check_player, weapon_ids=weapons)
        )
        props = self._load_props()
        shop = self._load_shop(item_ids=[*weapons, *items])
        materials = self._load("materials", dict[str, Material], cross_checks.check_materials)
        return Tuning(weapons, enemies, player, rules, props, items, shop, materials)

    @cached_property
    def acts(self) -> dict[str, Act]:
        return self._load("acts", dict[str, Act], cross_checks.check_acts)

    @cached_property
    def quality(self) -> QualityPresets:
        return self._load("quality", QualityPresets)

    @cached_property
    def sounds(self) -> Sounds:
        return self._load("sounds", Sounds, cross_checks.check_sounds)

    @cached_property
    def story(self) -> Story:
        lines = self.text(self.languages[0]).lines["story"]
        return self._load("story", Story, partial(cross_checks.check_story, lines=lines))

    @cached_property
    def settings(self) -> Settings:
        """The defaults of the player's options."""
        settings = self._load("settings", Settings, cross_checks.check_settings)
        if named := self._own_table("settings").get("keys"):
            shipped = _build(self._sources("settings")[:1], Settings, None).keys
            chosen = key_bindings.chosen_actions(settings.keys, named)
            keys = key_bindings.update_defaults(settings.keys, shipped, chosen)
            return msgspec.structs.replace(settings, keys=keys)
        return settings

    @cached_property
    def bot(self) -> BotTuning:
        return self._load("bot", BotTuning)

    @property
    def languages(self) -> list[str]:
        return [name.removeprefix("lang/") for name in self.shipped if name.startswith("lang/")]

    def text(self, language: str) -> StringTable:
        if language not in self._texts:
            sources = self._sources(f"lang/{language}")
            verify = partial(verify_lines, shipped=sources[0].table)
            self._texts[language] = StringTable(_build(sources, Lines, verify))
        return self._texts[language]

    def load_steps(self) -> list[Callable[[], object]]:
        """Return steps that together load every file but the levels. Each may fail alone."""
        parts = [partial(getattr, self, name) for name in ("tuning", *_NON_TUNING_FILES)]
        return [*parts, *(partial(self.text, language) for language in self.languages)]

    def contents(self) -> dict[str, object]:
        """Load every file but the levels, and return their values by place in config/."""
        parts = {name: getattr(self, name) for name in _NON_TUNING_FILES}
        lines = {f"lang/{language}": self.text(language).lines for language in self.languages}
        return {**msgspec.structs.asdict(self.tuning), **parts, **lines}

    @property
    def level_names(self) -> list[str]:
        names = sorted({*self.shipped, *self.overrides})
        return [name.removeprefix("levels/") for name in names if name.startswith("levels/")]

    def level(self, reference: str) -> tuple[str, Level]:
        """Return the id and contents of a level given by name, campaign number or path."""
        name, level, _ = self.level_with_sources(reference)
        return name, level

    def level_with_sources(self, reference: str) -> tuple[str, Level, list[Document]]:
        """Return a level's id, its contents, and its files with the overriding one last."""
        tuning = self.tuning
        if path := self.level_file(reference):
            place = f"{normalise_name(path.absolute().parent.name)}/{normalise_name(path.stem)}"
            shipped_file = self.shipped.get(place) if place.startswith("levels/") else None
            with file_kinds.expect_kind(path, FileKind.LEVEL):
                return path.stem, *level_files.load_level(path, shipped_file, tuning)
        name = self._levels_by_number.get(reference, normalise_name(reference))
        if name not in self.level_names:
            # A file that was saved with a mistake has not been taken in. Loading it names that.
            if self.folder and (path := _config_files(self.folder).get(f"levels/{name}")):
                return name, *level_files.load_level(path, None, tuning)
            suggestion = suggest_correction(reference, [*self._levels_by_number, *self.level_names])
            cure = f"{suggestion} A file's path works too."
            raise InputError(reference, "there is no such level", cure)
        place = f"levels/{name}"
        if place not in self.overrides:
            return name, *level_files.load_level(self.shipped[place], None, tuning)
        return name, *level_files.load_level(self.overrides[place], self.shipped.get(place), tuning)

    def level_file(self, reference: str) -> Path | None:
        """Return the file that a reference means, unless it is a level's name or number."""
        if self._levels_by_number.get(reference, normalise_name(reference)) in self.level_names:
            return None
        path = Path(reference)
        is_file = path.suffix or len(path.parts) > 1 or reference in map(str, Path().iterdir())
        return path if is_file else None

    @property
    def _levels_by_number(self) -> dict[str, str]:
        """The names of the campaign's levels, by their numbers as text."""
        return {
            str(number): name for number, name in enumerate(self.tuning.rules.campaign.levels, 1)
        }

    def _sources(self, name: str) -> list[Document]:
        folders = (self.shipped, self.overrides)
        return [documents.read(files[name]) for files in folders if name in files]

    def _load(self, name: str, kind: type[T], verify: Callable[[T], None] | None = None) -> T:
        with asset_files.using(self.assets):
            return _build(self._sources(name), kind, verify)

    def _own_table(self, name: str) -> Table:
        return documents.read(self.overrides[name]).table if name in self.overrides else {}

    def _load_weapons(self, rules: Rules) -> dict[str, Weapon]:
        sources, own = self._sources("weapons"), self._own_table("weapons")
        taken = {*self._own_table("enemies"), *self._own_table("items")}
        defaults = msgspec.to_builtins(rules.new_weapon)
        with documents.locate_errors(sources):
            merged = inheritance.overlay(sources[0].table, own, inheritance.WEAPON_KEYS, taken)
            tables = {
                name: defaults | table if isinstance(table, dict) else table
                for name, table in inheritance.resolve_bases(merged).items()
            }
            weapons = convert(tables, dict[str, Weapon])
            cross_checks.check_weapons(weapons)
            attack_checks.check_weapons(weapons, sources[-1].table)
        return weapons

    def _load_items(self, weapon_ids: list[str]) -> dict[str, Item]:
        """A shipped kit goes with its weapon, if that has given way to a designer's enemy."""
        sources, own = self._sources("items"), self._own_table("items")
        shipped = sources[0].table
        taken = {*weapon_ids, *self._own_table("enemies")}
        taken |= {name for name in shipped if shipped[name].get("fits") not in (None, *weapon_ids)}
        with documents.locate_errors(sources):
            merged = inheritance.overlay(shipped, own, inheritance.ITEM_KEYS, taken)
            items = convert(merged, dict[str, Item])
            cross_checks.check_items(items, weapon_ids)
        return items

    def _load_props(self) -> dict[str, Prop]:
        sources, own = self._sources("props"), self._own_table("props")
        with documents.locate_errors(sources):
            merged = inheritance.overlay(sources[0].table, own, inheritance.PROP_KEYS, ())
            props = convert(merged, dict[str, Prop])
            cross_checks.check_props(props)
        return props

    def _load_enemies(self, item_ids: list[str]) -> dict[str, Enemy]:
        sources, own = self._sources("enemies"), self._own_table("enemies")
        with documents.locate_errors(sources):
            merged = inheritance.overlay(sources[0].table, own, inheritance.ENEMY_KEYS, item_ids)
            unscaled = convert(inheritance.resolve_bases(merged), dict[str, Enemy])
            enemies = {
                name: inheritance.apply_scale(name, spec, "scale" in own.get(name, ()))
                for name, spec in unscaled.items()
            }
            cross_checks.check_enemies(enemies, item_ids)
            attack_checks.check_enemies(enemies, sources[-1].table)
        return enemies

    def _load_shop(self, item_ids: list[str]) -> ShopTuning:
        """The trader does not sell a shipped thing that has given way to a designer's enemy."""
        sources = self._sources("shop")
        shipped = {name for stock in sources[0].table["stock"].values() for name in stock}
        displaced = shipped - set(item_ids)
        with documents.locate_errors(sources):
            shop = convert(documents.merge_documents(sources), ShopTuning)
            for stock in shop.stock.values():
                for name in displaced:
                    stock.pop(name, None)
            cross_checks.check_shop(shop, item_ids)
        return shop


def _build(sources: list[Document], kind: type[T], verify: Callable[[T], None] | None) -> T:
    """Merge the files, convert the result to a type, and check it."""
    with documents.locate_errors(sources):
        value = convert(documents.merge_documents(sources), kind)
        if verify:
            verify(value)
    return value


def _config_files(folder: Path) -> dict[str, Path]:
    """Return a config folder's files by place, such as `weapons` or `levels/shore`."""
    files = toml_files(folder)
    for subfolder in CONFIG_SUBFOLDERS:
        files |= {
            f"{subfolder}/{name}": path for name, path in toml_files(folder / subfolder).items()
        }
    return files
