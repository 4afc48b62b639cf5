"""Files that are named by date."""

from fps.storage.disk import dated_files


def test_pruning_keeps_the_newest_files_and_any_that_was_renamed(tmp_path):
    paths = [dated_files.new_path(tmp_path, "Ñu/../x", ".replay") for _ in range(5)]
    for path in (*paths, tmp_path / "my bug.replay"):
        path.touch()
    dated_files.prune(tmp_path, ".replay", 2)
    assert (len(list(tmp_path.iterdir())), (tmp_path / "my bug.replay").exists()) == (3, True)
