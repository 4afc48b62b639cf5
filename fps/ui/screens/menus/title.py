"""The title menu, shown over a slow flight through the first level."""

import math
from functools import partial

from fps.storage.save_list import SaveSlot
from fps.ui.screens.menus.menu import COLUMN_WIDTH, MenuItem, MenuScreen
from fps.ui.screens.menus.navigator import Navigator
from fps.ui.toolkit import theme
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import ScreenHost
from fps.ui.toolkit.widgets import Label, add_box, add_side_shade
from fps.view import cinematic_camera

_CONTINUE_HEIGHT = 62


class TitleScreen(MenuScreen):
    closable = False
    keeps_game_running = True
    music = "title"

    def __init__(self, host: ScreenHost, navigator: Navigator) -> None:
        super().__init__(host, navigator)
        self._seconds = 0.0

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
            MenuItem("options", navigator.open_options),
            MenuItem("credits", navigator.open_credits),
            MenuItem("quit", navigator.quit),
        ]
        top = 136.0
        if latest := self.host.session.progress.campaign.latest():
            top -= _CONTINUE_HEIGHT + 6
            self._add_continue(latest, Rect(left, top, COLUMN_WIDTH, _CONTINUE_HEIGHT))
        self.add_items(left, top, items, height=40)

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

    def _add_continue(self, latest: SaveSlot, rect: Rect) -> None:
        session = self.host.session
        campaign = session.progress.campaign
        reference = str(campaign.path) if latest.path == campaign.path else latest.name
        self.add_tile("continue", rect, partial(session.load, reference))
        number = campaign.level_number(latest.level_id)
        name = self.host.wording.saved_level_name(latest)
        key = "menu.continue_won" if latest.won else "menu.continue_at"
        detail = self.tr(key, number=number, level=name) if number else name
        Label(self.node, rect.x + 18, rect.y + 35, 20, self.tr("menu.continue"), max_width=350)
        Label(self.node, rect.x + 18, rect.y + 12, 16, detail, theme.TURQUOISE, max_width=350)
