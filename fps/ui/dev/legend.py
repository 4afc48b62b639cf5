"""The colour of each kind of line that the overlay draws in the world, and their legend."""

from collections.abc import Collection, Sequence

from fps.ui.toolkit import theme
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.theme import Colour
from fps.ui.toolkit.widgets import add_box, add_group
from fps.ui.wording import Wording
from fps.view.render.gpu import Node

WIDTH = 268
_ROW_HEIGHT, _PAD = 17, 10
# The keys are the names of `Layer`. None is orange, which would be lost against lava.
LAYERS: dict[str, Colour] = {
    "player": (1.0, 1.0, 1.0, 1),
    "swing": (0.75, 1.0, 1.0, 1),
    "shot": (1.0, 0.95, 0.65, 1),
    "enemy": (0.35, 1.0, 0.3, 1),
    "flyer": (0.3, 0.85, 1.0, 1),
    "dummy": (0.75, 0.9, 0.6, 1),
    "bolt": (1.0, 0.55, 0.8, 1),
    "meteor": (0.85, 0.7, 1.0, 1),
    "blast": (1.0, 0.85, 0.95, 1),
    "ally": (0.5, 1.0, 0.75, 1),
    "wall": (0.35, 0.6, 1.0, 1),
    "border": (0.68, 0.42, 1.0, 1),
    "sea": (0.0, 0.55, 0.55, 1),
    "volcanic": (1.0, 1.0, 0.55, 1),
    "monument": (0.1, 1.0, 0.88, 1),
    "spawner": (1.0, 0.2, 0.25, 1),
    "prop": (1.0, 0.72, 0.5, 1),
    "door": (1.0, 0.4, 0.65, 1),
    "relic": (0.1, 0.8, 0.75, 1),
    "totem": (0.7, 0.85, 0.2, 1),
    "health_boost": (1.0, 0.5, 0.5, 1),
    "speed_boost": (0.6, 0.75, 1.0, 1),
    "money": (1.0, 0.8, 0.1, 1),
    "item": (0.8, 0.6, 0.3, 1),
    "power_up": (0.9, 0.45, 1.0, 1),
}
PARTS: dict[str, Colour] = {
    "weak_point": (1.0, 0.2, 0.9, 1),
    "armour": (1.0, 0.95, 0.2, 1),
    "footing": (0.1, 0.68, 0.35, 1),
    "step": (0.62, 0.66, 0.7, 1),
    "ledge": (0.8, 0.95, 0.85, 1),
    "slab": (0.55, 0.8, 0.95, 1),
    "platform": (0.45, 0.95, 0.55, 1),
}
ROUTES: dict[str, Colour] = {
    "flow": (0.2, 0.95, 1.0, 1),
    "straight": (1.0, 0.92, 0.15, 1),
    "goal": (1.0, 0.5, 0.75, 1),
    "stand_off": (0.6, 1.0, 0.45, 1),
    "heading": (0.85, 0.85, 0.85, 1),
}
TRIGGERS: dict[str, Colour] = {
    "armed": (0.4, 1.0, 0.45, 1),
    "waiting": (0.78, 0.6, 1.0, 1),
    "spent": (0.7, 0.7, 0.72, 1),
    "mover": (0.45, 0.85, 1.0, 1),
    "fires": (1.0, 0.92, 0.25, 1),
    "resets": (1.0, 0.45, 0.7, 1),
}
COLOURS = LAYERS | PARTS | ROUTES | TRIGGERS
Row = tuple[str, Colour]


class Legend:
    """It lists only what has been drawn. Its upper left corner is at its origin."""

    def __init__(self, parent: Node, wording: Wording) -> None:
        self._tr = wording.text
        self.node = add_group(parent)
        self._shown: object = None
        self.height = 0.0

    def draw(self, drawn: Collection[str], pages: Collection[str], rows: Sequence[Row]) -> None:
        """`rows` are lines of text to put at its foot."""
        shapes = [name for name in LAYERS | PARTS if name in drawn]
        sections = {"collision": shapes, "enemies": list(ROUTES), "triggers": list(TRIGGERS)}
        shown = {page: names for page, names in sections.items() if page in pages}
        if (shown, rows) == self._shown:
            return
        self._shown = shown, rows
        node, y = self.node, 0.0
        node.node().remove_all_children()
        background = add_box(node, 0, 0, WIDTH, 1, theme.DIALOG)
        for page, names in shown.items():
            y -= 21
            Label(node, _PAD, y, 15, self._tr(f"overlay.{page}"), theme.BRASS, max_width=248)
            for index, name in enumerate(names):
                column = index % 2
                x = _PAD + column * 126
                if column == 0:
                    y -= _ROW_HEIGHT
                add_box(node, x, y + 3, 12, 4, COLOURS[name])
                text = name.upper() if name in LAYERS else self._tr(f"overlay.{name}")
                Label(node, x + 17, y, 14, text, max_width=105)
        y -= 4 * bool(rows)
        for text, colour in rows:
            y -= _ROW_HEIGHT
            label = Label(node, _PAD, y, 14, text, colour, max_width=WIDTH - 2 * _PAD, wrap=True)
            y -= label.extra_height
        self.height = 9 - y
        background.set_z(-self.height)
        background.set_sz(self.height)
