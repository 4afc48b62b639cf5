"""The weapon tuner: sliders for the held weapon's statistics, which edit the weapons file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from fps.content.errors import InputError
from fps.content.schema.weapons import Weapon
from fps.sim.player import weapon_stats
from fps.storage.weapon_file_editor import WeaponFileEditor, weapons_file
from fps.ui import item_stats
from fps.ui.toolkit import theme
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.slider import add_slider, make_stops
from fps.ui.toolkit.widgets import Label, add_border, add_box, add_keycap


def _make_scale(first: float, *segments: tuple[float, float]) -> list[float]:
    """Return stops from `first`. Each segment gives its last stop, and the step up to it."""
    stops = [first]
    for last, step in segments:
        stops += make_stops(stops[-1], last, step)[1:]
    return stops


_METRES = (30, 1), (100, 5), (200, 10)
SLIDER_STOPS = {
    "damage": _make_scale(1, (50, 1), (150, 5), (500, 10)),
    "fire_interval": _make_scale(0.02, (0.4, 0.01), (1.5, 0.05), (3, 0.1)),
    "magazine": _make_scale(1, (40, 1), (100, 5), (200, 10)),
    "reload_time": _make_scale(0, (6, 0.1)),
    "pellets": _make_scale(1, (24, 1)),
    "spread": _make_scale(0, (3, 0.1), (15, 0.5)),
    "spread_growth": _make_scale(0, (3, 0.1)),
    "spread_growth_max": _make_scale(0, (15, 0.5)),
    "full_damage_range": _make_scale(0, *_METRES),
    "range": _make_scale(1, *_METRES),
    "projectile_speed": _make_scale(5, (60, 1), (100, 5)),
    "projectile_gravity": _make_scale(0, (30, 1)),
    "fuse": _make_scale(0.1, (2, 0.1), (10, 0.5)),
    "splash_radius": _make_scale(0, (15, 0.5)),
    "kick": _make_scale(0, (1, 0.05), (6, 0.1)),
}
_PROJECTILE_ONLY = ("projectile_speed", "projectile_gravity", "fuse", "splash_radius")
_HITSCAN_ONLY = ("spread_growth", "spread_growth_max", "full_damage_range", "range")
_UNITS = {
    **dict.fromkeys(("fire_interval", "reload_time", "fuse"), " s"),
    **dict.fromkeys(("spread", "spread_growth", "spread_growth_max", "kick"), "°"),
    **dict.fromkeys(("full_damage_range", "range", "splash_radius"), " m"),
    "projectile_speed": " m/s",
    "projectile_gravity": " m/s²",
}
_WIDTH, _HEIGHT, _MARGIN, _PAD, _ROW_HEIGHT = 376, 520, 20, 12, 29
_INNER_WIDTH = _WIDTH - 2 * _PAD
_TRACK_WIDTH, _NAME_WIDTH, _VALUE_WIDTH = 140, 128, 58
_MAX_PATH_LENGTH = 46
# The editor outlives the screen, so that a change can be undone after closing the screen to try it.
_editors: WeakKeyDictionary[ScreenHost, WeaponFileEditor] = WeakKeyDictionary()


class WeaponTunerScreen(Screen):
    shows_hud = True

    def __init__(self, host: ScreenHost) -> None:
        super().__init__(host)
        self._editor = _editors.setdefault(host, WeaponFileEditor())
        self._dragged: dict[str, float] = {}  # the value of a slider that is being dragged
        self._error = ""

    @property
    def _path(self) -> Path:
        return weapons_file(self.host.session.library)

    def build(self) -> None:
        canvas, gun = self.host.canvas, self.world.player.gun
        height = _HEIGHT if gun else 120
        left, top = canvas.half_width - _MARGIN - _WIDTH, canvas.half_height - _MARGIN
        bounds = Rect(left, top - height, _WIDTH, height)
        add_box(self.node, *bounds, theme.DIALOG)
        add_border(self.node, *bounds, theme.DIALOG_BORDER)
        x, width = left + _PAD, _INNER_WIDTH
        name = self.host.wording.name_of(self.world, gun.id) if gun else self.tr("hud.bare_hands")
        self._add_heading(name, x, top)
        if not gun:
            Label(self.node, x, top - 66, 16, self.tr("range.unarmed"), max_width=width, wrap=True)
            return
        Label(self.node, x, top - 56, 14, _shorten_path(self._path), theme.MUTED, max_width=width)
        add_box(self.node, x, top - 66, width, 1.5, theme.BRASS)
        spec = replace(self.world.tuning.weapons[gun.id], **self._dragged)
        unused = _HITSCAN_ONLY if spec.projectile_speed else _PROJECTILE_ONLY
        keys = [key for key in SLIDER_STOPS if key not in unused]
        for row, key in enumerate(keys, 1):
            rect = Rect(x, top - 71 - _ROW_HEIGHT * row, width, _ROW_HEIGHT - 2)
            self._add_row(gun.id, spec, key, rect)
        self._add_damage_rates(spec, x, bounds.y + 106)
        restore = partial(self._write, partial(self._editor.restore, self._path, gun.id))
        rect = Rect(x, bounds.y + _PAD, width, 32)
        unchanged = not self._editor.changed_keys(self._path, gun.id)
        self.add_button("restore", rect, self.tr("range.restore"), restore, dim=unchanged)
        if self._error:
            self._add_error(bounds)

    def on_release(self, pointer: complex) -> None:
        super().on_release(pointer)
        dragged, self._dragged = self._dragged, {}
        for key, value in dragged.items():
            self._set(key, value)

    def _add_heading(self, name: str, x: float, top: float) -> None:
        right, y = x + _INNER_WIDTH, top - 30
        back = Label(self.node, right, y, 15, self.tr("menu.back"), theme.MUTED, "right")
        key = self.host.wording.key_name("escape")
        used = back.width + 7 + add_keycap(self.node, right - back.width - 7, y, key, "right")
        Label(self.node, x, top - 33, 22, name, title=True, max_width=_INNER_WIDTH - used - 10)

    def _add_row(self, weapon: str, spec: Weapon, key: str, rect: Rect) -> None:
        control = self.add_tile(key, rect)
        y, value = rect.centre.imag - 5, getattr(spec, key)
        control.on_step = partial(self._step, key)
        Label(self.node, rect.x + 8, y, 15, self.tr(f"range.{key}"), max_width=_NAME_WIDTH)
        text = f"{value:.7g}".replace(".", self.tr("figure.decimal_mark")) + _UNITS.get(key, "")
        changed = key in self._dragged or key in self._editor.changed_keys(self._path, weapon)
        colour = theme.TURQUOISE if changed else theme.BRASS
        right = rect.x + rect.width - 6
        Label(self.node, right, y, 15, text, colour, "right", max_width=_VALUE_WIDTH)
        stops = self._stops(key)
        track = rect.x + _NAME_WIDTH + 14, _TRACK_WIDTH
        on_change = partial(self._drag, key)
        add_slider(self.node, control, track, stops.index(value), len(stops), on_change)

    def _add_damage_rates(self, spec: Weapon, x: float, y: float) -> None:
        """Show the damage per second when every pellet lands, before levels and kits."""
        wording, tuning, gun = self.host.wording, self.world.tuning, self.world.player.gun
        right = x + _INNER_WIDTH - 6
        rates = zip(("burst", "sustained"), item_stats.damage_rates(spec), strict=True)
        for index, (name, rate) in enumerate(rates):
            Label(self.node, x + 8, y - 22 * index, 15, self.tr(f"range.{name}"), max_width=250)
            text = wording.format_fixed(rate, decimals=1 if rate < 100 else 0)
            Label(self.node, right, y - 22 * index, 18, text, align="right", max_width=80)
        level = weapon_stats.level(tuning, gun) if gun else 1
        bonus = wording.format_number(tuning.rules.progression.damage_per_level * (level - 1) * 100)
        note = self.tr("range.bonus" if level > 1 else "range.ideal", level=level, bonus=bonus)
        Label(self.node, x + 8, y - 44, 13, note, theme.MUTED, max_width=_INNER_WIDTH - 14)

    def _add_error(self, bounds: Rect) -> None:
        x, top, width = bounds.x - 412, bounds.y + 150, 376
        background = add_box(self.node, x, 0, width + 2 * _PAD, 1, theme.DIALOG)
        title = self.tr("range.failed")
        Label(self.node, x + _PAD, top - 25, 17, title, theme.ORANGE, max_width=width)
        cause = Label(self.node, x + _PAD, top - 47, 15, self._error, max_width=width, wrap=True)
        background.set_z(top - 60 - cause.extra_height)
        background.set_sz(60 + cause.extra_height)

    def _value(self, key: str) -> float:
        gun = self.world.player.gun
        assert gun
        value: float = getattr(self.world.tuning.weapons[gun.id], key)
        return value

    def _stops(self, key: str) -> list[float]:
        """Return a slider's stops, with the file's value, which may lie between or beyond them."""
        return sorted({self._value(key), *SLIDER_STOPS[key]})

    def _drag(self, key: str, index: int) -> None:
        if self._dragged != (dragged := {key: self._stops(key)[index]}):
            self._dragged = dragged
            self.host.invalidate()

    def _step(self, key: str, step: int) -> None:
        stops = self._stops(key)
        index = stops.index(self._value(key)) + step
        if 0 <= index < len(stops) and not self._dragged:
            self._set(key, stops[index])

    def _set(self, key: str, value: float) -> None:
        self.host.invalidate()
        if (gun := self.world.player.gun) and value != self._value(key):
            self._write(partial(self._editor.set, self._path, gun.id, key, value))

    def _write(self, change: Callable[[], None]) -> None:
        self.host.invalidate()
        try:
            change()
        except InputError as error:
            self._error = str(error).replace(str(self._path), self._path.name)
            self.host.play_sound("refused")
        else:
            self._error = ""
            self.host.session.reload()


def _shorten_path(path: Path) -> str:
    text = str(path.absolute())
    return text if len(text) <= _MAX_PATH_LENGTH else "..." + text[3 - _MAX_PATH_LENGTH :]
