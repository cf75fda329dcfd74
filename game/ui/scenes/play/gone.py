"""Which cards have gone to the pile. It shows nothing that the player has not seen."""

from pygame import FRect

from game.engine.cards import RANKS, SUITS, Card
from game.engine.position import Position
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import suit_colour
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.shell.scene import Actions
from game.words import count, rank_index, rank_name

_LABELS_WIDTH = 92
_ROW = 27


class GoneScene(Dialog):
    width = 600

    def __init__(self, app: App, position: Position) -> None:
        super().__init__(app, "Cards gone", f"{count(len(position.pile), 'card')} on the pile.")
        self._position = position

    def extra_height(self) -> float:
        return 7 * _ROW + 14

    def commands(self) -> Actions:
        return {Command.CARDS_GONE: self.back}

    def summary(self) -> str:
        counts = ((rank, self._gone(rank)) for rank in RANKS)
        return "Cards gone. " + " ".join(f"{rank_name(r)}: {n}." for r, n in counts if n)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        area, position = self.extra, self._position
        step = (area.w - _LABELS_WIDTH) / len(RANKS)
        rows = [area.y + 18 + line * _ROW for line in range(7)]
        canvas.box(FRect(area.x, rows[0] - 13, area.w, 26), theme.PINE, 6)
        canvas.box(FRect(area.x, rows[5] - 11, area.w, 2 * _ROW - 2), theme.SAND, 6)
        for label, y in (("Gone", rows[1]), ("In columns", rows[5] + 2), ("In the deck", rows[6])):
            canvas.text(label, (area.x + 10, y), theme.STRONG, theme.SLATE)
        for rank in RANKS:
            x = area.x + _LABELS_WIDTH + step * (rank - 0.5)
            canvas.text(rank_index(rank), (x, rows[0]), theme.HEADING, theme.CREAM, "centre")
            for suit, y in zip(SUITS, rows[1:], strict=False):
                if Card(rank, suit) in position.pile:
                    colour = suit_colour(suit, self.app.settings)
                    canvas.art(f"suits/{suit}", FRect(x - 9, y - 9, 18, 18), colour)
                else:
                    canvas.disc((x, y), 1.5, theme.RULE)
            showing = sum(card.rank == rank for column in position.columns for card in column)
            unseen = len(SUITS) - showing - self._gone(rank)
            canvas.text(str(showing), (x, rows[5] + 2), theme.BODY, theme.INK, "centre")
            canvas.text(str(unseen), (x, rows[6]), theme.STRONG, theme.INK, "centre")

    def _gone(self, rank: int) -> int:
        return sum(card.rank == rank for card in self._position.pile)
