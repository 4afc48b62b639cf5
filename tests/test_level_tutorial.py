"""The level that the designers' page builds works at each step, and so does the example keep."""

import re
from itertools import accumulate
from pathlib import Path

from fps.content.library import Library
from fps.session import autoplay
from fps.session.session import Session
from fps.sim.validation.flaws import find_flaws

ROOT = Path(__file__).parents[1]


def tutorial_steps():
    page = (ROOT / "docs/designers.md").read_text("utf-8")
    section = page.split("## A new level\n")[1].split("\n## ")[0]
    return list(accumulate(re.findall(r"(?ms)^```toml\n(.*?)^```", section)))


def assert_sound_and_won(library, name):
    assert find_flaws(library.level(name)[1], library.tuning) == ([], [])
    session = Session(library, autosave=False)
    session.start(name, 0)
    assert autoplay.play_level(session, library.bot.high)
    return session.game.world


def test_each_step_of_the_tutorial_loads_and_the_bot_wins_the_last(tmp_path):
    (tmp_path / "levels").mkdir()
    steps = tutorial_steps()
    for number, text in enumerate(steps):
        (tmp_path / f"levels/step{number}.toml").write_text(text, "utf-8")
    library = Library.with_overrides(tmp_path)
    doors = [len(library.level(f"step{number}")[1].door) for number in range(len(steps))]
    assert doors == [0, 0, 1, 1]
    world = assert_sound_and_won(library, f"step{len(steps) - 1}")
    assert {"key 0", "door 0", "trigger 0"} <= set(world.state.machinery.fired)


def test_the_bot_wins_the_example_keep():
    assert_sound_and_won(Library.with_overrides(ROOT / "examples/keep"), "keep")
