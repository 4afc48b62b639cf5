"""The title menu, shown over a slow flight through the first level."""

import math
from functools import partial

from fps.storage.continue_saves import CampaignSave
from fps.storage.save_list import SaveSlot
from fps.ui.screens.menus.menu import COLUMN_WIDTH, MenuItem, MenuScreen
from fps.ui.screens.menus.navigator import Navigator
from fps.ui.toolkit import theme
from fps.ui.toolkit.controls import dialog
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box, add_side_shade
from fps.view import cinematic_camera

_CONTINUE_HEIGHT = 62


class TitleScreen(MenuScreen):
    closable = False
    keeps_game_running = True
    music = "title"

    def __init__(self, host: ScreenHost, navigator: Navigator) -> None:
        super().__init__(host, navigator)
        self._seconds = 0.0
        self._shown_continue = 0  # of those of all the campaigns, the newest first

    def build(self) -> None:
        node, navigator, left = self.node, self.navigator, -self.host.canvas.column_edge
        add_side_shade(node, self.host.canvas, reach=700, alpha=0.8)
        Label(node, left - 4, 205, 92, "CENIZA", title=True)
        add_box(node, left, 183, COLUMN_WIDTH, 1.5, theme.BRASS)
        Label(node, left, 154, 19, self.tr("menu.motto"), theme.BRASS, max_width=COLUMN_WIDTH)
        firing_range = self.world.tuning.rules.campaign.range
        items = [
            MenuItem("new_game", navigator.open_new_game),
            MenuItem("levels", navigator.open_level_select),
            MenuItem("horde", navigator.open_horde_scores),
            MenuItem("range", partial(navigator.start_level, firing_range)),
            MenuItem("saves", navigator.open_saves),
            MenuItem("mods", navigator.open_mods),
            MenuItem("options", navigator.open_options),
            MenuItem("credits", navigator.open_credits),
            MenuItem("quit", navigator.guard.quit),
        ]
        top = 136.0
        if continues := self._list_continues():
            top -= _CONTINUE_HEIGHT + 6
            self._add_continues(continues, Rect(left, top, COLUMN_WIDTH, _CONTINUE_HEIGHT))
        self.add_items(left, top, items, height=36 if continues else 40)

    def camera_pose(self) -> cinematic_camera.CameraPose:
        """The camera runs through the shots and back again."""
        shots = self.host.session.library.story.title
        duration = sum(shot.seconds for shot in shots)
        seconds = duration * (1 - math.cos(math.pi * self._seconds / duration)) / 2
        for shot in shots[:-1]:
            if seconds < shot.seconds:
                return cinematic_camera.pose_in_shot(self.world, shot, seconds / shot.seconds)
            seconds -= shot.seconds
        return cinematic_camera.pose_in_shot(self.world, shots[-1], seconds / shots[-1].seconds)

    def animate(self, elapsed: float) -> None:
        self._seconds += elapsed

    def _list_continues(self) -> list[tuple[CampaignSave, SaveSlot]]:
        campaigns = self.host.session.progress.campaigns
        found = [(campaign, latest) for campaign in campaigns if (latest := campaign.latest())]
        return sorted(found, key=lambda pair: -pair[1].written)

    def _add_continues(self, continues: list[tuple[CampaignSave, SaveSlot]], rect: Rect) -> None:
        """Show one campaign's Continue. With several, the arrow keys or a button choose which."""
        session, wording, node = self.host.session, self.host.wording, self.node
        index = self._shown_continue % len(continues)
        campaign, latest = continues[index]
        reference = str(campaign.path) if latest.path == campaign.path else latest.name
        control = self.add_tile("continue", rect, partial(self.navigator.guard.resume, reference))
        title = self.tr("menu.continue")
        if len(session.progress.campaigns) > 1:
            title = self.tr("menu.continue_campaign", campaign=wording.campaign_name(campaign))
        detail = wording.describe_continue(campaign, latest)
        if campaign.is_completed(latest):
            title = self.tr("menu.completed_campaign", campaign=wording.campaign_name(campaign))
            detail = self.tr("menu.see_ending")
        Label(node, rect.x + 18, rect.y + 35, 20, title, max_width=350)
        Label(node, rect.x + 18, rect.y + 12, 16, detail, theme.TURQUOISE, max_width=350)
        if len(continues) > 1:
            control.on_step = self._step_continue
            side = Rect(rect.x + rect.width + 6, rect.y, rect.height, rect.height)
            self.add_tile("other_continue", side, partial(self._step_continue, 1))
            x, count = side.centre.real, f"{index + 1} / {len(continues)}"
            dialog.add_arrow(node, x, rect.y + 41, 1)
            Label(node, x, rect.y + 12, 16, count, theme.MUTED, "centre", max_width=side.width - 8)

    def _step_continue(self, step: int) -> None:
        self._shown_continue += step
        self.host.invalidate()
