"""`fps bench`."""

import json
import sys

import pytest

from fps.cli.main import main


@pytest.fixture
def bench(monkeypatch, capfd):
    def run(*arguments):
        command = ["fps", "bench", "--headless", "--seconds", "0", *map(str, arguments)]
        monkeypatch.setattr(sys, "argv", command)
        with pytest.raises(SystemExit) as end:
            main()
        return end.value.code, *capfd.readouterr()

    return run


@pytest.mark.parametrize("enemies", [0, 12])
def test_json_is_all_of_the_output_and_has_no_frame_when_headless(bench, home, enemies):
    code, out, err = bench("--json", "--enemies", enemies)
    figures = json.loads(out)
    assert (code, err) == (0, "")
    assert figures["enemies"] == figures["alive"] == figures["pursuing"] == enemies
    assert figures["tick_ms"] > 0
    assert figures["frame_ms"] is figures["split"] is figures["in_view"] is None
    assert 20 < figures["peak_mb"] < 20_000
    assert not home.exists()


def test_the_table_shows_how_many_enemies_pursue_under_a_custom_config(bench, tmp_path):
    (tmp_path / "enemies.toml").write_text("[fast]\npursues = false")
    code, out, _ = bench("--enemies", 4, "--config", tmp_path)
    assert code == 0
    assert "4 enemies: a mean of 4 alive, 3 in pursuit" in out
    assert "peak memory" in out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--enemies", -1], "from 0 to the limit of 5,000"),
        (["--enemies", 5001], "from 0 to the limit of 5,000"),
        (["--enemies", "many"], "--enemies"),
        (["--size", "big"], "is not a window size"),
        (["--level", "1"], "Add --tour"),
        (["--tour", "a.zip"], "Drop --headless and --json"),
        (["--config", "nowhere"], "there is no such folder"),
    ],
)
def test_a_mistake_gets_one_message_and_no_output(bench, arguments, message):
    code, out, err = bench("--json", *arguments)
    assert (code, out) == (2, "")
    assert message in err
