"""The night-blue page of Arcade's screens, and the table of high scores on its right."""

from collections.abc import Callable, Sequence

from game.career.arcade import TABLE_PLACES, HighScore
from game.engine.clubs import BAG_SIZE, Club
from game.language import grouped
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.fonts import text_width
from game.ui.drawing.region import REST, Region
from game.ui.widgets.paper import GAP, PAPER, WHOLE_PAGE
from game.words import ordinal, points_text

NIGHT = "#14233a"
STORY, TABLE = WHOLE_PAGE.columns(344, REST, gap=22)
GROUND: tuple[Callable[[Canvas], None], ...] = (
    Canvas.veil,
    lambda canvas: canvas.shadow(PAPER, 14, 12),
    lambda canvas: canvas.box(PAPER, NIGHT, 14, theme.GOLD, 2),
    lambda canvas: canvas.box(TABLE, theme.NAVY, 10),
)


def draw_ground(canvas: Canvas) -> None:
    for draw in GROUND:
        draw(canvas)


def spoken_scores(scores: Sequence[HighScore]) -> list[str]:
    return [
        f"{ordinal(place)}: {each.player}, {points_text(each.record.points)}."
        for place, each in enumerate(scores, 1)
    ]


def bag_places(bag: Sequence[Club], area: Region) -> Sequence[Region]:
    """Squares as high as `area`, side by side in its middle."""
    step = min(area.h + GAP, area.w / BAG_SIZE)
    cells = area.centred(step * len(bag), area.h).across(len(bag))
    return [cell.centred(area.h, area.h) for cell in cells]


def row_at(area: Region, index: float, rows: int = TABLE_PLACES) -> Region:
    """Between two places, for a game that is climbing."""
    first = area.stack(rows)[0]
    return first.move(0, index * first.h).inset(0, 2)


def draw_place(canvas: Canvas, row: Region, place: int, lit: bool = False) -> None:
    canvas.box(row, theme.GOLD if lit else NIGHT, 7)
    number = row.inset(GAP).columns(22)[0]
    canvas.write(str(place), number, theme.HEADING, theme.INK if lit else theme.MIST, "right")


def draw_entry(canvas: Canvas, row: Region, entry: HighScore, lit: bool = False) -> None:
    text, style = grouped(entry.record.points), theme.HEADING
    _, name, points = row.inset(GAP).columns(22, REST, text_width(text, style) + 1, gap=10)
    name_ink, points_ink = (theme.INK, theme.INK) if lit else (theme.CREAM, theme.GOLD)
    canvas.write(entry.player, name, theme.LARGE, name_ink, may_cut=True)
    canvas.write(text, points, style, points_ink, "right")
