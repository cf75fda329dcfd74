"""The aces: one large pip, made into a golf club's crest."""

from tools.deck import props
from tools.deck.palette import BRASS, GOLD, IVORY
from tools.deck.suits import pip
from tools.deck.svg import flipped, line, oval, pair, place

_CROSSED_CLUBS = pair(
    place(12, -11, flipped(props.club("iron", 88, IVORY, GOLD)), turn=-114, scale=0.6)
)
# A gold line inside the pip's edge, and the emblem that it frames.
_INLAYS = {
    "C": "M-21-23A27 27 0 1 1 21-23M-38-14A27.5 27.5 0 1 0-21 34M38-14A27.5 27.5 0 1 1 21 34",
    "D": "M0-62Q21-28 50 0Q21 28 0 62Q-21 28-50 0Q-21-28 0-62Z",
    "H": "M0-21C8-44 18-60 37-60C53-60 64-47 64-30C64 4 24 27 0 58C-24 27-64 4-64-30"
    "C-64-47-53-60-37-60C-18-60-8-44 0-21Z",
    "S": "M-14 33C-30 50-60 40-60 16C-60-15-22-34 0-62C22-34 60-15 60 16C60 40 30 50 14 33",
}
_EMBLEMS = {
    "C": _CROSSED_CLUBS + place(0, -41, props.ball(14)),
    "D": place(0, 15, props.trophy("D"), scale=0.64),
    "H": place(0, 14, props.tee(), scale=0.95) + place(0, 0, props.ball(15)),
    "S": oval(0, 19, 27, 6, GOLD)
    + place(-6, 19, props.flag(56, GOLD))
    + place(11, 15, props.ball(5)),
}


def ace(suit: str) -> str:
    """The crest, around the origin."""
    crest = pip(suit, 0, 0, 150) + line(_INLAYS[suit], GOLD, 1.8) + _EMBLEMS[suit]
    # The heart is widest at the top, where the wreath closes in.
    drop = 11 if suit == "H" else 0
    stars = props.sparkle(0, -96, 9, BRASS) + pair(props.sparkle(24, -92, 5.5, BRASS))
    return place(0, 3, props.laurel(92, BRASS)) + stars + place(0, drop, crest, scale=0.94)
