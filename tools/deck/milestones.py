"""Arcade's trophies. Each stands on the origin and is about 230 tall."""

from game.career.collection import Milestone
from tools.deck import joker, props
from tools.deck.emblems import (
    SCARLET,
    SKY,
    arrowhead,
    ball,
    bar,
    card,
    crown,
    gold_star,
    golf_bag,
    inked,
    jesters_cap,
    pennant,
    raised_club,
)
from tools.deck.metalwork import BRONZE, GILT, STERLING, Metal, plinth, turned
from tools.deck.palette import (
    CORAL,
    FAIRWAY,
    GOLD,
    GRASS,
    INK,
    IVORY,
    NAVY,
    RED,
    SEA,
    SUNLIGHT,
)
from tools.deck.suits import COLOURS, OUTLINES, pip
from tools.deck.svg import (
    burst,
    disc,
    line,
    oval,
    pair,
    place,
    polar,
    ring,
    rounded,
    shape,
    star,
)

_PLUM = "#43356f"


def _trophy(metal: Metal, colour: str, emblem: str, behind: str = "", above: str = "") -> str:
    """An enamel disc, ringed with bulbs like a fairground sign. Its parts are drawn around it."""
    bulbs = (disc(*polar(65, angle), 3.8, IVORY) for angle in range(0, 360, 20))
    face = (
        disc(0, 0, 74, metal.dark),
        disc(0, 0, 72, metal.body),
        ring(0, 0, 65, metal.shade, 10),
        *bulbs,
        disc(0, 0, 57, colour),
        disc(0, 0, 44, IVORY, 0.12),
    )
    return (
        turned("M0-70H9V-52Q12-41 30-39V-30H0Z", metal)
        + place(0, -134, behind, *face, emblem, above)
        + plinth(42, 30, metal, _PLUM)
    )


def _edged(outline: str, metal: Metal) -> str:
    return line(outline, metal.dark, 4) + shape(outline, metal.body)


def _wings(metal: Metal) -> str:
    wing = "M50-40Q78-48 94-76Q100-48 88-32L96-34Q96-12 84-2L92-1Q86 26 60 36Z"
    return pair(_edged(wing, metal), line("M70-24L88-32M74 2L84-2", metal.dark, 2))


def _rays(metal: Metal) -> str:
    return _edged(burst(16, 74, 94), metal)


def _ribbons(colour: str) -> str:
    tail = "M30 50L58 36L84 88L66 85L57 101Z"
    return pair(inked(tail, colour), line("M48 52L64 83", IVORY, 4))


def _crown() -> str:
    return place(0, -64, crown(), scale=1.02)


def _tees(stars: int) -> str:
    """A ball on a tee, under a star for each of the tees."""
    turns = (34 * (index - (stars - 1) / 2) for index in range(stars))
    radius = 13 if stars > 3 else 14
    return (
        "".join(gold_star(*polar(40, turn), radius) for turn in turns)
        + inked("M-13 22H13Q5 29 4 36L0 53L-4 36Q-5 29-13 22Z", GOLD)
        + ball(0, 3, 22)
    )


def _fan_of_cards() -> str:
    suits = zip((-39, -13, 13, 39), "SDCH", strict=True)
    cards = (
        place(
            0,
            34,
            card(
                0,
                -44,
                pip(suit, -7, -13, 17, COLOURS[suit]),
                pip(suit, 7, 13, 17, COLOURS[suit]),
                scale=0.95,
            ),
            turn=turn,
        )
        for turn, suit in suits
    )
    return "".join(cards) + bar("M-26 36H20", GOLD, 6) + arrowhead(22, 36, 90, GOLD, 0.85)


def _blazing_card() -> str:
    face = pip("D", 0, 0, 34, SCARLET)
    return (
        shape(burst(12, 38, 56), GOLD)
        + shape(burst(12, 30, 45), SUNLIGHT)
        + card(0, 0, face, turn=10, scale=1.2)
    )


def _gem() -> str:
    return (
        inked("M-24-29H24L43-7L0 43L-43-7Z", SKY)
        + shape("M0-28L16-7H-16ZM-16-7H-41L-23-28Z", IVORY)
        + shape("M16-7H41L0 41Z", SEA)
        + line("M-42-7H42M-24-29L-16-7L0 42L16-7L24-29M-16-7L0-29L16-7", INK, 1.6)
        + props.sparkle(31, 27, 10)
        + props.sparkle(0, -43, 9)
    )


