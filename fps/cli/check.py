"""`fps check`: find the mistakes in any file that the game reads."""

import os
from collections.abc import Callable, Collection, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from fps.cli import options, stored_file_checks
from fps.cli.output import print_error, print_notice
from fps.console import script_check
from fps.content.assets import asset_files
from fps.content.assets.fitting.report import describe_file, describe_models
from fps.content.checks import font_check, misnamed_files, sound_check
from fps.content.checks.unused_lines import find_unused_lines
from fps.content.errors import InputError, with_aliases
from fps.content.languages import gaps
from fps.content.languages.translations import LineKey, Translations
from fps.content.level_index import LevelAddress
from fps.content.library import Library, shipped_library
from fps.content.loading.file_kinds import FileKind, WrongKindError, identify
from fps.content.loading.files import normalise_name, read_text
from fps.content.loading.level_files import locate_mistake
from fps.content.mods import contents, layers, manifests
from fps.content.schema.tuning import Tuning
from fps.core.units import MAX_SAVE_BYTES
from fps.session.level_flaws import MAX_FLAWS
from fps.sim.validation.flaws import find_flaws

# It raises InputError for a mistake, or returns `_Flaws`, or `_Gaps`.
_Check = Callable[[], object]


class _Flaws(list[InputError]):
    """The mistakes in a level that loads."""


class _Gaps(NamedTuple):
    """Languages whose missing lines are to be noted."""

    translations: Translations
    unused: Collection[LineKey] = ()


def check(
    context: typer.Context,
    paths: Annotated[
        list[Path] | None,
        typer.Argument(
            metavar="[PATH]...",
            help="Config files or folders, mods, levels, scripts, saves, recordings or reports.",
        ),
    ] = None,
    missing: Annotated[
        bool, typer.Option("--missing", help="List every line that a language lacks.")
    ] = False,
    config: options.Config = None,
) -> None:
    """Check the tuning and every level, or the given files. Exits 1 if anything is wrong."""
    library = options.load_library(context, config, warns=bool(paths))
    for path in paths or []:
        if not os.access(path, os.F_OK):
            raise InputError(path, "there is no such file", "Check the path.")
    groups = [_path_checks(library, path) for path in paths or []] or [_library_checks(library)]
    _exit_on_mistakes(groups, missing)
    checked = ", ".join(map(str, paths)) if paths else "the tuning and the levels"
    print_notice(f"Checked {checked}: no mistakes.")


def check_library(library: Library) -> None:
    """Print each mistake of a config, and exit 1 if it has any."""
    _exit_on_mistakes([_library_checks(library)], lists_every_gap=False)


def _exit_on_mistakes(groups: list[Iterator[_Check]], lists_every_gap: bool) -> None:
    found = (mistake for checks in groups for mistake in _run_checks(checks, lists_every_gap))
    mistakes = dict.fromkeys(found)
    for mistake in mistakes:
        print_error(mistake)
    if mistakes:
        raise typer.Exit(1)


def _run_checks(checks: Iterator[_Check], lists_every_gap: bool) -> Iterator[str]:
    """Run every check, and yield the message of each that fails."""
    try:
        for run_check in checks:
            try:
                found = run_check()
                yield from map(str, found if isinstance(found, _Flaws) else ())
                if isinstance(found, _Gaps):
                    for note in gaps.describe_gaps(
                        found.translations, lists_every_gap, found.unused
                    ):
                        print_notice(f"note: {note}")
            except InputError as error:
                yield str(error)
    except InputError as error:  # raised while working out which checks apply
        yield str(error)


def _library_checks(library: Library) -> Iterator[_Check]:
    with asset_files.using(library.assets):
        yield from library.load_steps()
        yield partial(_print_models, library)
        for name in library.level_names:
            yield partial(_check_library_level, library, name)
        for name, path in library.overrides.items():
            if "/" not in name and name not in library.shipped:
                yield partial(_check_unknown_file, library, path)
        for layer in library.layers:
            _print_warnings(list(contents.unread_asset_warnings(layer)))
        _print_warnings(font_check.library_font_warnings(library))
        _print_warnings(sound_check.sound_warnings(library))
        unused = find_unused_lines(library) if library.layers else {}
        _print_warnings([warning for warnings in unused.values() for warning in warnings])
        yield partial(_Gaps, library.translations, unused)
        _print_warnings(list(_describe_shared_campaigns(library)))
        for address in library.level_index.namesakes():
            _print_warnings([_describe_namesake(library, address)])
            yield partial(_check_level, library, str(address))


def _describe_namesake(library: Library, address: LevelAddress) -> str:
    problem = f"another level is called {address.level} too, and they share their lines in lang/"
    cure = f"Rename it, or start it as {address}."
    return str(InputError(library.level_index.paths(address)[-1], problem, cure))


