"""Dawn on the shore, in G major: a guajira, whose bars alternate between 6/8 and 3/4."""

from score import instruments as band
from score import theme
from score.accompaniment import arpeggio, bass, beat, crashes, pad, riff, ringing, stabs
from score.notation import excerpt, line, transpose, tremolo
from score.piece import Piece, Section

BAR = 6
CHORDS = "G | C | G/B | D | Em | C | G/D | D | G | F | C/E | Cm/Eb | G/D | Am7 | D7 | G"
MELODY = line("""
    B4 D5 G5 A5:2 D5 | E5:2 G5:2 E5:2 | D5:4 B4 C5    | B4:.5 C5:.5 A4:4 - |
    B4 E5 G5 B5:2 A5 | G5:2 E5:2 C6:2 | B5:3 A5 G5 E5 | A5:5 -             |
    B4 D5 G5 A5:2 D5 | F5:2 A5:2 C6:2 | C6:3 B5 A5 G5 | G5:3 Eb5:2 -       |
    D5:2 G5 B5:3     | A5:2 E5:2 G5:2 | F#5:3 E5 F#5 A5 | G5:5 -
""")
COUNTER = line("""
    G3:3 B3:3  | C4:3 G3:3 | G3 A3 B3 D4:3 | F#3:2 A3 D4 C4 A3 |
    G3:3 E3:3  | E3:3 G3:3 | G3 A3 B3 D4:3 | D4:2 C4 B3 A3 F#3 |
    G3:3 B3:3  | A3:3 F3:3 | G3 A3 C4 E4:3 | Eb4:2 D4 C4:3     |
    B3:4 A3 G3 | C4:3 E4:3 | D4:2 C4 A3:2 C4 | B3:2 D4 B3 A3 G3
""")


def compose() -> Piece:
    """The whole loop."""
    return Piece(240, [_dawn(), _song(), _memory(), _climb(), _sunrise(), _ebb()], hall=2.2)


def _dawn() -> Section:
    s = Section("dawn", BAR, "G | C/G | G | F/G | G | C/G | Am7 | D", (-2, -1.5, -1))
    melody = """
        G4:2 A4 D5:3 | E5:2 C5:2 G4:2 | B4:3 A4 B4 D5 | C5:.5 B4:.5 A4:5 |
        G4:2 A4 D5:3 | E5:2 C5:2 G5:2 | E5:3 D5 C5 B4 | A4:2 F#4:2 D4:2
    """
    s.play(band.SOLO_GUITAR, 0, line(melody))
    s.play(band.GUITAR, -5, ringing(s, arpeggio(s, "D3", "0.23.2|0.2.3.")))
    s.play(band.STRINGS, -9, pad(s, "G3"))
    s.play(band.BASSES, -12, bass(s, "G1"))
    _rhythm(s, "X..x..|X.x.x.", "R--r-f|R-f-o-", "......4.2.11")
    s.fight(band.MARIMBA, -7, riff(s, "E3", "RrfOfr|RfOfOf"))
    s.fight(band.TROMBONES, -6, stabs(s, "C3", "......|......|X--...|X-x-x-"))
    return s


def _song() -> Section:
    s = Section("song", BAR, CHORDS, (-2, -1, -1.5, 0, -2))
    s.play(band.FLUTE, 0, MELODY)
    s.play(band.GUITAR, -3, ringing(s, arpeggio(s, "F3", "012432|0.3.4.")))
    s.play(band.CELLO, -7, excerpt(COUNTER, 6 * BAR))
    s.play(band.STRINGS, -11, pad(s, "G3"))
    s.play(band.BASSES, -10, bass(s, "G1"))
    _rhythm(s, "X..X.x|X.x.X.", "RrrFro|RrFrOr", "....44332211")
    s.fight(band.VIOLAS, -6, riff(s, "E3", "RrrFrr|OrFrTr"))
    s.fight(band.PALMAS, -13, beat(s, "..x..X|.x.x.X", "x.x.x.xxX.X."))
    s.fight(band.BRASS, -6, stabs(s, "F3", "X-....|......|X-...x|X-x-X-"))
    return s


def _memory() -> Section:
    s = Section("memory", BAR, "Em | D | C | B | Em | G | Am | B", (-2.5, -1.5, -2.5))
    phrase = excerpt(theme.MINOR, end=s.length)
    counter = excerpt(theme.MINOR_COUNTER, end=s.length)
    s.play(band.SOLO_GUITAR, 0, tremolo(transpose(phrase, 2), 0.5))
    s.play(band.CELLO, -5, transpose(counter, 2))
    s.play(band.STRINGS, -10, pad(s, "E3"))
    s.play(band.BASSES, -10, bass(s, "G1"))
    _rhythm(s, "X.....X...xx|X...X...X.x.", "R-rR-r|R-R-O-", "..3.3.22.21.")
    s.fight(band.CASTANETS, -14, beat(s, "X..ooox.o.o.|X.ooX.ooX.o."))
    s.fight(band.PALMAS, -12, beat(s, "..X..X|.x.X.X"))
    s.fight(band.TROMBONES, -6, riff(s, "G2", "R--F--|R-R-F-"))
    calls = "-:6 | -:6 | -:6 | -:2 B4:.5 B4:.5 D#5 F#5:2 | E5:2 -:4 | -:6 | -:6 | -:2 F#5 E5 D#5 B4"
    s.fight(band.TRUMPET, -5, line(calls))
    return s


