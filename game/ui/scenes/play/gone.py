"""Which cards have gone to the pile. It shows nothing that the player has not seen."""

from pygame import FRect

from game.engine.cards import RANKS, SUITS, Card
from game.engine.position import Position
from game.language import tr, trn
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import suit_colour
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.words import rank_index, rank_name

_LABELS_WIDTH = 124
_ROW = 27


class GoneScene(Dialog):
    width = 640

    def __init__(self, app: App, position: Position) -> None:
        gone = trn("{n} card on the pile.", "{n} cards on the pile.", len(position.pile))
        super().__init__(app, tr("Cards gone"), gone)
        self._position = position

    def extra_height(self) -> float:
        return 7 * _ROW + 14

    def commands(self) -> Actions:
        return {Command.CARDS_GONE: self.back}

    def summary(self) -> str:
        counts = [f"{rank_name(rank)}: {self._gone(rank)}." for rank in RANKS if self._gone(rank)]
        return " ".join([tr("Cards gone") + ".", *counts])

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        area, position = self.extra, self._position
        step = (area.w - _LABELS_WIDTH) / len(RANKS)
        rows = [area.y + 18 + line * _ROW for line in range(7)]
        canvas.box(FRect(area.x, rows[0] - 13, area.w, 26), theme.PINE, 6)
        canvas.box(FRect(area.x, rows[5] - 11, area.w, 2 * _ROW - 2), theme.SAND, 6)
        labels = (tr("On the pile"), tr("In columns"), tr("In the deck"))
        for label, y in zip(labels, (rows[1], rows[5] + 2, rows[6]), strict=True):
            canvas.text(
                label, (area.x + 10, y), theme.STRONG, theme.SLATE, width=_LABELS_WIDTH - 10
            )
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
