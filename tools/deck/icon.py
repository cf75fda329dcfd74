"""The application icon: a card with a flag on it, in shapes bold enough for 16 px."""

from tools.deck.palette import FAIRWAY, GOLD, GRASS, INK, IVORY, PINE, RED
from tools.deck.suits import pip
from tools.deck.svg import disc, document, gradient, line, oval, place, rounded, shape


def icon() -> str:
    card = rounded(-68, -92, 136, 184, 18)
    front = (
        place(3, 5, shape(card, PINE, 0.5)),
        shape(card, IVORY),
        shape("M-68 46Q0 18 68 46V74A18 18 0 0 1 50 92H-50A18 18 0 0 1-68 74Z", "#74bd72"),
        pip("S", 42, -66, 28, INK),
        oval(-24, 58, 21, 8, PINE),
        shape("M-22-68C2-66 12-46 50-32C18-22 6-4-22-4Z", RED),
        line("M-24-68V56", INK, 11),
        disc(30, 62, 12, GRASS),
        disc(28, 59, 12, IVORY),
    )
    return document(
        256,
        256,
        gradient("turf", "#2f7d58", FAIRWAY, PINE),
        shape(rounded(6, 6, 244, 244, 54), "url(#turf)"),
        place(104, 132, shape(card, GOLD), turn=-12, scale=0.88),
        place(144, 128, *front, turn=5),
    )
