"""The list of campaigns, which comes before a new game or the levels once a mod has added one."""

from collections.abc import Callable
from functools import partial

from fps.storage.continue_saves import CampaignSave
from fps.ui.toolkit import theme
from fps.ui.toolkit.controls import dialog
from fps.ui.toolkit.controls.pager import Pager
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.text.paragraphs import Paragraph, add_paragraphs

_PER_PAGE = 4
_TOP, _WIDTH, _HEIGHT, _GAP, _PAD = 234, 952, 105, 8, 18
_TEXT_WIDTH, _STATUS_WIDTH = 590, 310


class CampaignSelectScreen(Screen):
    def __init__(
        self, host: ScreenHost, name: str, on_select: Callable[[CampaignSave], None]
    ) -> None:
        """`name` is the title's item that led here, as a key of [menu]."""
        super().__init__(host)
        self.name = name
        self._on_select = on_select
        self._pager = Pager(self, _PER_PAGE)

    def build(self) -> None:
        key = self.host.wording.key_name
        hints = [(key("enter"), self.tr("new.choose")), (key("escape"), self.tr("menu.back"))]
        dialog.add_frame(self, dialog.RECT, self.tr("menu.campaigns"), hints)
        purpose = self.tr(f"menu.{self.name}")
        Label(self.node, _WIDTH / 2, 264, 17, purpose, theme.MUTED, "right", max_width=480)
        campaigns = self.host.session.progress.campaigns
        for row, campaign in enumerate(self._pager.open_page(campaigns)):
            y = _TOP - _HEIGHT - row * (_HEIGHT + _GAP)
            self._add_campaign(campaign, Rect(dialog.RECT.x + dialog.MARGIN, y, _WIDTH, _HEIGHT))
        self._pager.add_buttons()

    def _add_campaign(self, campaign: CampaignSave, rect: Rect) -> None:
        node, wording = self.node, self.host.wording
        left, right, top = rect.x + _PAD, rect.x + _WIDTH - _PAD, rect.y + _HEIGHT
        self.add_tile(("campaign", campaign.table), rect, partial(self._on_select, campaign))
        name = wording.campaign_name(campaign)
        Label(node, left, top - 34, 24, name, title=True, max_width=_TEXT_WIDTH)
        description = Paragraph.of_text(wording.campaign_description(campaign))
        add_paragraphs(node, Rect(left, rect.y + 6, _TEXT_WIDTH, 56), 16, [description])
        count = len(campaign.levels)
        size = self.tr("menu.one_level" if count == 1 else "menu.level_count", count=count)
        Label(node, right, top - 34, 19, size, theme.BRASS, "right", max_width=_STATUS_WIDTH)
        latest = campaign.latest()
        status = (
            wording.describe_continue(campaign, latest) if latest else self.tr("menu.not_begun")
        )
        colour = theme.TURQUOISE if latest else theme.DIM
        Label(node, right, top - 60, 16, status, colour, "right", max_width=_STATUS_WIDTH)
