"""Walks every screen by keyboard alone, and presses every control that it finds."""

import importlib
import pkgutil
import shutil
from collections import deque
from itertools import groupby
from unittest.mock import DEFAULT, patch

import pytest

import fps.ui.screens
from fps.storage import save_list, saves
from fps.ui.screens.confirm import ConfirmScreen
from fps.ui.screens.menus.menu import MenuScreen
from fps.ui.screens.menus.options import OptionsScreen
from fps.ui.screens.ready import ReadyScreen
from fps.ui.screens.weapon_tuner import WeaponTunerScreen
from fps.ui.toolkit.screen import Screen
from fps.ui.toolkit.stack import ScreenStack

ARROWS = "arrow_up", "arrow_down", "arrow_left", "arrow_right"
LEVEL = """goal = "clear"
floor = "...\\n.@."
place = [{ kind = "basic", at = [3, 3], still = true }]"""
CONFIG = {
    "rules": '[campaign]\nlevels = ["one", "two"]\nhorde = "one"\nrange = "yard"',
    "campaigns": '[extra]\nlevels = ["two"]\nintro = ["Once."]',
    "weapons": "[pistol]\ndamage = 999",
    "levels/one": LEVEL,
    "levels/two": LEVEL,
    "levels/yard": 'goal = "none"\npractice = true\nfloor = "...\\n.@."',
}
PLAY = "screen none; give health_potion; give smg; give pistol; wait 0.2; set money 777"
WIN = f"{PLAY}; press fire; wait 0.1"
# Where a walk begins: the level started from the menu (None for the console), then commands.
STARTS = {
    "title": ("two", f"{PLAY}; screen title"),
    "campaign": ("two", f"{PLAY}; screen pause"),
    "level file": (None, f"{PLAY}; screen pause"),
    "tally": ("one", WIN),
    "last tally": ("two", WIN),
    "death": ("two", f"{PLAY}; save; set health 0"),
    "inventory": ("one", f"{PLAY}; screen inventory"),
    "shop": ("one", f"{PLAY}; screen shop"),
    "workbench": ("yard", PLAY),
}


def find_routes(screen: Screen):
    """Return the arrow keys that lead to each control from the one that has the focus."""
    first = screen.focused
    found, waiting = {first: ()}, deque([first])
    while waiting:
        name = waiting.popleft()
        for key in ARROWS[:2] if screen.find(name).on_step else ARROWS:
            screen.focused = name
            screen.on_key(key)
            if screen.focused not in found:
                found[screen.focused] = (*found[name], key)
                waiting.append(screen.focused)
    screen.focused = first
    return found


class MenuWalker:
    def __init__(self, shown, home):
        self.shown, self.session = shown, shown.game.session
        self.stack: ScreenStack = shown.screen_stack
        self._home, self._saves = home, home.with_name("saves-at-first")
        self.session.progress.active = True
        for number in range(5):  # more than a page
            shown.game.do(f"save old{number}")
        shown.game.do("level one; save")
        shutil.copytree(home / "saves", self._saves)

    def go(self, start, keys):
        with (  # what leads up to a start needs no picture and no sound
            patch.multiple(self.shown, draw=DEFAULT, before_tick=DEFAULT),
            patch.object(self.shown.presenter.sound.mixer, "start"),
        ):
            self._set_up(start)
        self.shown.presenter.advance(3)
        self.shown.draw()
        self.press(keys)

    def _set_up(self, start):
        level, lines = STARTS[start]
        self.stack.clear(including_on_top=True)
        self.session.unsaved = False
        for folder in ("saves", "continue"):
            shutil.rmtree(self._home / folder, ignore_errors=True)
        shutil.copytree(self._saves, self._home / "saves")
        if level is None:
            self.shown.game.do("level two")
        else:
            self.shown.presenter.flow.start_level(level)
        self.shown.game.do(lines)
        if start == "workbench":
            self.shown.open_screen("workbench")

    def press(self, keys):
        """Press keys, and say whether the program ended."""
        try:
            for _, run in groupby(keys, lambda key: key in ARROWS or object()):
                self.shown.keys(*run)  # a run of arrows needs only one frame
        except SystemExit:
            return True
        return False

    def is_saved(self):
        """Say whether any save holds the game that the walk began with, money and all."""
        paths = [slot.path for slot in save_list.list_slots()] + list(self._home.glob("continue/*"))
        games = (saves.read(str(path), self.session.tuning)[0] for path in paths)
        return any(game.world.player.money == 777 for game in games)


