"""Fixtures for the tests that drive the real window."""

import pytest

from tests.arena import field
from tests.window_driver import WindowDriver


@pytest.fixture
def start_game(display, home, tmp_path):
    """Start the real game in a window: on an empty field or, with `title`, at the title."""
    started = []
    home.mkdir()
    level = tmp_path / "yard.toml"
    level.write_text(f'goal = "none"\nfloor = """\n{field(41, 90)}"""')

    def launch(*arguments, title=False, **options):
        where = () if title else ("--level", level)
        options.setdefault("playing", not title)
        started.append(WindowDriver(display, home, *where, *arguments, **options))
        return started[-1]

    yield launch
    for game in started:
        game.close()
