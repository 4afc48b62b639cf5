"""Short notifications: what was picked up, gained, saved or refused."""

from dataclasses import dataclass

from fps.session.session_events import (
    GameSaved,
    GameStarted,
    ReplayTakenOver,
    SessionEvent,
    TimelineJumped,
    WarningIssued,
)
from fps.sim.entities import pickups
from fps.sim.state import events
from fps.sim.world import World
from fps.ui.toolkit import theme
from fps.ui.toolkit.canvas import Canvas
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.theme import Colour
from fps.ui.toolkit.widgets import add_box, add_group
from fps.ui.wording import Wording
from fps.view.render.gpu import Node, set_visible

_DURATION, _FADE_TIME = 3.2, 0.5  # seconds
_MAX_NOTICES = 5
_MARGIN, _TOP, _PAD, _GAP = 20, 62, 12, 4  # the column hangs under the timer
_COMPACT_WIDTH, _COMPACT_MARGIN = 960, 6
_MARGIN_OVER_HUD = 54  # clear of the dash's meter
_SIMPLE_NOTICES: dict[type, tuple[str, Colour]] = {
    GameSaved: ("saved", theme.WHITE),
    events.PickObject: ("relic", theme.TURQUOISE),
    events.PickTotem: ("totem", theme.TURQUOISE),
    events.Resurrection: ("resurrection", theme.TURQUOISE),
    events.SpeedBoost: ("speed", theme.TURQUOISE),
    events.SecretFound: ("secret", theme.BRASS),
    events.CheckpointReached: ("checkpoint", theme.TURQUOISE),
    events.Ablaze: ("ablaze", theme.ORANGE),
}


@dataclass
class _Notice:
    text: str
    colour: Colour
    time_left: float  # seconds
    detail: str = ""  # an error's second line, in smaller letters
    node: "Node | None" = None
    height: float = 0.0
    drawn: object = None


