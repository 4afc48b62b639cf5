"""The panel beside a win's tally: its medal, the level's records, and what the next medal takes."""

from fps.core.units import ticks
from fps.session.progress.medals import count_secrets
from fps.storage.records import MEDALS, LevelRecord, Medal
from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Screen
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box, add_icon, add_keycap, add_panel
from fps.ui.wording import format_time
from fps.view.render.gpu import Node

_COLOURS: dict[Medal, theme.Colour] = {
    "bronze": (0.8, 0.48, 0.27, 1),
    "silver": (0.8, 0.85, 0.92, 1),
    "gold": (1, 0.8, 0.22, 1),
}
_WIDTH, _PAD, _ROW_HEIGHT = 380, 22, 32
_HEADING_HEIGHT, _MEDAL_HEIGHT, _ADVICE_HEIGHT = 52, 66, 84
_BOTTOM = -330  # it stands low, to leave the view of the monument free


def add_medal(parent: Node, medal: Medal | None, x: float, y: float, size: float) -> None:
    """Each medal has its own shape. None is an empty ring."""
    add_icon(parent, medal or "ring", x, y, size, _COLOURS[medal] if medal else theme.FAINT)


def add_medal_panel(screen: Screen) -> None:
    """Only a level of the player's campaign has one."""
    progress = screen.host.session.progress
    if not progress.in_campaign:
        return
    if not (won := progress.ranked_win(screen.world)):
        node, y = _add_frame(screen, _ADVICE_HEIGHT + _ROW_HEIGHT, screen.tr("menu.unranked"))
        reason = "old_level" if progress.playthrough.ranked else "unranked"
        _add_advice(node, y, screen.tr(f"record.{reason}"))
        return
    best = (progress.file.record(*won.key) or won).merged_with(won)
    rows = {"time": (screen.tr("record.best_time"), format_time(best.ticks))}
    if best.secrets_in_level:
        rows["secrets"] = screen.tr("record.secrets"), f"{best.secrets} / {best.secrets_in_level}"
    if best.medal:
        rows["medal"] = screen.tr("record.best_medal"), screen.tr(f"record.{best.medal}")
    height = len(rows) * _ROW_HEIGHT + (_MEDAL_HEIGHT + _ADVICE_HEIGHT if won.medal else _PAD)
    difficulty = screen.tr(f"value.{won.difficulty}")
    node, y = _add_frame(screen, height, screen.tr("record.title", difficulty=difficulty))
    if won.medal:
        y -= _MEDAL_HEIGHT
        add_medal(node, won.medal, _PAD + 32, y + 32, 68)
        name, colour = screen.tr(f"record.{won.medal}"), _COLOURS[won.medal]
        Label(node, _PAD + 80, y + 20, 36, name, colour, title=True, max_width=250)
    for name, (label, value) in rows.items():
        y -= _ROW_HEIGHT
        width = Label(node, _PAD, y, 18, label, max_width=170).width
        if name in progress.new_records:
            add_keycap(node, _PAD + width + 10, y + 1, screen.tr("record.new"))
        Label(node, _WIDTH - _PAD, y, 20, value, theme.BRASS, "right", title=True, max_width=90)
    if won.medal:
        add_box(node, _PAD, y - 16, _WIDTH - 2 * _PAD, 1, theme.FAINT)
        _add_advice(node, y - 16, _describe_next_medal(screen, best))


def _add_frame(screen: Screen, height: float, heading: str) -> tuple[Node, float]:
    """Return a panel with this much room under its heading, and the top of that room."""
    total = height + _HEADING_HEIGHT
    node = add_panel(screen.node, screen.host.canvas.column_edge - _WIDTH, _BOTTOM, _WIDTH, total)
    Label(node, _PAD, total - 36, 21, heading, theme.BRASS, title=True, max_width=_WIDTH - 2 * _PAD)
    return node, height


def _add_advice(node: Node, top: float, text: str) -> None:
    Label(node, _PAD, top - 28, 17, text, theme.MUTED, max_width=_WIDTH - 2 * _PAD, wrap=True)


def _describe_next_medal(screen: Screen, best: LevelRecord) -> str:
    if best.medal == MEDALS[-1]:
        return screen.tr("record.complete")
    needs = "time"
    if count_secrets(screen.world):
        needs = "either" if best.medal == MEDALS[0] else "both"
    return screen.tr(f"record.next_{needs}", time=format_time(ticks(screen.world.level.par or 0)))
