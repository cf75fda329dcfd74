"""How to play, with pictures of cards."""

from collections.abc import Callable

from pygame import FRect

from game.engine.cards import KING, Card
from game.engine.rules import Rules, fitting_ranks
from game.language import later, tr
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import draw_small_card
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.theme import Point
from game.ui.scenes.options import help_text
from game.ui.scenes.options.help_keys import draw_keys, spoken_keys
from game.ui.scenes.options.help_text import Topics
from game.ui.scenes.options.pages import BODY, PagedScene
from game.ui.shell.app import App
from game.ui.widgets.controls import Control, draw_label
from game.ui.widgets.paper import draw_page, draw_score, footer

_TEXT = theme.BODY._replace(size=15)
_GAP = 8
_PAGES: dict[str, tuple[str, Callable[[], Topics]]] = {
    "rules": (later("Rules"), help_text.basics),
    "scoring": (later("Scoring"), help_text.scoring),
    "games": (later("Games"), help_text.games),
    "arcade": (later("Arcade"), help_text.arcade),
    "variants": (later("Variants"), help_text.variants),
    "strategy": (later("Tips"), help_text.strategy),
    "record": (later("The pro"), help_text.the_pro),
    # Translators: the page that lists the keys, or a gamepad's buttons. Keep it short.
    "keys": (later("Controls"), spoken_keys),
}


class HelpScene(PagedScene):
    def __init__(self, app: App) -> None:
        titles = {page: title for page, (title, _) in _PAGES.items()}
        super().__init__(app, titles, app.scene.help_page)

    def controls(self) -> list[Control]:
        return [self.tabs(), *footer([], [self.done()])]

    def summary(self) -> str:
        topics = (f"{heading}: {text}" for heading, text in self._topics())
        return " ".join((tr("How to play") + ".", *topics))

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, tr("How to play"))
        match self.page:
            case "rules":
                self._draw_rules(canvas)
            case "scoring":
                _draw_topics(canvas, self._topics(), FRect(BODY.topleft, (BODY.w, BODY.h - 70)))
                _draw_score_marks(canvas, BODY.bottom - 30)
            case "variants":
                self._draw_variants(canvas)
            case "keys":
                draw_keys(canvas, BODY)
            case _:
                _draw_topics(canvas, self._topics(), BODY)

    def _topics(self) -> Topics:
        return _PAGES[self.page][1]()

    def _draw_rules(self, canvas: Canvas) -> None:
        fits, run, draw = _draw_strips(canvas, self._topics(), 290)
        self._draw_fits(canvas, fits, Card(7, "H"), [Card(6, "C"), Card(8, "S")], 56)
        for index, (rank, suit) in enumerate(zip((8, 9, 10, 11, 10), "SHCDS", strict=True)):
            self._card(canvas, Card(rank, suit), (run.centerx + (index - 2) * 52, run.centery))
        self._card(canvas, None, (draw.centerx - 60, draw.centery))
        draw_icon(canvas, Icon.ARROW, draw.center, 34, theme.GOLD)
        self._card(canvas, Card(12, "H"), (draw.centerx + 60, draw.centery))

    def _draw_variants(self, canvas: Canvas) -> None:
        for rules, area in zip(Rules, _draw_strips(canvas, self._topics(), 270), strict=True):
            fitting = [Card(rank, "H") for rank in fitting_ranks(rules, KING)]
            self._draw_fits(canvas, area, Card(KING, "S"), fitting, 50)

    def _draw_fits(
        self, canvas: Canvas, area: FRect, top: Card, fitting: list[Card], width: float
    ) -> None:
        """The cards that fit, and one arrow from them to a pile."""
        x, y = area.right - 50, area.centery
        for depth in (2, 1):
            self._card(canvas, Card(depth + 1, "D"), (x + 3 * depth, y + 2 * depth), width)
        self._card(canvas, top, (x, y), width)
        sign = Icon.ARROW if fitting else Icon.LOCK
        draw_icon(canvas, sign, (x - width + 2, y), 30, theme.GOLD)
        x -= 2 * width - 6
        for index, card in enumerate(reversed(fitting)):
            self._card(canvas, card, (x - index * (width + 34), y), width)
        if len(fitting) > 1:
            # Translators: between two pictures of cards, either of which may be played.
            canvas.text(tr("or"), (x - width / 2 - 17, y), theme.STRONG, theme.CREAM, "centre", 30)

    def _card(self, canvas: Canvas, card: Card | None, centre: Point, width: float = 56) -> None:
        draw_small_card(canvas, card, centre, width, self.app.settings)


def _draw_topic(canvas: Canvas, topic: tuple[str, str], panel: FRect) -> None:
    x, width = panel.x + 16, panel.w - 30
    canvas.text(topic[0], (x, panel.y + 21), theme.HEADING, theme.PINE, width=width)
    canvas.paragraph(topic[1], (x, panel.y + 45), width, _TEXT, theme.INK, height=panel.h - 40)


def _draw_strips(canvas: Canvas, topics: Topics, picture_width: float) -> list[FRect]:
    """One topic under another. Returns the green beside each, for its picture."""
    step, greens = (BODY.h + _GAP) / len(topics), []
    for index, topic in enumerate(topics):
        strip = FRect(BODY.x, BODY.y + index * step, BODY.w, step - _GAP)
        green = FRect(strip.topleft, (picture_width, strip.h))
        canvas.box(strip, theme.SAND, 10)
        canvas.box(green, theme.FAIRWAY, 10)
        _draw_topic(canvas, topic, FRect(green.topright, (strip.w - green.w, strip.h)))
        greens.append(green)
    return greens


def _draw_topics(canvas: Canvas, topics: Topics, area: FRect) -> None:
    """Two to a line, and an odd one out across the whole width."""
    width, step = (area.w - _GAP) / 2, (area.h + _GAP) / ((len(topics) + 1) // 2)
    for index, topic in enumerate(topics):
        line, side = divmod(index, 2)
        panel = FRect(area.x + side * (width + _GAP), area.y + line * step, width, step - _GAP)
        if not side and index == len(topics) - 1:
            panel.w = area.w
        canvas.box(panel, theme.SAND, 10)
        _draw_topic(canvas, topic, panel)


def _draw_score_marks(canvas: Canvas, y: float) -> None:
    for index, (score, meaning) in enumerate(help_text.score_marks()):
        x = BODY.x + 40 + index * 174
        draw_score(canvas, score, (x, y), 19, theme.FIGURE)
        draw_label(canvas, meaning, (x + 32, y), 112, theme.STRONG, theme.INK)
