"""The large framed panel that most screens use, with its tabs and counters."""

from collections.abc import Callable, Sequence
from functools import partial

from fps.ui.toolkit import theme
from fps.ui.toolkit.rect import EVERYWHERE, Rect
from fps.ui.toolkit.screen import Screen
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_border, add_box, add_group, add_icon, add_keycap
from fps.view.render.gpu import Node

RECT = Rect(-500, -272, 1000, 580)  # the usual size
MARGIN = 24


def add_frame(screen: Screen, rect: Rect, title: str, hints: Sequence[tuple[str, str]]) -> Node:
    """Dim the game, and draw a panel with a title and, at its foot, the keys that work in it.

    Return the backdrop: the part that hides the game.
    """
    node, top = screen.node, rect.y + rect.height
    left, inner_width = rect.x + MARGIN, rect.width - 2 * MARGIN
    backdrop = add_group(node)
    add_box(backdrop, *EVERYWHERE, theme.BACKDROP)
    add_box(backdrop, *rect, theme.DIALOG)
    add_border(node, *rect, theme.DIALOG_BORDER)
    Label(node, left, top - 46, 32, title, title=True, max_width=rect.width * 0.45)
    add_box(node, left, top - 62, inner_width, 1.5, theme.BRASS)
    add_hints(node, rect, hints)
    return backdrop


def add_hints(parent: Node, rect: Rect, hints: Sequence[tuple[str, str]]) -> None:
    """Draw the keys at a panel's foot. A screen calls this itself if they follow the focus."""
    strip, x = add_group(parent, rect.x + MARGIN, rect.y + 19), 0.0
    for key, text in hints:
        x += add_keycap(strip, x, 0, key) + 7
        x += Label(strip, x, 0, 15, text, theme.MUTED).width + 18
    strip.set_scale(min((rect.width - 2 * MARGIN) / max(x, 1), 1))


def add_counters(
    screen: Screen, rect: Rect, counters: Sequence[tuple[str, int, theme.Colour]]
) -> None:
    """Show numbers, each after its icon, in the dialog's upper right corner."""
    x, y = rect.x + rect.width - MARGIN, rect.y + rect.height - 44
    for icon, value, colour in reversed(counters):
        label = Label(screen.node, x, y, 22, str(value), colour, "right", title=True, max_width=90)
        x -= label.width + 16
        add_icon(screen.node, icon, x, y + 8, 22, colour)
        x -= 34


def add_tabs(
    screen: Screen,
    rect: Rect,
    titles: dict[str, str],
    selected: str,
    on_select: Callable[[str], None],
) -> None:
    row = Rect(rect.x + MARGIN, rect.y + rect.height - 110, rect.width - 2 * MARGIN, 38)
    add_tab_row(screen, row, titles, selected, on_select, gap=6)


def add_tab_row(
    screen: Screen,
    row: Rect,
    titles: dict[str, str],
    selected: str,
    on_select: Callable[[str], None],
    gap: float,
) -> None:
    pitch = (row.width + gap) / len(titles)
    for index, (name, title) in enumerate(titles.items()):
        tab = Rect(row.x + index * pitch, row.y, pitch - gap, row.height)
        screen.add_button(("tab", name), tab, title, partial(on_select, name), dim=name != selected)
        if name == selected:
            add_box(screen.node, tab.x, tab.y, tab.width, 3, theme.TURQUOISE)


def add_arrow(parent: Node, x: float, y: float, side: int) -> None:
    """Draw an arrow that points left for a `side` of -1, and right for 1."""
    node = add_group(parent, x, y)
    node.set_r(90 * side)
    add_icon(node, "arrow", 0, 0, 18, theme.BRASS)
