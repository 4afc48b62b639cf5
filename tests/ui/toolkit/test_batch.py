"""A batch draws what Panda3D would draw of the same widgets, after any change to them."""

import numpy as np
import pytest

from fps.ui.toolkit import theme
from fps.ui.toolkit.batch import Batch
from fps.ui.toolkit.canvas import Canvas
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box, add_group, add_icon


class Widgets:
    def __init__(self, parent):
        self.group = add_group(parent, -200, 20)
        self.box = add_box(self.group, 0, 0, 400, 100, theme.BRASS)
        self.icon = add_icon(self.group, "heart", 50, 50, 80, theme.RED)
        self.label = Label(self.group, 100, 30, 60, "12")


CHANGES = [
    lambda each: each.label.set("34 Ж", theme.TURQUOISE),
    lambda each: each.box.set_sx(300),
    lambda each: each.group.set_alpha_scale(0.5),
    lambda each: each.icon.hide(),
    lambda each: each.group.set_r(30),
    lambda each: each.icon.show(),
    lambda each: add_icon(each.group, "skull", 0, -80, 64, theme.WHITE, share=0.5),
    lambda each: each.box.remove_node(),
    lambda each: each.label.set(""),
    lambda each: each.group.hide(),
]


@pytest.fixture
def canvas(application):
    canvas = Canvas(application.render2d, (1000, 600))
    canvas.fit(*application.size, 1.0)
    add_box(canvas.root, -2000, -2000, 4000, 4000, theme.PAPER)
    yield canvas
    canvas.root.remove_node()


def test_a_batch_looks_as_its_widgets_do_through_every_kind_of_change(application, canvas):
    def picture(shown, hidden):
        shown.show()
        hidden.hide()
        application.graphicsEngine.render_frame()
        pixels = application.win.get_screenshot().get_ram_image_as("RGB")
        return np.frombuffer(pixels, np.uint8).astype(int)

    plain, batched = add_group(canvas.root), add_group(canvas.root)
    batch = Batch(batched)
    pair = Widgets(plain), Widgets(batch.root)
    before = picture(plain, batched)
    batch.update()
    for step, change in enumerate(CHANGES):
        for widgets in pair:
            change(widgets)
        expected = picture(plain, batched)  # a frame between a change and the update hides nothing
        batch.update()
        assert np.count_nonzero(np.abs(expected - before) > 8) > 200, step
        assert np.count_nonzero(np.abs(picture(batched, plain) - expected) > 8) < 10, step
        before = expected
