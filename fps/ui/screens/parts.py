"""The pieces that the larger screens share: the sheet, tabs, pages, and the card about a thing."""

from collections.abc import Callable, Sequence
from functools import partial

from fps.content.schema.tuning import item_model
from fps.sim.state.game_state import Stack
from fps.ui import item_stats
from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Rect, Screen
from fps.ui.toolkit.widgets import Label, box, frame, group, icon, keycap
from fps.view.render.gpu import Node

SHEET = Rect(-500, -272, 1000, 580)
MARGIN = 24


def sheet(screen: Screen, rect: Rect, title: str, hints: Sequence[tuple[str, str]]) -> Node:
    """Dim the game, and draw a panel with a title and, at its foot, the keys that work in it.

    Return what hides the game.
    """
    node, top = screen.node, rect.y + rect.height
    backdrop = group(node)
    box(backdrop, -4000, -4000, 8000, 8000, theme.SHADE)
    box(backdrop, *rect, theme.SHEET)
    frame(node, *rect, theme.faded(theme.BRASS, 0.55))
    Label(node, rect.x + MARGIN, top - 46, 32, title, title=True, room=rect.width * 0.45)
    box(node, rect.x + MARGIN, top - 62, rect.width - 2 * MARGIN, 1.5, theme.BRASS)
    strip, x = group(node, rect.x + MARGIN, rect.y + 19), 0.0
    for key, words in hints:
        x += keycap(strip, x, 0, key) + 7
        x += Label(strip, x, 0, 15, words, theme.MUTED).width + 18
    strip.set_scale(min((rect.width - 2 * MARGIN) / max(x, 1), 1))
    return backdrop


def purse(screen: Screen, rect: Rect, counters: Sequence[tuple[str, int, theme.Colour]]) -> None:
    """Show figures with their icons in a sheet's upper right corner."""
    x, y = rect.x + rect.width - MARGIN, rect.y + rect.height - 44
    for name, value, colour in reversed(counters):
        x -= (
            Label(screen.node, x, y, 22, str(value), colour, "right", title=True, room=90).width
            + 16
        )
        icon(screen.node, name, x, y + 8, 22, colour)
        x -= 34


def tabs(
    screen: Screen, rect: Rect, words: dict[str, str], chosen: str, choose: Callable[[str], None]
) -> None:
    width = (rect.width - 2 * MARGIN + 6) / len(words)
    for index, (name, label) in enumerate(words.items()):
        tab = Rect(rect.x + MARGIN + index * width, rect.y + rect.height - 110, width - 6, 38)
        screen.button(("tab", name), tab, label, partial(choose, name), dim=name != chosen)
        if name == chosen:
            box(screen.node, tab.x, tab.y, tab.width, 3, theme.TURQUOISE)


def pager(screen: Screen, rect: Rect, page: int, pages: int, turn: Callable[[int], None]) -> None:
    """Draw the buttons that turn a list's pages, in a sheet's lower right corner."""
    if pages < 2:
        return
    x, y = rect.x + rect.width - MARGIN - 160, rect.y + 10
    Label(screen.node, x + 80, y + 9, 17, f"{page + 1} / {pages}", align="centre", room=70)
    for step, left in ((-1, x), (1, x + 120)):
        screen.spot(("page", step), Rect(left, y, 40, 30), partial(turn, (page + step) % pages))
        arrow(screen.node, left + 20, y + 15, step)


def arrow(parent: Node, x: float, y: float, side: int) -> None:
    node = group(parent, x, y)
    node.set_r(90 * side)
    icon(node, "arrow", 0, 0, 18, theme.BRASS)


def portrait(screen: Screen, parent: Node, kind: str, at: complex, size: float) -> Node:
    picture = screen.desk.portraits.icon(item_model(screen.world.tuning, kind))
    return box(parent, at.real - size / 2, at.imag - size / 2, size, size, (1, 1, 1, 1), picture)


def card(screen: Screen, parent: Node, stack: Stack, width: float) -> float:
    """Write about a thing, downward from the parent's origin, and return the height used."""
    world, wording = screen.world, screen.desk.wording
    Label(
        parent,
        14,
        -30,
        20,
        wording.thing(world, stack.id),
        theme.BRASS,
        title=True,
        room=width - 28,
    )
    words = item_stats.summary(world, wording, stack.id)
    y = -54 - Label(parent, 14, -54, 15, words, theme.MUTED, room=width - 28, wraps=True).depth
    for figure in item_stats.gun_figures(world, wording, stack.gun) if stack.gun else []:
        y -= 23
        Label(parent, 14, y, 15, figure.label, room=width - 105)
        Label(parent, width - 14, y, 15, figure.words, theme.BRASS, "right", room=72)
    for kit in stack.gun.kits[:3] if stack.gun else []:
        y -= 23
        Label(parent, 14, y, 15, f"+ {wording.thing(world, kit)}", theme.TURQUOISE, room=width - 28)
    return 16 - y
