"""`fps map`."""

import pytest
from PIL import Image

from fps.cli.main import app
from fps.content.errors import InputError
from tests.cli_process import run_fps


@pytest.fixture
def level(tmp_path):
    (path := tmp_path / "yard.toml").write_text('goal = "none"\nfloor = "@..~~~"')
    return path


def test_a_plan_is_drawn_without_a_display(level, tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    assert run_fps("map", level, tmp_path / "new/yard.png").returncode == 0
    with Image.open(tmp_path / "new/yard.png") as picture:
        colours = picture.getcolors(10_000)
    assert any(count > 500 and red > 150 > 2 * green for count, (red, green, _) in colours)  # lava


def test_a_mistake_is_explained_and_writes_nothing(level, tmp_path):
    for arguments, message in (
        ((tmp_path / "a.png", level), "no picture format"),
        (("tempel", tmp_path / "a.png"), "Did you mean temple"),
        ((level, level / "a.png"), "it cannot be written"),
    ):
        with pytest.raises(InputError, match=message):
            app(["map", *map(str, arguments)], standalone_mode=False)
    assert list(tmp_path.glob("*.png")) == []
    assert level.read_text().startswith("goal")
