"""Dusk in the canyons, in E Phrygian: an ash storm in a limping 7/8, counted 2+2+3."""

from score import instruments as band
from score.accompaniment import arpeggio, bass, beat, crashes, fifths, pad, riff, roll, stabs, strum
from score.beds import ash_wind
from score.notation import excerpt, line, transpose
from score.piece import Piece, Section

BAR = 7
CHORDS = "Em | F | Em | Em | Am | F | Dm | E | Am | Bb | Am | G | F | Dm | F | E"
MELODY = line("""
    B4:4 C5 B4 A4 | C5:2 A4:2 F4:3  | G4:2 F4 G4 E4:3  | ~:4 - E4 G4  |
    A4:4 B4 C5 D5 | C5:2 A4:2 F5:3  | E5 D5:3 C5 B4 A4 | G#4:5 -:2    |
    E5:4 F5 E5 D5 | F5:2 D5:2 Bb4:3 | C5:2 B4 C5 A4:3  | B4:4 - G4 B4 |
    C5:4 B4 A4 G4 | A4:2 F4:2 D5:3  | C5:2 A4:2 A4 G4 F4 | E4:5 -:2
""")
COUNTER = line("""
    E3:4 G3:3 | A3:4 C4:3  | B3:7      | G3:2 A3 B3 C4 B3:2 |
    C4:4 A3:3 | F3:4 A3:3  | F3:4 D3:3 | E3:2 F3 G#3 B3:3   |
    C4:4 A3:3 | Bb3:4 D4:3 | E4:4 C4:3 | D4:2 C4 B3 G3:3    |
    A3:7      | F3:4 A3:3  | F3:4 C4:3 | B3:2 C4 B3 G#3:3
""")


def compose() -> Piece:
    """The whole loop."""
    sections = [_dust(), _lament(), _omen(), _storm(), _gale(), _lull()]
    return Piece(280, sections, hall=3, beds={ash_wind: -16})


def _dust() -> Section:
    s = Section("dust", BAR, "Em | Em | F/E | Em | Em | Em | Dm | F", (-0.5, -1, -0.5))
    melody = """
        E4:2 F4:2 B4:3 | ~:4 C5:.5 B4:.5 A4 B4 | A4:2 F4:2 A4 G4 F4 | E4:7 |
        E4:2 F4:2 B4:3 | ~:4 C5:.5 B4:.5 C5 E5 | D5:2 A4:2 C5 B4 A4 | A4:2 G4:2 F4:3
    """
    s.play(band.SOLO_GUITAR, -1, line(melody))
    s.play(band.TREMOLO, -7, pad(s, "C3"))
    s.play(band.FLUTE, -9, line("-:14 | -:7 E5:3 F5 E5:3 | B5:7 -:7 | A5:11 -:3"))
    s.play(band.BASSES, -7, bass(s, "A1"))
    _rhythm(s, "X...X..|X.x.X..", "R-r-Rrr|R-r-Orr", "........332211")
    s.fight(band.TROMBONES, -5, riff(s, "E2", ".......|R-R-F--"))
    return s


def _lament() -> Section:
    s = Section("lament", BAR, CHORDS, (-2, -1, -1, -0.5, -2))
    s.play(band.COR_ANGLAIS, 0, MELODY)
    s.play(band.CLARINET, -9, arpeggio(s, "D3", "1212321"))
    s.play(band.CELLO, -7, excerpt(COUNTER, 8 * BAR))
    s.play(band.GUITAR, -8, strum(s, "E3", "D------|.", 0.2))
    s.play(band.TREMOLO, -11, pad(s, "E3"))
    s.play(band.BASSES, -8, bass(s, "F1"))
    _rhythm(s, "X.x.X..|X.x.X.x", "RrRrRro|RrRrOfr", "..4.4433221111")
    s.fight(band.SNARE, -11, beat(s, "o.o.X.o.o.X.oo", "x.xxx.xxX.xxXX"))
    s.fight(band.BRASS, -6, stabs(s, "E3", "X-.....|.......|X-.....|X-x-X--"))
    return s


def _omen() -> Section:
    s = Section("omen", BAR, "Em | Dm | C | B | Em | G | Am | B", (-2.5, -1.5, -1.5))
    # The keeper's theme, with its leap stretched to a tritone.
    melody = """
        E3:2 F3:2 B3:3 | A3:2 F3:2 D4:3 | C4:4 B3 A3 G3 | A3 G3 F#3:4 - |
        E3:2 F3:2 B3:3 | D4:2 B3:2 G4:3 | E4:4 D4 C4 B3 | C4 B3:4 -:2
    """
    echo = """
        -:7 | -:4 A5 G5 F5 | E5:7 | D#5:2 E5 F#5 B5:3 |
        -:7 | -:4 D6 C6 B5 | A5:7 | F#5:2 G5 F#5 D#5:3
    """
    s.play(band.HORNS, 0, line(melody))
    s.play(band.FLUTE, -6, line(echo))
    s.play(band.TREMOLO, -9, pad(s, "F4"))
    s.play(band.BASSES, -7, bass(s, "G1"))
    s.play(band.BELL, -12, line("E4:28 | E4:21 -:7"))
    _rhythm(s, "X.......X...xx|X...X...X.....", "R--rR-r|R-R-O-r", "....3.3.2.2.11")
    s.fight(band.PALMAS, -11, beat(s, ".x.x.xX|.x.X.x."))
    s.fight(band.BRASS, -6, stabs(s, "D4", ".......|.......|X-.....|..x.X-x"))
    s.fight(band.CASTANETS, -15, beat(s, "X.ooX.ooX.o.oo"))
    return s


