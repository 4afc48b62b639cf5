"""Holds a game that was loaded from a menu, since it may open in the middle of a fight."""

from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Screen
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_box, add_group

_Y, _HEIGHT, _PAD = 96, 52, 28


class ReadyScreen(Screen):
    hides_screens_below = False
    shows_hud = True
    closes_on_input = True

    def build(self) -> None:
        background, text = add_group(self.node), self.tr("menu.ready")
        line = Label(self.node, 0, _Y + 18, 24, text, align="centre", max_width=900)
        width = line.width + 2 * _PAD
        add_box(background, -width / 2, _Y, width, _HEIGHT, theme.DIALOG)
        add_box(background, -width / 2, _Y, width, 1.5, theme.BRASS)
