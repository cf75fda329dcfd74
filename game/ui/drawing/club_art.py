"""The badges of Arcade's clubs."""

from pygame import FRect

from game.engine.clubs import Family
from game.ui.drawing.canvas import Canvas

# The enamel of each family's badges. Cream text can be read on each.
FAMILY_COLOURS = {
    Family.CARDS: "#2b62a8",
    Family.RUNS: "#b9501c",
    Family.DECK: "#17787f",
    Family.JOKERS: "#6b45b0",
    Family.HAZARDS: "#2f7a3c",
    Family.BARGAINS: "#a82440",
}


def draw_club(canvas: Canvas, club_id: str, rect: FRect) -> None:
    """`rect` is square."""
    canvas.art(f"clubs/{club_id}", rect)
