import pytest

from tools import check_structure


@pytest.fixture
def package(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)

    def write(files):
        for name, text in {"__init__.py": "", **files}.items():
            (tmp_path / "sample" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "sample" / name).write_text(text)
        return tmp_path / "sample"

    return write


@pytest.mark.parametrize(
    ("last", "is_a_circle"),
    [
        ("", False),
        ("from sample import a", True),
        ("from typing import TYPE_CHECKING\nif TYPE_CHECKING:\n    from sample.a import A", True),
        ("def later():\n    import sample.a", True),
    ],
)
def test_an_import_circle_is_found_however_it_is_closed(package, last, is_a_circle):
    package({"a.py": "from sample import b", "b.py": "from sample import c", "c.py": last})
    faults = list(check_structure.import_cycles("sample"))
    assert ["sample.a -> sample.b" in fault for fault in faults] == [True] * is_a_circle


def test_a_class_name_used_twice_is_reported_with_both_files(package):
    folder = package({"a.py": "class One: ...\nclass Two: ...", "b.py": "class Two: ..."})
    assert list(check_structure.duplicate_classes(folder)) == [
        "more than one class is called Two: sample/a.py, sample/b.py"
    ]


def test_only_the_players_rules_may_not_read_the_worlds_player(package):
    source = "world.eye_of(player)\nworld.player.x"
    folder = package({"sim/player/moves/jump.py": source, "sim/ai/chase.py": source})
    assert list(check_structure.implicit_players(folder)) == [
        "sample/sim/player/moves/jump.py:2: use the `player` argument in place of world.player"
    ]
