"""The panel beside the list of mods: what one says of itself, or what is wrong with it."""

import textwrap

from fps.content.schema.manifest import Manifest, one_line
from fps.ui.toolkit import theme
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box

_PADDING, _TEXT_SIZE, _LINE_HEIGHT, _LINE_LENGTH = 16, 16, 21, 41


def add_description(
    screen: Screen, rect: Rect, manifest: Manifest, note: tuple[str, theme.Colour] | None
) -> None:
    y = _add_title(screen, rect, manifest)
    if note:
        y -= _LINE_HEIGHT
        x, width = _column(rect)
        label = Label(screen.node, x, y, _TEXT_SIZE, *note, max_width=width, wrap=True)
        y -= label.extra_height + _LINE_HEIGHT / 2
    _add_text(screen, rect, y, manifest.description)


def add_problem(screen: Screen, rect: Rect, manifest: Manifest, heading: str, problem: str) -> None:
    x, width = _column(rect)
    y = _add_title(screen, rect, manifest) - _LINE_HEIGHT
    Label(screen.node, x, y, 17, heading, theme.ORANGE, max_width=width)
    _add_text(screen, rect, y, one_line(problem))


def _column(rect: Rect) -> tuple[float, float]:
    """Return the left edge and the width of the panel's text."""
    return rect.x + _PADDING, rect.width - 2 * _PADDING


def _add_title(screen: Screen, rect: Rect, manifest: Manifest) -> float:
    """Draw the panel, with the mod's name and author. Return the y below them."""
    add_box(screen.node, *rect, theme.TILE)
    (x, width), y = _column(rect), rect.y + rect.height - 34
    title = Label(screen.node, x, y, 22, colour=theme.BRASS, title=True, max_width=width)
    title.set_abridged(manifest.name, min_size=15)
    if manifest.author:
        y -= _LINE_HEIGHT + 2
        author = Label(screen.node, x, y, 15, colour=theme.MUTED, max_width=width)
        author.set_abridged(screen.tr("mods.author", author=manifest.author), min_size=13)
    return y - _LINE_HEIGHT / 2


def _add_text(screen: Screen, rect: Rect, y: float, text: str) -> None:
    """Write as much of a text as fits under `y`."""
    x, width = _column(rect)
    room = int((y - rect.y - _PADDING / 2) // _LINE_HEIGHT)
    for line in textwrap.wrap(text, _LINE_LENGTH, max_lines=room, placeholder=" …"):
        y -= _LINE_HEIGHT
        Label(screen.node, x, y, _TEXT_SIZE, line, max_width=width)
