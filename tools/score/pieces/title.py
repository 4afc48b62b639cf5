"""The title, in D minor and 6/8: the keeper's theme on one guitar, and then in full."""

from score import instruments as band
from score import theme
from score.accompaniment import arpeggio, bass, beat, crashes, pad, riff, ringing, roll, strum
from score.notation import excerpt, line, transpose
from score.piece import Piece, Section

BAR = 6


def compose() -> Piece:
    """The whole loop."""
    return Piece(198, [_prelude(), _alone(), _bridge(), _together()], hall=2.6)


def _prelude() -> Section:
    s = Section("prelude", BAR, "Dm | C | Bb | A", (-0.5, -1, -1))
    flourish = """
        -:3 A4 Bb4:.5 A4:.5 F4 | G4:3 G4 A4:.5 G4:.5 E4 |
        F4:2 D4:2 F4:.5 E4:.5 D4 | C#4:.5 D4:.5 E4:.5 D4:.5 C#4:.5 Bb3:.5 A3:3
    """
    s.play(band.SOLO_GUITAR, -1, line(flourish))
    s.play(band.GUITAR, -4, strum(s, "D3", "D-----", 0.14))
    s.play(band.STRINGS, -9, pad(s, "D3"))
    s.play(band.BASSES, -9, bass(s, "G1"))
    s.play(band.BELL, -11, line("D4:12"))
    return s


def _alone() -> Section:
    s = Section("alone", BAR, theme.MINOR_CHORDS, (-1.5, -1, -0.5, 0.5, -1.5))
    s.play(band.SOLO_GUITAR, 0, theme.MINOR)
    s.play(band.GUITAR, -6, ringing(s, arpeggio(s, "C3", "012321|0.2.3.")))
    s.play(band.CELLO, -7, excerpt(theme.MINOR_COUNTER, 6 * BAR))
    s.play(band.STRINGS, -12, pad(s, "D3"))
    s.play(band.BASSES, -11, bass(s, "F1"))
    return s


def _bridge() -> Section:
    s = Section("bridge", BAR, "Bb | F/A | Gm | Dm/F | Eb | Gm/D | Asus4 | A", (-3, -2, 0.5))
    melody = """
        F5:3 G5 F5 D5  | C5:4 F5:2 | Bb5:3 A5 G5 D5 | F5:2 E5 D5:2 - |
        G5:3 Bb5 A5 G5 | D6:4 Bb5:2 | A5:2 E5:2 D5:2 | E5:2 F5:.5 E5:.5 D5 C#5:2
    """
    answer = "D4:6 | F4:2 E4 F4 C4:2 | D4:6 | A4:3 A4 G4 F4 | Eb4:6 | G4 A4 Bb4 G4:3 | E4:6 | A4:6"
    s.play(band.FLUTE, 0, line(melody))
    s.play(band.CLARINET, -6, line(answer))
    s.play(band.HARP, -6, ringing(s, arpeggio(s, "G3", "012343")))
    s.play(band.STRINGS, -9, pad(s, "F3"))
    s.play(band.BASSES, -9, bass(s, "A1"))
    s.play(band.TIMPANI, -7, roll(s, "A2", 2, 0.25))
    return s


def _together() -> Section:
    s = Section("together", BAR, theme.MINOR_CHORDS, (-0.5, -0.5, 0, 1, -2))
    s.play(band.VIOLINS, 0, theme.MINOR)
    s.play(band.TRUMPET, -5, theme.MINOR)
    s.play(band.FLUTE, -7, transpose(theme.MINOR, 12))
    s.play(band.HORNS, -5.5, theme.MINOR_COUNTER)
    s.play(band.GUITAR, -6, strum(s, "E3", "D---u-D---u-|D--ud--ud-u-"))
    s.play(band.CHOIR, -8, pad(s, "D3"))
    s.play(band.BASSES, -6, bass(s, "F1"))
    s.play(band.TIMPANI, -9, riff(s, "F2", "R-----|r---r-"))
    s.play(band.CASTANETS, -19, beat(s, "x..ooox.o.o.|x.o.x.o.x.o.", "x....."))
    s.play(band.CYMBALS, -15, crashes(s, 8))
    return s
