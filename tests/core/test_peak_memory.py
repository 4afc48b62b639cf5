"""Peak memory."""

import subprocess
import sys

_PROGRAM = """
from fps.core.peak_memory import peak_megabytes
before = peak_megabytes()
block = b"x" * 64 * 2**20
del block
print(peak_megabytes() - before)
"""


def test_the_peak_counts_memory_that_was_given_back_and_none_of_the_parents():
    grown = float(subprocess.check_output([sys.executable, "-c", _PROGRAM]))
    assert 55 < grown < 70
