"""Reads the description of each config key from the comments of the shipped files.

A key is described in one of two ways:

- by the comment at the end of the first line that sets it;
- by a legend, which is a comment line of the form `# key  description`, with at least two spaces
  between the parts. `table.key` tells apart two keys of the same name. An indented comment line
  continues the one above it.
"""

import re
from collections.abc import Iterator

from msgspec import inspect

from fps.content.loading.toml import syntax
from tools.reference.catalogue import (
    ANY_ENTRY,
    ANY_NAME,
    FILES,
    FieldId,
    Key,
    all_keys,
    source_path,
)

_LEGEND = re.compile(
    r"^# ([\w.]+\*?(?:, [\w.]+\*?)*)"  # one or more keys; * marks an optional one
    r"(?:  +|(?<=\*) )"  # the gap, which may be a single space after a *
    r"(.+(?:\n#   .+)*)",  # the description, with its continuation lines
    re.MULTILINE,
)
# A range or a list of choices at the end of a comment. It is dropped, because the type gives it.
_RANGE = re.compile(r'(; (whole, )?[\d.]+ to [\d.]+|[;:] ("\w+",? (or )?)+"\w+")$')


def read_descriptions() -> dict[FieldId, str]:
    """Return the description of every key.

    Raises `LookupError` if a key has no description, or a legend names a key that does not exist.
    """
    descriptions: dict[FieldId, str] = {}
    keys = {name: list(all_keys(inspect.type_info(kind))) for name, kind in FILES.items()}
    for name in FILES:
        for key, comment in parse_comments(
            source_path(name).read_text(encoding="utf-8"), keys[name]
        ):
            descriptions.setdefault(key.field_id, _RANGE.sub("", " ".join(comment.split())))
    missing = [
        f"{'.'.join(key.path)} in {source_path(name).name}"
        for name in FILES
        for key in keys[name]
        if key.field_id not in descriptions
    ]
    if missing:
        raise LookupError(f"no comment explains {', '.join(missing)}")
    return descriptions


def parse_comments(text: str, keys: list[Key]) -> Iterator[tuple[Key, str]]:
    """Yield each key that a file's text describes, with the comment. The legends come first."""
    for names, comment in _LEGEND.findall(text):
        for name in names.replace("*", "").split(", "):
            matches = [key for key in keys if _dotted_path(key).endswith(f".{name}")]
            if not matches:
                raise LookupError(f"a comment explains {name}, which is no key")
            outermost = min(matches, key=lambda key: len(key.path))
            yield outermost, comment.replace("\n#", "")
    comments = syntax.comments(text)
    for path, line in syntax.key_lines(text).items():
        if line in comments:
            yield from ((key, comments[line]) for key in keys if _has_path(key, path))


def _dotted_path(key: Key) -> str:
    return "".join(f".{part}" for part in key.path if part not in (ANY_NAME, ANY_ENTRY))


def _has_path(key: Key, path: syntax.KeyPath) -> bool:
    if len(key.path) != len(path):
        return False
    return all(part in (ANY_NAME, actual) for part, actual in zip(key.path, path, strict=True))
