"""Sliders for the held weapon's figures, which write them to the weapons file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from fps.content.errors import InputError
from fps.content.schema.tuning import Weapon
from fps.sim.player import weapon_stats
from fps.storage.weapon_file_editor import Tuner, weapons_file
from fps.ui import item_stats
from fps.ui.toolkit import theme
from fps.ui.toolkit.screen import Rect, Screen
from fps.ui.toolkit.slider import slider, steps
from fps.ui.toolkit.stack import Desk
from fps.ui.toolkit.widgets import Label, box, frame, keycap


def _scale(first: float, *stretches: tuple[float, float]) -> list[float]:
    """Return stops that run up to each stretch's end by its step."""
    stops = [first]
    for last, step in stretches:
        stops += steps(stops[-1], last, step)[1:]
    return stops


_METRES = (30, 1), (100, 5), (200, 10)
SCALES = {
    "damage": _scale(1, (50, 1), (150, 5), (500, 10)),
    "fire_interval": _scale(0.02, (0.4, 0.01), (1.5, 0.05), (3, 0.1)),
    "magazine": _scale(1, (40, 1), (100, 5), (200, 10)),
    "reload_time": _scale(0, (6, 0.1)),
    "pellets": _scale(1, (24, 1)),
    "spread": _scale(0, (3, 0.1), (15, 0.5)),
    "spread_growth": _scale(0, (3, 0.1)),
    "spread_growth_max": _scale(0, (15, 0.5)),
    "full_damage_range": _scale(0, *_METRES),
    "range": _scale(1, *_METRES),
    "projectile_speed": _scale(5, (60, 1), (100, 5)),
    "projectile_gravity": _scale(0, (30, 1)),
    "fuse": _scale(0.1, (2, 0.1), (10, 0.5)),
    "splash_radius": _scale(0, (15, 0.5)),
    "kick": _scale(0, (1, 0.05), (6, 0.1)),
}
_LOBBED = ("projectile_speed", "projectile_gravity", "fuse", "splash_radius")
_BULLET = ("spread_growth", "spread_growth_max", "full_damage_range", "range")
_UNITS = {
    **dict.fromkeys(("fire_interval", "reload_time", "fuse"), " s"),
    **dict.fromkeys(("spread", "spread_growth", "spread_growth_max", "kick"), "°"),
    **dict.fromkeys(("full_damage_range", "range", "splash_radius"), " m"),
    "projectile_speed": " m/s",
    "projectile_gravity": " m/s²",
}
_WIDTH, _HEIGHT, _MARGIN, _PAD, _ROW = 376, 520, 20, 12, 29
_TRACK, _NAME_ROOM, _VALUE_ROOM = 140, 128, 58
_PATH_LETTERS = 46
# The panel is closed to try a change, and must still be able to take it back afterwards.
_tuners: WeakKeyDictionary[Desk, Tuner] = WeakKeyDictionary()


