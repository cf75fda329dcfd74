"""The logo: GOLF with a ball for its O and a hand of cards behind, over a ribbon."""

import math

from tools.scenery.canvas import CREAM, GOLD, PINE, RED, Canvas
from tools.scenery.shapes import oval

# The large letters, 116 tall with stems of 31, already in their places.
G = "M176.5 81.5L155.5 103A30.5 30.5 0 1 0 162.5 139H131V114H194.5A60.5 60.5 0 1 1 176.5 81.5z"
L = "M344 67h32v87h46v29h-78z"
F = "M437 67h82v28h-50v20h44v27h-44v41h-32z"
BALL_X, BALL_Y, BALL_RADIUS = 269, 125, 61

# The small letters, 40 tall with stems of 8: outline, then the distance to the next letter.
SMALL = {
    "S": (
        "M26.5 3.2L23.4 10C20.6 8 17.6 6.8 14.8 6.8C11.6 6.8 9.8 8.3 9.8 10.6"
        "C9.8 17 28 14.5 28 28C28 35.8 22.2 40.6 13.8 40.6C8.6 40.6 3.8 38.8 0 35.6"
        "L3.6 28.8C6.8 31.6 10.4 33.2 13.8 33.2C17.4 33.2 19.6 31.4 19.6 28.7"
        "C19.6 21.6 1.5 24 1.5 11C1.5 4 7-.6 14.8-.6C19-.6 23.2 .8 26.5 3.2z",
        27,
    ),
    "O": (oval(20.6, 20, 20.6) + "M8.4 20a12.2 13 0 0 0 24.4 0a12.2 13 0 0 0-24.4 0z", 42),
    "L": ("M0 0h8v32.6h17V40H0z", 23),
    "I": ("M0 0h8v40H0z", 10),
    "T": ("M-2 0h31v7.4H17.5V40h-8V7.4H-2z", 21),
    "A": ("M0 40L15.5 0h8L39 40h-8.6l-3-8.4H11.6L8.6 40zM14.1 24.6h10.8L19.5 9.6z", 37),
    "R": (
        "M0 0h13.5C22.5 0 28 4.8 28 12.4C28 17.8 25 21.6 20 23.3L31 40h-9.5L11.8 24.6H8V40H0z"
        "M8 7v11h4.6C17.2 18 19.8 16 19.8 12.5S17.2 7 12.6 7z",
        30,
    ),
    "E": ("M0 0h25v7.4H8v8.4h15.5v7.4H8v9.4h17.5V40H0z", 25.5),
}
TRACKING = 17

HEART = "M0 9C-14-1-9-11-3-9Q-1-8 0-5Q1-8 3-9C9-11 14-1 0 9z"
SPADE = "M0-10C14 0 9 9 1 4L4 10H-4L-1 4C-9 9-14 0 0-10z"
DIAMOND = "M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10z"


def logo() -> Canvas:
    c = Canvas(0, size=(600, 260))
    with c.group("translate(3 0)"):
        # A solid backing, so that no sliver of sky shows between the letters.
        c.fill("M110 110H350V150H460V200H110zM460 90h61v40h-61zM346 62v52h-26V90l17-28z", PINE)
        _cards(c)
        _flag(c)
        word = G + L + F + oval(BALL_X, BALL_Y, BALL_RADIUS)
        for drop in (0, 8):
            with c.group(f"translate(0 {drop})"):
                c.line(word, PINE, 16)
        c.line("M176.5 81.5v8", PINE, 16)
        with c.group("translate(0 6)"):
            c.fill(word + "M176.5 75.5v6h-4v-6z", "#dd9a30")
        c.fill(G + L + F, c.fade(67, 183, CREAM, CREAM, "#fbe6b4"))
        _ball(c)
    _ribbon(c)
    return c


def _cards(c: Canvas) -> None:
    card = "M-22-126h44q6 0 6 6v70h-56v-70q0-6 6-6z"
    for angle, suit, colour in ((-25, DIAMOND, RED), (25, HEART, RED), (0, SPADE, PINE)):
        with c.group(f"translate({BALL_X} 136) rotate({angle})"):
            c.line(card, PINE, 9)
            c.fill(card, CREAM)
            with c.group(f"translate({angle / 6:.1f} -103) scale(1.3)"):
                c.fill(suit, colour)


def _flag(c: Canvas) -> None:
    pennant = "M362 12C382 8 398 24 428 27C406 40 386 34 362 48z"
    c.line(pennant, PINE, 9)
    c.line("M360 10V66", PINE, 14)
    c.fill(pennant, "#e04a3a")
    c.fill("M386 15C398 19 410 25 428 27C414 35 402 36 390 38C395 30 393 22 386 15z", RED)
    c.line("M360 10V66", GOLD, 5)


def _ball(c: Canvas) -> None:
    with c.group(f"translate({BALL_X} {BALL_Y})"):
        c.fill(oval(0, 0, BALL_RADIUS), "#e6cf9c")
        c.fill(oval(-4, -4.5, BALL_RADIUS - 6), CREAM)
        # Rings of dimples, flattened as the surface turns away.
        for count, tilt in ((1, 0), (6, 0.33), (12, 0.66), (18, 0.99), (22, 1.3)):
            out = BALL_RADIUS * math.sin(tilt) * 0.98
            for index in range(count):
                angle = 360 * index / count + 15
                shade = 0.55 + 0.4 * math.sin(tilt) * math.cos(math.radians(angle - 48))
                with c.group(f"rotate({angle:.0f})"):
                    c.fill(oval(out, 0, 6.4 * math.cos(tilt), 6.4), "#c4a468", shade)


def _ribbon(c: Canvas) -> None:
    ribbon = "M44 197H556L540 225L556 253H44L60 225z"
    c.line(ribbon, PINE, 8)
    c.fill(ribbon, PINE)
    c.line(ribbon, GOLD, 1.8)
    word, scale = "SOLITAIRE", 0.92
    width = sum(SMALL[letter][1] for letter in word) + TRACKING * (len(word) - 1)
    x = 300 - width * scale / 2
    for letter in word:
        outline, advance = SMALL[letter]
        with c.group(f"translate({x:.1f} {225 - 20 * scale:.1f}) scale({scale})"):
            c.fill(outline, GOLD)
        x += (advance + TRACKING) * scale
    for at in (84, 516):
        with c.group(f"translate({at} 225) scale(.8)"):
            c.fill(DIAMOND, CREAM)
