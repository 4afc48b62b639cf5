"""The CSV of the balance report."""

import pytest

from fps.balance import csv_export


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((name, f"'{name}") for name in ("=1", "+a", "-a", "@a", " =a", "007", "1/2", "1e5")),
        *((name, name) for name in ("9mm", "a-b", "_a", "cañón", "")),
        ("a;=b", "a;'=b"),
    ],
)
def test_a_spreadsheet_never_reads_a_name_as_a_formula_or_a_number(name, cell):
    assert csv_export.escape_cell(name) == cell
