"""Which files are tests."""

from pathlib import Path

import pytest

from fps.content.errors import InputError
from fps.regression.discovery import find_tests
from fps.storage.disk.archives import zip_files


def test_a_folder_gives_its_scripts_recordings_and_reports_once_each(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("b.FPS", "deep/er/a.replay", "notes.txt", "_data/c.replay", "out/d.replay"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text("level 1")
    Path("bug.zip").write_bytes(zip_files({"save.json": b"", "recording.replay": b""}))
    Path("mod.zip").write_bytes(zip_files({"mod.toml": b""}))
    tests = find_tests([Path(), Path("b.FPS"), Path("notes.txt")], Path("out"), pytest.fail)
    assert [(test.name, test.is_script) for test in tests] == [
        ("b.FPS", True),
        ("bug.zip", False),
        ("deep/er/a.replay", False),
        ("notes.txt", True),
    ]


@pytest.mark.parametrize(("name", "problem"), [("", "no test there"), ("gone", "no such file")])
def test_finding_no_test_is_a_mistake(tmp_path, name, problem):
    with pytest.raises(InputError, match=problem):
        find_tests([tmp_path / name], None, pytest.fail)


def test_a_folder_with_no_test_is_named_even_if_another_path_has_one(tmp_path):
    (script := tmp_path / "a.fps").touch()
    (empty := tmp_path / "empty").mkdir()
    warnings = []
    assert len(find_tests([script, empty], None, warnings.append)) == 1
    assert warnings == [f"{empty}: there is no test there."]
