"""Bad geometry and wiring is refused, with its line and its cure."""

import pytest

from fps.content.errors import InputError
from tests.arena import shipped

LEVEL = 'goal = "none"\nfloor = """\n#o.=\n....\n....\n@...\n"""\n'
LEVEL += 'height = """\n0000\n0000\n0004\n0000\n"""\n'
FIRST_LINE = LEVEL.count("\n") + 1
CELL = "area = [2, 2, 4, 4]"
SLAB = f"slab = [{{ {CELL}, bottom = 3, top = 3.5 }}]\n"
SPAN = SLAB.replace("slab", "collapse")
DOOR = f"door = [{{ {CELL} }}]\n"
LIFT = f"lift = [{{ {CELL}, low = 0, high = 4 }}]\n"


def slabs(count, gap):
    """Blocks one over another in one cell, each on a line of its own."""
    lines = (f"{{ {CELL}, bottom = {2 + n}, top = {3 + n - gap} }}," for n in range(count))
    return "slab = [\n" + "\n".join(lines) + "\n]"


def load(folder, text):
    (folder / "yard.toml").write_text(LEVEL + text, encoding="utf-8")
    return shipped().level(str(folder / "yard.toml"))[1]


# Each mistake is on the last line of its text.
MISTAKES = [
    (
        SLAB + SPAN,
        "collapse[1]",
        "it overlaps slab[1], which fills 3 to 3.5 m at [3, 3]",
        "They may touch",
    ),
    (
        SLAB.replace("2, 2,", "2, 1,"),
        "slab[1].area",
        "1 is not on the edge of a cell",
        "write 0 or 2",
    ),
    (SLAB.replace("4, 4]", "4, 10]"), "slab[1].area", "reaches outside the map", "y from 0 to 8"),
    (
        SLAB.replace("4, 4]", "2, 4]"),
        "slab[1].area",
        "covers nothing",
        "[west, south, east, north]",
    ),
    (SLAB.replace("3.5", "3"), "slab[1].top", "not far enough above bottom", "at least 0.1 m"),
    (
        "slab = [{ area = [6, 2, 8, 4], bottom = 0, top = 1 }]",
        "slab[1]",
        "under the ground",
        "Raise it",
    ),
    (
        SLAB.replace(" }", ', material = "brik" }'),
        "slab[1].material",
        "no material 'brik'",
        "brick",
    ),
    ('materials = ".."', "materials", "2 by 1 cells, but floor is 4 by 4", "same shape"),
    ('legend = { ab = "brick" }', "legend.ab", "cannot stand for a cell", "one character"),
    (
        'storey = [{ floor = ".=", bottom = 3, top = 4 }]',
        "storey[1].floor",
        "'=' at row 1, column 2",
        "- nothing",
    ),
    ('storey = [{ floor = "-", bottom = 3, top = 4 }]', "storey[1]", "it is empty", "remove it"),
    (
        'storey = [{ floor = ".", corner = [8, 0], bottom = 3, top = 4 }]',
        "storey[1].corner",
        "outside the map",
        "Keep x",
    ),
    (
        "door = [{ area = [0, 6, 2, 8] }]",
        "door[1].area",
        "the cell at [1, 7] is a '#'",
        "plain floor",
    ),
    (DOOR + LIFT, "lift[1].area", "shares the floor at [3, 3] with door[1]", "its own cells"),
    (
        SLAB + DOOR.replace("4, 4]", "6, 4]"),
        "door[1].area",
        "meets another storey at [3, 3]",
        "Leave that cell out",
    ),
    (SPAN + DOOR, "door[1].area", "meets a span that collapses at [3, 3]", "Leave that cell out"),
    (SLAB + LIFT, "lift[1].high", "pass through a slab at [3, 3], 3 m up", "Leave a hole"),
    (LIFT.replace("low = 0", "low = 4"), "lift[1].high", "not above low", "Raise it"),
    (
        LIFT.replace(CELL, "area = [6, 2, 8, 4]"),
        "lift[1].low",
        "below the floor at [7, 3]",
        "Raise it",
    ),
    (
        LIFT.replace(" }", ", starts_high = true }"),
        "lift[1].starts_high",
        "rests at low",
        "automatic = false",
    ),
    (
        "pool = [{ area = [6, 2, 8, 4], low = 0, high = 1 }]",
        "pool[1].high",
        "no floor in the area",
        "Raise high",
    ),
    (SPAN.replace(CELL, "area = [2, 6, 4, 8]"), "collapse[1].area", "is a 'o'", "plain floor"),
    (
        SPAN + 'props = [{ kind = "urns", at = [3, 3] }]',
        "props[1].at",
        "under a span that collapses",
        "Move it",
    ),
    (
        SLAB + 'key = [{ name = "a", at = [3, 3, 3.2] }]',
        "key[1].at",
        "inside the ground or a slab",
        "at 0, 3.5 m",
    ),
    ("switch = [{ at = [1, 7] }]", "switch[1].at", "is on a '#' cell", "open floor"),
    ('props = [{ kind = "ribs", at = [5, 7] }]', "props[1].at", "leg of ribs at [1, 7]", "floor"),
    ("light = [{ at = [9, 1] }]", "light[1].at", "outside the map", "Keep x"),
    (
        DOOR + 'key = [{ name = "a", at = [3, 3] }]',
        "key[1].at",
        "on door[1], which moves",
        "floor that stays",
    ),
    (
        LIFT + "checkpoint = [{ at = [3, 3] }]",
        "checkpoint[1].at",
        "on lift[1], which moves",
        "floor that stays",
    ),
    ("pad = [{ at = [3, 3], to = [3.5, 3] }]", "pad[1].to", "the pad's own cell", "one cell away"),
    ('trigger = [{ fires = ["a"] }]', "trigger[1]", "nothing can set it off", "Give it an area"),
    (f"trigger = [{{ {CELL}, start = true }}]", "trigger[1].start", "also has area", "Keep one"),
    ('trigger = [{ event = "PickObjet" }]', "trigger[1].event", "'PickObjet'", "PickObject"),
    (
        'trigger = [{ name = "a", fires = ["b"] }, { name = "b", fires = ["a"] }]',
        "].fires",
        "fire each other in a circle, with no delay",
        "Give one of them a delay",
    ),
    (
        '[spawners.1]\nenemy = "basic"\ncount = [3, 2]',
        "spawners.1.count",
        "wrong way round",
        "fewest first",
    ),
]


