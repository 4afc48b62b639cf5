"""Runs a virtual X server, for tests and tools that drive or watch the game's real window."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray


@contextmanager
def serve(folder: Path, size: tuple[int, int], *options: str) -> Iterator[str]:
    """Start an Xvfb, and yield its display name. It keeps its frame buffer in the folder."""
    reader, writer = os.pipe()
    command = ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size[0]}x{size[1]}x24"]
    command += ["-nolisten", "tcp", "-noreset", *options, "-fbdir", str(folder)]
    with subprocess.Popen(command, pass_fds=[writer], stderr=subprocess.DEVNULL) as server:
        os.close(writer)
        try:
            with os.fdopen(reader) as answer:
                yield f":{answer.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def window_manager(display: str, folder: Path) -> Iterator[None]:
    """Run openbox with its stock settings, and wait until it manages the display."""
    environment = os.environ | {"DISPLAY": display, "HOME": str(folder)}
    for name in ("XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
        environment.pop(name, None)
    command = ["openbox", "--sm-disable", "--startup", "echo ready"]
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as manager:
        try:
            assert manager.stdout
            if not any(line.strip() == b"ready" for line in manager.stdout):
                raise RuntimeError("openbox did not start")
            yield
        finally:
            manager.terminate()


def pixels(folder: Path, size: tuple[int, int]) -> NDArray[np.uint8]:
    """Return a live view of the screen of the Xvfb that uses this folder.

    It is indexed by row from the top, column and channel. The channels are blue, green, red and one
    that is unused.
    """
    width, height = size
    dump = np.memmap(folder / "Xvfb_screen0", np.uint8, "r")
    # The pixels are at the end of the file, after a header.
    return np.asarray(dump[-width * height * 4 :]).reshape(height, width, 4)
