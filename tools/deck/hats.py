"""Headwear for the players' faces, drawn around the origin of a `Face`."""

from tools.colours import mix
from tools.deck.palette import INK, IVORY
from tools.deck.svg import disc, line, oval, place, shape

_DOME = "M-33-15C-38-62 38-62 34-19Q0-26-33-15Z"
_PEAK = "M-14-20Q20-34 55-15Q52-8 40-11Q14-20-14-17Z"


def _dark(colour: str) -> str:
    return mix(colour, INK, 0.25)


def cap(colour: str, badge: str) -> str:
    seam = line("M0-50Q-16-40-16-22", _dark(colour), 1.8)
    flag = line("M10-30V-44", badge, 2) + shape("M10-45L21-40.5L10-36Z", badge)
    button = oval(0, -51, 5, 3, _dark(colour))
    return button + shape(_DOME, colour) + seam + flag + shape(_PEAK, _dark(colour))


def backwards_cap(colour: str, hair: str) -> str:
    peak = shape("M-26-30Q-48-32-60-16Q-56-9-46-12L-28-16Z", _dark(colour))
    gap = shape("M-4-22C-4-40 22-40 22-22Z", hair) + line("M-4-22Q9-24 22-22", IVORY, 3.4)
    return peak + oval(0, -51, 5, 3, _dark(colour)) + shape(_DOME, colour) + gap


def beret(colour: str) -> str:
    top = line("M0-14L2-22", colour, 4) + oval(0, 0, 41, 17, colour)
    return place(8, -39, oval(-4, 8, 32, 11, _dark(colour)), top, turn=13)


def bucket(colour: str, band: str) -> str:
    return (
        shape("M-32-24L-26-50Q1-59 28-50L34-24Z", colour)
        + shape("M-32-24L-30-34Q1-41 32-34L34-24Z", band)
        + shape("M-33-26Q1-33 35-26L48-8Q1-25-46-6Z", mix(colour, INK, 0.08))
        + line("M-38-15Q1-28 40-16", _dark(colour), 1.2)
    )


def bonnet(colour: str, check: str, pompom: str) -> str:
    tartan = line("M-38-8H38M-32 3H32M-20-14V8M0-16V8M20-14V8", check, 4, 0.8)
    crown = disc(0, -20, 8, pompom) + oval(0, -3, 45, 16, colour) + tartan
    return place(-2, -36, crown, turn=-8) + line("M-29-19Q0-29 30-23", pompom, 8)


def turban(colour: str) -> str:
    outline = "M-33 4C-48-24-34-56 6-62C38-54 46-24 34 0Q26-18 6-27Q-20-18-33 4Z"
    folds = "M6-27Q22-38 30-46M-37-12Q-14-36 22-53M-36-29Q-16-48 10-59M15-33Q30-26 38-14"
    return shape(outline, colour) + line(folds, _dark(colour), 2)


def straw(colour: str, ribbon: str) -> str:
    return place(
        1,
        -25,
        oval(0, 1.5, 58, 13, _dark(colour)),
        oval(0, -1, 58, 12, colour),
        shape("M-29-4C-32-42 32-42 29-4Z", mix(colour, IVORY, 0.3)),
        shape("M-29-3L-28-14Q0-7 28-14L29-3Q0 5-29-3Z", ribbon),
        turn=-7,
    )


def bobble(colour: str, trim: str) -> str:
    return (
        shape("M-33-20C-34-62 36-62 35-20Z", colour)
        + line("M-26-36" + "l5.4-5l5.4 5" * 5, trim, 2.6)
        + line("M-30-19Q1-29 32-20", trim, 12)
        + disc(1, -56, 10, trim)
    )


def trilby(colour: str, band: str) -> str:
    return (
        shape("M-29-24L-24-54Q-12-60 1-53Q14-60 26-54L31-24Z", colour)
        + line("M1-53V-44", _dark(colour), 2)
        + shape("M-29-24L-27-36Q1-31 29-36L31-24Z", band)
        + shape("M-22-28Q-42-44-36-58Q-20-48-22-28Z", IVORY)
        + shape("M-50-30Q1-20 52-30Q48-16 1-16Q-46-16-50-30Z", _dark(colour))
    )
