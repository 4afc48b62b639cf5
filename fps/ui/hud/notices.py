"""Short messages: what was taken, saved or refused."""

from fps.console.session import Began, News, Saved, Trouble
from fps.sim.model import events
from fps.sim.world import World
from fps.ui import theme
from fps.ui.theme import Colour
from fps.ui.widgets import Canvas, Label, box, group, show
from fps.ui.wording import Wording
from fps.view.gpu import Node

_SHOWN, _FADE = 3.2, 0.5
_MOST = 3
_LINE = 34
_LOWEST, _PROMPT = 156, 92  # above the window's foot; and kept clear below its centre
_PLAIN: dict[type, tuple[str, Colour]] = {
    Saved: ("saved", theme.PAPER),
    events.PickObject: ("relic", theme.TURQUOISE),
    events.PickTotem: ("totem", theme.TURQUOISE),
    events.Resurrection: ("resurrection", theme.TURQUOISE),
    events.SpeedBoost: ("speed", theme.TURQUOISE),
    events.Ablaze: ("ablaze", theme.MOLTEN),
}


class Notices:
    """They run on the wall's time, so that they also come and go while the game is paused."""

    def __init__(self, canvas: Canvas, wording: Wording) -> None:
        self._canvas, self.wording = canvas, wording
        self._parent = group(canvas.anchor(canvas.root, 0, -1))
        self._lines: dict[str, tuple[Node, float]] = {}

    def hear(self, news: News, world: World) -> None:
        text = self.wording.text
        match news:
            case Began(loaded):
                self.draw(_SHOWN * 3)
                if loaded:
                    self._post(text("notice.loaded"), theme.PAPER)
            case events.PickWeapon(weapon, slot):
                item, key = self.wording.thing(world, weapon), self.wording.key(f"slot{slot}")
                self._post(text("notice.weapon", item=item, key=key), theme.BRASS)
            case events.PickItem(item, count):
                self._post(
                    text("notice.item", item=self.wording.thing(world, item), count=count),
                    theme.BRASS,
                )
            case events.KitFitted(item, weapon):
                kit, gun = (self.wording.thing(world, kind) for kind in (item, weapon))
                self._post(text("notice.fitted", item=kit, weapon=gun), theme.TURQUOISE)
            case events.ItemUsed(_, health, shield, rounds):
                gains = {"health": health, "shield": shield, "rounds": rounds}
                lines = [
                    text(f"notice.{name}", amount=gain) for name, gain in gains.items() if gain
                ]
                self._post("   ".join(lines), theme.PAPER)
            case events.HealthBoost(amount):
                self._post(text("notice.health", amount=amount), theme.PAPER)
            case events.Refused(reason, detail):
                self._post(text(f"refused.{reason}", detail=detail), theme.MOLTEN)
            case Trouble(reason, detail):
                if reason != "save_missing":
                    self._post(detail, theme.MUTED, 3 * _SHOWN)
                self._post(text(f"refused.{reason}", detail=detail), theme.MOLTEN, 3 * _SHOWN)
            case _ if type(news) in _PLAIN:
                key, colour = _PLAIN[type(news)]
                self._post(text(f"notice.{key}"), colour)

    def warn(self, words: str) -> None:
        if words:
            self._post(words, theme.MOLTEN, 2 * _SHOWN)

    def draw(self, elapsed: float, tucked: bool = False) -> None:
        """While a screen is open only the latest is shown, tucked under it."""
        self._parent.set_z(22 if tucked else _LOWEST)
        fitting = 1 if tucked else (self._canvas.half_height - _LOWEST - _PROMPT) // _LINE
        for index, (words, (node, left)) in enumerate(reversed(list(self._lines.items()))):
            self._lines[words] = node, left - elapsed
            node.set_z(index * _LINE)
            show(node, index < max(fitting, 1))
            node.set_alpha_scale(min(left / _FADE, 1))
            if left <= elapsed or index >= _MOST:
                self._lines.pop(words)[0].remove_node()

    def _post(self, words: str, colour: Colour, seconds: float = _SHOWN) -> None:
        if words in self._lines:
            self._lines.pop(words)[0].remove_node()
        node = group(self._parent)
        back = box(node, 0, -9, 1, 30, theme.PANEL)
        width = Label(node, 0, 0, 18, words, colour, "centre").width + 28
        back.set_x(-width / 2)
        back.set_sx(width)
        self._lines[words] = node, seconds
