"""Faces for the court cards, turned a little to the right, with the origin between the eyes."""

from dataclasses import dataclass

from tools.colours import mix
from tools.deck.palette import BRASS, CORAL, GOLD, INK, IVORY, SUIT, SUNLIGHT, WOOD
from tools.deck.svg import disc, flipped, line, oval, pair, place, polygon, ring, shape

_SKULL = "M-29 6V-12C-29-33-16-42 1-42C20-42 31-32 31-12"
JAWS = {
    "oval": "C31-4 32 2 31 10C29 26 16 40 4 40C-9 40-27 26-29 6Z",
    "round": "C31-4 34 4 33 14C31 30 18 39 3 39C-13 39-29 28-29 6Z",
    "square": "C31-2 32 8 30 20C28 33 17 42 5 42C-8 42-23 35-27 22Z",
}
NOSES = {
    "small": "M9 9Q14 15 5 16",
    "straight": "M8-2Q9 7 13 14Q11 17 5 17",
    "broad": "M0 14Q2 18 6 17.5Q14 18 14 13Q13 9 10 7",
}
_MOUTH = "#6b2320"


@dataclass(frozen=True)
class Face:
    skin: str
    brows: str
    jaw: str = "oval"
    nose: str = "straight"
    eyes: tuple[str, str] = ("open", "open")
    mouth: str = "smile"
    lipstick: str = "#b5302c"
    brow_weight: float = 2.6

    @property
    def shade(self) -> str:
        return mix(self.skin, "#6e2a1c", 0.26)

    @property
    def crease(self) -> str:
        return mix(self.skin, "#40140c", 0.55)

    def draw(self) -> str:
        near, far = self.eyes
        brow = line("M7-9.5Q13-14 20-10", self.brows, self.brow_weight)
        return "".join(
            (
                oval(31, 5, 4, 7, self.shade),
                shape(_SKULL + JAWS[self.jaw], self.shade),
                place(2.5, -1, shape(_SKULL + JAWS[self.jaw], self.skin), scale=0.95),
                oval(-29, 6, 6, 8, self.skin),
                line("M-28 3Q-33 3-30 9", self.shade, 1.8),
                oval(-13, 14, 7, 5, CORAL, 0.35),
                oval(24, 14, 5.5, 5, CORAL, 0.35),
                place(-8, 1, flipped(_eye(near))),
                place(18, 1, _eye(far)),
                place(5, 0, pair(brow)),
                line(NOSES[self.nose], self.crease, 1.9),
                place(5, 25, self._mouth()),
            )
        )

    def _mouth(self) -> str:
        if self.mouth == "grin":
            return (
                shape("M-11-2Q0 0 11-3Q9 9 0 9Q-8 9-11-2Z", _MOUTH)
                + shape("M-9-.8Q0 1 9-1.6L8 2.4Q0 4.6-8 2.8Z", IVORY)
                + oval(0, 7, 4, 1.7, CORAL)
            )
        if self.mouth == "lips":
            return shape("M-10-1Q-4-4 0-2Q4-4 10-2Q6 7 0 7Q-6 7-10-1Z", self.lipstick) + shape(
                "M-7-.3Q0 1 7-1Q4 3 0 3Q-4 3-7-.3Z", IVORY
            )
        return line("M-9-1Q0 7 9-2", _MOUTH, 2.3)


def _eye(kind: str) -> str:
    if kind == "shut":
        return line("M-5 1Q0-5 5 1", INK, 2.4)
    if kind == "lashes":
        return (
            shape("M-6 1Q-1-7 6-1Q1 6-6 1Z", IVORY)
            + disc(0, -0.2, 3.5, INK)
            + line("M-6 .6Q-1-7 6-1.5L8.5-3", INK, 1.9)
            + disc(0.8, -1.2, 1, IVORY)
        )
    return oval(0, 0, 3.2, 4, INK) + disc(0, -1.6, 1.1, IVORY)


def spectacles(colour: str) -> str:
    return (
        disc(-8, 1, 10, IVORY, 0.25)
        + disc(19, 1, 10, IVORY, 0.25)
        + ring(-8, 1, 10, colour, 2)
        + ring(19, 1, 10, colour, 2)
        + line("M2 0Q5.5-3 9 0M-18 0L-28-2", colour, 2)
    )


def crown(points: int, height: float, half_width: float = 31, tip: str = GOLD) -> str:
    """A crown standing on the origin, with its points fanned out and a jewel in the suit."""
    spread = [2 * index / (points - 1) - 1 for index in range(points)]
    tips = [(s * (half_width + 7), -height * (1 - 0.16 * s * s)) for s in spread]
    outline = [(-half_width, -2.0)]
    facets = ""
    for index, (x, y) in enumerate(tips):
        outline.append((x, y))
        if index < points - 1:
            valley = ((spread[index] + spread[index + 1]) / 2 * (half_width + 1), -height * 0.42)
            outline.append(valley)
            facets += polygon([(x, y), valley, (valley[0], -4), (spread[index] * half_width, -4)])
    outline.append((half_width, -2))
    rim = mix(BRASS, WOOD, 0.6)
    band = f"M{-half_width} -2Q0-9 {half_width} -2"
    return "".join(
        (
            line(polygon(outline), rim, 2.6),
            shape(polygon(outline), GOLD),
            shape(facets, BRASS, 0.55),
            line(band, rim, 10),
            line(band, SUNLIGHT, 6.5),
            *(disc(x, y, 4.6, rim) + disc(x, y, 3.4, tip) for x, y in tips),
            shape("M0-13L5.5-5.5L0 2L-5.5-5.5Z", SUIT),
            pair(disc(half_width * 0.6, -4.2, 2.3, SUIT)),
        )
    )
