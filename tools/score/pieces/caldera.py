"""Night in the caldera, in C minor and 4/4: a procession up to the keeper's theme."""

from dataclasses import replace

from score import instruments as band
from score.accompaniment import (
    arpeggio,
    bass,
    beat,
    crashes,
    fifths,
    pad,
    riff,
    ringing,
    roll,
    stabs,
)
from score.beds import magma
from score.notation import line, transpose
from score.piece import Piece, Section

BAR = 8
SMALL_TAIKO_IN_C = replace(band.SMALL_TAIKO, key=76)
CHORDS = "Cm | Ab | Fm | G | Cm | Abm | Db | G"
MELODY = line("""
    G3:3 G3 C4:2 D4:2  | Eb4:6 D4 C4       | F4:3 Eb4 C4:2 Ab3:2 | B3:2 C4 B3 G3:3 - |
    G3:3 G3 C4:2 Eb4:2 | Ab4:4 Eb4:2 Cb4:2 | Db4:3 Eb4 F4:2 Db4 C4 | B3:7 -
""")


def compose() -> Piece:
    """The whole loop."""
    sections = [_depths(), _procession(), _ascent(), _vigil(), _summit(), _embers()]
    return Piece(200, sections, hall=3.8, beds={magma: -17})


def _depths() -> Section:
    s = Section("depths", BAR, "Cm | Db/C | Cm | G", (-2, -1.5, -1))
    s.play(band.CELLO, -1, line("C3:3 D3 G3:4 | Ab3:3 F3:3 Db3:2 | C3:3 D3 G3:4 | Ab3 G3:6 -"))
    s.play(band.CHOIR, -6, pad(s, "G3"))
    s.play(band.BASSES, -6, bass(s, "G1"))
    s.play(band.BELL, -9, line("C4:8 -:8 | C4:8 -:8"))
    _rhythm(s, "X..x..x.|X..x..xx", "R-rR-rRr", "........3.3.2211")
    s.fight(band.TROMBONES, -6, riff(s, "G2", "R--R--R-|........|R--R--R-|R--R--F-"))
    return s


def _procession() -> Section:
    s = Section("procession", BAR, CHORDS, (-2, -1.5, 0, -2))
    s.play(band.HORNS, 0, MELODY)
    s.play(band.TREMOLO, -8, pad(s, "G4"))
    tread = """
        C3:4 Eb3:2 G3:2 | Ab3:3 G3 Eb3:4   | F3:4 C3:4 | D3:4 D3 Eb3 F3 D3 |
        Eb3:4 C3:4      | Cb3:4 Eb3:4      | F3:4 Ab3:4 | G3:2 F3 Eb3 D3:4
    """
    s.play(band.CELLO, -6, line(tread))
    s.play(band.ORGAN, -11, bass(s, "C2"))
    s.play(band.BASSES, -6, bass(s, "F1"))
    _rhythm(s, "X.....x.X...x.x.|X..x..x.X...X.xx", "R.rrR.rrR.rrO.rr", "....4.4433322211")
    s.fight(band.SNARE, -10, beat(s, "o.ooX.o.o.ooX.oo", "x.xxX.xxxxxxX.X."))
    calls = """
        -:8 | -:2 Ab4:.5 Ab4:.5 C5 Eb5:2 -:2 | -:8 | -:4 G4:.5 G4:.5 B4 D5:2 |
        Eb5:2 -:6 | -:8 | -:8 | - G4:.5 G4:.5 B4 D5 G5:2 F5 D5
    """
    s.fight(band.BRASS, -4, line(calls))
    s.fight(band.MUTED_GUITAR, -6, riff(s, "C3", "RrrFrrOrRrrFrrOf"))
    return s


def _ascent() -> Section:
    s = Section("ascent", BAR, CHORDS, (-1, -0.5, 1, -1.5))
    counter = """
        Eb3:4 G3:4 | Ab3:2 Bb3 C4 Eb4:2 C4:2 | Ab3:4 C4:4       | D4:4 D4 C4 B3 D4 |
        Eb4:4 C4:4 | Cb4:4 Ab3:4             | F3:4 Ab3:2 F3:2  | G3:2 A3 B3 D4:2 G4:2
    """
    s.play(band.VIOLINS, 0, transpose(MELODY, 12))
    s.play(band.FLUTE, -9, transpose(MELODY, 24))
    s.play(band.HORNS, -6, line(counter))
    s.play(band.CHOIR, -7, pad(s, "F3"))
    s.play(band.BASSES, -6, bass(s, "F1"))
    _rhythm(s, "X..x..X.X..x..X.|X..x..X.X.x.X.xx", "RrrRrrOrRrrRrrOf", "4..3..2.44332211")
    s.fight(band.SNARE, -8, beat(s, "o.ooX.oo.oo.X.xo", "xoxoX.xxxxxxXxXX"))
    s.fight(band.DRIVEN_GUITAR, -7, fifths(s, riff(s, "F2", "R--R--R-R--R--R-")))
    s.fight(band.BRASS, -5, stabs(s, "F3", "X-..............|X-......x-.x-.X-"))
    return s


