"""The badge behind an emblem. Its shape, its colour and the club beside it tell the family."""

from game.engine.clubs import Family
from game.ui.drawing.club_art import FAMILY_COLOURS
from tools.colours import mix
from tools.deck.emblems import golf_club, inked
from tools.deck.palette import INK, IVORY
from tools.deck.svg import burst, document, gradient, place, polar, polygon, rounded, shape

_FORMS = {
    Family.CARDS: (rounded(-46, -52, 92, 106, 12), "wood"),
    Family.RUNS: (rounded(-54, -54, 108, 108, 54), "iron"),
    Family.DECK: (polygon(polar(59, turn) for turn in range(0, 360, 60)), "putter"),
    Family.JOKERS: (burst(12, 49, 59), "wood"),
    Family.HAZARDS: (
        "M0-56Q22-45 50-47V2C50 32 26 50 0 59C-26 50-50 32-50 2V-47Q-22-45 0-56Z",
        "iron",
    ),
    Family.BARGAINS: ("M0-60Q38-38 60 0Q38 38 0 60Q-38 38-60 0Q-38-38 0-60Z", "putter"),
}
_RAYS = "".join(
    polygon([(0, 0), polar(43, turn - 7), polar(43, turn + 7)]) for turn in range(0, 360, 30)
)


def badge(family: Family, emblem: str) -> str:
    (outline, head), colour = _FORMS[family], FAMILY_COLOURS[family]
    face = (
        inked(outline, IVORY),
        place(0, 0, shape(outline, "url(#enamel)"), scale=0.9),
        shape(_RAYS, IVORY, 0.1),
        emblem,
    )
    return document(
        128,
        128,
        gradient("enamel", mix(colour, IVORY, 0.1), mix(colour, INK, 0.15)),
        place(66, 62, *face),
        place(19, 110, golf_club(head, 104), turn=-8, scale=0.92),
    )
