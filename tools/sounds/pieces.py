"""The three pieces, in the notation of score.py. Each one's last bar leads back to its first."""

from tools.sounds.score import Part, Piece, Section, guitar, harp, kalimba, shaker, ukulele

# The menu: an easy waltz over a falling bass. The tune climbs the home chord, as a run does.
_FLOWING = (Part(harp, 0.42, "0 1 2 3 2 1"),)
_WALTZ = (Part(guitar, 0.5, "0 . . . . ."), Part(harp, 0.24, ". . 123 . 23 .", held=2))
_OPEN = (Part(harp, 0.42, "0 . 1 . 2 ."),)
MENU = Piece(
    tempo=96,
    beats=3,
    sections=(
        Section("C:", kalimba, _FLOWING),
        Section(
            """
            C: G4 . C5 . E5 . | G/B: D5 . . C5 D5 . | Am: E5 . C5 . A4 . | Em: G4 . . . . . |
            F: A4 . C5 . F5 . | C/E: E5 . . D5 C5 . | Dm7: D5 . A4 . C5 . | G: B4 . . . . . |
            C: G4 . C5 . E5 . | G/B: G5 . . E5 D5 . | Am: E5 . C5 . E5 .  | F: A5 . . . . . |
            C/G: G5 . E5 . C5 . | G: D5 . . E5 D5 . | C: C5 . . . . .     | C/E:
            """,
            kalimba,
            _FLOWING,
        ),
        Section(
            """
            Am: . . E5 D5 C5 . | Em: B4 . . . G4 .  | F: . . C5 B4 A4 . | C: G4 . . . . . |
            Dm: F4 . A4 . D5 . | Am: C5 . . B4 A4 . | F: A4 . C5 . F5 . | Gsus: D5 . . . . . |
            G: . . . . B4 .
            """,
            guitar,
            _OPEN,
            gain=0.85,
        ),
        Section(
            """
            C: C5 G4 C5 D5 E5 . | G/B: D5 . G5 . D5 . | Am: C5 D5 E5 . A4 . | Em: B4 . . . G4 . |
            F: A4 C5 F5 . A5 .  | C/E: G5 . . E5 C5 . | Dm7: F5 . E5 . D5 . | G: D5 . . C5 B4 . |
            C: C5 . . . . .     | C/E:
            """,
            kalimba,
            _WALTZ,
        ),
        Section(
            """
            F: . . A4 . C5 . | C/E: G4 . . . . . | Dm7: . . F4 . A4 . | C/G: E4 . . . . . |
            Gsus: | G:
            """,
            harp,
            _OPEN,
            gain=0.8,
        ),
    ),
)

# Play: slow, with more rests than notes. The tune keeps to five notes, and leaves room for a run.
_RISING = (Part(harp, 0.55, "0 1 2 . 3 . . ."),)
_ROCKING = (Part(harp, 0.52, "0 . 2 1 . . 3 ."),)
_STILL = (Part(harp, 0.42, "0123 . . . . . . ."),)
PLAY = Piece(
    tempo=68,
    beats=4,
    sections=(
        Section(
            """
            C: . . . . . . G4 .           | Am7: E5 . . D5 C5 . . . |
            F: A4 . . . . . . .           | C/E: |
            Dm7: . . . . A4 . C5 .        | Am7: E5 . . . C5 . . . |
            Gsus: D5 . . . . . . .        | G:
            """,
            harp,
            _RISING,
        ),
        Section(
            """
            C: E5 . . G5 E5 . . .         | Em: . . . . G4 . . . |
            F: A4 . . C5 A4 . . .         | C/E: G4 . . . . . . . |
            F: . . A4 . C5 . D5 .         | C/G: E5 . . . . . . . |
            G: D5 . . . . . . .           | C: C5 . . . . . . .
            """,
            kalimba,
            _ROCKING,
            gain=0.9,
        ),
        Section(
            """
            Am:                           | Em: . . . . E5 . G4 . |
            F: A4 . . . . . . .           | C: |
            Dm7: . . . . D5 . C5 .        | Am: A4 . . . . . . . |
            F:                            | Gsus: . . . . . . D5 .
            """,
            harp,
            _STILL,
            gain=0.85,
        ),
        Section(
            """
            C: E5 . . . . . G5 .          | G/B: D5 . . . . . . . |
            Am7: C5 . . D5 E5 . . .       | Em: G4 . . . . . . . |
            F: . . . . A4 . C5 .          | C/E: G4 . . . . . . . |
            Dm7:                          | Gsus:
            """,
            guitar,
            _RISING,
            gain=0.85,
        ),
    ),
)

