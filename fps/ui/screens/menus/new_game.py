"""The screen before a new campaign, which sets and explains its difficulty and aim mode."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from fps.content.schema.tuning import Aim, DifficultyName
from fps.storage.continue_saves import CampaignSave
from fps.ui.toolkit import theme
from fps.ui.toolkit.controls import dialog
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_border, add_box, add_icon

# Each option's values, and the y of its row.
_ROWS = {"difficulty": (get_args(DifficultyName), 44), "aim": (get_args(Aim), -160)}
_WIDTH, _HEIGHT, _GAP, _PAD = 312, 152, 8, 16


class NewGameScreen(Screen):
    def __init__(
        self, host: ScreenHost, campaign: CampaignSave, on_begin: Callable[[], None]
    ) -> None:
        super().__init__(host)
        self._campaign = campaign
        self._on_begin = on_begin
        settings = host.session.preferences.current
        self._selected = {option: getattr(settings, option) for option in _ROWS}
        self.focused = "begin"

    def build(self) -> None:
        key, left = self.host.wording.key_name, dialog.RECT.x + dialog.MARGIN
        hints = [(key("enter"), self.tr("new.choose")), (key("escape"), self.tr("menu.back"))]
        dialog.add_frame(self, dialog.RECT, self.tr("menu.new_game"), hints)
        if len(self.host.session.progress.campaigns) > 1:
            name = self.host.wording.campaign_name(self._campaign)
            Label(self.node, -left, 264, 22, name, theme.BRASS, "right", title=True, max_width=480)
        for option, (values, y) in _ROWS.items():
            heading = self.tr(f"option.{option}")
            Label(self.node, left, y + _HEIGHT + 12, 19, heading, theme.BRASS, title=True)
            for column, value in enumerate(values):
                self._add_card(
                    option, value, Rect(left + column * (_WIDTH + _GAP), y, _WIDTH, _HEIGHT)
                )
        Label(self.node, left, -202, 16, self.tr("new.later"), theme.MUTED, max_width=610)
        rect = Rect(left + 2 * (_WIDTH + _GAP), -220, _WIDTH, 46)
        self.add_button("begin", rect, self.tr("menu.begin"), self._begin)

    def _add_card(self, option: str, value: str, rect: Rect) -> None:
        selected, left, top = self._selected[option] == value, rect.x + _PAD, rect.y + rect.height
        if selected:
            add_box(self.node, *rect, theme.with_alpha(theme.TURQUOISE, 0.1))
            add_border(self.node, *rect, theme.TURQUOISE)
            add_icon(self.node, "relic", rect.x + _WIDTH - 26, top - 28, 24, theme.TURQUOISE)
        self.add_tile((option, value), rect, partial(self._select, option, value))
        colour = theme.TURQUOISE if selected else theme.WHITE
        title = self.tr(f"value.{value}")
        Label(self.node, left, top - 36, 23, title, colour, title=True, max_width=240)
        y, max_width = top - 62, _WIDTH - 2 * _PAD
        for line in self._explain(option, value):
            label = Label(self.node, left, y, 16, line, theme.MUTED, max_width=max_width, wrap=True)
            y -= label.extra_height + 22

    def _explain(self, option: str, value: str) -> list[str]:
        """The numbers come from the config, so that they stay true when it is tuned."""
        tuning = self.host.session.library.tuning
        if option == "aim":
            degrees = self.host.wording.format_number(tuning.player.targeting.assist_angle)
            return [self.tr(f"new.{value}", degrees=degrees)]
        rules = getattr(tuning.rules.difficulty, value)
        return [
            self.tr(f"new.{value}"),
            self.tr("new.damage", percent=round(100 * rules.enemy_damage)),
            self.tr("new.time", percent=round(100 * rules.time_limit)),
            self.tr("new.lives", count=rules.lives),
        ]

    def _select(self, option: str, value: str) -> None:
        self._selected[option] = value
        self.host.invalidate()

    def _begin(self) -> None:
        session = self.host.session
        settings = session.preferences.current
        changed = {
            key: value for key, value in self._selected.items() if value != getattr(settings, key)
        }
        if changed:
            session.change_options(**changed)
        self._on_begin()
