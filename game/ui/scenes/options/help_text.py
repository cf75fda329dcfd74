"""The words of How to play."""

from game.engine.round import HOLE_PAR, PAR
from game.engine.rules import Rules

Topics = tuple[tuple[str, str], ...]

RULES_EXPLAINED = {
    Rules.WRAP: "Kings and Aces fit on each other.",
    Rules.NO_WRAP: "Kings and Aces do not fit on each other.",
    Rules.KINGS_STOP: "No corner, and nothing goes on a King.",
    Rules.RELAXED: "Any card in a column may be played, even a covered one.",
}

BASICS: Topics = (
    (
        "Clear the seven columns",
        "Play the bottom card of any column onto the pile if it is one higher or one lower than "
        "the pile’s top card. Suits do not matter.",
    ),
    (
        "Make long runs",
        "Keep playing for as long as cards fit. A run may go up, then down, then up again.",
    ),
    (
        "Draw when you are stuck",
        "The deck turns up a new top card, whenever you like, but only 16 times. The hole ends "
        "when the columns are clear, or the deck is empty and nothing fits.",
    ),
)

SCORING: Topics = (
    (
        "Lowest wins",
        "One deal is called a hole, and a point is called a stroke. Each card left in the columns "
        "adds 1. If you clear them, each card left in the deck takes 1 away.",
    ),
    (
        "Par",
        f"Par is the score to beat: {HOLE_PAR} for a hole and {PAR} for a round of nine. "
        f"{PAR} or less makes par. 0 or less is a perfect round.",
    ),
    (
        "Undo and hints",
        "They are free, even at the end of a hole, until you move on. A hole with no undo, "
        "restart, hint or live outlook is marked unaided.",
    ),
    (
        "Best possible",
        "After a hole, the card shows the lowest score its deal allowed. That takes knowing the "
        "deck’s order, so nobody reaches it every time.",
    ),
)

SCORE_MARKS = ((-2, "Cleared"), (3, "Under par"), (HOLE_PAR, "Par"), (8, "Over par"))

STRATEGY: Topics = (
    (
        "Trace the run first",
        "When two cards fit, follow each in your head and take the longer run.",
    ),
    (
        "Dig into tall columns",
        "Between equal cards, play from the taller column. Seven short columns give you more "
        "choices than three tall ones.",
    ),
    (
        "Count what has gone",
        "A 7 can only leave on a 6 or an 8. If few of those are left, do not waste them. "
        "Cards gone (G) does the counting.",
    ),
    (
        "Mind the ends",
        "Without the corner, Aces need 2s and Kings need Queens. Clear them early, and keep a 2 "
        "or a Queen for each.",
    ),
    (
        "You may draw while a card fits",
        "Now and then a card is worth more as the bridge in a later run than as a run of one.",
    ),
    (
        "Review your holes",
        "After a hole, the review shows which moves cost strokes and what was better.",
    ),
)

KEYS: Topics = (
    ("1–7", "Play from that column"),
    ("Space", "Draw from the deck"),
    ("Arrows", "Move the cursor"),
    ("Enter", "Play the cursor’s card; go on"),
    ("Tab", "Move through the buttons"),
    ("Z", "Undo (also Ctrl+Z)"),
    ("Y", "Redo (also Ctrl+Shift+Z)"),
    ("H", "Hint"),
    ("R", "Restart the hole"),
    ("G", "Cards gone"),
    ("S", "Scorecard"),
    ("O", "More: give up, settings"),
    ("M", "Mute"),
    ("Esc", "Back"),
    ("F1", "How to play"),
    ("F11", "Full screen"),
    ("F2", "Spoken play on or off"),
    ("P", "Say the pile and the deck"),
    ("C", "Say the bottom cards"),
    ("Ctrl+1–7", "Say a whole column"),
    ("L", "Say the live outlook"),
    ("W", "Say where you are"),
)

CAREER: Topics = (
    (
        "Daily Deal",
        "Everyone gets the same deal each day. Your first attempt counts, whenever you finish it; "
        "the rest is practice. Days in a row make a streak.",
    ),
    (
        "Tour",
        f"Nine courses of fixed deals, each harder than the last. {PAR} or less wins bronze and "
        "opens the next course.",
    ),
    (
        "The field",
        "100 simulated golfers, from careless to careful, play your deal seeing only what you saw.",
    ),
    (
        "The clubhouse",
        "A family or an office can run its own server to compare Daily Deals and keep a record on "
        "every device. It is optional.",
    ),
)