def signature(screen):
    return (
        type(screen),
        getattr(screen, "name", ""),
        frozenset(control.name for control in screen.controls),
    )


def walk(walker, start, explored):
    """Yield the keys of each way out of the game, and whether the last answered a question."""
    waiting, pressed = deque([()]), set()
    while waiting:
        path = waiting.popleft()
        walker.go(start, path)
        screen = walker.stack.top
        explored.add(type(screen))
        controls = find_routes(screen) if screen.controls else {}
        assert set(controls) == {control.name for control in screen.controls}, (start, path)
        presses = {name: (*keys, "enter") for name, keys in controls.items()}
        if isinstance(screen, OptionsScreen):  # its rows lead nowhere, and have tests of their own
            presses = {name: keys for name, keys in presses.items() if name[0] == "tab"}
        if isinstance(screen, WeaponTunerScreen):  # so do these
            presses = {
                name: keys for name, keys in presses.items() if not screen.find(name).on_step
            }
        here, is_untouched = signature(screen), True
        for name, keys in (presses | {"escape": ("escape",), "f9": ("f9",)}).items():
            if (*here[:2], name) in pressed:
                continue
            pressed.add((*here[:2], name))
            if not is_untouched:
                walker.go(start, path)
            is_untouched = False
            game, was_backdrop = walker.session.game, walker.session.is_backdrop
            exited = walker.press(keys)
            is_intro = was_backdrop and walker.session.is_backdrop  # it has a backdrop of its own
            left = exited or (walker.session.game is not game and not is_intro)
            if left:
                yield (*path, *keys), isinstance(screen, ConfirmScreen) and name != "cancel"
            if exited or (left and not (start == "title" and name == "escape")):
                continue  # what follows belongs to another game, and another walk covers it
            if walker.stack.top and signature(walker.stack.top) not in pressed:
                pressed.add(signature(walker.stack.top))
                waiting.append((*path, *keys))


def list_screen_classes():
    for module in pkgutil.walk_packages(fps.ui.screens.__path__, "fps.ui.screens."):
        importlib.import_module(module.name)
    found, waiting = set(), [Screen]
    while waiting:
        found.add(kind := waiting.pop())
        waiting += kind.__subclasses__()
    return {kind for kind in found if kind.__module__.startswith("fps.ui.screens.")} - {MenuScreen}


def test_the_keyboard_reaches_every_control_and_no_exit_loses_progress_without_asking(
    arena, screen, home
):
    walker = MenuWalker(screen(arena("@.", **CONFIG), quality="low"), home)
    explored, ways_out = set(), dict.fromkeys(STARTS, 0)
    for start in STARTS:
        for keys, asked in walk(walker, start, explored):
            ways_out[start] += 1
            own_quicksave = keys == ("f9",) and start == "death"
            assert asked or own_quicksave or start == "workbench" or walker.is_saved(), (
                start,
                keys,
            )
    assert explored == list_screen_classes() - {ReadyScreen}  # it follows a load, and is no menu
    assert min(ways_out[start] for start in ("title", "campaign", "level file", "tally")) >= 6


@pytest.mark.parametrize("answer", ["cancel", "save_and_quit", "just_quit"])
def test_quitting_an_unsaved_game_outside_the_campaign_asks_first(arena, screen, home, answer):
    walker = MenuWalker(screen(arena("@.", **CONFIG), quality="low"), home)
    walker.go("level file", ["arrow_up", "enter"])
    assert walker.stack.top.focused == "cancel"
    exited = walker.press((*find_routes(walker.stack.top)[answer], "enter"))
    assert (exited, walker.is_saved()) == (answer != "cancel", answer == "save_and_quit")


def test_f9_asks_before_it_goes_to_another_games_quicksave(arena, screen, home):
    walker = MenuWalker(screen(arena("@.", **CONFIG), quality="low"), home)
    walker.go("campaign", ["escape", "f9", "f9"])
    assert "The quicksave is from a different game, in One." in walker.shown.words()
    assert walker.shown.keys("enter").game.state["level"] == "two"
    assert walker.shown.keys("f9").click("load_it").game.state["level"] == "one"
    assert walker.is_saved()
