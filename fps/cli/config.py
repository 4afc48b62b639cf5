"""`fps config`: copy the shipped config to a folder, for a designer who has no checkout."""

import os
from functools import reduce
from pathlib import Path
from typing import Annotated

import typer

from fps.cli import options
from fps.cli.output import print_notice
from fps.content.errors import InputError, os_error_reason
from fps.content.library import Library
from fps.content.loading.file_kinds import shell_quote
from fps.content.loading.files import decode_verbatim, find_ignoring_case, read_bytes
from fps.content.loading.toml import documents, editing
from fps.content.paths import CONFIG
from fps.core.units import MAX_CONFIG_BYTES
from fps.storage.atomic_files import write_atomically


def config(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The folder to copy to.")],
    config: options.Config = None,
) -> None:
    """Copy the tuning, the levels and their schemas to a folder. No existing file is replaced."""
    files = _collect_files(options.load_library(context, config))
    copied = 0
    kept = []
    try:
        for name, data in files.items():
            path = reduce(
                find_ignoring_case, name.parts, folder
            )  # an existing name may differ in case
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
    print_notice(f"Copied {copied} of {len(files)} files to {folder}.")
    for path in kept:
        print_notice(
            f"Kept your {path}, which differs. Delete it and run this again for a new one."
        )
    quoted = shell_quote(folder)
    print_notice(f"Check your changes with: fps check {quoted}")
    print_notice(f"Play them with: fps --config {quoted}")


def _collect_files(library: Library) -> dict[Path, bytes]:
    """Return each file's contents by its path within config/, with any --config merged in."""
    shipped = (path for path in sorted(CONFIG.rglob("[!.]*")) if path.is_file())
    files = {path.relative_to(CONFIG): path.read_bytes() for path in shipped}
    if library.overrides:
        for read_file in library.load_steps():
            read_file()  # raises on a mistake, before anything is copied
    for name, path in library.overrides.items():
        relative_path = Path(f"{name}.toml")
        if _is_self_contained(library, name):
            files[relative_path] = read_bytes(path, MAX_CONFIG_BYTES)
        else:
            text, encoding = decode_verbatim(relative_path, files[relative_path], MAX_CONFIG_BYTES)
            edited = editing.rewrite(text, documents.read(path).table)
            files[relative_path] = edited.encode(encoding, "backslashreplace")
    return files


def _is_self_contained(library: Library, name: str) -> bool:
    """Return whether a designer's file inherits nothing from a shipped one. A mistake raises."""
    if name.startswith("levels/"):
        _, _, sources = library.level_with_sources(name.removeprefix("levels/"))
        return len(sources) == 1
    documents.read(library.overrides[name])
    return name not in library.shipped
