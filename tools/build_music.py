"""Render the music into sounds/music/: `uv run tools/build_music.py [NAME...]`."""

import argparse
import shutil
from pathlib import Path

from score import mastering
from score.pieces import PIECES
from score.sampler import SamplerError
from synthesis import files

MUSIC = Path(__file__).resolve().parent.parent / "sounds" / "music"
SOUNDFONT = Path("/usr/share/sounds/sf2/FluidR3_GM.sf2")


def main() -> None:
    """Rebuild the named pieces, each with its combat layer, or every piece."""
    parser = argparse.ArgumentParser(description="Render the music into sounds/music/.")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(PIECES)}")
    parser.add_argument("--out", type=Path, default=MUSIC, help="the folder to write to")
    parser.add_argument("--soundfont", type=Path, default=SOUNDFONT, help="FluidR3_GM.sf2")
    arguments = parser.parse_args()
    names = dict.fromkeys(name.removesuffix("_combat") for name in arguments.names or PIECES)
    if unknown := [name for name in names if name not in PIECES]:
        parser.error(f"no piece named {', '.join(unknown)}; choose from {', '.join(PIECES)}")
    for program in ("fluidsynth", "sox"):
        if not shutil.which(program):
            parser.error(f"{program} is not on the PATH; on Debian, run: apt install {program}")
    if not arguments.soundfont.is_file():
        parser.error(
            f"no soundfont at {arguments.soundfont}; on Debian, run: apt install "
            "fluid-soundfont-gm, or give the path of FluidR3_GM.sf2 with --soundfont"
        )

    arguments.out.mkdir(parents=True, exist_ok=True)
    for name in names:
        try:
            tracks = mastering.render(PIECES[name](), arguments.soundfont)
        except SamplerError as error:
            parser.exit(1, f"{parser.prog}: error: {error}\n")
        for suffix, track in zip(("", "_combat"), tracks, strict=False):
            path = arguments.out / f"{name}{suffix}.ogg"
            files.write_audio(path, track)
            print(f"{path.name:20} {mastering.describe(track)}")


if __name__ == "__main__":
    main()
