"""The screen that a crashed game shows. It relies on as little as it can."""

from pathlib import Path

from fps.session.session import Session
from fps.ui.toolkit import theme
from fps.ui.toolkit.canvas import Canvas
from fps.ui.toolkit.rect import EVERYWHERE
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box
from fps.ui.wording import select_language
from fps.view.render.gpu import Node


def show_crash_screen(
    root: Node, size: tuple[int, int], session: Session, report: Path | None
) -> None:
    root.get_children().hide()
    tr = select_language(session)
    canvas = Canvas(root, min_size=(1040, 400))
    canvas.fit(*size, 1.0)
    node = canvas.root
    add_box(node, *EVERYWHERE, theme.BLACK)
    Label(node, 0, 80, 40, tr("crash.title"), theme.ORANGE, "centre", title=True)
    Label(node, 0, 20, 20, tr("crash.report" if report else "crash.no_report"), align="centre")
    Label(node, 0, -24, 20, str(report or ""), theme.BRASS, "centre", max_width=1000)
    Label(node, 0, -100, 17, tr("crash.close"), theme.MUTED, "centre")
