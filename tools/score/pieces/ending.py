"""The ending, in D major and 6/8: the keeper's theme at peace, and the shore remembered."""

from score import instruments as band
from score import theme
from score.accompaniment import arpeggio, bass, crashes, pad, riff, ringing, roll, strum
from score.notation import excerpt, line, transpose
from score.piece import Piece, Section
from score.pieces import shore

BAR = 6


def compose() -> Piece:
    """The whole loop."""
    return Piece(186, [_stillness(), _peace(), _homeward(), _beacons(), _amen()], hall=2.8)


def _stillness() -> Section:
    s = Section("stillness", BAR, "D | G/D | Em7/D | Asus4 A", (-1.5, -1, -1))
    s.play(
        band.SOLO_GUITAR, 0, line("-:3 F#4 G4 A4 | B4:2 G4:2 D5:2 | B4:3 A4 G4 F#4 | E4:4 C#4:2")
    )
    s.play(band.HARP, -5, ringing(s, arpeggio(s, "F#3", "0123..", "D2")))
    s.play(band.STRINGS, -8, pad(s, "E3"))
    s.play(band.BASSES, -12, bass(s, "A1"))
    return s


def _peace() -> Section:
    s = Section("peace", BAR, theme.MAJOR_CHORDS, (-2.5, -2, -1.5, -0.5, -2))
    s.play(band.FLUTE, 0, theme.MAJOR)
    s.play(band.GUITAR, -4, ringing(s, arpeggio(s, "D3", "012432|013243")))
    s.play(band.CELLO, -6, excerpt(theme.MAJOR_COUNTER, 4 * BAR))
    s.play(band.STRINGS, -11, pad(s, "D3"))
    s.play(band.BASSES, -11, bass(s, "F#1"))
    return s


def _homeward() -> Section:
    s = Section("homeward", BAR, "D | G | D/F# | A | Bm | G | D/A | A", (-1.5, -1, 0.5))
    phrase = excerpt(shore.MELODY, end=s.length)
    counter = excerpt(shore.COUNTER, end=s.length)
    s.play(band.SOLO_GUITAR, 0, transpose(phrase, -5))
    s.play(band.CLARINET, -6, transpose(counter, 7))
    s.play(band.HARP, -7, ringing(s, arpeggio(s, "D3", "012343|0.2.4.")))
    s.play(band.STRINGS, -9, pad(s, "D3"))
    s.play(band.BASSES, -10, bass(s, "F#1"))
    s.play(band.TIMPANI, -7, roll(s, "A2", 1, 0.25))
    return s


def _beacons() -> Section:
    s = Section("beacons", BAR, theme.MAJOR_CHORDS, (-0.5, 0, 0.5, 1.5, 0.5))
    s.play(band.VIOLINS, 0, theme.MAJOR + transpose(theme.MAJOR, 12))
    s.play(band.FLUTE, -6, transpose(theme.MAJOR, 12))
    s.play(band.TRUMPET, -6, excerpt(theme.MAJOR, 8 * BAR))
    s.play(band.HORNS, -6.5, theme.MAJOR_COUNTER)
    s.play(band.GUITAR, -7, strum(s, "F#3", "D---u-D---u-|D--ud--ud-u-"))
    s.play(band.CHOIR, -8, pad(s, "F#3"))
    s.play(band.BASSES, -6, bass(s, "F#1"))
    s.play(band.TIMPANI, -10, riff(s, "F2", "R-----|......"))
    s.play(band.CYMBALS, -15, crashes(s, 8))
    return s


def _amen() -> Section:
    # The Andalusian cadence, turned round so that it rises to the major.
    s = Section("amen", BAR, "Bb | C | D | Gm/D | D | D", (0.5, 1, -1.5, -3))
    melody = line("Bb4:2 C5 F5:3 | C5:2 D5 G5:3 | F#5:6 | G5:2 D5:2 Bb4:2 | A4:6 | ~:4 -:2")
    s.play(band.VIOLINS, 0.5, melody)
    s.play(band.HORNS, -7, line("D4:6 | E4:6 | D4:2 E4 A4:3 | G4:6 | F#4:6 | ~:4 -:2"))
    s.play(band.HARP, -7, ringing(s, arpeggio(s, "A3", "012343", "D2")))
    s.play(band.CHOIR, -8, pad(s, "F3"))
    s.play(band.BASSES, -7, bass(s, "A1"))
    s.play(band.BELL, -11, line("-:12 | D4:2 E4 A4:3 -:6 | D5:12"))
    return s
