"""The name of a build."""

from pathlib import Path

import pytest

from fps.storage import build_info


@pytest.mark.parametrize("part", ["core", "content", "sim", "storage", "models"])
def test_the_build_name_changes_with_any_file_that_affects_play(monkeypatch, part):
    read = Path.read_bytes
    monkeypatch.setattr(
        Path, "read_bytes", lambda path: read(path) + b" " * (path.parent.name == part)
    )
    edited_name = build_info.name.__wrapped__()
    monkeypatch.setattr(Path, "read_bytes", read)
    assert edited_name != build_info.name.__wrapped__()
