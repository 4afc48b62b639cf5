"""The weapon tuner: a slider or a chooser for each key of the held weapon, which edit its file."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from msgspec.structs import replace

from fps.content import weapon_keys
from fps.content.errors import InputError, with_aliases
from fps.content.schema.weapons import Weapon
from fps.sim.player.weapons import weapon_stats
from fps.sim.state.game_state import Gun
from fps.storage.weapon_editing.weapon_file_editor import weapons_file
from fps.storage.weapon_editing.weapon_tuning import InheritedValueError, WeaponTuning
from fps.ui import weapon_figures
from fps.ui.screens.tuner import pages, rows
from fps.ui.screens.tuner.pages import PAGES
from fps.ui.screens.tuner.weapon_strip import WeaponStrip
from fps.ui.toolkit import theme
from fps.ui.toolkit.controls import dialog
from fps.ui.toolkit.rect import Rect
from fps.ui.toolkit.screen import Screen, ScreenHost
from fps.ui.toolkit.text.label import Label
from fps.ui.toolkit.widgets import add_border, add_box, add_keycap

_WIDTH, _HEIGHT, _MARGIN, _PAD, _ROW_HEIGHT, _TAB_HEIGHT = 390, 530, 14, 12, 27, 28
_INNER_WIDTH = _WIDTH - 2 * _PAD
_TAB_COLUMNS = 4
_MAX_PATH_LENGTH = 52


class _TunerMemory:
    """What outlives the screen, which is closed to try each change."""

    def __init__(self) -> None:
        self.tuning = WeaponTuning()
        self.page, self.fire = next(iter(PAGES)), "first"


_memories: WeakKeyDictionary[ScreenHost, _TunerMemory] = WeakKeyDictionary()


class WeaponTunerScreen(Screen):
    shows_hud = True

    def __init__(self, host: ScreenHost) -> None:
        super().__init__(host)
        self._memory = _memories.setdefault(host, _TunerMemory())
        self._strip = WeaponStrip(self)
        self._dragged: dict[str, Any] = {}  # the value of a slider that is being dragged
        self._error = ""
        self.focused = next(iter(PAGES[self._memory.page]))

    @property
    def _path(self) -> Path:
        return weapons_file(self.host.session.library)

    @property
    def _is_alt(self) -> bool:
        return self._memory.fire == "second"

    @property
    def _gun(self) -> Gun:
        assert self.world.player.gun
        return self.world.player.gun

    @property
    def _mode(self) -> Weapon:
        """The fire that is being tuned, as the file has it."""
        return self.world.tuning.weapons[self._gun.id].fire_mode(self._is_alt)

    def build(self) -> None:
        canvas, gun = self.host.canvas, self.world.player.gun
        height = _HEIGHT if gun else 150
        left, top = canvas.half_width - _MARGIN - _WIDTH, canvas.half_height - _MARGIN
        bounds = Rect(left, top - height, _WIDTH, height)
        add_box(self.node, *bounds, theme.DIALOG)
        add_border(self.node, *bounds, theme.DIALOG_BORDER)
        x, width = left + _PAD, _INNER_WIDTH
        name = self.host.wording.name_of(self.world, gun.id) if gun else self.tr("hud.bare_hands")
        self._add_heading(name, x, top)
        self._strip.build(Rect(x, top - 102, width, 42))
        if not gun:
            Label(self.node, x, top - 130, 16, self.tr("range.unarmed"), max_width=width)
            return
        self._add_tabs(x, top - 107)
        self._add_rows(x, top - 200)
        self._add_damage_rates(x, bounds.y + 92)
        tuning = self._memory.tuning
        restore = partial(self._write, partial(tuning.restore, self.host.session.library, gun.id))
        rect, unchanged = Rect(x, bounds.y + 10, width, 30), gun.id not in tuning.earlier
        self.add_button("restore", rect, self.tr("range.restore"), restore, dim=unchanged)
        if self._error:
            self._add_error(bounds)

    def on_release(self, pointer: complex) -> None:
        super().on_release(pointer)
        dragged, self._dragged = self._dragged, {}
        for key, value in dragged.items():
            self._set(key, value)

    def on_key(self, name: str) -> None:
        if not self._dragged:
            super().on_key(name)

    def _add_heading(self, name: str, x: float, top: float) -> None:
        right, y = x + _INNER_WIDTH, top - 28
        back = Label(self.node, right, y, 15, self.tr("menu.back"), theme.MUTED, "right")
        key = self.host.wording.key_name("escape")
        used = back.width + 7 + add_keycap(self.node, right - back.width - 7, y, key, "right")
        Label(self.node, x, top - 31, 22, name, title=True, max_width=_INNER_WIDTH - used - 10)
        path = _shorten_path(Path(with_aliases(str(self._path))))
        Label(self.node, x, top - 52, 13, path, theme.MUTED, max_width=_INNER_WIDTH)

    def _add_tabs(self, x: float, top: float) -> None:
        fires = {fire: self.tr(f"range.{fire}") for fire in ("first", "second")}
        row = Rect(x, top - _TAB_HEIGHT, _INNER_WIDTH, _TAB_HEIGHT)
        dialog.add_tab_row(self, row, fires, self._memory.fire, partial(self._select, "fire"), 3)
        for start in range(0, len(PAGES), _TAB_COLUMNS):
            row = row._replace(y=row.y - _TAB_HEIGHT - 2)
            names = list(PAGES)[start : start + _TAB_COLUMNS]
            titles = {page: self.tr(f"range.page_{page}") for page in names}
            select = partial(self._select, "page")
            dialog.add_tab_row(self, row, titles, self._memory.page, select, 3)
        add_box(self.node, x, row.y - 4, _INNER_WIDTH, 1.5, theme.BRASS)

    def _select(self, field: str, tab: str) -> None:
        setattr(self._memory, field, tab)
        self._error = ""
        self.host.invalidate()

    def _add_rows(self, x: float, top: float) -> None:
        mode, page = self._mode, self._memory.page
        keys = [key for key in PAGES[page] if weapon_keys.is_used(mode, key)]
        for row, key in enumerate(keys, 1):
            rect = Rect(x, top - _ROW_HEIGHT * row - 2, _INNER_WIDTH, _ROW_HEIGHT - 2)
            control = self.add_tile(key, rect)
            control.on_step = partial(self._step, key)
            value = self._dragged.get(key, weapon_keys.value_of(mode, key))
            stops = pages.list_stops(page, key, mode)
            stops = stops if value in stops else sorted([*stops, value])  # a reload in mid-drag
            colour = self._colour_of(key, value)
            rows.add_row(self, control, stops, value, colour, partial(self._drag, key, stops))

    def _colour_of(self, key: str, value: Any) -> theme.Colour:
        weapon = self.world.tuning.weapons[self._gun.id]
        earlier = self._memory.tuning.earlier.get(self._gun.id, weapon)
        if value != weapon_keys.value_of(earlier.fire_mode(self._is_alt), key):
            return theme.TURQUOISE
        own = weapon.alt.as_dict() if weapon.alt else {}
        is_inherited = weapon_keys.config_key(key) not in own
        is_inherited &= value == weapon_keys.value_of(weapon, key)
        return theme.DIM if self._is_alt and is_inherited else theme.BRASS

    def _add_damage_rates(self, x: float, y: float) -> None:
        """Show the damage per second when every pellet lands, before levels, perks and kits."""
        wording, tuning = self.host.wording, self.world.tuning
        dragged = {key: value for key, value in self._dragged.items() if hasattr(Weapon, key)}
        rates = weapon_figures.damage_rates(replace(self._mode, **dragged))
        add_box(self.node, x, y + 19, _INNER_WIDTH, 1, theme.FAINT)
        for index, (name, rate) in enumerate(zip(("burst", "sustained"), rates, strict=True)):
            Label(self.node, x + 8, y - 21 * index, 15, self.tr(f"range.{name}"), max_width=250)
            text = wording.format_fixed(rate, decimals=1 if rate < 100 else 0)
            right = x + _INNER_WIDTH - 6
            Label(self.node, right, y - 21 * index, 18, text, align="right", max_width=80)
        level = weapon_stats.level(tuning, self._gun)
        bonus = wording.format_number(tuning.rules.progression.damage_per_level * (level - 1) * 100)
        note = "bonus" if level > 1 else "ideal"
        if self._is_alt:
            note = "inherited" if tuning.weapons[self._gun.id].alt else "no_second"
        text = self.tr(f"range.{note}", level=level, bonus=bonus)
        Label(self.node, x + 8, y - 41, 13, text, theme.MUTED, max_width=_INNER_WIDTH - 14)

    def _add_error(self, bounds: Rect) -> None:
        x, top, width = bounds.x - 412, bounds.y + 150, 376
        background = add_box(self.node, x, 0, width + 2 * _PAD, 1, theme.DIALOG)
        title = self.tr("range.failed")
        Label(self.node, x + _PAD, top - 25, 17, title, theme.ORANGE, max_width=width)
        cause = Label(self.node, x + _PAD, top - 47, 15, self._error, max_width=width, wrap=True)
        background.set_z(top - 60 - cause.extra_height)
        background.set_sz(60 + cause.extra_height)

    def _drag(self, key: str, stops: list[Any], index: int) -> None:
        if self._dragged != (dragged := {key: stops[index]}):
            self._dragged = dragged
            self.host.invalidate()

    def _step(self, key: str, step: int) -> None:
        """A chooser wraps round, and a slider stops at its ends."""
        value = weapon_keys.value_of(self._mode, key)
        stops = pages.list_stops(self._memory.page, key, self._mode)
        index = stops.index(value) + step
        if 0 <= index < len(stops) or not pages.is_number(value):
            self._set(key, stops[index % len(stops)])

    def _set(self, key: str, value: Any) -> None:
        self.host.invalidate()
        if (gun := self.world.player.gun) and value != weapon_keys.value_of(self._mode, key):
            tuning, library = self._memory.tuning, self.host.session.library
            self._write(partial(tuning.set, library, gun.id, self._is_alt, key, value))

    def _write(self, change: Callable[[], None]) -> None:
        self.host.invalidate()
        self._error = ""
        try:
            change()
        except InputError as error:
            self._error = str(error).replace(str(self._path), self._path.name)
        except InheritedValueError:
            self._error = self.tr("range.inherited_fire")
        if self._error:
            self.host.play_sound("refused")
        else:
            self.host.session.reload()


def _shorten_path(path: Path) -> str:
    text = str(path.absolute())
    return text if len(text) <= _MAX_PATH_LENGTH else "..." + text[3 - _MAX_PATH_LENGTH :]
