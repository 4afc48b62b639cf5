"""Checks a model's name, a sound's name or a new id, and says how to mend a wrong one."""

from collections.abc import Collection
from pathlib import PurePath

from fps.content.errors import BadValueError, KeyPath, suggest_correction


def require_model(path: KeyPath, name: str, known: Collection[str]) -> None:
    if name in known:
        return
    cure, stem = suggest_correction(name, known), PurePath(name).stem
    if stem not in known:
        cure += f" For one of your own, add models/{stem}.glb."
    raise BadValueError(path, f"there is no {name!r}", cure)


def require_sound(path: KeyPath, name: str, known: Collection[str], file: str) -> None:
    """`file` is the pattern of the name, in sounds/, that would make this one known."""
    if name in known:
        return
    stem, dot, suffix = name.partition(".")  # a designer may have written the name of a file
    if meant := next((word for word in known if stem in (word, file.format(word))), None):
        cure = f"Did you mean {meant}?"
        if dot:
            cure = f"Leave off the .{suffix}. {cure}"
    else:
        files = f"sounds/{file.format(stem)}.wav, .ogg, .flac or .mp3"
        cure = f"{suggest_correction(name, known)} For one of your own, add {files}."
    raise BadValueError(path, f"there is no {name!r}", cure)


def require_unused_id(name: str, taken: Collection[str]) -> None:
    if name in taken:
        raise BadValueError([name], "another thing has this id", "Give the table another name.")
