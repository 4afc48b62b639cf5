"""`fps pack`: check a mod's folder, and pack it as a zip that can be handed to a player."""

from pathlib import Path
from typing import Annotated

import typer

from fps.cli import options
from fps.cli.checking.check_report import CheckReport
from fps.cli.checking.library_checks import check_library
from fps.cli.output import print_error, print_notice, print_warning
from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.loading.file_kinds import shell_quote
from fps.content.mods import contents, layers, manifests, zip_reader
from fps.storage.disk import archives

_MAX_LISTED = 5


def pack(
    context: typer.Context,
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="The mod's folder.")],
    out: Annotated[
        Path | None, typer.Argument(metavar="[OUT.zip]", help="The zip to write; DIR.zip if none.")
    ] = None,
    config: options.Config = None,
) -> None:
    """Check a mod and pack it. Exits 1, and writes nothing, if it has a mistake.

    With --config it is checked over those mods, which are not packed.
    """
    if not folder.is_dir():
        raise InputError(folder, "there is no such folder", "Write: fps pack DIR OUT.zip")
    out = out or _zip_beside(folder)
    if out.suffix.lower() != ".zip" or out.is_dir():
        cure = "Give a file's name that ends in .zip, such as my-mod.zip."
        raise InputError(out, "a mod cannot be packed here", cure)
    under = options.load_library(context, config, warns=False).layers
    try:
        layer = layers.open_mod(folder)
    except InputError as error:
        print_error(error)
        raise typer.Exit(1) from None
    report = CheckReport()
    with report.collecting():
        check_library(report, Library([*under, layer]))
    report.exit_on_mistakes()
    files = contents.game_files(layer) | contents.notes(layer)
    data = archives.zip_files(contents.read_all(files))
    zip_reader.check_packed(folder, data)
    archives.write(out, data, "mod")
    if manifests.MANIFEST_NAME not in map(str.lower, files):
        cure = 'Add one with the lines name = "My mod" and version = "1.0".'
        print_warning(f"{folder} has no mod.toml, so the zip's name is the mod's. {cure}")
    print_notice(f"Packed {layer.mod_id} into {out}: {len(files)} files, {_size(len(data))}.")
    others = contents.all_files(layer).items()
    left_out = [name for name, path in others if name not in files and not _is_zip(path)]
    if left_out:
        more = f" and {len(left_out) - _MAX_LISTED} more" if left_out[_MAX_LISTED:] else ""
        listed = ", ".join(left_out[:_MAX_LISTED])
        print_notice(f"Left out what the game does not read: {listed}{more}.")
    print_notice(f"Put it in a player's mods folder, or try it: fps --config {shell_quote(out)}")


def _zip_beside(folder: Path) -> Path:
    named = folder.resolve() if folder.name in ("", "..") else folder
    return named.parent / f"{named.name}.zip"


def _is_zip(path: Path) -> bool:
    return path.suffix.lower() == ".zip"


def _size(size: int) -> str:
    return f"{size / 2**20:.1f} MiB" if size >= 2**20 else f"{-(-size // 2**10)} KiB"
