"""`fps config`: copy the shipped config to a folder, for a designer who has no checkout."""

import os
import re
from functools import reduce
from pathlib import Path
from typing import Annotated

import typer

from fps.cli import options
from fps.cli.output import print_notice
from fps.content.assets import asset_files
from fps.content.errors import InputError, os_error_reason
from fps.content.languages import gaps
from fps.content.languages.tags import language_tag
from fps.content.library import Library
from fps.content.loading import inheritance
from fps.content.loading.file_kinds import shell_quote
from fps.content.loading.files import decode_verbatim, find_ignoring_case, read_bytes
from fps.content.loading.toml import editing
from fps.content.mods import contents
from fps.content.paths import CONFIG
from fps.core.units import MAX_CONFIG_BYTES
from fps.storage.disk.atomic_files import write_atomically

_LANGUAGE_NAME = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8}){0,3}")


def config(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to copy to.")],
    lang: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Write only lang/NAME.toml, blank, for a translator."),
    ] = None,
    every_line: Annotated[
        bool, typer.Option("--all", help="With --lang, add the game's own lines to a mod's.")
    ] = False,
    config: options.Config = None,
) -> None:
    """Copy the tuning, the levels and their schemas to a folder. No existing file is replaced."""
    library = options.load_library(context, config)
    files = _language_file(library, folder, lang, every_line) if lang else _collect_files(library)
    copied = 0
    kept = []
    try:
        for name, data in files.items():
            path = reduce(find_ignoring_case, name.parts, folder)
            if not os.path.lexists(path):
                write_atomically(path, data)
                copied += 1
            elif not path.is_file() or path.read_bytes() != data:
                kept.append(path)
    except OSError as error:
        blocked = isinstance(error, FileExistsError | NotADirectoryError)
        reason = "a file is in the way of a folder" if blocked else os_error_reason(error)
        problem = f"the config cannot be copied here ({reason})"
        cure = "Give a folder that you may write to, with some space. No file there was changed."
        raise InputError(folder, problem, cure) from None
    if not lang:
        print_notice(f"Copied {copied} of {len(files)} files to {folder}.")
    elif copied:
        print_notice(f"Wrote {path}. Fill in as many of its lines as you like.")
    for path in kept:
        print_notice(
            f"Kept your {path}, which differs. Delete it and run this again for a new one."
        )
    quoted = shell_quote(folder)
    print_notice(f"Check your changes with: fps check {quoted}")
    print_notice(f"Play them with: fps --config {quoted}{f' --lang {lang}' if lang else ''}")


def _language_file(
    library: Library, folder: Path, name: str, every_line: bool
) -> dict[Path, bytes]:
    """A folder that adds lines of its own gets blanks for just the added lines."""
    if not _LANGUAGE_NAME.fullmatch(name):
        cure = "Give its code, as in fr, pt-BR or zh-Hans."
        raise InputError("--lang", f"{name!r} does not name a language", cure)
    only_added = False
    if folder.is_dir():
        under = set(library.translations.added_lines())
        library = Library([*library.layers, *Library.with_overrides(folder).layers])
        only_added = not every_line and not under.issuperset(library.translations.added_lines())
    if only_added:
        print_notice("This is for the mod's own lines. To translate the game's too, add --all.")
    text = gaps.blank_translation(library.translations, language_tag(name), only_added)
    return {Path("lang", f"{name}.toml"): text.encode()}


def _collect_files(library: Library) -> dict[Path, bytes]:
    """Return each file's contents by its path within config/, with any --config merged in."""
    shipped = (path for path in sorted(CONFIG.rglob("[!.]*")) if path.is_file())
    files = {path.relative_to(CONFIG): path.read_bytes() for path in shipped}
    if library.layers:
        for read_file in library.load_steps():
            read_file()  # raises on a mistake, before anything is copied
    for name in library.overrides:
        files[Path(f"{name}.toml")] = _merged_file(library, name)
    in_use = {file.path for file in library.assets.by_path().values()}
    for layer in library.layers:
        own = asset_files.AssetFiles().with_folder(layer.root).by_path().keys()
        hidden = own - in_use  # by a later layer's file of the same name, perhaps of another type
        assets = {
            name: path for name, path in contents.own_assets(layer).items() if path not in hidden
        }
        files |= {Path(name): data for name, data in contents.read_all(assets).items()}
    return files


def _merged_file(library: Library, name: str) -> bytes:
    """Return the lowest file that counts, edited to say what the others do. A mistake raises."""
    if name.startswith("levels/"):
        first, *others = library.level_with_sources(name.removeprefix("levels/"))[2]
    elif "/" in name or name in library.shipped:
        first, *others = library.sources(name)
    else:  # a level outside levels/, which is laid over nothing
        first, *others = library.sources(name)[-1:]
    raw = read_bytes(first.path, MAX_CONFIG_BYTES)
    if not others:
        return raw
    text, encoding = decode_verbatim(first.path, raw, MAX_CONFIG_BYTES)
    required = inheritance.REQUIRED_KEYS_BY_FILE.get(name)
    for document in others:
        for replaced in inheritance.standing_alone(document.table, required) if required else ():
            text = editing.remove(text, (replaced,))
        text = editing.rewrite(text, document.table)
    return text.encode(encoding, "backslashreplace")
