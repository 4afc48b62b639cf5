"""Walks every screen by keyboard alone, and presses every control that it finds."""

import importlib
import pkgutil
import shutil
from collections import deque

import pytest

import fps.ui.screens
from fps.storage import save_list, saves
from fps.ui.screens.confirm import Question
from fps.ui.screens.menus import Menu
from fps.ui.screens.options import Options
from fps.ui.toolkit.screen import Screen

ARROWS = "arrow_up", "arrow_down", "arrow_left", "arrow_right"
LEVEL = """goal = "clear"
floor = "...\\n.@."
place = [{ kind = "basic", at = [3, 3], still = true }]"""
CONFIG = {
    "rules": '[campaign]\nlevels = ["one", "two"]\nhorde = "one"\nrange = "yard"',
    "weapons": "[pistol]\ndamage = 999",
    "levels/one": LEVEL,
    "levels/two": LEVEL,
    "levels/yard": 'goal = "none"\npractice = true\nfloor = "...\\n.@."',
}
PLAY = "screen none; give health_potion; give smg; give pistol; wait 0.2; set money 777"
WIN = f"{PLAY}; press fire; wait 0.1"
# Where a walk begins: the level that the menu began (or else a command), and what happened then.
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


def routes(screen):
    """Return the arrow keys that lead to each control from the one that has the focus."""
    first = screen.focused
    found, waiting = {first: ()}, deque([first])
    while waiting:
        name = waiting.popleft()
        for key in ARROWS[:2] if screen.find(name).adjust else ARROWS:
            screen.focused = name
            screen.key(key)
            if screen.focused not in found:
                found[screen.focused] = (*found[name], key)
                waiting.append(screen.focused)
    screen.focused = first
    return found


class Walker:
    def __init__(self, shown, home):
        self.shown, self.desk, self.session = shown, shown.desk, shown.game.session
        self._home, self._saves = home, home.with_name("saves-at-first")
        self.session.progress.active = True
        for number in range(5):  # more than a page
            shown.game.do(f"save old{number}")
        shown.game.do("level one; save")
        shutil.copytree(home / "saves", self._saves)

    def go(self, start, keys):
        level, lines = STARTS[start]
        self.desk.clear(lasting_too=True)
        self.session.unsaved = False
        for folder in ("saves", "continue"):
            shutil.rmtree(self._home / folder, ignore_errors=True)
        shutil.copytree(self._saves, self._home / "saves")
        self.shown.game.do("level two") if level is None else self.desk.flow.begin(level)
        self.shown.game.do(lines)
        if start == "workbench":
            self.shown.open_screen("workbench")
        self.shown.presenter.advance(3)
        self.shown.draw()
        self.press(keys)

    def press(self, keys):
        """Say whether the program ended."""
        try:
            for key in keys:
                self.shown.keys(key)
        except SystemExit:
            return True
        return False

    def is_kept(self):
        """Say whether any save holds the game that the walk began with, money and all."""
        paths = [slot.path for slot in save_list.listing()] + list(self._home.glob("continue/*"))
        games = (saves.read(str(path), self.session.tuning)[0] for path in paths)
        return any(game.world.player.money == 777 for game in games)


def signature(screen):
    return type(screen), getattr(screen, "name", ""), frozenset(spot.name for spot in screen.spots)


def walk(walker, start, explored):
    """Yield the keys of each way out of the game, and whether the last answered a question."""
    waiting, pressed = deque([()]), set()
    while waiting:
        path = waiting.popleft()
        walker.go(start, path)
        screen = walker.desk.top
        explored.add(type(screen))
        controls = routes(screen) if screen.spots else {}
        assert set(controls) == {spot.name for spot in screen.spots}, (start, path)
        presses = {name: (*keys, "enter") for name, keys in controls.items()}
        if isinstance(screen, Options):  # its rows lead nowhere, and have tests of their own
            presses = {name: keys for name, keys in presses.items() if name[0] == "tab"}
        here = signature(screen)
        for name, keys in (presses | {"escape": ("escape",), "f9": ("f9",)}).items():
            if (*here[:2], name) in pressed:
                continue
            pressed.add((*here[:2], name))
            walker.go(start, path)
            game = walker.session.game
            ended = walker.press(keys)
            left = ended or walker.session.game is not game
            if left:
                yield (*path, *keys), isinstance(screen, Question) and name != "cancel"
            if ended or (left and not (start == "title" and name == "escape")):
                continue  # what follows is another game's, and another walk covers it
            if walker.desk.top and signature(walker.desk.top) not in pressed:
                pressed.add(signature(walker.desk.top))
                waiting.append((*path, *keys))


def every_screen():
    for module in pkgutil.iter_modules(fps.ui.screens.__path__, "fps.ui.screens."):
        importlib.import_module(module.name)
    found, waiting = set(), [Screen]
    while waiting:
        found.add(kind := waiting.pop())
        waiting += kind.__subclasses__()
    return {kind for kind in found if kind.__module__.startswith("fps.ui.screens.")} - {Menu}


def test_the_keyboard_reaches_every_control_and_no_way_out_loses_progress_unasked(
    arena, screen, home
):
    walker = Walker(screen(arena("@.", **CONFIG), quality="low"), home)
    explored, ways_out = set(), dict.fromkeys(STARTS, 0)
    for start in STARTS:
        for keys, asked in walk(walker, start, explored):
            ways_out[start] += 1
            own_quicksave = keys == ("f9",) and start == "death"
            assert asked or own_quicksave or start == "workbench" or walker.is_kept(), (start, keys)
    assert explored == every_screen()
    assert min(ways_out[start] for start in ("title", "campaign", "level file", "tally")) >= 6


@pytest.mark.parametrize("answer", ["cancel", "save_and_quit", "just_quit"])
def test_quitting_a_game_that_nothing_keeps_asks_first(arena, screen, home, answer):
    walker = Walker(screen(arena("@.", **CONFIG), quality="low"), home)
    walker.go("level file", ["arrow_up", "enter"])
    assert walker.desk.top.focused == "cancel"
    ended = walker.press((*routes(walker.desk.top)[answer], "enter"))
    assert (ended, walker.is_kept()) == (answer != "cancel", answer == "save_and_quit")


def test_f9_asks_before_it_goes_to_another_games_quicksave(arena, screen, home):
    walker = Walker(screen(arena("@.", **CONFIG), quality="low"), home)
    walker.go("campaign", ["escape", "f9", "f9"])
    assert "The quicksave is from a different game, in One." in walker.shown.words()
    assert walker.shown.keys("enter").game.state["level"] == "two"
    assert walker.shown.keys("f9").click("load_it").game.state["level"] == "one"
    assert walker.is_kept()
