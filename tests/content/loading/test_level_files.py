"""A complete level stands alone. Any other file with a shipped level's name overrides it."""

import re

import pytest
from msgspec.structs import replace
from typer.testing import CliRunner

from fps.cli.main import app
from fps.content.errors import InputError
from fps.content.library import Library
from fps.content.paths import CONFIG
from tests.arena import shipped
from tests.content.samples import BOSS, write_config

SMALL = '# Mío\ngoal = "none"\nfloor = ".@."\n'
SHORE = shipped().level("shore")[1]
REDRAWN = SHORE.floor.replace(".", "~", 1)


def run(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize("name", shipped().level_names)
@pytest.mark.parametrize("text", [SMALL, BOSS], ids=["small", "boss"])
def test_a_complete_level_takes_nothing_from_the_shipped_one(tmp_path, name, text):
    library = write_config(tmp_path, levels_mine=text, **{f"levels_{name}": text})
    assert library.level(name) == (name, library.level("mine")[1])


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("", {}),
        ((CONFIG / "levels/shore.toml").read_text(encoding="utf-8"), {}),
        ("time_limit = 9", {"time_limit": 9}),
        (f'floor = """\n{REDRAWN}"""', {"floor": REDRAWN}),
        (f'goal = "monument"\nfloor = """\n{REDRAWN}"""', {"floor": REDRAWN}),
    ],
    ids=["empty", "a full copy", "one key", "only a floor", "a floor that lacks its spawners"],
)
def test_any_other_file_changes_the_shipped_level(tmp_path, text, changes):
    library, path = write_config(tmp_path, levels_shore=text), tmp_path / "levels/shore.toml"
    assert library.level("1")[1] == shipped().level(str(path))[1] == replace(SHORE, **changes)
    assert run("check", path).exit_code == 0


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('floor = "M@."', r"shore.toml: it is laid .* no longer fits it \(the shipped height: "),
        ('\nheight = "00"', r"line 2: height: it is laid .* no longer fits it: it is 2 by 1"),
        ('place = [{ kind = "smg", at = [900, 1] }]', r"line 1: place\[1\].at: .* no longer fits"),
        ('materials = ".."', r"line 1: materials: .* no longer fits it: it is 2 by 1"),
        ("door = [{ area = [0, 0, 2, 900] }]", r"door\[1\].area: .* no longer fits it: .* outside"),
        ("pad = [{ at = [900, 1], to = [1, 1] }]", r"pad\[1\].at: .* no longer fits"),
        ('storey = [{ floor = ".", corner = [900, 0], bottom = 8, top = 9 }]', "no longer fits"),
        ('goal = "none"\nfloor = "@1"', r"line 2: floor: spawner 1 has no table.* no longer fits"),
    ],
)
def test_a_file_that_no_longer_fits_is_named_and_says_so(tmp_path, text, expected):
    with pytest.raises(InputError, match=expected) as caught:
        write_config(tmp_path, levels_shore=text).level("shore")
    assert str(caught.value).startswith(str(tmp_path))


@pytest.mark.parametrize(
    "text",
    [
        "time_limit = -1",
        f"{SMALL}doors = 1",
        'place = [{ kind = "smg", at = [1] }]',
        "door = [{ area = [0, 0, 2, 3] }]",
        'storey = [{ floor = ".", height = "00", bottom = 8, top = 9 }]',
    ],
)
def test_a_plain_mistake_is_not_reported_as_a_conflict(tmp_path, text):
    with pytest.raises(InputError, match=re.escape(str(tmp_path))) as caught:
        write_config(tmp_path, levels_shore=text).level("shore")
    assert "fits" not in str(caught.value)


def test_a_mistake_in_the_shipped_level_is_reported_in_the_shipped_file(tmp_path):
    library = write_config(tmp_path, levels_shore="time_limit = 9")
    library.shipped["levels/shore"] = tmp_path / "broken.toml"
    (tmp_path / "broken.toml").write_text(f"{SMALL}act = 7", encoding="utf-8")
    with pytest.raises(InputError, match=r"broken\.toml, line 4: act"):
        library.level("shore")


def test_the_check_reports_a_new_floor_that_lacks_a_shipped_spawner(tmp_path):
    write_config(tmp_path, levels_shore=f'floor = """\n{SHORE.floor.replace("1", "#")}"""')
    result = run("check", tmp_path)
    assert result.exit_code == 1
    assert re.search(rf"{re.escape(str(tmp_path))}.*no longer fits.*spawners\.1", result.output)


def test_a_complete_level_passes_the_check_and_is_copied_to_the_byte(tmp_path):
    data = SMALL.replace("\n", "\r\n").encode("utf-16")
    mine = write_config(tmp_path / "mine", levels_bridge=data, levels_new=data)
    assert run("check", mine.layers[0].root).exit_code == 0
    assert run("config", tmp_path / "copy", "--config", mine.layers[0].root).exit_code == 0
    for name in ("bridge", "new"):
        assert (tmp_path / f"copy/levels/{name}.toml").read_bytes() == data
    assert Library.with_overrides(tmp_path / "copy").level("bridge") == mine.level("bridge")


def test_a_reload_follows_a_file_from_a_change_to_a_whole_level_and_back(arena):
    game = arena(weapons="").do("level bridge")
    whole = game.world.level
    write_config(game.folder, levels_bridge="time_limit = 9")
    assert game.do("reload").world.level == replace(whole, time_limit=9)
    write_config(game.folder, levels_bridge=SMALL)
    assert (game.do("reload").world.level.squadron, game.state["time_left"]) == (None, None)
    (game.folder / "levels/bridge.toml").unlink()
    assert game.do("reload").world.level == whole


def test_a_level_beside_the_config_may_have_a_name_like_a_config_files(tmp_path):
    assert "boat" in write_config(tmp_path, boat=SMALL).overrides
    with pytest.raises(InputError, match=r"Did you mean weapons\.toml"):
        write_config(tmp_path, weapon="[smg]\ndamage = 1")
