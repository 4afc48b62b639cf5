"""One offscreen game for the tests of the picture and the interface."""

import numpy as np
import pytest
from panda3d.core import TextNode

from fps.app.application import Application
from fps.app.presenter import Presenter
from fps.content.errors import InputError
from fps.core.units import TICK


def open_application():
    try:
        return Application((640, 360), offscreen=True)
    except InputError:
        pytest.skip("drawing without a display needs Mesa's EGL (libegl1, libgl1-mesa-dri)")


class Screen:
    """Watches an arena's session with no pause for real time."""

    def __init__(self, app, game, quality="medium", language="en"):
        self.app, self.game = app, game
        self.presenter = Presenter(app, game.session, quality, language, lambda: None)
        game.session.watcher = self

    def before_tick(self):
        self.presenter.advance(TICK)

    def after_tick(self):
        self.presenter.after_tick()
        self.draw()

    def draw(self):
        player = self.game.world.player
        self.presenter.draw((player.yaw, player.pitch), 1.0)

    def pixels(self):
        """(row from the top, column, rgb), from 0 to 1."""
        self.draw()
        self.app.graphicsEngine.render_frame()
        shot = self.app.win.get_screenshot()
        data = np.frombuffer(shot.get_ram_image_as("RGB"), np.uint8)
        return data.reshape(shot.get_y_size(), shot.get_x_size(), 3)[::-1] / 255

    def labels(self):
        self.draw()
        nodes = self.app.aspect2d.find_all_matches("**/+TextNode")
        return [node for node in nodes if not node.is_hidden() and node.node().get_text()]

    def words(self):
        return [TextNode.get_text(node.node()) for node in self.labels()]

    def close(self):
        self.presenter.close()
