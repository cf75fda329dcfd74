"""The next hole as the pick shows it: its name, its shape and its hazards, but not its cards."""

from collections import Counter
from functools import lru_cache

from game.engine.arcade import ArcadeHole
from game.engine.marks import Hazard
from game.engine.position import Position
from game.language import N_, tr
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.hazard_art import TINTS
from game.ui.drawing.region import REST, Region
from game.ui.scenes.arcade.heading import hole_name
from game.ui.table import narration
from game.ui.table.layout import Layout, outline_of

_LARGEST = 0.34  # of a card's size
_NAMES = {
    Hazard.WATER: N_("Water"),
    Hazard.ROUGH: N_("Rough"),
    Hazard.UP: N_("Wind"),
    Hazard.DOWN: N_("Wind"),
    Hazard.HILL: N_("Hill"),
    Hazard.SAND: N_("Sand"),
}


def ahead_text(hole: ArcadeHole) -> str:
    return f"{_title(hole)}. {_cards(hole)} {_hazards(hole)}"


def _title(hole: ArcadeHole) -> str:
    # Translators: before the name of the next hole.
    return tr("Next: {name}", name=hole_name(hole))


def _cards(hole: ArcadeHole) -> str:
    return f"{narration.in_columns(hole.start)}\n{narration.deck(hole.start)}"


def _hazards(hole: ArcadeHole) -> str:
    hazards = [mark.hazard for mark in hole.start.marks.values()]
    counts = Counter(name for each, name in _NAMES.items() for _ in range(hazards.count(each)))
    return ", ".join(f"{tr(name)}\u00a0{n}" for name, n in counts.items()) or tr("No hazards")


def draw_ahead(canvas: Canvas, hole: ArcadeHole, panel: Region) -> None:
    canvas.box(panel, theme.PINE, 14, theme.MOSS, 1.5)
    title, shape, hazards, cards = panel.inset(10, 6).rows(26, REST, 36, 32, gap=2)
    canvas.write(_title(hole), title, theme.HEADING, theme.CREAM, "centre")
    _draw_shape(canvas, hole, shape.inset(2, 4))
    canvas.write(_hazards(hole), hazards, theme.STRONG, theme.PALE_GOLD, "centre", lines=2)
    canvas.write(_cards(hole), cards, theme.SMALL, theme.MIST, "centre", lines=2)


def _draw_shape(canvas: Canvas, hole: ArcadeHole, area: Region) -> None:
    for small, hazard in _small_cards(hole.start, area):
        canvas.box(small, TINTS[hazard] if hazard else theme.CREAM, 2.5, theme.SLATE)
        if hazard:
            canvas.art(f"hazards/{hazard}-0", small.inset(1, 1))


@lru_cache(maxsize=1)
def _small_cards(start: Position, area: Region) -> list[tuple[Region, Hazard | None]]:
    poses = Layout(False, outline=outline_of(start)).column_poses(start)
    first, *rest = (pose.rect for pose in poses.values())
    whole, cards = first.unionall(rest), []
    scale = min(_LARGEST, area.w / whole.w, area.h / whole.h)
    for card, pose in poses.items():
        x = area.centerx + (pose.x - whole.centerx) * scale
        y = area.centery + (pose.y - whole.centery) * scale
        small = Region.around((x, y), pose.rect.w * scale, pose.rect.h * scale)
        cards.append((small, start.hazard(card)))
    return cards
