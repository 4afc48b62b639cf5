import subprocess
import sys

import pytest

from fps.content.paths import DATA

CASES = 60


@pytest.mark.skipif(sys.platform == "win32", reason="the caps need POSIX")
def test_a_cut_or_altered_model_is_loaded_or_refused_within_caps_on_memory_and_time(tmp_path):
    command = [sys.executable, "-m", "tests.content.assets.importing.altered_models"]
    result = subprocess.run(
        [*command, str(tmp_path), str(CASES)], cwd=DATA, capture_output=True, text=True
    )
    assert (result.returncode, result.stderr) == (0, ""), result.stdout[-30:]
    loaded, refused = map(result.stdout.count, ("loaded", "refused"))
    assert loaded + refused == CASES
    assert min(loaded, refused) > CASES / 6
