import pytest

from fps.sim.validation.flaws import find_flaws
from tests.arena import shipped
from tests.content.schema.test_level import LEVEL, load


def flaws(folder, text):
    return [flaw.problem for flaw in find_flaws(load(folder, text)[1], shipped().tuning).errors]


@pytest.mark.parametrize(
    ("old", "new", "found"),
    [
        ("", "", []),
        ("1....M", "2....M", ["this spawner is not on the map"]),
        ("r......#", ".......#", ["a monument level needs 2 relics, and this has 1"]),
        ("#....\n..~~", "#####\n..~~", ["the relic at [23, 7] is out of reach"]),
        (
            "\nfloor",
            '\nheight = """\n000000000000\n000030000000\n000000000000\n000000000000"""\nfloor',
            ["the smg is out of reach"],
        ),
    ],
)
def test_the_check_finds_what_keeps_a_level_from_being_won(tmp_path, old, new, found):
    assert flaws(tmp_path, LEVEL.replace(old, new)) == found


def test_a_monument_level_has_at_least_two_spawners(tmp_path):
    lone = LEVEL.replace("...2\n", "....\n").replace('[spawners.2]\nenemy = "roller"', "")
    assert flaws(tmp_path, lone) == ["a monument level needs 2 spawners, and this has 1"]
