"""How to play, with pictures of cards."""

from pygame import FRect

from game.career.statistics import HANDICAP_FORMULA
from game.engine.cards import ACE, KING, Card
from game.engine.rules import Rules, fitting_ranks
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import draw_small_card
from game.ui.drawing.icons import Icon, draw_icon
from game.ui.scenes.options import help_text
from game.ui.scenes.options.help_text import Topics
from game.ui.shell.app import App
from game.ui.shell.scene import Scene
from game.ui.widgets.caps import cap_width, draw_cap
from game.ui.widgets.controls import Control, Look, button, row, tabs
from game.ui.widgets.paper import LEFT, RIGHT, WIDTH, draw_page, draw_score, footer
from game.words import rank_name

_TOP = 132
_CARD = 58
_TEXT = theme.BODY._replace(size=15)
_PAGES = {
    "rules": "Rules",
    "scoring": "Scoring",
    "variants": "Variants",
    "strategy": "Strategy",
    "keys": "Keys",
    "record": "Your record",
}
_RECORD: Topics = (*help_text.CAREER, ("Handicap", HANDICAP_FORMULA))


def variant_text(rules: Rules) -> str:
    def on(rank: int) -> str:
        return " or ".join(map(rank_name, fitting_ranks(rules, rank))) or "nothing"

    return f"{help_text.RULES_EXPLAINED[rules]}\nOn a King: {on(KING)}. On an Ace: {on(ACE)}."


class HelpScene(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._page = self.focus = app.scene.help_page

    def controls(self) -> list[Control]:
        pages = tabs(_PAGES, self._page, self._turn_to)
        done = button("back", "Done", self.back, Command.BACK, Look.MAIN)
        return row(pages, (LEFT, 102)) + footer([], [done])

    def focus_on(self, control: Control) -> None:
        super().focus_on(control)
        if control.id in _PAGES:
            control.activate()

    def summary(self) -> str:
        text = " ".join(f"{heading}: {words}." for heading, words in self._topics())
        return f"How to play, {_PAGES[self._page]}. {text}"

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "How to play")
        match self._page:
            case "rules":
                self._draw_rules(canvas)
            case "variants":
                self._draw_variants(canvas)
            case "keys":
                _draw_keys(canvas)
            case "scoring":
                _draw_topics(canvas, self._topics(), 150)
                for index, (score, meaning) in enumerate(help_text.SCORE_MARKS):
                    x = LEFT + 44 + index * 172
                    draw_score(canvas, score, (x, 464), 19, theme.FIGURE)
                    canvas.text(meaning, (x + 32, 464), theme.STRONG, theme.INK)
            case _:
                _draw_topics(canvas, self._topics(), 128)

    def _turn_to(self, page: str) -> None:
        self._page = page
        self.app.say(self.summary())

    def _topics(self) -> Topics:
        variants = tuple((rules.label, variant_text(rules)) for rules in Rules)
        pages = (help_text.BASICS, help_text.SCORING, variants, help_text.STRATEGY, help_text.KEYS)
        return (*pages, _RECORD)[list(_PAGES).index(self._page)]

    def _draw_rules(self, canvas: Canvas) -> None:
        run = [Card(rank, suit) for rank, suit in zip((8, 9, 10, 11, 10), "SHCDS", strict=True)]
        pictures: tuple[list[Card | Icon | None], ...] = (
            [Card(6, "C"), Icon.RIGHT, Card(7, "H"), Icon.LEFT, Card(8, "S")],
            [*run],
            [None, Icon.RIGHT, Card(12, "H")],
        )
        for index, (topic, picture) in enumerate(zip(help_text.BASICS, pictures, strict=True)):
            panel = FRect(LEFT, _TOP + index * 128, WIDTH, 120)
            canvas.box(panel, theme.SAND, 10)
            _draw_topic(canvas, *topic, FRect(panel.x + 324, panel.y + 2, panel.w - 338, 0))
            self._draw_picture(canvas, FRect(panel.topleft, (304, panel.h)), picture)

    def _draw_variants(self, canvas: Canvas) -> None:
        king = Card(KING, "S")
        for index, (rules, topic) in enumerate(zip(Rules, self._topics(), strict=True)):
            panel = FRect(LEFT, _TOP + index * 96, WIDTH, 90)
            canvas.box(panel, theme.SAND, 10)
            _draw_topic(canvas, *topic, FRect(panel.x + 270, panel.y + 2, panel.w - 286, 0))
            fitting = [Card(rank, "H") for rank in fitting_ranks(rules, KING)]
            picture: list[Card | Icon | None] = [
                king,
                Icon.LEFT if fitting else Icon.LOCK,
                *fitting,
            ]
            self._draw_picture(canvas, FRect(panel.topleft, (250, panel.h)), picture, 50)

    def _draw_picture(
        self, canvas: Canvas, area: FRect, parts: list[Card | Icon | None], width: float = _CARD
    ) -> None:
        canvas.box(area, theme.FAIRWAY, 10)
        for index, part in enumerate(parts):
            centre = (area.centerx + (index - (len(parts) - 1) / 2) * 54, area.centery)
            if isinstance(part, Icon):
                draw_icon(canvas, part, centre, 24, theme.GOLD)
            else:
                draw_small_card(canvas, part, centre, width, self.app.settings)


def _draw_topic(canvas: Canvas, heading: str, text: str, area: FRect) -> None:
    canvas.text(heading, (area.x, area.y + 20), theme.HEADING, theme.PINE)
    canvas.paragraph(text, (area.x, area.y + 45), area.w, _TEXT, theme.INK)


def _draw_topics(canvas: Canvas, topics: Topics, step: float) -> None:
    width = (WIDTH - 8) / 2
    for index, topic in enumerate(topics):
        line, side = divmod(index, 2)
        panel = FRect(RIGHT - width if side else LEFT, _TOP + line * step, width, step - 8)
        if not side and index == len(topics) - 1:
            panel.w = WIDTH
        canvas.box(panel, theme.SAND, 10)
        _draw_topic(canvas, *topic, panel.inflate(-32, -6))


def _draw_keys(canvas: Canvas) -> None:
    canvas.box(FRect(LEFT, _TOP, WIDTH, 376), theme.SAND, 10)
    lines = (len(help_text.KEYS) + 1) // 2
    for index, (key, meaning) in enumerate(help_text.KEYS):
        side, line = divmod(index, lines)
        x, y = LEFT + 86 + side * WIDTH / 2, _TOP + 26 + line * 32.4
        draw_cap(canvas, key, (x - cap_width(key), y), theme.INK)
        canvas.text(meaning, (x + 14, y), theme.BODY, theme.INK)
