"""A campaign's levels, each with its records. Those not yet reached are locked."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import get_args

from fps.content.errors import InputError
from fps.content.level_index import LevelAddress
from fps.content.loading.toml import documents
from fps.content.paths import CONFIG
from fps.content.schema.tuning import DifficultyName
from fps.storage.continue_saves import CampaignSave
from fps.ui.screens.menus.medal_panel import add_medal
from fps.ui.toolkit import theme
from fps.ui.toolkit.controls import dialog
from fps.ui.toolkit.controls.pager import Pager
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_icon
from fps.ui.wording import format_time

_COLUMNS, _PER_PAGE = 3, 9
_ROW_HEIGHT = 29


class LevelSelectScreen(Screen):
    def __init__(
        self, host: ScreenHost, campaign: CampaignSave, on_select: Callable[[str], None]
    ) -> None:
        super().__init__(host)
        self._campaign = campaign
        self._on_select = on_select
        self._pager = Pager(self, _PER_PAGE)

    def build(self) -> None:
        key = self.host.wording.key_name
        hints = [(key("enter"), self.tr("menu.begin")), (key("escape"), self.tr("menu.back"))]
        is_one_of_several = len(self.host.session.progress.campaigns) > 1
        name = self.host.wording.campaign_name(self._campaign)
        dialog.add_frame(
            self, dialog.RECT, name if is_one_of_several else self.tr("menu.levels"), hints
        )
        self._add_legend()
        levels = self._campaign.levels
        for index, level in enumerate(self._pager.open_page(levels), self._pager.first_index):
            self._add_level(index, level)
        self._pager.add_buttons()

    def _add_level(self, index: int, level: str) -> None:
        row, column = divmod(index % _PER_PAGE, _COLUMNS)
        x, y = dialog.RECT.x + dialog.MARGIN + column * 320, 92 - row * 152
        tile = Rect(x, y, 312, 142)
        if index == 0 or level in self.host.session.progress.reached(self._campaign):
            self.add_tile(level, tile, partial(self._on_select, level))
            name = self._name_of(level)
            number_colour, name_colour = theme.BRASS, theme.WHITE
            for line, difficulty in enumerate(get_args(DifficultyName)):
                self._add_record(level, difficulty, x, y + 74 - line * _ROW_HEIGHT)
        else:
            self.add_tile(level, tile, partial(self.host.play_sound, "refused"))
            name, number_colour, name_colour = self.tr("menu.locked"), theme.FAINT, theme.DIM
            add_icon(self.node, "lock", x + 156, y + 52, 44, theme.FAINT)
        number = Label(self.node, x + 16, y + 108, 28, str(index + 1), number_colour, title=True)
        left = 26 + number.width
        Label(self.node, x + left, y + 110, 20, name, name_colour, max_width=298 - left)

    def _name_of(self, level: str) -> str:
        """Only the `name` key is read, since loading each level would be slow."""
        library, own_name = self.host.session.library, ""
        with suppress(InputError):  # it is reported when the level is chosen
            for path in library.level_index.paths(LevelAddress(self._campaign.table, level)):
                if not path.is_relative_to(CONFIG):
                    own_name = str(documents.read(path).table.get("name", own_name))
        return self.host.wording.text.display_name(level, own_name)

    def _add_record(self, level: str, difficulty: DifficultyName, x: float, y: float) -> None:
        node, progress = self.node, self.host.session.progress
        record = progress.file.record(self._campaign.id, level, difficulty)
        add_medal(node, record.medal if record else None, x + 27, y + 6, 25 if record else 16)
        colour = theme.WHITE if record else theme.DIM
        Label(node, x + 46, y, 16, self.tr(f"value.{difficulty}"), colour, max_width=60)
        if not record:
            return
        time = format_time(record.ticks)
        Label(node, x + 150, y, 17, time, theme.BRASS, "right", title=True, max_width=44)
        aim = self.tr(f"value.{record.aim}")
        conditions = aim if record.speed == 1 else f"{aim} {record.speed:.0%}"
        add_icon(node, "objective", x + 163, y + 5, 13, theme.MUTED)
        Label(node, x + 172, y, 14, conditions, theme.MUTED, max_width=84)
        if record.secrets_in_level:
            add_icon(node, "diamond_key", x + 266, y + 6, 17, theme.MUTED)
            secrets = f"{record.secrets}/{record.secrets_in_level}"
            Label(node, x + 300, y, 16, secrets, align="right", max_width=28)

    def _add_legend(self) -> None:
        x, y = dialog.RECT.x + dialog.RECT.width - dialog.MARGIN, 264
        for icon, key in (("diamond_key", "menu.secrets"), ("objective", "scores.aim")):
            x -= Label(self.node, x, y, 15, self.tr(key), theme.MUTED, "right").width + 13
            add_icon(self.node, icon, x, y + 5, 16, theme.MUTED)
            x -= 28
