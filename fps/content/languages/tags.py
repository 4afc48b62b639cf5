"""A language's tag, such as `pt-br`, and the language that the system prefers."""

import locale
import os
import re
from collections.abc import Collection, Iterator

from fps.content.loading.files import normalise_name

ENGLISH = "en"
AUTOMATIC = "auto"  # the option's value for the system's language

_VARIABLES = "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"
# Systems name Chinese by its region, and translators by its script.
_SCRIPTS = {
    **dict.fromkeys(("zh-cn", "zh-sg"), "zh-hans"),
    **dict.fromkeys(("zh-tw", "zh-hk", "zh-mo"), "zh-hant"),
}


def language_tag(name: str) -> str:
    """Return one spelling for `pt-BR` and `pt_br`."""
    return normalise_name(name).replace("_", "-")


def with_parents(tag: str) -> list[str]:
    """Return a tag and the more general ones: `pt-br`, and then `pt`."""
    parts = tag.split("-")
    return ["-".join(parts[:count]) for count in range(len(parts), 0, -1)]


def resolve_language(option: str, available: Collection[str]) -> str:
    """Return the language that the option means. One that is not there means English."""
    wanted = _system_tags() if option == AUTOMATIC else [language_tag(option)]
    return next(filter(None, (closest_language(tag, available) for tag in wanted)), ENGLISH)


def closest_language(tag: str, available: Collection[str]) -> str | None:
    """Return the tag itself, or a more general one, or the same language of another region."""
    *specific, general = with_parents(tag)
    for wanted in (*specific, *(_SCRIPTS[one] for one in specific if one in _SCRIPTS)):
        if wanted in available:
            return wanted
        if same_script := [other for other in available if _SCRIPTS.get(other) == wanted]:
            return same_script[0]
    related = (other for other in available if with_parents(other)[-1] == general)
    return min(related, key=len, default=None)


def _system_tags() -> Iterator[str]:
    """Yield the system's languages, the preferred first. LANGUAGE may list several."""
    names = next(filter(None, map(os.environ.get, _VARIABLES)), None) or locale.getlocale()[0]
    for name in (names or "").split(":"):
        tag = language_tag(re.split("[.@]", name)[0])
        yield tag
        # Windows spells them out, as in "Portuguese_Brazil" or "Chinese (Simplified)_China".
        spelt_out = re.sub(r" \((\w+)\).*", r"-\1", tag).replace("-simplified", "-s")
        for alias in with_parents(spelt_out.replace("-traditional", "-t")):
            for spelling in (alias, alias.replace("-", "_")):
                if code := locale.locale_alias.get(spelling):
                    yield language_tag(code.split(".")[0])
