"""The main theme, with its chords and countermelody, in D minor and in D major.

It opens with a step and a leap upward in 6/8, answers in 3/4, and falls by a Phrygian semitone.
"""

from score.notation import parse_melody

MINOR_CHORDS = "Dm | C | Bb | A | Dm | F | Gm | A | Gm | C7 | F | Bb | Dm/A | Eb/G | A7 | Dm"
MINOR = parse_melody("""
    D4:2 E4 A4:3 | G4:2 E4:2 C5:2   | Bb4:3 A4 G4 F4 | G4:.5 F4:.5 E4:4 - |
    D4:2 E4 A4:3 | C5:2 A4:2 F5:2   | D5:3 C5 Bb4 A4 | Bb4 A4:4 -         |
    G4:2 A4 D5:3 | E5:2 C5:2 G5:2   | F5:3 E5 D5 C5  | D5:4 C5 Bb4        |
    A4:2 D5 F5:3 | Eb5:2 Bb4:2 G4:2 | A4:3 G4 F4 E4  | D4:5 -
""")
MINOR_COUNTER = parse_melody("""
    F3:4 E3 D3    | E3:3 G3:3  | D3 F3 Bb3 D4:3 | C#4:2 A3 Bb3 A3 G3 |
    F3:4 E3 D3    | A3:3 C4:3  | Bb3 A3 G3 D4:3 | C#4:2 E4 D4 C#4 A3 |
    Bb3:4 A3 Bb3  | C4:3 Bb3:3 | A3 G3 F3 A3:3  | Bb3 A3 Bb3 F3:3    |
    F3:3 A3 D4 A3 | G3:3 Bb3:3 | C#4:3 A3:2 G3  | F3:2 A3 F3 E3 D3
""")

# In the major, the last phrase climbs to the tonic instead of falling to it.
MAJOR_CHORDS = "D | A7/C# | G/B | A | D | F#m | G | A | G | A7 | F#m | Bm | D/A | Em/G | A7 | D"
MAJOR = parse_melody("""
    D4:2 E4 A4:3  | G4:2 E4:2 C#5:2  | B4:3 A4 G4 F#4  | G4:.5 F#4:.5 E4:4 - |
    D4:2 E4 A4:3  | C#5:2 A4:2 F#5:2 | D5:3 C#5 B4 A4  | B4 A4:4 -           |
    G4:2 A4 D5:3  | E5:2 C#5:2 G5:2  | F#5:3 E5 D5 C#5 | D5:4 C#5 B4         |
    A4:2 D5 F#5:3 | E5:2 B4:2 G4:2   | A4:3 B4 C#5 E5  | D5:5 -
""")
MAJOR_COUNTER = parse_melody("""
    F#3:4 E3 D3    | E3:3 A3:3  | D3 G3 B3 D4:3   | C#4:2 A3 B3 A3 G3  |
    F#3:4 E3 D3    | A3:3 C#4:3 | B3 A3 G3 D4:3   | C#4:2 E4 D4 C#4 A3 |
    B3:4 A3 B3     | C#4:3 E4:3 | A3 B3 C#4 A3:3  | B3 C#4 D4 F#3:3    |
    F#3:3 A3 D4 A3 | G3:3 B3:3  | C#4:3 A3:2 G3   | F#3:2 A3 F#3 E3 D3
""")
