"""The canyon's music, in E Phrygian and 7/8 (counted 2+2+3), over the wind of an ash storm."""

from score import instruments as band
from score.accompaniment import (
    arpeggio,
    bass,
    beat,
    crashes,
    pad,
    power_chords,
    riff,
    roll,
    stabs,
    strum,
)
from score.beds import ash_wind
from score.notation import excerpt, parse_melody, transpose
from score.piece import Piece, Section

BAR = 7
CHORDS = "Em | F | Em | Em | Am | F | Dm | E | Am | Bb | Am | G | F | Dm | F | E"
MELODY = parse_melody("""
    B4:4 C5 B4 A4 | C5:2 A4:2 F4:3  | G4:2 F4 G4 E4:3  | ~:4 - E4 G4  |
    A4:4 B4 C5 D5 | C5:2 A4:2 F5:3  | E5 D5:3 C5 B4 A4 | G#4:5 -:2    |
    E5:4 F5 E5 D5 | F5:2 D5:2 Bb4:3 | C5:2 B4 C5 A4:3  | B4:4 - G4 B4 |
    C5:4 B4 A4 G4 | A4:2 F4:2 D5:3  | C5:2 A4:2 A4 G4 F4 | E4:5 -:2
""")
COUNTER = parse_melody("""
    E3:4 G3:3 | A3:4 C4:3  | B3:7      | G3:2 A3 B3 C4 B3:2 |
    C4:4 A3:3 | F3:4 A3:3  | F3:4 D3:3 | E3:2 F3 G#3 B3:3   |
    C4:4 A3:3 | Bb3:4 D4:3 | E4:4 C4:3 | D4:2 C4 B3 G3:3    |
    A3:7      | F3:4 A3:3  | F3:4 C4:3 | B3:2 C4 B3 G#3:3
""")


def compose() -> Piece:
    """The whole loop."""
    sections = [_dust(), _lament(), _omen(), _storm(), _gale(), _lull()]
    return Piece(eighths_per_minute=280, sections=sections, reverb_seconds=3, beds={ash_wind: -16})


def _dust() -> Section:
    """The introduction, on guitar."""
    section = Section("dust", BAR, "Em | Em | F/E | Em | Em | Em | Dm | F", (-0.5, -1, -0.5))
    melody = """
        E4:2 F4:2 B4:3 | ~:4 C5:.5 B4:.5 A4 B4 | A4:2 F4:2 A4 G4 F4 | E4:7 |
        E4:2 F4:2 B4:3 | ~:4 C5:.5 B4:.5 C5 E5 | D5:2 A4:2 C5 B4 A4 | A4:2 G4:2 F4:3
    """
    section.add_base(band.SOLO_GUITAR, -1, parse_melody(melody))
    section.add_base(band.TREMOLO, -7, pad(section, "C3"))
    section.add_base(band.FLUTE, -9, parse_melody("-:14 | -:7 E5:3 F5 E5:3 | B5:7 -:7 | A5:11 -:3"))
    section.add_base(band.BASSES, -7, bass(section, "A1"))
    _add_combat_rhythm(section, "X...X..|X.x.X..", "R-r-Rrr|R-r-Orr", "........332211")
    section.add_combat(band.TROMBONES, -5, riff(section, "E2", ".......|R-R-F--"))
    return section


def _lament() -> Section:
    """The melody, on cor anglais."""
    section = Section("lament", BAR, CHORDS, (-2, -1, -1, -0.5, -2))
    section.add_base(band.COR_ANGLAIS, 0, MELODY)
    section.add_base(band.CLARINET, -9, arpeggio(section, "D3", "1212321"))
    section.add_base(band.CELLO, -7, excerpt(COUNTER, 8 * BAR))
    section.add_base(band.GUITAR, -8, strum(section, "E3", "D------|.", 0.2))
    section.add_base(band.TREMOLO, -11, pad(section, "E3"))
    section.add_base(band.BASSES, -8, bass(section, "F1"))
    _add_combat_rhythm(section, "X.x.X..|X.x.X.x", "RrRrRro|RrRrOfr", "..4.4433221111")
    section.add_combat(band.SNARE, -11, beat(section, "o.o.X.o.o.X.oo", "x.xxx.xxX.xxXX"))
    section.add_combat(band.BRASS, -6, stabs(section, "E3", "X-.....|.......|X-.....|X-x-X--"))
    return section


def _omen() -> Section:
    """An interlude on horns, echoed by the flute."""
    section = Section("omen", BAR, "Em | Dm | C | B | Em | G | Am | B", (-2.5, -1.5, -1.5))
    # The main theme, with its leap stretched to a tritone.
    melody = """
        E3:2 F3:2 B3:3 | A3:2 F3:2 D4:3 | C4:4 B3 A3 G3 | A3 G3 F#3:4 - |
        E3:2 F3:2 B3:3 | D4:2 B3:2 G4:3 | E4:4 D4 C4 B3 | C4 B3:4 -:2
    """
    echo = """
        -:7 | -:4 A5 G5 F5 | E5:7 | D#5:2 E5 F#5 B5:3 |
        -:7 | -:4 D6 C6 B5 | A5:7 | F#5:2 G5 F#5 D#5:3
    """
    section.add_base(band.HORNS, 0, parse_melody(melody))
    section.add_base(band.FLUTE, -6, parse_melody(echo))
    section.add_base(band.TREMOLO, -9, pad(section, "F4"))
    section.add_base(band.BASSES, -7, bass(section, "G1"))
    section.add_base(band.BELL, -12, parse_melody("E4:28 | E4:21 -:7"))
    _add_combat_rhythm(
        section, "X.......X...xx|X...X...X.....", "R--rR-r|R-R-O-r", "....3.3.2.2.11"
    )
    section.add_combat(band.PALMAS, -11, beat(section, ".x.x.xX|.x.X.x."))
    section.add_combat(band.BRASS, -6, stabs(section, "D4", ".......|.......|X-.....|..x.X-x"))
    section.add_combat(band.CASTANETS, -15, beat(section, "X.ooX.ooX.o.oo"))
    return section