def _climb() -> Section:
    s = Section("climb", BAR, "C | D | Bm | Em | Am | G/B | C | D", (-3, -2, 0))
    melody = """
        C5:2 D5 G5:3 | F#5:2 D5:2 A5:2 | B5:3 A5 F#5 D5 | E5:5 - |
        A4:2 B4 E5:3 | B4:2 D5 G5:3    | C5:2 E5 G5:3   | A5:2 F#5:2 D5 -
    """
    answer = "E4:6 | A4:3 F#4:3 | D4:3 F#4:3 | G4:2 A4 B4 A4 G4 | E4:3 C4:3 | D4:6 | E4:6 | F#4:6"
    s.play(band.OBOE, -1, line(melody))
    s.play(band.CLARINET, -6, line(answer))
    s.play(band.GUITAR, -5, ringing(s, arpeggio(s, "E3", "0.23.4|0.2.4.")))
    s.play(band.STRINGS, -8, pad(s, "E3"))
    s.play(band.BASSES, -10, bass(s, "A1"))
    _rhythm(s, "X..X..|X.xX.x", "RrrRrr|RrrOfr", "112222334444")
    s.fight(band.SNARE, -10, beat(s, "x.oox.X.oox.|x.oox.X.xoxo", "xoxoxxxxXxXX"))
    s.fight(band.MARIMBA, -8, riff(s, "E3", "RfofrfRfofhf"))
    s.fight(band.TROMBONES, -6, stabs(s, "C3", "X-...x|X---..", "X-X-X-"))
    return s


def _sunrise() -> Section:
    s = Section("sunrise", BAR, CHORDS, (-1, -0.5, -0.5, 0.5, -1.5))
    s.play(band.FLUTE, -1, MELODY)
    s.play(band.VIOLINS, -2, transpose(MELODY, -12))
    s.play(band.HORNS, -5, COUNTER)
    s.play(band.GUITAR, -5, ringing(s, arpeggio(s, "G3", "012432|0.3.4.")))
    s.play(band.STRINGS, -11, pad(s, "D3"))
    s.play(band.BASSES, -8, bass(s, "G1"))
    _rhythm(s, "X...x.X...xx|X...X...X.xx", "RroFro|RoFrOf", "4.443.332.11")
    s.fight(band.SNARE, -10, beat(s, "o.o.o.X.o.oo|o.ooX.ooX.o.", "X.xxx.xxX.X."))
    s.fight(band.PALMAS, -14, beat(s, "..x..X|.x.x.X"))
    s.fight(band.MARIMBA, -8, riff(s, "E3", "RfoHof|OfHfOf"))
    s.fight(band.BRASS, -4, stabs(s, "G3", "X-....|....xx|X-...x|X-X-X-"))
    return s


def _ebb() -> Section:
    s = Section("ebb", BAR, "Em | Bm/D | C | G/B | Am7 | Cm | Dsus4 | D", (-1, -2, -2))
    melody = """
        -:3 G5 F#5 E5 | F#5:4 D5:2 | -:3 E5 D5 C5 | D5:4 B4:2 |
        C5:2 E5 G5:3  | G5:2 Eb5:2 C5:2 | D5:6    | ~:3 -:3
    """
    s.play(band.FLUTE, -1, line(melody))
    s.play(band.GUITAR, -3, ringing(s, arpeggio(s, "F3", "0124..|0.3.2.")))
    s.play(band.STRINGS, -8, pad(s, "G3"))
    s.play(band.BASSES, -11, bass(s, "A1"))
    _rhythm(s, "X....x|X.x.x.", "R--R-o|R-R-f-", "........2211")
    s.fight(band.VIOLAS, -5, riff(s, "E3", "RrrFrr|OrFrTr"))
    s.fight(band.TROMBONES, -6, stabs(s, "C3", "X-x...|......", "X-X-X-"))
    s.fight(band.CASTANETS, -14, beat(s, "X..ooox.o.o.|X.ooX.ooX.o."))
    return s


def _rhythm(s: Section, drum: str, bass_line: str, fill: str) -> None:
    s.fight(band.TAIKO_IN_G, -4, beat(s, drum, "X.x..."))
    s.fight(band.CONGA, -6, beat(s, "..o.x...oox.|..x...x..oxo"))
    s.fight(band.SHAKER, -17, beat(s, "XoxoxoXoxoxo|XoxoXoxoXoxo"))
    s.fight(band.TOMS, -5, beat(s, ".", fill))
    s.fight(band.CYMBALS, -14, crashes(s, 8))
    s.fight(band.PICKED_BASS, -4, riff(s, "G1", bass_line, "RrOfrf"))
