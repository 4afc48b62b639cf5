"""The `fps` command, run as a person would."""

import os
import subprocess
import sys


def fps(*arguments, script=None, timeout=120, cwd=None, **env):
    command = [sys.executable, "-m", "fps", *map(str, arguments)]
    environment = {key: value for key, value in (os.environ | env).items() if value is not None}
    return subprocess.run(
        command,
        input=script,
        capture_output=True,
        text=True,
        env=environment,
        timeout=timeout,
        cwd=cwd,
    )