def _storm() -> Section:
    """A rising sequence that builds to the climax."""
    section = Section("storm", BAR, "C | A7/C# | Dm | B7/D# | Em | F | Dm | F", (-3, -1, 1, 0.5))
    melody = """
        C5:2 D5:2 G5:3  | E5:4 G5 F5 E5 | D5:2 E5:2 A5:3 | F#5:4 A5 G5 F#5 |
        E5:2 F#5:2 B5:3 | C6:4 B5 A5 G5 | A5:2 F5:2 D5:3 | C5:2 A4:2 C5:3
    """
    counter = "G3:7 | A3:4 G3:3 | F3:4 A3:3 | B3:4 A3:3 | G3:4 B3:3 | A3:4 C4:3 | D4:4 F4:3 | F4:7"
    section.add_base(band.TREMOLO, 0, parse_melody(melody))
    section.add_base(band.HORNS, -7.5, parse_melody(counter))
    section.add_base(band.CLARINET, -9, arpeggio(section, "G3", "1234321"))
    section.add_base(band.OBOE, -6, parse_melody(melody))
    section.add_base(band.CHOIR, -8, pad(section, "G3"))
    section.add_base(band.BASSES, -6, bass(section, "A1"))
    section.add_base(band.TIMPANI, -8, roll(section, "F2", bars=1, step=0.25))
    _add_combat_rhythm(section, "X.X.X.x", "RrRrRrr", "11112222334444")
    section.add_combat(band.SNARE, -8, beat(section, "X.ooX.ooX.ooxo", "xoxoxxxxXxXxXX"))
    section.add_combat(band.TROMBONES, -5, stabs(section, "C3", "X.x.X--", "X.X.Xxx"))
    return section


def _gale() -> Section:
    """The climax: the melody on violins."""
    section = Section("gale", BAR, CHORDS, (0, 0, 1, 0.5, -1.5))
    section.add_base(band.VIOLINS, -1, transpose(MELODY, 12))
    section.add_base(band.COR_ANGLAIS, -3, MELODY)
    section.add_base(band.HORNS, -6, COUNTER)
    section.add_base(band.CLARINET, -10, arpeggio(section, "E3", "1323432"))
    section.add_base(band.TREMOLO, -9, pad(section, "G3"))
    section.add_base(band.BASSES, -6, bass(section, "F1"))
    _add_combat_rhythm(
        section, "X...X...X...xx|X..xX...X.x.x.", "RrOrRfo|RrOrOfr", "4.443.332.2211"
    )
    section.add_combat(
        band.SNARE, -8, beat(section, "o.ooX.o.o.X.oo|o.ooX.o.ooX.X.", "X.xxX.xxXxxxXX")
    )
    section.add_combat(band.BRASS, -4, stabs(section, "G3", "X-...xx|X-.....|X-...xx|X-X-X--"))
    section.add_combat(
        band.DRIVEN_GUITAR, -7, power_chords(section, riff(section, "E2", "R-R-R.r|R-R-R-r"))
    )
    return section


def _lull() -> Section:
    """A coda on cello that leads back to the start."""
    section = Section("lull", BAR, "Am | G | F | E | Am/C | Dm | F | F", (-1.5, -2, -2.5, -4))
    melody = """
        C4:4 B3 C4 E4 | D4:4 B3:3 | A3:4 G3 A3 C4 | B3:2 A3 B3 G#3:3 |
        A3:3 B3 E4:3 | F4:4 E4 D4 A3 | C4:4 A3:3 | F3:4 -:3
    """
    section.add_base(band.CELLO, 0, parse_melody(melody))
    section.add_base(band.GUITAR, -6, strum(section, "B3", "D------", 0.25))
    section.add_base(band.STRINGS, -9, pad(section, "E4"))
    section.add_base(band.BASSES, -9, bass(section, "E1"))
    _add_combat_rhythm(section, "X...x..|X...x.x", "R-r-R-o|R-r-Rfr", "........4.2.1.")
    section.add_combat(band.PALMAS, -10, beat(section, ".x.x.xX|.x.X.x."))
    section.add_combat(band.BRASS, -7, stabs(section, "D4", ".......|X-x-X--"))
    return section


def _add_combat_rhythm(section: Section, drum: str, bass_line: str, fill: str) -> None:
    section.add_combat(band.TAIKO_IN_E, -4, beat(section, drum, "X.X...."))
    section.add_combat(band.SMALL_TAIKO, -8, beat(section, "..x...xo..x.xo|..xo..x...xox."))
    section.add_combat(band.SHAKER, -18, beat(section, "XoxoXoxoXoxoxo"))
    section.add_combat(band.TOMS, -5, beat(section, ".", fill))
    section.add_combat(band.CYMBALS, -14, crashes(section, every=8))
    section.add_combat(band.PICKED_BASS, -4, riff(section, "E1", bass_line, "RrOrFfr"))
    section.add_combat(band.MUTED_GUITAR, -6, riff(section, "E3", "R.rrF.rrO.rrf.|R.rrF.rrOof.r."))