class Notices:
    """A column of notifications at the right edge, clear of the middle third of the view.

    They run on real time, so that they also come and go while the game is paused.
    """

    def __init__(self, canvas: Canvas, wording: Wording) -> None:
        self._canvas = canvas
        self.wording = wording
        self._parent = add_group(canvas.root)
        self._notices: dict[tuple[str, str], _Notice] = {}
        self._layout: object = None

    def on_event(self, event: SessionEvent, world: World) -> None:
        tr = self.wording.text
        match event:
            case GameStarted(loaded):
                self._clear()
                if loaded:
                    self._post(tr("notice.loaded"), theme.WHITE)
            case TimelineJumped():
                self._clear()
            case ReplayTakenOver():
                self._post(tr("notice.took_over"), theme.TURQUOISE)
            case events.PickWeapon(weapon, slot):
                item = self.wording.name_of(world, weapon)
                key = self.wording.action_keys(f"slot{slot}")
                self._post(tr("notice.weapon", item=item, key=key), theme.BRASS)
            case events.PickObject() if not pickups.relic_alerts_everyone(world):
                self._post(tr("notice.quiet_relic"), theme.TURQUOISE)
            case events.PickItem(item, count):
                name = self.wording.name_of(world, item)
                self._post(tr("notice.item", item=name, count=count), theme.BRASS)
            case events.Dropped(item):
                name = self.wording.name_of(world, item)
                self._post(tr("notice.dropped", item=name), theme.WHITE)
            case events.KitFitted(item, weapon):
                kit, gun = (self.wording.name_of(world, kind) for kind in (item, weapon))
                self._post(tr("notice.fitted", item=kit, weapon=gun), theme.TURQUOISE)
            case events.Upgraded(item):
                name = self.wording.name_of(world, item)
                self._post(tr("notice.upgraded", item=name), theme.TURQUOISE)
            case events.ItemUsed(_, health, shield, rounds):
                gains = {"health": health, "shield": shield, "rounds": rounds}
                lines = [tr(f"notice.{name}", amount=gain) for name, gain in gains.items() if gain]
                self._post("   ".join(lines), theme.WHITE)
            case events.LevelUp(weapon, level):
                name = self.wording.name_of(world, weapon)
                self._post(tr("hud.level_up", item=name, level=level), theme.BRASS)
            case events.PowerUp(kind):
                self._post(tr(f"notice.{kind}"), theme.TURQUOISE)
            case events.AllyLost(kind, destroyed=True):
                name = self.wording.name_of(world, kind)
                self._post(tr("notice.ally_lost", item=name), theme.ORANGE)
            case events.HealthBoost(amount):
                self._post(tr("notice.health", amount=amount), theme.WHITE)
            case events.PickKey(key):
                name = self.wording.door_key_name(key)
                self._remove((tr("refused.door_locked", detail=name), ""))
                self._post(tr("notice.key", name=name), theme.BRASS)
            case events.Refused("door_locked", key):
                name = self.wording.door_key_name(key)
                self._post(tr("refused.door_locked", detail=name), theme.ORANGE)
            case events.Refused("dash_recharging"):
                pass  # the dash meter flashes instead
            case WarningIssued("no_key", detail):
                text = tr("refused.no_key", detail=tr(f"action.{detail.split()[0]}"))
                self._post(text, theme.ORANGE, 3 * _DURATION, tr("notice.bind_it"))
            case events.Refused(reason, detail):
                self._post(tr(f"refused.{reason}", detail=detail), theme.ORANGE)
            case WarningIssued(reason, detail, subject):
                text = tr(f"refused.{reason}", detail=detail)
                self._remove((text, ""))  # the plain refusal that came with this error
                shown_detail = "" if reason == "save_missing" else subject or detail
                self._post(text, theme.ORANGE, 3 * _DURATION, shown_detail)
            case _ if type(event) in _SIMPLE_NOTICES:
                key, colour = _SIMPLE_NOTICES[type(event)]
                self._post(tr(f"notice.{key}"), colour)

    def warn(self, text: str) -> None:
        self._post(text, theme.ORANGE, 2 * _DURATION)

    def update(self, elapsed: float, compact: bool, over_hud: bool) -> None:
        """While a screen is open, only the latest is shown, at the foot of the window."""
        if not self._notices:
            return
        canvas = self._canvas
        layout = compact, canvas.half_width, id(self.wording)  # new fonts come with new wording
        stale = layout != self._layout
        self._layout = layout
        top = canvas.half_height - _TOP
        foot = (_MARGIN_OVER_HUD if over_hud else _COMPACT_MARGIN) - canvas.half_height
        for index, (key, notice) in enumerate(reversed(list(self._notices.items()))):
            if notice.node and stale:
                notice.node.remove_node()
            if stale or notice.node is None:
                notice.node, notice.drawn = self._build(notice, compact), None
            top -= notice.height
            y = foot if compact else top
            top -= _GAP
            shown = not index or (not compact and top > -canvas.half_height / 3)
            if shown or not notice.detail:  # an error's time runs only while it can be read
                notice.time_left -= elapsed
            opacity = min(notice.time_left / _FADE_TIME, 1)
            if (y, shown, opacity) != notice.drawn:
                notice.drawn = y, shown, opacity
                set_visible(notice.node, shown)
                notice.node.set_z(y)
                notice.node.set_alpha_scale(opacity)
            if notice.time_left <= 0 or (index >= _MAX_NOTICES and not notice.detail):
                self._remove(key)

    def _build(self, notice: _Notice, compact: bool) -> Node:
        """Return a panel whose origin is at its foot."""
        half_width = self._canvas.half_width
        max_width = (_COMPACT_WIDTH if compact else half_width * 2 / 3 - _MARGIN) - 2 * _PAD
        node = add_group(self._parent)
        background = add_box(node, 0, 0, 1, 1, theme.DIALOG if compact else theme.PANEL)
        content = add_group(node)
        labels = [
            Label(content, 0, -22, 18, notice.text, notice.colour, max_width=max_width, wrap=True)
        ]
        notice.height = 31 + labels[0].extra_height
        if notice.detail:
            y = -11 - notice.height
            labels.append(
                Label(content, 0, y, 15, notice.detail, theme.WHITE, max_width=max_width, wrap=True)
            )
            notice.height += 20 + labels[1].extra_height
        width = max(label.width for label in labels) + 2 * _PAD
        background.set_scale(width, 1, notice.height)
        add_box(node, width, 0, 3, notice.height, notice.colour)
        content.set_pos(_PAD, 0, notice.height)
        node.set_x(-width / 2 if compact else half_width - _MARGIN - 3 - width)
        return node

    def _post(
        self, text: str, colour: Colour, seconds: float = _DURATION, detail: str = ""
    ) -> None:
        if text:
            self._remove((text, detail))
            self._notices[text, detail] = _Notice(text, colour, seconds, detail)

    def _remove(self, key: tuple[str, str]) -> None:
        if (notice := self._notices.pop(key, None)) and notice.node:
            notice.node.remove_node()

    def _clear(self) -> None:
        for key in list(self._notices):
            self._remove(key)
