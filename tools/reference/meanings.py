"""What each key means, read from the one place that says so: the comments of the shipped files.

A key is explained by the comment at the end of the first line that sets it, or by a legend: a
comment line of `# key  meaning`, with two spaces between. `table.key` tells two keys of one name
apart, and an indented comment line goes on from the one above.
"""

import re
from collections.abc import Iterator

from msgspec import inspect

from fps.content.errors import KeyPath
from fps.content.loading.toml import syntax
from tools.reference.catalogue import ANY_ENTRY, ANY_NAME, FILES, Key, Owned, all_keys, source

_LEGEND = re.compile(r"^# ([\w.]+\*?(?:, [\w.]+\*?)*)(?:  +|(?<=\*) )(.+(?:\n#   .+)*)", re.M)
# The types give these, so a comment's own copy is left out.
_RANGE = re.compile(r'(; (whole, )?[\d.]+ to [\d.]+|[;:] ("\w+",? (or )?)+"\w+")$')


def meanings() -> dict[Owned, str]:
    """Raises `LookupError` for a key that nothing explains, or a legend of no key."""
    found: dict[Owned, str] = {}
    keys = {name: list(all_keys(inspect.type_info(kind))) for name, kind in FILES.items()}
    for name in FILES:
        for key, meaning in explained(source(name).read_text(encoding="utf-8"), keys[name]):
            found.setdefault(key.owned, _RANGE.sub("", " ".join(meaning.split())))
    lacking = [
        f"{'.'.join(key.path)} in {source(name).name}"
        for name in FILES
        for key in keys[name]
        if key.owned not in found
    ]
    if lacking:
        raise LookupError(f"no comment explains {', '.join(lacking)}")
    return found


def explained(text: str, keys: list[Key]) -> Iterator[tuple[Key, str]]:
    for names, meaning in _LEGEND.findall(text):
        for name in names.replace("*", "").split(", "):
            named = [key for key in keys if _dotted(key).endswith(f".{name}")]
            if not named:
                raise LookupError(f"a comment explains {name}, which is no key")
            yield min(named, key=lambda key: len(key.path)), meaning.replace("\n#", "")
    comments = syntax.comments(text)
    for path, line in syntax.key_lines(text).items():
        if line in comments:
            yield from ((key, comments[line]) for key in keys if _is_at(key, path))


def _dotted(key: Key) -> str:
    return "".join(f".{part}" for part in key.path if part not in (ANY_NAME, ANY_ENTRY))


def _is_at(key: Key, path: KeyPath) -> bool:
    pairs = zip(key.path, path, strict=False)
    return len(key.path) == len(path) and all(part in (ANY_NAME, at) for part, at in pairs)
