"""How to play, with pictures of cards."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect, Surface

from game.engine.cards import KING, Card
from game.engine.marks import Hazard
from game.engine.rules import Rules, fitting_ranks
from game.language import N_, tr
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import draw_small_card, paint_card
from game.ui.drawing.hazard_art import Dress, HazardArt
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.drawing.region import REST, Region
from game.ui.drawing.theme import Point
from game.ui.scenes.options import advice_pictures, arcade_pictures, games_pictures, help_text
from game.ui.scenes.options.help_text import Topics
from game.ui.scenes.options.pages import PAGE, PagedScene
from game.ui.shell.app import App
from game.ui.widgets.caps import cap_width, draw_cap
from game.ui.widgets.controls import Control, draw_label
from game.ui.widgets.paper import GAP, PADDING, draw_note, draw_page, draw_panel, footer

_KEY_STEP = 28
# Each hazard's picture: its cards, and how far each is to the right of the middle and below it.
_HAZARD_CARDS: tuple[list[tuple[Card, Hazard | None, int, int]], ...] = (
    [(Card(4, "S"), Hazard.WATER, 0, 0)],
    [(Card(9, "H"), Hazard.ROUGH, -34, 0), (Card(9, "H"), None, 34, 0)],
    [(Card(7, "C"), Hazard.UP, -34, 0), (Card(7, "D"), Hazard.DOWN, 34, 0)],
    [(Card(5, "C"), Hazard.HILL, 0, 0)],
    [(Card(2, "S"), Hazard.RAKE, -34, 0), (Card(8, "D"), Hazard.SAND, 34, 0)],
    [(Card(3, "H"), None, 0, -12), (Card(6, "S"), None, -33, 12), (Card(12, "D"), None, 33, 12)],
)
_PAGES = {
    "rules": (N_("Rules"), help_text.basics),
    "scoring": (N_("Scoring"), help_text.scoring),
    # Translators: the page about water, wind and the like. Keep it short.
    "hazards": (N_("Hazards"), help_text.hazards),
    "games": (N_("Games"), help_text.games),
    "arcade": (N_("Arcade"), help_text.arcade),
    "variants": (N_("Variants"), help_text.variants),
    "strategy": (N_("Tips"), help_text.strategy),
    "pro": (N_("The pro"), help_text.the_pro),
    # Translators: the page that lists the keys, or a gamepad's buttons. Keep it short.
    "keys": (N_("Controls"), help_text.spoken_keys),
}


class HelpScene(PagedScene[Topics]):
    def __init__(self, app: App) -> None:
        super().__init__(app, _PAGES, app.scene.help_page)

    def controls(self) -> list[Control]:
        return [self.tabs(), *footer([], [self.done()])]

    def summary(self) -> str:
        topics = (f"{heading}: {text}" for heading, text in self.contents())
        return " ".join((tr("How to play") + ".", *topics))

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, tr("How to play"))
        match self.page:
            case "rules":
                self._draw_rules(canvas)
            case "hazards":
                self._draw_hazards(canvas)
            case "variants":
                self._draw_variants(canvas)
            case "keys":
                _draw_keys(canvas, PAGE)
            case _:
                lay_out, pictures = _PICTURED[self.page]
                for draw, green in zip(pictures, lay_out(canvas, self.contents()), strict=True):
                    draw(canvas, green, self.app.settings)

    def _draw_rules(self, canvas: Canvas) -> None:
        fits, run, draw = _draw_strips(canvas, self.contents(), 290)
        self._draw_fits(canvas, fits, Card(7, "H"), [Card(6, "C"), Card(8, "S")], 56)
        for index, (rank, suit) in enumerate(zip((8, 9, 10, 11, 10), "SHCDS", strict=True)):
            self._card(canvas, Card(rank, suit), (run.centerx + (index - 2) * 52, run.centery))
        self._card(canvas, None, (draw.centerx - 60, draw.centery))
        draw_icon(canvas, Icon.ARROW, draw.center, 34, theme.GOLD)
        self._card(canvas, Card(12, "H"), (draw.centerx + 60, draw.centery))

    def _draw_hazards(self, canvas: Canvas) -> None:
        settings = self.app.settings

        def paint(card: Card, hazard: Hazard | None, width: int) -> Surface:
            plain = paint_card(card, width, canvas, settings)
            return HazardArt(canvas, width).dressed(plain, card, Dress(hazard), settings)

        for cards, green in zip(_HAZARD_CARDS, _draw_tiles(canvas, self.contents()), strict=True):
            for card, hazard, right, down in cards:
                look = (card, hazard, canvas.pixels(60))
                picture = canvas.cached((look, settings.four_colour), partial(paint, *look))
                canvas.picture(picture, (green.centerx + right, green.centery + down))

    def _draw_variants(self, canvas: Canvas) -> None:
        for rules, area in zip(Rules, _draw_strips(canvas, self.contents()), strict=True):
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
            between = Region.around((x - width / 2 - 17, y), 30, area.h)
            # Translators: between two pictures of cards, either of which may be played.
            canvas.write(tr("or"), between, theme.STRONG, theme.CREAM, "centre")

    def _card(self, canvas: Canvas, card: Card | None, centre: Point, width: float = 56) -> None:
        draw_small_card(canvas, card, centre, width, self.app.settings)


def _draw_strips(canvas: Canvas, topics: Topics, picture_width: float = 270) -> list[Region]:
    """One topic under another."""
    return _draw_pictured(canvas, topics, PAGE.stack(len(topics), gap=GAP), picture_width, PADDING)


def _draw_tiles(canvas: Canvas, topics: Topics) -> list[Region]:
    """Six topics, two to a line."""
    return _draw_pictured(canvas, topics, PAGE.grid(2, 3, GAP), 150, GAP)


def _draw_pictured(
    canvas: Canvas, topics: Topics, panels: Sequence[Region], picture_width: float, margin: float
) -> list[Region]:
    """Returns the green beside each topic, for its picture."""
    greens = []
    for topic, panel in zip(topics, panels, strict=True):
        green, words = panel.columns(picture_width, REST)
        draw_panel(canvas, panel)
        canvas.box(green, theme.FAIRWAY, 10)
        draw_note(canvas, words.inset(margin, GAP), *topic)
        greens.append(green)
    return greens


_PICTURED: dict[
    str, tuple[Callable[[Canvas, Topics], list[Region]], Sequence[advice_pictures.Picture]]
] = {
    "scoring": (_draw_strips, advice_pictures.SCORING),
    "games": (_draw_tiles, games_pictures.PICTURES),
    "arcade": (_draw_tiles, arcade_pictures.PICTURES),
    "strategy": (_draw_strips, advice_pictures.TIPS),
    "pro": (_draw_strips, advice_pictures.THE_PRO),
}


def _draw_keys(canvas: Canvas, area: Region) -> None:
    groups = help_text.key_groups()
    for (heading, lines), panel in zip(
        groups.items(), area.across(len(groups), gap=GAP), strict=True
    ):
        body, caps = draw_panel(canvas, panel, heading), max(cap_width(key) for key, _ in lines)
        strips = body.inflate(12, 0).stack(len(lines), min(_KEY_STEP, body.h / len(lines)))
        for (key, does), line in zip(lines, strips, strict=True):
            cap, words = line.columns(caps, REST, gap=GAP)
            draw_cap(canvas, key, (cap.right - cap_width(key), cap.centery), theme.INK)
            draw_label(canvas, does, words, theme.BODY, theme.INK)
