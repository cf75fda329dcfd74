"""The card backs that are won in tournaments, one for each division."""

from tools.colours import mix
from tools.deck import props, scenery
from tools.deck.heads import crown
from tools.deck.palette import (
    BRASS,
    CORAL,
    FAIRWAY,
    GOLD,
    GRASS,
    INK,
    IVORY,
    NAVY,
    PINE,
    RED,
    SUIT,
    SUNLIGHT,
)
from tools.deck.svg import disc, gradient, line, oval, pair, place, ring, rounded, shape

GROUND = "M-115-165H115V165H-115Z"
PINSTRIPE = line(rounded(-105, -155, 210, 310, 6), GOLD, 1.8)


def tartan() -> str:
    def weave(offset: float, width: float, colour: str, opacity: float) -> str:
        starts = [76 * repeat + offset - width / 2 for repeat in range(-2, 3)]
        down = "".join(
            f"M{x} -165h{width}v330h{-width}Z" for x in starts if -115 <= x <= 115 - width
        )
        across = "".join(
            f"M-115 {y}v{width}h230v{-width}Z" for y in starts if -165 <= y <= 165 - width
        )
        return shape(down, colour, opacity) + shape(across, colour, opacity)

    return (
        shape(GROUND, "#2f7d55")
        + weave(38, 36, "#14284a", 0.55)
        + weave(38, 3, IVORY, 0.6)
        + weave(-7, 5, RED, 0.8)
        + weave(7, 5, RED, 0.8)
        + weave(0, 2, GOLD, 0.9)
        + PINSTRIPE
        + disc(0, 0, 60, PINE)
        + ring(0, 0, 56, GOLD, 2.4)
        + props.laurel(43, GOLD)
        + place(0, 6, props.tee(), scale=0.9)
        + place(0, -12, props.ball(19))
    )


def lighthouse() -> str:
    waves = "".join(
        f"M{-104 + 13 * (row % 2)} {y}" + "q6.5 8 13 0q6.5 8 13 0" * (8 - row % 2)
        for row, y in enumerate(range(104, 150, 14))
    )
    stars = ((-76, -124, 7), (-30, -138, 4), (72, -128, 5), (84, -6, 4), (-86, 4, 4))
    return (
        gradient("night", "#14284a", "#2b6a8f", "#8fd0c4")
        + shape("M-115-165H115V70H-115Z", "url(#night)")
        + "".join(props.sparkle(*star) for star in stars)
        + pair(
            shape("M0-66L115-108V-26Z", SUNLIGHT, 0.25), shape("M0-66L115-86V-48Z", SUNLIGHT, 0.4)
        )
        + disc(0, -66, 30, SUNLIGHT, 0.3)
        + shape("M-115 56H115V165H-115Z", "#1c5578")
        + shape("M-84 92L-66 66H62L86 92Z", "#3b4a5c")
        + shape("M-70 68Q0 44 66 68Q0 80-70 68Z", GRASS)
        + place(0, 64, scenery.lighthouse(0, 0), scale=2.6)
        + place(44, 66, props.flag(34, GOLD))
        + line(waves, "#8fd0c4", 2.2, 0.8)
        + PINSTRIPE
    )


def summit() -> str:
    firs = ((-98, 132, 1.7), (-70, 150, 1.3), (98, 128, 1.8), (72, 152, 1.2))
    return (
        gradient("dawn", "#5a5fa8", "#e58f94", "#fbdcc0")
        + shape("M-115-165H115V60H-115Z", "url(#dawn)")
        + disc(0, -72, 72, SUNLIGHT, 0.2)
        + disc(0, -72, 54, SUNLIGHT)
        + shape("M-115 10L-80-28L-30 30L40 24L84-20L115 14V100H-115Z", "#9a8bb0")
        + shape("M-115 92L-44-4L-30 4L0-62L34-6L46-12L115 88V120H-115Z", "#5d6c9f")
        + shape("M0-62L34-6L46-12L115 88V120H10L22 50L-4 10Z", "#3f4a7c")
        + shape("M0-62L27-18L15-24L8-6L-3-22L-14-10L-21-16Z", IVORY)
        + shape("M0-62L27-18L15-24L8-6L-3-22Z", "#c9cdea")
        + place(0, -60, props.flag(56, RED, NAVY))
        + scenery.cloud(-66, 38, 1.5)
        + scenery.cloud(68, 58, 1.3)
        + shape("M-115 96Q0 66 115 98V165H-115Z", FAIRWAY)
        + oval(0, 128, 60, 19, GRASS)
        + line("M-12 120Q-70 10-18-52", IVORY, 1.8, 0.75)
        + place(-10, 124, props.ball(7))
        + "".join(scenery.fir(*fir, PINE) for fir in firs)
        + PINSTRIPE
    )


def champion() -> str:
    black = "#171a22"
    fan = "".join(f"M{105 - r} -155A{r} {r} 0 0 0 105 {r - 155}" for r in (14, 24, 34))
    end = pair(line(fan, GOLD, 1.8)) + props.sparkle(0, -130, 12, GOLD)
    frame = "M0-112L92 0L0 112L-92 0Z"
    return (
        shape(GROUND, black)
        + shape(scenery.rays(105, 155, 10), mix(black, GOLD, 0.3))
        + end
        + place(0, 0, end, turn=180)
        + shape(frame, mix(black, INK, 0.5))
        + line(frame, GOLD, 3)
        + place(0, 0, line(frame, BRASS, 1.5), scale=0.91)
        + place(0, 22, props.laurel(38, GOLD), props.ball(23))
        + place(0, -16, crown(5, 40, 26, IVORY).replace(SUIT, CORAL))
        + PINSTRIPE
    )
