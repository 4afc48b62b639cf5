"""Opens cut and altered zips under a cap on memory and time. Give it a folder and a count."""

import random
import resource
import signal
import sys
import zipfile
from pathlib import Path

from fps.content.errors import InputError
from fps.content.mods import layers
from tests import mods

MAX_MEMORY, MAX_SECONDS = 2**30, 2
FILES = {f"top/{name}": text for name, text in mods.NAILS.items()} | {"top/sounds/ñ.wav": "a" * 900}


def damage(raw, rng):
    data = bytearray(raw)
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(data) + 1)
        match rng.randrange(8):
            case 0:
                del data[at:]
            case 1:
                del data[at : at + rng.randint(1, 40)]
            case 2 | 3:
                data[at : at + 4] = rng.choice(
                    [b"\xff\xff\xff\xff", b"\0\0\0\0", b"../.", b"\0\0\0\x7f"]
                )
            case _:
                data[at : at + 1] = rng.randbytes(1)
    return data


def main(root, count):
    path = root / "mod.zip"
    methods = zipfile.ZIP_DEFLATED, zipfile.ZIP_STORED
    originals = [mods.zipped(path, FILES, method).read_bytes() for method in methods]
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    accepted = 0
    for seed in range(count):
        path.write_bytes(damage(originals[seed % 2], random.Random(seed)))
        signal.setitimer(signal.ITIMER_PROF, MAX_SECONDS)  # the signal ends the process
        try:
            layers.peek_manifest(path)
            layers.open_layers(path)
            accepted += 1
        except InputError as error:
            if not (str(error).startswith(str(path)) and error.cure):
                raise
    print(accepted)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
