"""Short messages: what was taken, gained, saved or refused."""

from dataclasses import dataclass

from fps.session.session_events import Began, News, Saved, Sought, TookOver, Trouble
from fps.sim.state import events
from fps.sim.world import World
from fps.ui.toolkit import theme
from fps.ui.toolkit.theme import Colour
from fps.ui.toolkit.widgets import Canvas, Label, box, group
from fps.ui.wording import Wording
from fps.view.render.gpu import Node, show

_SHOWN, _FADE = 3.2, 0.5
_MOST = 5
_MARGIN, _TOP, _PAD, _GAP = 20, 62, 12, 4  # the column hangs under the clock
_TUCKED_WIDTH, _TUCKED_FOOT = 960, 6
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
class _Notice:
    words: str
    colour: Colour
    left: float  # seconds
    detail: str = ""  # of a trouble, in smaller letters
    node: "Node | None" = None
    height: float = 0.0


class Notices:
    """A column at the right edge, clear of the middle third of the view.

    They run on the wall's time, so that they also come and go while the game is paused.
    """

    def __init__(self, canvas: Canvas, wording: Wording) -> None:
        self._canvas, self.wording = canvas, wording
        self._parent = group(canvas.root)
        self._notices: dict[tuple[str, str], _Notice] = {}
        self._layout: object = None

    def hear(self, news: News, world: World) -> None:
        text = self.wording.text
        match news:
            case Began(loaded):
                self._forget_game()
                if loaded:
                    self._post(text("notice.loaded"), theme.PAPER)
            case Sought():
                self._forget_game()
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
            case events.LevelUp(weapon, level):
                name = self.wording.thing(world, weapon)
                self._post(text("hud.level_up", item=name, level=level), theme.BRASS)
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
                words = text(f"refused.{reason}", detail=detail)
                self._remove((words, ""))  # the refusal that came with it
                self._post(
                    words, theme.MOLTEN, 3 * _SHOWN, "" if reason == "save_missing" else detail
                )
            case _ if type(news) in _PLAIN:
                key, colour = _PLAIN[type(news)]
                self._post(text(f"notice.{key}"), colour)

    def warn(self, words: str) -> None:
        self._post(words, theme.MOLTEN, 2 * _SHOWN)

    def draw(self, elapsed: float, tucked: bool = False) -> None:
        """While a screen is open only the latest is shown, tucked under it."""
        if not self._notices:
            return
        canvas = self._canvas
        layout = tucked, canvas.half_width
        stale, self._layout = layout != self._layout, layout
        top = canvas.half_height - _TOP
        for index, (key, notice) in enumerate(reversed(list(self._notices.items()))):
            if notice.node and stale:
                notice.node.remove_node()
            if stale or notice.node is None:
                notice.node = self._build(notice, tucked)
            top -= notice.height
            notice.node.set_z(_TUCKED_FOOT - canvas.half_height if tucked else top)
            top -= _GAP
            shown = not index or (not tucked and top > -canvas.half_height / 3)
            show(notice.node, shown)
            if shown or not notice.detail:  # a trouble waits for its turn to be read
                notice.left -= elapsed
            notice.node.set_alpha_scale(min(notice.left / _FADE, 1))
            if notice.left <= 0 or (index >= _MOST and not notice.detail):
                self._remove(key)

    def _build(self, notice: _Notice, tucked: bool) -> Node:
        """Return a panel whose origin is at its foot."""
        half_width = self._canvas.half_width
        room = (_TUCKED_WIDTH if tucked else half_width * 2 / 3 - _MARGIN) - 2 * _PAD
        node = group(self._parent)
        back, words = box(node, 0, 0, 1, 1, theme.SHEET if tucked else theme.PANEL), group(node)
        labels = [Label(words, 0, -22, 18, notice.words, notice.colour, room=room, wraps=True)]
        notice.height = 31 + labels[0].depth
        if notice.detail:
            y = -11 - notice.height
            labels.append(Label(words, 0, y, 15, notice.detail, theme.PAPER, room=room, wraps=True))
            notice.height += 20 + labels[1].depth
        width = max(label.width for label in labels) + 2 * _PAD
        back.set_scale(width, 1, notice.height)
        box(node, width, 0, 3, notice.height, notice.colour)
        words.set_pos(_PAD, 0, notice.height)
        node.set_x(-width / 2 if tucked else half_width - _MARGIN - 3 - width)
        return node

    def _post(self, words: str, colour: Colour, seconds: float = _SHOWN, detail: str = "") -> None:
        if words:
            self._remove((words, detail))
            self._notices[words, detail] = _Notice(words, colour, seconds, detail)

    def _remove(self, key: tuple[str, str]) -> None:
        if (notice := self._notices.pop(key, None)) and notice.node:
            notice.node.remove_node()

    def _forget_game(self) -> None:
        for key in list(self._notices):
            self._remove(key)