def _vigil() -> Section:
    s = Section("vigil", BAR, "Ab | Eb/G | Fm | Cm/Eb | Db | Ab/C | Fm | G", (-3, -3.5, -2.5, 0))
    melody = """
        C5:4 Bb4:2 Ab4:2 | Bb4:6 Eb5:2      | Ab4:4 G4:2 F4:2 | G4:6 -:2 |
        F4:2 Ab4:2 Db5:4 | Eb5:4 C5:2 Ab4:2 | F5:4 Eb5:2 C5:2 | D5:4 B4:3 -
    """
    counter = """
        Ab3:2 C4:2 Eb4:4 | Eb4:2 D4 C4 Bb3:4 | C4:4 Ab3:4 | C4:2 D4 Eb4 D4 C4:3 |
        Ab3:4 F3:4       | Ab3:2 Bb3:2 C4:4  | Ab3:4 C4:4 | B3:3 C4 D4:4
    """
    s.play(band.CHOIR, 0, line(melody))
    s.play(band.CELLO, -5, line(counter))
    s.play(band.HARP, -8, ringing(s, arpeggio(s, "Ab3", "01.3.4.2")))
    s.play(band.STRINGS, -9, pad(s, "Eb3"))
    s.play(band.BASSES, -8, bass(s, "Bb1"))
    s.play(band.TIMPANI, -5, roll(s, "G2", 1, 0.25))
    _rhythm(s, "X.....x.|X...X.xx", "R-rrR-ro", "1.1.2.2.33334444")
    s.fight(band.VIOLAS, -6, riff(s, "Eb3", "R.rrF.rrO.rrF.rr"))
    s.fight(band.SNARE, -12, beat(s, "........X.....oo", "ooooxoxoxxxxXXXX"))
    return s


def _summit() -> Section:
    s = Section("summit", BAR, "Cm | Bb | Ab | G | Cm | Eb | Fm | G", (-0.5, -0.5, 1, -1.5))
    # The keeper's theme, broadened.
    melody = line("""
        C4:3 D4 G4:4 | F4:3 D4:3 Bb4:2  | Ab4:5 G4 F4 Eb4 | F4 Eb4 D4:5 - |
        C4:3 D4 G4:4 | Bb4:3 G4:3 Eb5:2 | C5:5 Bb4 Ab4 G4 | Ab4 G4:6 -
    """)
    counter = """
        Eb3:4 G3:2 Eb3:2 | F3:4 Bb3:4 | C3 Eb3 Ab3 Bb3 C4:4 | B3:3 G3 Ab3 G3 F3 D3 |
        Eb3:4 G3:2 C4:2  | Bb3:4 G3:4 | Ab3 G3 F3 Ab3 C4:4  | B3:3 D4 C4 B3 G3:2
    """
    s.play(band.HORNS, -1, melody)
    s.play(band.TRUMPET, -6, melody)
    s.play(band.VIOLINS, -2, transpose(melody, 12))
    s.play(band.CELLO, -5, line(counter))
    s.play(band.CHOIR, -6, pad(s, "Eb3", 4))
    s.play(band.ORGAN, -8, pad(s, "C3") + bass(s, "C2"))
    s.play(band.BASSES, -6, bass(s, "F1"))
    _rhythm(s, "X..x..X.X..xX.xx", "RrrOrrRrRrrOrrFo", "4433221144332211")
    s.fight(band.SNARE, -7, beat(s, "o.ooX.ooxoo.X.xx", "X.xxX.xxXxxxXxXX"))
    s.fight(band.DRIVEN_GUITAR, -6, fifths(s, riff(s, "F2", "R--R--R-R--R--Rr")))
    s.fight(band.BRASS, -4, stabs(s, "Eb3", "X-.x-.X-....x.x.|X-.x-.X-........"))
    return s


def _embers() -> Section:
    s = Section("embers", BAR, "Ab | Fm | Db | Db", (0.5, -1.5, -2))
    s.play(
        band.COR_ANGLAIS, -1, line("Ab4:3 Bb4 Eb5:4 | C5:3 Ab4:3 F4:2 | Ab4:5 G4 F4 Eb4 | Db4:7 -")
    )
    s.play(band.STRINGS, -6, pad(s, "F3"))
    s.play(band.HARP, -8, ringing(s, arpeggio(s, "Ab3", "01.3.4..")))
    s.play(band.BASSES, -7, bass(s, "F1"))
    _rhythm(s, "X..x..x.", "R-rR-rOr", "............2.11")
    s.fight(band.MUTED_GUITAR, -6, riff(s, "C3", "RrrFrrOrRrrFrrOf"))
    s.fight(band.TROMBONES, -6, stabs(s, "C3", "X--x--X-|........"))
    return s


def _rhythm(s: Section, drum: str, bass_line: str, fill: str) -> None:
    s.fight(band.TAIKO_IN_C, -4, beat(s, drum, "X..x..X........."))
    s.fight(band.BASS_DRUM, -9, beat(s, "X.|Xx"))
    s.fight(SMALL_TAIKO_IN_C, -7, beat(s, ".ox.xo.o.ox.xoxo|.oxo.xo..oxo.xxx"))
    s.fight(band.SHAKER, -18, beat(s, "XoxoXoxoXoxoXoxo"))
    s.fight(band.TOMS, -5, beat(s, ".", fill))
    s.fight(band.CYMBALS, -13, crashes(s, 4))
    s.fight(band.PICKED_BASS, -4, riff(s, "F1", bass_line))
