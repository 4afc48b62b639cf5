import numpy as np
import pytest

from fps.core import exact
from fps.sim.ai.walking.id_table import IdTable


@pytest.mark.parametrize("last", [9, 2**14 - 1, 2**14, 2**31 - 1])
def test_a_table_gives_the_same_bits_as_its_function_for_any_id(last):
    def rotations(ids):
        return exact.rotations(ids * 137.5)

    ids = np.array([1, 5, last])
    assert IdTable(rotations)(ids).tobytes() == rotations(ids).tobytes()
