"""Chooses the checks that suit a file or a folder, going first by its contents."""

from pathlib import Path

from fps.cli.checking import stored_file_checks
from fps.cli.checking.check_report import CheckReport
from fps.cli.checking.library_checks import check_level, check_library
from fps.cli.output import print_notice
from fps.console import script_check
from fps.console.script import read_script
from fps.content.assets import asset_files
from fps.content.assets.fitting.report import describe_file
from fps.content.checks import font_check, misnamed_files
from fps.content.library import Library
from fps.content.loading.file_kinds import FileKind, WrongKindError, identify
from fps.content.loading.files import normalise_name
from fps.content.mods import layers, manifests


def check_path(report: CheckReport, library: Library, path: Path) -> None:
    """A mistake that leaves nothing more to check raises `InputError`."""
    kind, suffix = identify(path), path.suffix.lower()
    if kind in stored_file_checks.BY_KIND:
        stored_file_checks.BY_KIND[kind](library, path)
    elif path.is_dir() or kind is FileKind.MOD:
        _check_folder(report, library, path, kind)
    elif kind is None and suffix in asset_files.MODEL_SUFFIXES:
        _check_model(path)
    elif kind is FileKind.SCRIPT or (kind is None and _has_commands(path)):
        report.add(script_check.find_mistakes(library, str(path), read_script(path)))
    elif kind not in (FileKind.LEVEL, FileKind.CONFIG, None):
        raise WrongKindError(path, kind, "a file that the game reads")
    elif kind is None and suffix in stored_file_checks.BY_SUFFIX:
        stored_file_checks.BY_SUFFIX[suffix](library, path)
    elif manifests.is_manifest(path):
        manifests.read_manifest(path)
    elif name := misnamed_files.guess_config_name(library, path):
        with_file = library.with_file(name, path)
        report.run(with_file.load_steps())
        report.warn(font_check.library_font_warnings(with_file))
        report.note_gaps(with_file.translations)
    else:
        check_level(report, library, str(path.absolute()))
        report.warn(font_check.level_font_warnings(library, str(path.absolute())))


def _check_folder(
    report: CheckReport, library: Library, folder: Path, kind: FileKind | None
) -> None:
    """Check a folder's or a zip's config, over any --config.

    If a folder has none, check its saves, recordings, reports, scripts and zipped mods.
    """
    check_library(report, Library([*library.layers, *layers.open_layers(folder)]))
    if kind is not None:
        return
    for path in sorted(folder.glob("[!.]*")):
        if identify(path) in (*stored_file_checks.BY_KIND, FileKind.SCRIPT, FileKind.MOD):
            with report.collecting():
                check_path(report, library, path)


def _check_model(path: Path) -> None:
    """Its side files may be anywhere in its config folder, or else in its own folder."""
    folder = path.absolute().parent
    root = folder.parent if normalise_name(folder.name) == "models" else folder
    print_notice(f"{path}: {describe_file(asset_files.model_file(path, root))}.")


def _has_commands(path: Path) -> bool:
    """Recognise a script that starts no game, which `identify` misses, by its commands."""
    if path.suffix.lower() in (".toml", *stored_file_checks.BY_SUFFIX) or not path.is_file():
        return False
    return script_check.has_commands(read_script(path))
