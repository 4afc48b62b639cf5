"""A screen: spots that take the focus, by mouse or keyboard, and what choosing each does."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from fps.sim.world import World
from fps.ui.toolkit import theme
from fps.ui.toolkit.widgets import Align, Label, box, frame, group, keycap
from fps.view.cinematic_camera import Take
from fps.view.render.gpu import Node, show

if TYPE_CHECKING:
    from fps.ui.toolkit.stack import Desk

_ARROWS = {"arrow_up": 1j, "arrow_down": -1j, "arrow_left": -1 + 0j, "arrow_right": 1 + 0j}
MENU_KEYS = (*_ARROWS, "enter", "space")  # a screen has these, whatever they are bound to


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> complex:
        return complex(self.x + self.width / 2, self.y + self.height / 2)

    def holds(self, at: complex) -> bool:
        return 0 <= at.real - self.x <= self.width and 0 <= at.imag - self.y <= self.height


@dataclass
class Spot:
    name: Hashable  # the focus stays on the spot of this name when the screen is built anew
    rect: Rect
    glow: Node
    choose: Callable[[], object] | None = None
    adjust: Callable[[int], None] | None = None  # by the left and right keys
    # A press on the handle begins a slide, which is given the pointer's x, or else steps back.
    handle: Rect | None = None
    slide: Callable[[float], None] | None = None
    text_field: bool = False  # a click only gives it the focus


class Screen:
    """Built whole from the game's state, and built again whenever that changes.

    The origin is the window's centre, and 1040 by 660 always fits.
    """

    covers = True  # hides the screens below
    closable = True
    shows_hud = False
    lasting = False  # it stays on top, through loads and other screens
    live = False  # the game goes on behind it
    music: str | None = None  # a key of [music] in sounds.toml, in place of the act's

    def __init__(self, desk: "Desk") -> None:
        self.desk = desk
        self.node = group(desk.canvas.root)
        self.spots: list[Spot] = []
        self.focused: Hashable = None
        self._pressed: Spot | None = None
        self._on_handle = False
        self.doubted: Hashable = None  # what has had one of the two presses that it takes

    @property
    def world(self) -> World:
        return self.desk.session.game.world

    @property
    def prompt(self) -> Hashable:
        """What the screen is waiting to have answered, if anything."""
        return self.doubted

    def text(self, line: str, /, **values: object) -> str:
        return self.desk.wording.text(line, **values)

    def build(self) -> None:
        raise NotImplementedError

    def rebuild(self) -> None:
        self.node.node().remove_all_children()
        self.spots = []
        self.build()
        if self.spots and not self.find(self.focused):
            self.focused = self.spots[0].name
        self._paint()

    def find(self, name: Hashable) -> Spot | None:
        return next((spot for spot in self.spots if spot.name == name), None)

    def under(self, at: complex) -> Spot | None:
        return next((spot for spot in reversed(self.spots) if spot.rect.holds(at)), None)

    def focus(self, name: Hashable) -> None:
        if name != self.focused:
            self.focused = name
            self.desk.sound("ui_move")
            self._paint()

    def point(self, at: complex) -> None:
        if self._pressed and self._on_handle and self._pressed.slide:
            self._pressed.slide(at.real)
        elif spot := self.under(at):
            self.focus(spot.name)

    def press(self, at: complex) -> None:
        self.point(at)
        self._pressed = spot = self.under(at)
        self._on_handle = bool(spot and spot.handle and spot.handle.holds(at))
        self.point(at)
        self._paint()

    def release(self, at: complex) -> None:
        pressed, self._pressed = self._pressed, None
        self._paint()
        if not pressed or pressed.slide or pressed.text_field or not pressed.rect.holds(at):
            return
        if self._on_handle and pressed.adjust:
            self.desk.sound("ui_press")
            pressed.adjust(-1)
        else:
            self._choose(pressed)

    def other(self, at: complex) -> None:
        """A right click."""

    def typed(self, character: str) -> None:
        pass

    def grab(self, key: str) -> bool:
        """Take a key or button before anything else sees it."""
        return False

    def key(self, name: str) -> None:
        spot, way = self.find(self.focused), _ARROWS.get(name)
        if spot and name in ("enter", "space"):
            self._choose(spot)
        elif spot and way and way.real and spot.adjust:
            spot.adjust(int(way.real))
        elif spot and way:
            self.focus(self._neighbour(spot, way).name)

    def take(self) -> Take | None:
        """Return where the camera is, if the lowest screen moves it."""
        return None

    def animate(self, elapsed: float) -> None:
        pass

    def close(self) -> None:
        self.node.remove_node()

    def doubt(self, name: Hashable, deed: Callable[[], object]) -> None:
        """Do something that is hard to undo only when it is chosen twice running."""
        sure = self.doubted == name
        self.doubted = None if sure else name
        self.desk.touch()
        if sure:
            deed()

    def spot(self, name: Hashable, rect: Rect, choose: Callable[[], object] | None = None) -> Spot:
        """Add a plain tile that lights up when it has the focus."""
        box(self.node, *rect, theme.TILE)
        glow = group(self.node)
        box(glow, *rect, theme.faded(theme.BRASS, 0.2))
        frame(glow, *rect, theme.BRASS)
        self.spots.append(Spot(name, rect, glow, choose))
        return self.spots[-1]

    def button(
        self,
        name: Hashable,
        rect: Rect,
        words: str,
        choose: Callable[[], object],
        align: Align = "centre",
        dim: bool = False,
        key: str = "",
    ) -> None:
        """A dim button can still be chosen: the refusal then says why it does nothing."""
        self.spot(name, rect, choose)
        size = min(rect.height * 0.48, 21)
        x = rect.centre.real if align == "centre" else rect.x + 18
        y = rect.centre.imag - size * 0.34
        room = rect.width - (18 if align == "centre" else 30)
        if key:
            room -= keycap(self.node, rect.x + rect.width - 12, y + 2, key, "right") + 8
        Label(self.node, x, y, size, words, theme.DIM if dim else theme.PAPER, align, room=room)

    def _choose(self, spot: Spot) -> None:
        if spot.choose:
            self.desk.sound("ui_press")
            spot.choose()

    def _paint(self) -> None:
        for spot in self.spots:
            show(spot.glow, spot.name == self.focused)
            down = self._pressed is not None and self._pressed.name == spot.name
            spot.glow.set_color_scale((1, 0.75, 0.45, 1) if down else (1, 1, 1, 1))

    def _neighbour(self, spot: Spot, way: complex) -> Spot:
        """Return the nearest spot that way, or else the farthest the other way.

        Left and right keep to a spot's own row, if it has others in it.
        """

        def effort(other: Spot) -> float:
            ahead = ((other.rect.centre - spot.rect.centre) / way).real
            a, b = spot.rect, other.rect
            if way.real:
                aside = max(a.y - b.y - b.height, b.y - a.y - a.height)
            else:
                aside = max(a.x - b.x - b.width, b.x - a.x - a.width)
            off_line = abs(((other.rect.centre - spot.rect.centre) / way).imag)
            if abs(ahead) < 4:
                return 1e9
            detour = 3 * max(aside + 2, 0) * (2 if way.real else 0.2) + 0.01 * off_line
            return (ahead if ahead > 0 else 1e5 + ahead) + detour

        in_row = [
            other for other in self.spots if abs((other.rect.centre - spot.rect.centre).imag) < 4
        ]
        choices = in_row if way.real and len(in_row) > 1 else self.spots
        return min(choices, key=lambda other: (effort(other), other is not spot))