@pytest.mark.parametrize(
    ("text", "key", "problem", "cure"), MISTAKES, ids=[row[2] for row in MISTAKES]
)
def test_a_mistake_is_refused_with_its_line_and_its_cure(tmp_path, text, key, problem, cure):
    with pytest.raises(InputError) as caught:
        load(tmp_path, text)
    error = caught.value
    assert (error.line, error.key[-len(key) :]) == (FIRST_LINE + text.strip().count("\n"), key)
    assert problem in error.problem
    assert cure in error.cure


def test_a_cell_may_have_eight_floors_and_no_more(tmp_path):
    assert len(load(tmp_path, slabs(7, gap=0.5)).slab) == 7
    assert len(load(tmp_path, slabs(12, gap=0)).slab) == 12  # those that touch are one floor
    for count in (8, 90):
        with pytest.raises(InputError, match="the limit of 8 floors"):
            load(tmp_path, slabs(count, gap=0.5))


def test_a_level_may_have_500_movers_and_no_more(tmp_path):
    def level(count):
        floor = "\n".join(["." * 23] * 22 + ["." * 22 + "@"])
        corners = ((2 * (n % 23), 2 + 2 * (n // 23)) for n in range(count))
        doors = ",\n".join(f"{{ area = [{x}, {y}, {x + 2}, {y + 2}] }}" for x, y in corners)
        (tmp_path / "a.toml").write_text(f'goal = "none"\nfloor = """{floor}"""\ndoor = [{doors}]')
        return shipped().level(str(tmp_path / "a.toml"))[1]

    assert len(level(500).door) == 500
    with pytest.raises(InputError, match=r"door\[501\].*the limit of 500"):
        level(501)