# Arcade: a swung stroll, with a bass on the beat and a ukulele off it.
_BASS = Part(guitar, 0.75, "0 . . 0 1 . . .", held=1.5)
_WALKING = Part(guitar, 0.7, "0 . 1 . 2 . 1 .", held=1.3)
_CHOP = Part(ukulele, 0.26, ". . 234 . . . 234 43", held=0.6)
_PICKED = Part(ukulele, 0.4, ". 2 3 4 . 2 4 3", held=1.5)
_SHAKE = Part(shaker, 0.13, "0 1 2 3 4 1 2 3")
ARCADE = Piece(
    tempo=120,
    beats=4,
    swing=0.22,
    sections=(
        Section("C: | G:", kalimba, (_BASS, _CHOP, _SHAKE)),
        Section(
            """
            C: E5 . G5 E5 . C5 . D5       | Am: E5 . C5 A4 . . . . |
            F: A4 . C5 A4 . C5 . E5       | G: D5 . . . . . . . |
            C: E5 . G5 E5 . C5 . D5       | Am: E5 . A5 E5 . . . . |
            Dm7: F5 . E5 D5 . C5 . A4     | G: B4 . D5 . . . . .
            """,
            kalimba,
            (_BASS, _CHOP, _SHAKE),
        ),
        Section(
            """
            C: C5 C5 . G4 C5 . E5 .       | Em: B4 B4 . G4 B4 . . . |
            F: A4 A4 . C5 F5 . A5 .       | C/E: G5 . E5 . . . . . |
            Dm7: F5 F5 . D5 A4 . C5 .     | C/G: E5 E5 . C5 G4 . . . |
            G: D5 . B4 G4 . B4 D5 .       | C: C5 . . . . . . .
            """,
            guitar,
            (_WALKING, _CHOP, _SHAKE),
            gain=0.9,
        ),
        Section(
            """
            Am:                           | Em: . . . . G5 E5 B4 . |
            F: C5 . . . . . . .           | C: . . . . E5 C5 G4 . |
            Dm: A4 . . . . . . .          | Am: . . . . A4 C5 E5 . |
            F: F5 . . . C5 . . .          | G: D5 . . . G4 A4 B4 D5
            """,
            kalimba,
            (Part(guitar, 0.7, "0 . . . . . . ."), _PICKED),
            gain=0.9,
        ),
        Section(
            """
            C: E5 . G5 E5 . C5 D5 E5      | Am: A5 . E5 C5 . . . . |
            F: A4 C5 F5 A5 . G5 . F5      | G: G5 . D5 . . . . . |
            C/E: E5 . G5 E5 . C5 . E5     | F: F5 . A5 F5 . C5 . . |
            G: D5 E5 D5 B4 . G4 . B4      | C: C5 . . . . . . .
            """,
            kalimba,
            (_WALKING, _CHOP, _SHAKE),
        ),
        Section(
            "F: . . . . A4 C5 . . | C/E: . . . . G4 C5 . . | Dm7: . . . . F4 A4 . . | G:",
            guitar,
            (_BASS, _PICKED, _SHAKE),
            gain=0.85,
        ),
    ),
)
