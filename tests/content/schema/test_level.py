"""A level's file is read into a map, and its mistakes are located."""

import pytest

from fps.content.errors import InputError
from fps.content.levels.grid import read_grid
from tests.arena import shipped

LEVEL = '''goal = "monument"
floor = """
r......#...r
..~~...#....
..~~........
1....M@....2
"""

[spawners.1]
enemy = "basic"

[spawners.2]
enemy = "roller"

[[place]]
kind = "smg"
at = [9.0, 5.0]
'''


def load(folder, text):
    (folder / "yard.toml").write_text(text, encoding="utf-8")
    return shipped().level(str(folder / "yard.toml"))


def test_a_level_is_named_for_its_file_and_needs_only_a_goal_and_a_floor(tmp_path):
    name, level = load(tmp_path, 'goal = "none"\nfloor = "@"')
    assert (name, level.time_limit, level.place) == ("yard", None, [])


def test_campaign_levels_can_be_given_by_number():
    assert shipped().level("1") == shipped().level("Shore")


def test_indentation_trailing_spaces_and_letter_case_leave_a_map_the_same(tmp_path):
    loose = LEVEL.replace("\nr..", "\n  R..").replace("#....\n", "#....  \n").replace("M@", "m@")
    plain, other = (read_grid(load(tmp_path, text)[1]) for text in (LEVEL, loose))
    assert (plain.glyphs == other.glyphs).all()


@pytest.mark.parametrize(
    ("old", "new", "line", "expected"),
    [
        ("..~~...#....", "..~~...#...", 4, "row 2 has 11 cells, but other rows have 12"),
        ("..~~........", "..~~..?.....", 5, "'?' at row 3, column 7"),
        ("M@", "M.", 2, "0 start cells"),
        ("M@", ".@", 2, "0 monument cells"),
        ("M@..", "M@@.", 2, "2 start cells"),
        ("1....M", "1..3.M", 2, "[spawners.3]"),
        ('"monument"', '"monumnet"', 1, "Did you mean monument?"),
        ('"roller"', '"roler"', 13, "Did you mean roller?"),
        ('"smg"', '"smh"', 16, "place[1].kind"),
        ("[9.0, 5.0]", "[99.0, 5.0]", 17, "outside the map"),
        ("[9.0, 5.0]", "[15.0, 5.0]", 17, "on a '#' cell"),
        ("[9.0, 5.0]", "[9.0]", 17, "a list of 2"),
        ("\nfloor", '\nheight = "00"\nfloor', 2, "2 by 1 cells, but floor is 12 by 4"),
        ("\nfloor", "\ntime_limit = -5\nfloor", 2, "time_limit"),
        ("..~~........", "." * 257, 2, "limit of 256 by 256"),
    ],
)
def test_a_broken_level_names_the_line_and_the_cure(tmp_path, old, new, line, expected):
    with pytest.raises(InputError) as caught:
        load(tmp_path, LEVEL.replace(old, new))
    assert str(caught.value).startswith(f"{tmp_path / 'yard.toml'}, line {line}: ")
    assert expected in str(caught.value)


def test_the_largest_map_plays(arena):
    rows = ["." * 100 + "#" + "." * 155] * 255 + ["@" + "." * 255]
    game = arena("\n".join(rows)).do("spawn fast 500 500; give relic; hold fire; wait 2")
    assert game.enemy["pos"][1] < 495
