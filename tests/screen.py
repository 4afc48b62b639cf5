"""Shows a game offscreen and drives it with a virtual mouse and keys, for tests."""

import numpy as np
import pytest
from direct.showbase.MessengerGlobal import messenger
from msgspec.structs import replace
from panda3d import core

from fps.app.application import Application
from fps.app.input.dispatcher import InputDispatcher
from fps.app.presenter import Presenter
from fps.app.window import GameWindow
from fps.content.errors import InputError
from fps.core.units import TICK
from tests.arena import shipped

_MOUSE_STEPS = 10_000  # the virtual mouse's steps across the window
_SWEEPS = 40  # each visits a twentieth of the render states


def open_application():
    try:
        return Application(replace(shipped().settings, window_size=(640, 360)), offscreen=True)
    except InputError:
        pytest.skip("drawing without a display needs Mesa's EGL (libegl1, libgl1-mesa-dri)")


class ScreenDriver(GameWindow):
    """A window for an arena's session. It never waits for real time.

    The methods that give input return the driver, so that they can be chained.
    """

    def __init__(self, app, game, **options):
        self.app, self.game, self._session = app, game, game.session
        game.session.change_options(**{"quality": "medium", "language": "en", **options})
        self._presenter = Presenter(app, game.session)
        self.screen_stack = self.presenter.screen_stack
        game.session.window = self
        self._mouse = core.VirtualMouse("mouse")
        self._mouse.set_window_size(_MOUSE_STEPS, _MOUSE_STEPS)
        self._mouse.set_mouse_on(True)
        self._input_chain = app.dataRoot.attach_new_node(self._mouse)
        watcher, thrower = core.MouseWatcher("watcher"), core.ButtonThrower("thrower")
        self._input_chain.attach_new_node(watcher).attach_new_node(thrower)
        self.inputs = InputDispatcher(game.session, self.presenter, watcher, thrower)
        self.draw()

    def before_tick(self):
        self.presenter.advance(TICK)
        self.app.sound_device.update()  # as the engine's task would

    def after_tick(self):
        self.presenter.after_tick()
        self.draw()

    def open_screen(self, name):
        self.presenter.open_screen(name)
        self.draw()

    def draw(self):
        player = self.game.world.player
        self.presenter.draw((player.yaw, player.pitch), 1.0)

    def play(self, ticks):
        """Step the game with the commands that the held keys and the mouse give."""
        for _ in range(ticks):
            self.game.session.step(self.inputs.controls.next_command(self.game.world.player))

    def point(self, target):
        """Move the mouse to the control of that name, or to a point on the canvas."""
        position = (
            target
            if isinstance(target, complex)
            else self.screen_stack.top.find(target).rect.centre
        )
        across, up = (
            position.real / self.screen_stack.canvas.half_width,
            position.imag / self.screen_stack.canvas.half_height,
        )
        self._mouse.set_mouse_pos(
            round((1 + across) / 2 * _MOUSE_STEPS), round((1 - up) / 2 * _MOUSE_STEPS)
        )
        return self._process_input()

    def down(self, button="mouse1", after=1.0):
        """Press a mouse button, `after` seconds since the last press."""
        self.inputs.update(after)
        self._mouse.press_button(button)
        return self._process_input()

    def up(self, button="mouse1"):
        self._mouse.release_button(button)
        return self._process_input()

    def click(self, *targets, button="mouse1"):
        for target in targets:
            self.point(target).down(button).up(button)
        return self

    def double_click(self, target):
        return self.click(target).down(after=0.15).up()

    def drag(self, start, end):
        return self.point(start).down().point(end).up()

    def keys(self, *names):
        """Press and release each key in turn."""
        for name in names:
            messenger.send("key-down", [name])
            messenger.send("key-up", [name])
        return self._process_input()

    def type(self, text):
        for character in text:
            messenger.send("keystroke", [character])
        return self._process_input()

    def pixels(self):
        """Draw a frame, and return it by (row from the top, column, rgb), from 0 to 1."""
        self.draw()
        return self.rendered_pixels()

    def rendered_pixels(self):
        """Return the same of the scene graph as it stands."""
        self.app.graphicsEngine.render_frame()
        shot = self.app.win.get_screenshot()
        data = np.frombuffer(shot.get_ram_image_as("RGB"), np.uint8)
        return data.reshape(shot.get_y_size(), shot.get_x_size(), 3)[::-1] / 255

    def labels(self):
        """Return the node of each visible label."""
        self.draw()
        nodes = self.app.render2d.find_all_matches("**/+TextNode")
        return [node for node in nodes if not node.is_hidden() and node.node().get_text()]

    def words(self):
        """Return the text of each visible label."""
        return [node.node().get_text() for node in self.labels()]

    def close(self):
        self.inputs.ignore_all()
        self._input_chain.remove_node()
        self.presenter.close()
        # As the engine's task would. Until it is swept, a state keeps its textures and meshes.
        for _ in range(_SWEEPS):
            core.RenderState.garbage_collect()

    def _process_input(self):
        """Deliver the pending input, as the engine's tasks would, and update the interface."""
        self.app.dgTrav.traverse(self.app.dataRootNode)
        self.app.eventMgr.doEvents()
        self.inputs.update_pointer()
        self.draw()
        return self