class Workbench(Screen):
    shows_hud = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self._tuner = _tuners.setdefault(desk, Tuner())
        self._draft: dict[str, float] = {}  # while a slider is dragged
        self._trouble = ""

    @property
    def _path(self) -> Path:
        return weapons_file(self.desk.session.library)

    def build(self) -> None:
        canvas, gun = self.desk.canvas, self.world.player.gun
        height = _HEIGHT if gun else 120
        left, top = canvas.half_width - _MARGIN - _WIDTH, canvas.half_height - _MARGIN
        sheet = Rect(left, top - height, _WIDTH, height)
        box(self.node, *sheet, theme.SHEET)
        frame(self.node, *sheet, theme.faded(theme.BRASS, 0.55))
        x, room = left + _PAD, _WIDTH - 2 * _PAD
        name = self.desk.wording.thing(self.world, gun.id) if gun else self.text("hud.bare_hands")
        back = Label(
            self.node, x + room, top - 30, 15, self.text("menu.back"), theme.MUTED, "right"
        )
        key = self.desk.wording.key_name("escape")
        used = back.width + 7 + keycap(self.node, x + room - back.width - 7, top - 30, key, "right")
        Label(self.node, x, top - 33, 22, name, title=True, room=room - used - 10)
        if not gun:
            Label(self.node, x, top - 66, 16, self.text("range.unarmed"), room=room, wraps=True)
            return
        Label(self.node, x, top - 56, 14, _shortened(self._path), theme.MUTED, room=room)
        box(self.node, x, top - 66, room, 1.5, theme.BRASS)
        spec = replace(self.world.tuning.weapons[gun.id], **self._draft)
        unused = _BULLET if spec.projectile_speed else _LOBBED
        for index, key in enumerate(key for key in SCALES if key not in unused):
            self._row(gun.id, spec, key, Rect(x, top - 71 - _ROW * (index + 1), room, _ROW - 2))
        self._outcome(spec, x, sheet.y + 106, room)
        self.button(
            "restore",
            Rect(x, sheet.y + _PAD, room, 32),
            self.text("range.restore"),
            partial(self._write, partial(self._tuner.restore, self._path, gun.id)),
            dim=not self._tuner.changed(self._path, gun.id),
        )
        if self._trouble:
            self._complain(sheet)

    def release(self, at: complex) -> None:
        super().release(at)
        draft, self._draft = self._draft, {}
        for key, value in draft.items():
            self._set(key, value)

    def _row(self, weapon: str, spec: Weapon, key: str, rect: Rect) -> None:
        spot, y, value = self.spot(key, rect), rect.centre.imag - 5, getattr(spec, key)
        spot.adjust = partial(self._step, key)
        Label(self.node, rect.x + 8, y, 15, self.text(f"range.{key}"), room=_NAME_ROOM)
        words = f"{value:.7g}".replace(".", self.text("figure.decimal_mark")) + _UNITS.get(key, "")
        changed = key in self._draft or key in self._tuner.changed(self._path, weapon)
        colour, right = theme.TURQUOISE if changed else theme.BRASS, rect.x + rect.width - 6
        Label(self.node, right, y, 15, words, colour, "right", room=_VALUE_ROOM)
        stops = self._stops(key)
        track = rect.x + _NAME_ROOM + 14, _TRACK
        slider(self.node, spot, track, stops.index(value), len(stops), partial(self._drag, key))

    def _outcome(self, spec: Weapon, x: float, y: float, room: float) -> None:
        """Show what the figures come to when every pellet lands, before levels and kits."""
        wording, tuning, gun = self.desk.wording, self.world.tuning, self.world.player.gun
        rates = zip(("burst", "sustained"), item_stats.damage_rates(spec), strict=True)
        for index, (name, rate) in enumerate(rates):
            Label(self.node, x + 8, y - 22 * index, 15, self.text(f"range.{name}"), room=250)
            words = item_stats.fixed(wording, rate, int(rate < 100))
            Label(self.node, x + room - 6, y - 22 * index, 18, words, align="right", room=80)
        level = weapon_stats.level(tuning, gun) if gun else 1
        bonus = wording.number(tuning.rules.progression.damage_per_level * (level - 1) * 100)
        note = self.text("range.bonus" if level > 1 else "range.ideal", level=level, bonus=bonus)
        Label(self.node, x + 8, y - 44, 13, note, theme.MUTED, room=room - 14)

    def _complain(self, sheet: Rect) -> None:
        x, top, room = sheet.x - 412, sheet.y + 150, 376
        back = box(self.node, x, 0, room + 2 * _PAD, 1, theme.SHEET)
        Label(self.node, x + _PAD, top - 25, 17, self.text("range.failed"), theme.MOLTEN, room=room)
        cause = Label(self.node, x + _PAD, top - 47, 15, self._trouble, room=room, wraps=True)
        back.set_z(top - 60 - cause.depth)
        back.set_sz(60 + cause.depth)

    def _value(self, key: str) -> float:
        gun = self.world.player.gun
        assert gun
        value: float = getattr(self.world.tuning.weapons[gun.id], key)
        return value

    def _stops(self, key: str) -> list[float]:
        """A value from the file may lie between the round ones, or beyond them."""
        return sorted({self._value(key), *SCALES[key]})

    def _drag(self, key: str, index: int) -> None:
        if self._draft != (draft := {key: self._stops(key)[index]}):
            self._draft = draft
            self.desk.touch()

    def _step(self, key: str, step: int) -> None:
        stops = self._stops(key)
        index = stops.index(self._value(key)) + step
        if 0 <= index < len(stops) and not self._draft:
            self._set(key, stops[index])

    def _set(self, key: str, value: float) -> None:
        self.desk.touch()
        if (gun := self.world.player.gun) and value != self._value(key):
            self._write(partial(self._tuner.set, self._path, gun.id, key, value))

    def _write(self, change: Callable[[], None]) -> None:
        self.desk.touch()
        try:
            change()
        except InputError as error:
            self._trouble = str(error).replace(str(self._path), self._path.name)
            self.desk.sound("refused")
        else:
            self._trouble = ""
            self.desk.session.reload()


def _shortened(path: Path) -> str:
    words = str(path.absolute())
    return words if len(words) <= _PATH_LETTERS else "..." + words[3 - _PATH_LETTERS :]
