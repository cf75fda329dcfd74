"""Which cards have gone to the pile. It shows nothing that the player has not seen."""

from game.engine.cards import RANKS, SUITS, Card
from game.engine.position import Position
from game.language import tr, trn
from game.ui.devices.commands import Actions, Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import suit_colour
from game.ui.drawing.region import REST
from game.ui.shell.app import App
from game.ui.shell.dialog import Dialog
from game.ui.widgets.paper import GAP
from game.words import rank_index, rank_name

_LABELS_WIDTH = 124
_ROW = 27


class GoneScene(Dialog):
    width = 640

    def __init__(self, app: App, position: Position) -> None:
        # A rough card has not gone until its second play.
        self._cards = {card for card in position.pile if not position.holds(card)}
        gone = trn("{n} card on the pile.", "{n} cards on the pile.", len(self._cards))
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
        position, lines = self._position, self.extra.inset(0, 7).stack(len(SUITS) + 3)
        canvas.box(lines[0], theme.PINE, 6)
        canvas.box(lines[-2].union(lines[-1]), theme.SAND, 6)
        labels, *ranks = zip(
            *(line.columns(_LABELS_WIDTH, *[REST] * len(RANKS)) for line in lines), strict=True
        )
        for label, line in (
            (tr("On the pile"), 1),
            (tr("In columns"), -2),
            (tr("In the deck"), -1),
        ):
            canvas.write(label, labels[line].inset(GAP), theme.STRONG, theme.SLATE)
        for rank, (head, *suits, in_columns, in_deck) in zip(RANKS, ranks, strict=True):
            canvas.write(rank_index(rank), head, theme.HEADING, theme.CREAM, "centre")
            for suit, cell in zip(SUITS, suits, strict=True):
                card = Card(rank, suit)
                if card in self._cards:
                    colour = suit_colour(suit, self.app.settings)
                    canvas.art(f"suits/{suit}", cell.centred(18, 18), colour)
                elif card in position.deck or position.holds(card):
                    canvas.disc(cell.center, 1.5, theme.RULE)
            showing = sum(card.rank == rank for column in position.columns for card in column)
            unseen = sum(card.rank == rank for card in position.deck)
            canvas.write(str(showing), in_columns, theme.BODY, theme.INK, "centre")
            canvas.write(str(unseen), in_deck, theme.STRONG, theme.INK, "centre")

    def _gone(self, rank: int) -> int:
        return sum(card.rank == rank for card in self._cards)