def _storm() -> Section:
    s = Section("storm", BAR, "C | A7/C# | Dm | B7/D# | Em | F | Dm | F", (-3, -1, 1, 0.5))
    melody = """
        C5:2 D5:2 G5:3  | E5:4 G5 F5 E5 | D5:2 E5:2 A5:3 | F#5:4 A5 G5 F#5 |
        E5:2 F#5:2 B5:3 | C6:4 B5 A5 G5 | A5:2 F5:2 D5:3 | C5:2 A4:2 C5:3
    """
    counter = "G3:7 | A3:4 G3:3 | F3:4 A3:3 | B3:4 A3:3 | G3:4 B3:3 | A3:4 C4:3 | D4:4 F4:3 | F4:7"
    s.play(band.TREMOLO, 0, line(melody))
    s.play(band.HORNS, -7.5, line(counter))
    s.play(band.CLARINET, -9, arpeggio(s, "G3", "1234321"))
    s.play(band.OBOE, -6, line(melody))
    s.play(band.CHOIR, -8, pad(s, "G3"))
    s.play(band.BASSES, -6, bass(s, "A1"))
    s.play(band.TIMPANI, -8, roll(s, "F2", 1, 0.25))
    _rhythm(s, "X.X.X.x", "RrRrRrr", "11112222334444")
    s.fight(band.SNARE, -8, beat(s, "X.ooX.ooX.ooxo", "xoxoxxxxXxXxXX"))
    s.fight(band.TROMBONES, -5, stabs(s, "C3", "X.x.X--", "X.X.Xxx"))
    return s


def _gale() -> Section:
    s = Section("gale", BAR, CHORDS, (0, 0, 1, 0.5, -1.5))
    s.play(band.VIOLINS, -1, transpose(MELODY, 12))
    s.play(band.COR_ANGLAIS, -3, MELODY)
    s.play(band.HORNS, -6, COUNTER)
    s.play(band.CLARINET, -10, arpeggio(s, "E3", "1323432"))
    s.play(band.TREMOLO, -9, pad(s, "G3"))
    s.play(band.BASSES, -6, bass(s, "F1"))
    _rhythm(s, "X...X...X...xx|X..xX...X.x.x.", "RrOrRfo|RrOrOfr", "4.443.332.2211")
    s.fight(band.SNARE, -8, beat(s, "o.ooX.o.o.X.oo|o.ooX.o.ooX.X.", "X.xxX.xxXxxxXX"))
    s.fight(band.BRASS, -4, stabs(s, "G3", "X-...xx|X-.....|X-...xx|X-X-X--"))
    s.fight(band.DRIVEN_GUITAR, -7, fifths(s, riff(s, "E2", "R-R-R.r|R-R-R-r")))
    return s


def _lull() -> Section:
    s = Section("lull", BAR, "Am | G | F | E | Am/C | Dm | F | F", (-1.5, -2, -2.5, -4))
    melody = """
        C4:4 B3 C4 E4 | D4:4 B3:3 | A3:4 G3 A3 C4 | B3:2 A3 B3 G#3:3 |
        A3:3 B3 E4:3 | F4:4 E4 D4 A3 | C4:4 A3:3 | F3:4 -:3
    """
    s.play(band.CELLO, 0, line(melody))
    s.play(band.GUITAR, -6, strum(s, "B3", "D------", 0.25))
    s.play(band.STRINGS, -9, pad(s, "E4"))
    s.play(band.BASSES, -9, bass(s, "E1"))
    _rhythm(s, "X...x..|X...x.x", "R-r-R-o|R-r-Rfr", "........4.2.1.")
    s.fight(band.PALMAS, -10, beat(s, ".x.x.xX|.x.X.x."))
    s.fight(band.BRASS, -7, stabs(s, "D4", ".......|X-x-X--"))
    return s


def _rhythm(s: Section, drum: str, bass_line: str, fill: str) -> None:
    s.fight(band.TAIKO_IN_E, -4, beat(s, drum, "X.X...."))
    s.fight(band.SMALL_TAIKO, -8, beat(s, "..x...xo..x.xo|..xo..x...xox."))
    s.fight(band.SHAKER, -18, beat(s, "XoxoXoxoXoxoxo"))
    s.fight(band.TOMS, -5, beat(s, ".", fill))
    s.fight(band.CYMBALS, -14, crashes(s, 8))
    s.fight(band.PICKED_BASS, -4, riff(s, "E1", bass_line, "RrOrFfr"))
    s.fight(band.MUTED_GUITAR, -6, riff(s, "E3", "R.rrF.rrO.rrf.|R.rrF.rrOof.r."))
