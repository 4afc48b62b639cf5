"""A sound device that can be unplugged: OpenAL Soft's wave writer, into a pipe."""

import os
import shutil
import subprocess

import numpy as np


class Speaker:
    """Make it before OpenAL starts. Each time that it is plugged in, it records to a new file."""

    def __init__(self, folder):
        self._folder, self._socket = folder, folder / "socket"
        self._reader, self._recordings = None, []
        settings = "[general]\nchannels=stereo\nsample-type=int16\n"
        (folder / "alsoft.conf").write_text(f"{settings}[wave]\nfile={self._socket / 'pipe'}\n")
        os.environ.update(ALSOFT_CONF=str(folder / "alsoft.conf"), ALSOFT_DRIVERS="wave")

    def plug_in(self):
        self._socket.mkdir()
        os.mkfifo(self._socket / "pipe")
        self._recordings.append(self._folder / f"{len(self._recordings)}.wav")
        with self._recordings[-1].open("wb") as recording:
            self._reader = subprocess.Popen(["cat", self._socket / "pipe"], stdout=recording)

    def unplug(self):
        shutil.rmtree(self._socket)
        self._reader.kill()
        self._reader.wait()

    def samples(self):
        """What it has played since it was last plugged in, from -1 to 1."""
        data = self._recordings[-1].read_bytes().partition(b"data")[2][4:]
        return np.frombuffer(data, "<i2", len(data) // 2) / 2**15
