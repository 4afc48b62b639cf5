"""Cuts and alters sounds and fonts, and uses each that is accepted, under a cap on memory and time.

`python -m tests.content.assets.damaged_media FOLDER COUNT [FONT...]` prints how many were accepted.
"""

import random
import resource
import signal
import sys
import wave
from pathlib import Path

from panda3d.core import NodePath

import fps.cli  # noqa: F401 - it limits numpy to one thread, and so must come first
from fps.audio.treatments import treated_file
from fps.content.assets import asset_files
from fps.content.assets.fonts import font_reader
from fps.content.assets.fonts.font_set import font_path
from fps.content.assets.sounds import imported_sounds
from fps.content.errors import InputError
from fps.ui.plan.sheet import Sheet
from fps.ui.toolkit import theme
from fps.ui.toolkit.text.label import Label
from tests import media

MAX_MEMORY, MAX_SECONDS = 1024 * 2**20, 5  # of processor time, for each file
EXTREMES = b"\0\0\0\0", b"\xff\xff\xff\xff", b"\xff\xff\xff\x7f", b"\x7f\xff\0\1", b"\0\x10"


def damage(raw, rng):
    data = bytearray(raw)
    if rng.random() < 0.25:
        return raw[: rng.randrange(len(raw))]
    for _ in range(rng.choice([1, 3, 30])):
        start = rng.randrange(min(len(data), rng.choice([64, 600, len(data)])))
        patch = rng.choice([rng.randbytes(1), rng.choice(EXTREMES)])
        data[start : start + len(patch)] = patch
    return media.with_ogg_checksums(data) if raw.startswith(b"OggS") else bytes(data)


def use_sound(root, raw):
    file = media.put(root, "sounds/damaged.wav", raw)
    imported_sounds.check(file)
    path = imported_sounds.playable_path(file, mono=True)
    with wave.open(str(path)) as decoded:
        assert decoded.getnchannels() == 1
        assert decoded.getnframes()
    treated_file(path, "muffled", loops=False)
    treated_file(path, "room", loops=False)


def use_font(root, raw):
    file = media.put(root, "fonts/text.ttf", raw)
    font_reader.check(file)
    asset_files.use(asset_files.AssetFiles(fonts={"text": file}))
    text = "Año 12: ¿Qué? Жук"
    Label(NodePath("root"), 0, 0, 20, text, max_width=80, wrap=True).node.get_tight_bounds()
    Sheet(60, 30, theme.PAPER).text(text, 20j, 14, theme.WHITE)


def main(root, count, more_fonts):
    stereo = media.tone(440, 660)
    originals = [(use_sound, media.encode(stereo, kind)) for kind in media.FORMATS]
    originals += [(use_sound, media.without_length(media.encode(stereo, "lossy.mp3")))]
    fonts = [font_path("title").read_bytes(), media.block_font("Año12")]
    fonts += [Path(path).read_bytes() for path in more_fonts]
    originals += [(use_font, raw) for raw in fonts]
    resource.setrlimit(resource.RLIMIT_DATA, (MAX_MEMORY, MAX_MEMORY))
    accepted = 0
    for seed in range(count):
        use, raw = originals[seed % len(originals)]
        signal.setitimer(signal.ITIMER_PROF, MAX_SECONDS)  # the signal ends the process
        try:
            use(root, damage(raw, random.Random(seed)))
            accepted += 1
        except InputError as error:
            if str(root) not in str(error) or not error.cure:
                raise
    print(accepted)


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]), sys.argv[3:])
