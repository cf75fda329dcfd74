"""The bag, wherever it is shown: each club with its state, and the list of their sentences."""

from collections.abc import Sequence
from itertools import zip_longest

from game.career.power_words import club_name, sentence
from game.engine.arcade import ArcadeHole, Held
from game.engine.clubs import BAG_SIZE, Club
from game.language import grouped, tr, trn
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.club_art import draw_club
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import REST, Region
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog

ROW_HEIGHT = 38


def is_benched(hole: ArcadeHole, held: Held) -> bool:
    """During a pick nobody is, as a drop may change which club is the oldest."""
    return not hole.picking and held.club not in hole.powers


def club_text(hole: ArcadeHole, held: Held) -> str:
    """Its sentence, and how it stands."""
    club, notes = held.club, [sentence(held.club)]
    if held.level:
        gain = grouped(held.level * (club.worth or club.multiplier))
        # Translators: of a club that grows, as in "Level 3: it adds 60."
        notes.append(tr("Level {level}: it adds {gain}.", level=held.level, gain=gain))
    if is_benched(hole, held):
        notes.append(tr("It is out of play on this hole."))
    elif not hole.picking and (left := hole.uses_left(club)) is not None:
        notes.append(trn("{n} use left.", "{n} uses left.", left))
    return " ".join(notes)


def named_text(hole: ArcadeHole, held: Held) -> str:
    return f"{club_name(held.club)}. {club_text(hole, held)}"


def draw_faded(canvas: Canvas, club: Club, place: Region, faded: bool) -> None:
    canvas.opacity = 0.4 if faded else 1
    draw_club(canvas, club.id, place)
    canvas.opacity = 1


def draw_held(canvas: Canvas, hole: ArcadeHole, held: Held, place: Region) -> None:
    """Its picture, with a dot for each use, its level, or a lock if the boss has taken it."""
    club, benched = held.club, is_benched(hole, held)
    left = None if hole.picking or benched else hole.uses_left(club)
    draw_faded(canvas, club, place, faded=benched or left == 0)
    corner = place.right - 9, place.top + 9
    if benched:
        canvas.disc(corner, 9, theme.BRICK, theme.CREAM)
        draw_icon(canvas, Icon.LOCK, corner, 12, theme.CREAM)
    elif club.grows:
        badge = Region.around(corner, 17 if held.level < 10 else 21, 17)
        canvas.box(badge, theme.NAVY, 8.5, theme.CREAM)
        canvas.text(str(held.level), corner, theme.TAG, theme.CREAM, "centre")
    elif left is not None:
        for use in range(club.uses):
            at = place.right - 5 - 10 * use, place.top + 3
            unspent = use < left
            fill, edge = (theme.GOLD, theme.PINE) if unspent else (theme.PINE, theme.MIST)
            canvas.disc(at, 5, fill, edge, 1.2)


def places(hole: ArcadeHole, areas: Sequence[Region]) -> list[tuple[Region, Held | None]]:
    """The bag's five, the empty ones last."""
    return list(zip_longest(areas, hole.tally.bag))


def draw_row(canvas: Canvas, hole: ArcadeHole, held: Held | None, row: Region) -> None:
    """On paper: a picture, a name and a sentence."""
    picture, name, words = row.columns(row.h, 104, REST, gap=8)
    picture = picture.inset(2, 2)
    if held is None:
        canvas.box(picture, theme.BUFF, 8)
        return
    draw_held(canvas, hole, held, picture)
    canvas.write(club_name(held.club), name, theme.STRONG, theme.INK, lines=2)
    canvas.write(club_text(hole, held), words, theme.BODY, theme.INK, lines=2)


class BagDialog(Dialog):
    width = 660

    def __init__(self, app: App, hole: ArcadeHole, notes: str) -> None:
        empty = tr("After each hole you take a club. The bag holds five.")
        super().__init__(app, tr("Your bag"), notes if hole.clubs else f"{empty} {notes}")
        self._hole = hole

    def extra_height(self) -> float:
        return BAG_SIZE * (ROW_HEIGHT + 10) + 10 if self._hole.clubs else 0

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        rows = self.extra.inset(0, 8).stack(BAG_SIZE, gap=4)
        for row, held in places(self._hole, rows) if self._hole.clubs else ():
            draw_row(canvas, self._hole, held, row)

    def summary(self) -> str:
        clubs = (named_text(self._hole, held) for held in self._hole.tally.bag)
        return " ".join([f"{self.title}.", *clubs, self.text])
