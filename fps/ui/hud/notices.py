"""Short messages: what was taken, saved or refused."""

from dataclasses import dataclass

from fps.console.news import Began, News, Saved, TookOver, Trouble
from fps.sim.model import events
from fps.sim.world import World
from fps.ui import theme
from fps.ui.theme import Colour
from fps.ui.widgets import Canvas, group, plaque
from fps.ui.wording import Wording
from fps.view.gpu import Node, show

_SHOWN, _FADE = 3.2, 0.5
_MOST = 3
_LOWEST, _PROMPT = 156, 102  # above the window's foot; and kept clear below its centre
_PLAIN: dict[type, tuple[str, Colour]] = {
    Saved: ("saved", theme.PAPER),
    events.PickObject: ("relic", theme.TURQUOISE),
    events.PickTotem: ("totem", theme.TURQUOISE),
    events.Resurrection: ("resurrection", theme.TURQUOISE),
    events.SpeedBoost: ("speed", theme.TURQUOISE),
    events.SecretFound: ("secret", theme.BRASS),
    events.Ablaze: ("ablaze", theme.MOLTEN),
}


@dataclass
class _Line:
    node: Node
    height: float
    left: float  # seconds


class Notices:
    """They run on the wall's time, so that they also come and go while the game is paused."""

    def __init__(self, canvas: Canvas, wording: Wording) -> None:
        self._canvas, self.wording = canvas, wording
        self._parent = group(canvas.anchor(canvas.root, 0, -1))
        self._lines: dict[str, _Line] = {}

    def hear(self, news: News, world: World) -> None:
        text = self.wording.text
        match news:
            case Began(loaded):
                self.draw(_SHOWN * 3)
                if loaded:
                    self._post(text("notice.loaded"), theme.PAPER)
            case TookOver():
                self._post(text("notice.took_over"), theme.TURQUOISE)
            case events.PickWeapon(weapon, slot):
                item, key = self.wording.thing(world, weapon), self.wording.key(f"slot{slot}")
                self._post(text("notice.weapon", item=item, key=key), theme.BRASS)
            case events.PickItem(item, count):
                self._post(
                    text("notice.item", item=self.wording.thing(world, item), count=count),
                    theme.BRASS,
                )
            case events.Dropped(item):
                self._post(
                    text("notice.dropped", item=self.wording.thing(world, item)), theme.PAPER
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
            case events.PowerUp(kind):
                self._post(text(f"notice.{kind}"), theme.TURQUOISE)
            case events.AllyLost(kind, destroyed=True):
                self._post(
                    text("notice.ally_lost", item=self.wording.thing(world, kind)), theme.MOLTEN
                )
            case events.HealthBoost(amount):
                self._post(text("notice.health", amount=amount), theme.PAPER)
            case events.Refused(reason, detail):
                self._post(text(f"refused.{reason}", detail=detail), theme.MOLTEN)
            case Trouble(reason, detail):
                if reason != "save_missing":
                    self._post(detail, theme.MUTED, 3 * _SHOWN, 15)
                self._post(text(f"refused.{reason}", detail=detail), theme.MOLTEN, 3 * _SHOWN)
            case _ if type(news) in _PLAIN:
                key, colour = _PLAIN[type(news)]
                self._post(text(f"notice.{key}"), colour)

    def warn(self, words: str) -> None:
        if words:
            self._post(words, theme.MOLTEN, 2 * _SHOWN)

    def draw(self, elapsed: float, tucked: bool = False) -> None:
        """While a screen is open only the latest is shown, tucked under it."""
        self._parent.set_z(12 if tucked else _LOWEST)
        room, used = 0 if tucked else self._canvas.half_height - _LOWEST - _PROMPT, 0.0
        for index, (words, line) in enumerate(reversed(list(self._lines.items()))):
            line.left -= elapsed
            line.node.set_z(used)
            line.node.set_alpha_scale(min(line.left / _FADE, 1))
            used += line.height + 4
            show(line.node, not index or used <= room)
            if line.left <= 0 or index >= _MOST:
                self._lines.pop(words).node.remove_node()

    def _post(self, words: str, colour: Colour, seconds: float = _SHOWN, size: float = 18) -> None:
        if words in self._lines:
            self._lines.pop(words).node.remove_node()
        node = group(self._parent)
        self._lines[words] = _Line(node, plaque(node, words, size, colour), seconds)
