"""The progress file: reached levels, their records, and best scores."""

import shutil
from pathlib import Path

import pytest

from fps.storage.progress import HordeScore, ProgressFile
from fps.storage.records import LevelRecord


def record(ticks, secrets, medal, aim="full"):
    where = {"campaign": "main", "level": "shore", "difficulty": "normal", "secrets_in_level": 3}
    return LevelRecord(**where, ticks=ticks, aim=aim, speed=1, secrets=secrets, medal=medal)


def score(wave):
    return HordeScore("horde", wave, 10 * wave, "normal", "2026-01-31")


def test_the_sample_of_format_1_loads_completely(home):
    home.mkdir()
    shutil.copy(Path(__file__).parent.parent / "samples/progress-1.json", home / "progress.json")
    progress = ProgressFile(pytest.fail)
    assert (progress.reached, progress.scores("horde")) == (["shore", "bay"], [score(7)])


def test_two_games_at_once_keep_each_others_progress_and_only_the_best_scores():
    first, second = ProgressFile(pytest.fail), ProgressFile(pytest.fail)
    first.mark_reached("bay")
    for wave in range(12):
        (first, second)[wave % 2].add_score(score(wave))
    later = ProgressFile(pytest.fail)
    assert later.reached == ["bay"]
    assert [entry.wave for entry in later.scores("horde")] == [11, 10, 9, 8, 7, 6, 5, 4]


@pytest.mark.parametrize("text", ["{", "[]", '{"format": 2}', '{"format": 1, "reached": 3}'])
def test_a_damaged_file_is_reported_and_set_aside(home, text):
    home.mkdir()
    (home / "progress.json").write_text(text)
    warnings = []
    ProgressFile(lambda *warning: warnings.append(warning)).mark_reached("bay")
    assert [reason for reason, _ in warnings] == ["progress_damaged"]
    assert (home / "progress-damaged-1.json").read_text() == text
    assert ProgressFile(pytest.fail).reached == ["bay"]


def test_a_progress_file_with_a_lone_surrogate_is_set_aside(home):
    home.mkdir()
    (home / "progress.json").write_text('{"format": 1, "reached": ["\\ud800"]}')
    reasons = []
    progress = ProgressFile(lambda reason, _: reasons.append(reason))
    progress.mark_reached("bay")
    assert (reasons, progress.reached) == (["progress_damaged"], ["bay"])


def test_the_sample_with_records_loads_completely(home):
    home.mkdir()
    sample = Path(__file__).parent.parent / "samples/progress-1-records.json"
    shutil.copy(sample, home / "progress.json")
    progress = ProgressFile(pytest.fail)
    assert progress.record("main", "shore", "normal") == record(18000, 2, "silver")
    assert (progress.resume("c8d306:30", "dock"), progress.scores("horde")) == (True, [score(7)])


def test_a_record_keeps_the_best_time_secrets_and_medal_of_different_wins_and_games():
    first, second = ProgressFile(pytest.fail), ProgressFile(pytest.fail)
    first.add_record(record(900, 3, "gold"))
    second.add_record(record(600, 1, "silver", aim="off"))
    first.add_record(record(700, 0, "bronze"))
    later = ProgressFile(pytest.fail)
    assert later.record("main", "shore", "normal") == record(600, 3, "gold", aim="off")
    assert later.record("main", "shore", "hard") is None
