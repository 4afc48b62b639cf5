"""A script on standard input is read as a script in a file is."""

import json

import pytest
from typer.testing import CliRunner

from fps.cli.main import app

SCRIPT = "\nlevel 1\n#\n# ¿Más daño?\nwait 0.05\nstate"


@pytest.mark.parametrize("ending", ["", "\n"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_a_piped_script_may_be_in_any_encoding(encoding, ending):
    piped = (SCRIPT + ending).encode(encoding)
    result = CliRunner().invoke(app, ["script", "-"], piped, catch_exceptions=False)
    assert json.loads(result.stdout)["tick"] == 3
