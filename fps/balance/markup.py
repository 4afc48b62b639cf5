"""HTML in which every string is escaped unless this module made it."""

from collections.abc import Iterable, Sequence
from html import escape


class Html(str):
    """Markup. Any other string is plain text."""


def tag(name: str, /, *content: str, kind: str = "", **attributes: str) -> Html:
    """Return an element. `kind` is its class."""
    given = ({"class": kind} | attributes).items()
    opening = name + "".join(f' {key}="{escape(value)}"' for key, value in given if value)
    return Html(
        f"<{opening}>" if name in ("img", "meta") else f"<{opening}>{join(content)}</{name}>"
    )


def join(parts: Iterable[str]) -> Html:
    return Html("".join(part if isinstance(part, Html) else escape(part) for part in parts))


def table(heads: Sequence[str], rows: Iterable[Sequence[str]], kind: str = "") -> Html:
    """The first cell of each row is its heading."""
    head = tag("thead", tag("tr", *(tag("th", cell) for cell in heads)))
    body = (tag("tr", tag("th", row[0]), *(tag("td", it) for it in row[1:])) for row in rows)
    return tag("div", tag("table", head, tag("tbody", *body), kind=kind), kind="scroll")


def method(*words: str) -> Html:
    return tag("p", *words, kind="method")