def _flags() -> str:
    green = inked("M-48 28Q0 6 48 28Q30 56 0 56Q-30 56-48 28Z", GRASS)
    flags = ((-36, 28, 46, GOLD), (20, 28, 46, IVORY), (-8, 40, 84, SCARLET))
    return green + "".join(
        oval(x, y, 9, 3.6, INK) + pennant(x, y, tall, colour) for x, y, tall, colour in flags
    )


def _last_heartbeat() -> str:
    heart = place(0, 3, inked(OUTLINES["H"], SCARLET, 3), scale=0.85)
    return heart + bar("M-48 0H-20L-11-17L2 20L12-6L17 0H48", IVORY, 4)


def _no_joker() -> str:
    return (
        place(0, 20, jesters_cap(), scale=1.05)
        + ring(0, 0, 50, SCARLET, 9)
        + line("M-35-35L35 35", SCARLET, 9)
    )


def _matching_clubs() -> str:
    fan = (
        place(-8, 44, raised_club("iron", 104), turn=turn, scale=0.72) for turn in (-30, -8, 14, 36)
    )
    return "".join(fan) + inked(rounded(-21, 18, 28, 11, 3), GOLD)


def _fallen_king() -> str:
    king = (
        bar("M0-32V-48M-7-42H7", IVORY, 4)
        + inked("M-10-10L-18-29Q0-39 18-29L10-10Q8 12 18 28H-18Q-8 12-10-10Z", IVORY)
        + bar("M-14-9H14", GOLD, 4)
        + inked(rounded(-24, 27, 48, 13, 4), GOLD)
    )
    return (
        place(3, 2, king, turn=48)
        + ball(-30, -22, 11)
        + line("M-16-36L-11-43M-12-24L-4-26", SUNLIGHT, 3)
    )


def _retired() -> dict[Milestone, str]:
    bolt = "M10-50L-28 8H-5L-13 50L29-12H5Z"
    green = oval(0, 23, 23, 7, GRASS) + place(-8, 23, props.flag(64, CORAL))
    emblems = {
        Milestone.FULL_HAND: (_PLUM, place(0, 27, joker.cap(), scale=0.72)),
        Milestone.RUN_OF_15: (RED, _edged(bolt, GILT) + place(27, 22, props.ball(13))),
        Milestone.TEN_THOUSAND: (
            NAVY,
            place(0, 3, _edged(star(46), GILT)) + place(0, 3, shape(star(25), SUNLIGHT)),
        ),
        Milestone.ALL_NINE: (
            FAIRWAY,
            props.laurel(45, GOLD) + green + place(10, 20, props.ball(5)),
        ),
    }
    return {each: _trophy(GILT, *face) for each, face in emblems.items()}


def milestones() -> dict[Milestone, str]:
    """The harder a trophy is to win, the finer its metal and the more it is decked."""
    return _retired() | {
        Milestone.FIRST_TEES: _trophy(BRONZE, FAIRWAY, _tees(1)),
        Milestone.THIRD_TEES: _trophy(STERLING, NAVY, _tees(3), _wings(STERLING)),
        Milestone.FIFTH_TEES: _trophy(GILT, RED, _tees(5), _wings(GILT), _crown()),
        Milestone.LONG_RUN: _trophy(BRONZE, "#17787f", _fan_of_cards(), _ribbons(SEA)),
        Milestone.BIG_CARD: _trophy(STERLING, _PLUM, _blazing_card(), _rays(STERLING)),
        Milestone.BIG_SCORE: _trophy(GILT, NAVY, _gem(), _rays(GILT)),
        Milestone.MANY_CLEARS: _trophy(STERLING, SEA, _flags(), _ribbons(GRASS)),
        Milestone.NO_LIVES_LEFT: _trophy(STERLING, INK, _last_heartbeat()),
        Milestone.NO_JOKERS: _trophy(STERLING, _PLUM, _no_joker(), above=gold_star(0, -80, 20)),
        Milestone.ONE_FAMILY: _trophy(BRONZE, GOLD, _matching_clubs(), above=gold_star(0, -80, 20)),
        Milestone.EVERY_BOSS: _trophy(GILT, "#7a1f2b", _fallen_king(), _ribbons(NAVY), _crown()),
        Milestone.EVERY_CLUB: _trophy(
            GILT,
            FAIRWAY,
            place(0, 3, golf_bag(gold_star(0, 13, 13)), scale=1.15),
            _ribbons(RED) + _rays(STERLING) + _wings(GILT),
            _crown(),
        ),
    }
