"""The last thing that a crashed game shows. It relies on as little as it can."""

from pathlib import Path

from fps.session.session import Session
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import Canvas, Label, box
from fps.ui.wording import chosen_text
from fps.view.render.gpu import Node


def crash_card(overlay: Node, size: tuple[int, int], session: Session, report: Path | None) -> None:
    overlay.get_children().hide()
    canvas, text = Canvas(overlay, (1040, 400)), chosen_text(session)
    canvas.fit(*size, 1.0)
    node = canvas.root
    box(node, -4000, -4000, 8000, 8000, theme.INK)
    Label(node, 0, 80, 40, text("crash.title"), theme.MOLTEN, "centre", title=True)
    Label(node, 0, 20, 20, text("crash.report" if report else "crash.no_report"), align="centre")
    Label(node, 0, -24, 20, str(report or ""), theme.BRASS, "centre", room=1000)
    Label(node, 0, -100, 17, text("crash.close"), theme.MUTED, "centre")