def _describe_shared_campaigns(library: Library) -> Iterator[str]:
    for campaign in library.campaigns:
        for lower, upper in pairwise(library.campaign_layers(campaign)):
            if lower.mod_id and upper.mod_id and not lower.mod_id.is_same_mod(upper.mod_id):
                problem = f"{lower.mod_id} has a campaign [{campaign}] too, and the two are merged"
                cure = "Rename the table, unless it is meant to change that campaign."
                yield str(InputError(upper.files["campaigns"], problem, cure))


def _print_models(library: Library) -> None:
    for line in describe_models(library.tuning):
        print_notice(with_aliases(line))


def _check_model(path: Path) -> None:
    """Its side files may be anywhere in its config folder, or else in its own folder."""
    folder = path.absolute().parent
    root = folder.parent if normalise_name(folder.name) == "models" else folder
    print_notice(f"{path}: {describe_file(asset_files.model_file(path, root))}.")


def _check_library_level(library: Library, name: str) -> _Flaws:
    """Proving a level is slow. In a config folder, one that plays as shipped is only loaded."""
    level = library.level(name)[1]
    if library.layers and f"levels/{name}" in library.shipped:
        shipped = shipped_library()
        is_same = f"levels/{name}" not in library.overrides or level == shipped.level(name)[1]
        if is_same and _moves_alike(library.tuning, shipped.tuning):
            return _Flaws()
    return _check_level(library, name)


def _moves_alike(tuning: Tuning, shipped: Tuning) -> bool:
    """Compare what decides where one can go. A new prop or enemy is in no shipped level."""
    return (
        (tuning.player, tuning.rules) == (shipped.player, shipped.rules)
        and shipped.props.items() <= tuning.props.items()
        and shipped.enemies.items() <= tuning.enemies.items()
    )


def _check_level(library: Library, reference: str) -> _Flaws:
    _, level, sources = library.level_with_sources(reference)
    located = partial(locate_mistake, sources)
    findings = find_flaws(level, library.tuning)
    _print_warnings([str(located(flaw)) for flaw in findings.warnings[:MAX_FLAWS]])
    return _Flaws(map(located, findings.errors[:MAX_FLAWS]))


def _path_checks(library: Library, path: Path) -> Iterator[_Check]:
    """Yield the checks that suit a file or folder, going first by its contents."""
    kind = identify(path)
    if kind in stored_file_checks.BY_KIND:
        yield partial(stored_file_checks.BY_KIND[kind], library, path)
    elif path.is_dir() or kind is FileKind.MOD:
        yield from _folder_checks(library, path, kind)
    elif kind is None and path.suffix.lower() in asset_files.MODEL_SUFFIXES:
        yield partial(_check_model, path)
    elif kind is FileKind.SCRIPT or (kind is None and _has_commands(path)):
        lines = read_text(path, MAX_SAVE_BYTES).split("\n")
        for mistake in script_check.find_mistakes(library, str(path), lines):
            yield partial(_raise_mistake, mistake)
    elif kind not in (FileKind.LEVEL, FileKind.CONFIG, None):
        raise WrongKindError(path, kind, "a file that the game reads")
    elif kind is None and path.suffix.lower() in stored_file_checks.BY_SUFFIX:
        yield partial(stored_file_checks.BY_SUFFIX[path.suffix.lower()], library, path)
    elif manifests.is_manifest(path):
        yield partial(manifests.read_manifest, path)
    elif name := misnamed_files.guess_config_name(library, path):
        with_file = library.with_file(name, path)
        yield from with_file.load_steps()
        _print_warnings(font_check.library_font_warnings(with_file))
        yield partial(_Gaps, with_file.translations)
    else:
        yield partial(_check_level, library, str(path.absolute()))
        _print_warnings(font_check.level_font_warnings(library, str(path.absolute())))


def _folder_checks(library: Library, folder: Path, kind: FileKind | None) -> Iterator[_Check]:
    """Check a folder's or a zip's config, over any --config.

    If a folder has none, check its saves, recordings, reports, scripts and zipped mods.
    """
    yield from _library_checks(Library([*library.layers, *layers.open_layers(folder)]))
    if kind is not None:
        return
    for path in sorted(folder.glob("[!.]*")):
        if identify(path) in (*stored_file_checks.BY_KIND, FileKind.SCRIPT, FileKind.MOD):
            yield from _path_checks(library, path)


def _has_commands(path: Path) -> bool:
    """Recognise a script that starts no game, which `identify` misses, by its commands."""
    if path.suffix.lower() in (".toml", *stored_file_checks.BY_SUFFIX) or not path.is_file():
        return False
    return script_check.has_commands(read_text(path, MAX_SAVE_BYTES).split("\n"))


def _print_warnings(warnings: list[str]) -> None:
    """Print warnings, which do not change the exit code."""
    for warning in warnings:
        print_error(f"warning: {warning}")


def _raise_mistake(mistake: InputError) -> None:
    raise mistake


def _check_unknown_file(library: Library, path: Path) -> _Flaws:
    """A file in a config folder whose name is unknown must be a level, or nothing will read it."""
    misnamed_files.check_name(library, path)
    return _check_level(library, str(path.absolute()))
