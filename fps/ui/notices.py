"""Short messages: what was taken, saved or refused."""

from fps.console.session import Began, News, Saved, Trouble
from fps.sim.model import events
from fps.sim.world import World
from fps.ui import theme
from fps.ui.theme import Colour
from fps.ui.widgets import Label, box, group
from fps.ui.wording import Wording
from fps.view.gpu import Node

_SHOWN, _FADE = 3.2, 0.5
_MOST = 3
_LINE = 34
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

    def __init__(self, bottom: Node, wording: Wording) -> None:
        self._parent, self._wording = group(bottom, 0, 168), wording
        self._lines: dict[str, tuple[Node, float]] = {}

    @property
    def shown(self) -> list[str]:
        return list(self._lines)

    def hear(self, news: News, world: World) -> None:
        text = self._wording.text
        match news:
            case Began(loaded):
                self.draw(_SHOWN * 3)
                if loaded:
                    self._post(text("notice.loaded"), theme.PAPER)
            case events.PickWeapon(weapon, slot):
                item, key = self._wording.thing(world, weapon), self._wording.key(f"slot{slot}")
                self._post(text("notice.weapon", item=item, key=key), theme.BRASS)
            case events.HealthBoost(amount):
                self._post(text("notice.health", amount=amount), theme.PAPER)
            case events.Refused(reason, detail):
                self._post(text(f"refused.{reason}", detail=detail), theme.MOLTEN)
            case Trouble(reason, detail):
                self._post(text(f"refused.{reason}", detail=detail), theme.MOLTEN, 2 * _SHOWN)
                if reason != "save_missing":
                    self._post(detail, theme.MUTED, 2 * _SHOWN)
            case _ if type(news) in _PLAIN:
                key, colour = _PLAIN[type(news)]
                self._post(text(f"notice.{key}"), colour)

    def draw(self, elapsed: float) -> None:
        for index, (words, (node, left)) in enumerate(reversed(list(self._lines.items()))):
            self._lines[words] = node, left - elapsed
            node.set_z(index * _LINE)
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
