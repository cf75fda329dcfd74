"""Settings. Each applies at once, apart from those that shape the next deal."""

from functools import partial
from typing import Any

from pygame import FRect

from game.engine.cards import Card
from game.engine.rules import Rules
from game.settings import Back, Speed
from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import draw_small_card
from game.ui.scenes.options.help_text import RULES_EXPLAINED
from game.ui.shell.scene import Scene
from game.ui.widgets.controls import Choice, Control, Look, Slider, Toggle, button
from game.ui.widgets.paper import LEFT, RIGHT, WIDTH, draw_page, footer

_COLUMN = (WIDTH - 20) / 2
_SECOND = RIGHT - _COLUMN
_STEP = 41
_SECTIONS = (("Play", LEFT, 100), ("Sound", LEFT, 292), ("Look", _SECOND, 100))
_SAMPLES = (None, Card(12, "H"), Card(11, "C"), Card(13, "D"), Card(1, "S"))
_ABOUT = FRect(LEFT, 444, _COLUMN, 66)


class SettingsScene(Scene):
    in_a_list = True

    def summary(self) -> str:
        return "Settings. Up and Down choose; Left, Right and Enter change."

    def controls(self) -> list[Control]:
        settings = self.app.settings
        play = [
            self._choice(
                "Rules",
                "rules",
                {rules: rules.label for rules in Rules},
                f"{RULES_EXPLAINED[settings.rules]} Applies from your next game.",
            ),
            self._toggle(
                "Clearable deals only",
                "clearable_only",
                "New games skip deals that nobody could clear.",
            ),
            self._toggle(
                "Live outlook",
                "outlook",
                "Shows the best score still possible as you play. It counts as help, and is not "
                "offered on the tour or in a Daily Deal that counts.",
            ),
            self._toggle("Mark cards that fit", "mark_fits", "Ticks every card you can play."),
        ]
        sound = [
            Slider("volume", "Volume", FRect(), settings.volume, partial(self._set, "volume")),
            self._toggle("Mute", "muted", "M does this on any screen."),
            self._toggle(
                "Spoken play",
                "speech",
                "Reads the game through your screen reader. F2 does this on any screen.",
            ),
        ]
        look = [
            self._choice(
                "Animation",
                "speed",
                {speed: speed.capitalize() for speed in Speed},
                "Instant also stops confetti and shaking.",
            ),
            self._choice("Card back", "back", {back: back.capitalize() for back in Back}, ""),
            self._choice("Deck", "deck_right", {False: "On the left", True: "On the right"}, ""),
            self._toggle("Four-colour deck", "four_colour", "Green clubs and blue diamonds."),
            self._toggle("High contrast", "high_contrast", "White cards on a dark course."),
            self._toggle("Full screen", "full_screen", "F11 does this on any screen."),
        ]
        for section, (_, x, top) in zip((play, sound, look), _SECTIONS, strict=True):
            for index, control in enumerate(section):
                control.rect = FRect(x, top + 16 + index * _STEP, _COLUMN, 34)
        tips = button(
            "tips", "Show the tips again", self._reset_tips, enabled=bool(settings.tips_seen)
        )
        return [
            *play,
            *sound,
            *look,
            *footer([tips], [button("done", "Done", self.back, Command.BACK, Look.MAIN)]),
        ]

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "Settings")
        for heading, x, top in _SECTIONS:
            canvas.text(heading, (x + 2, top), theme.HEADING, theme.PINE)
        mouse = None if self.app.using_keys else self.app.mouse
        hovered = (c for c in self.controls() if mouse and c.rect.collidepoint(mouse))
        if described := next(hovered, self.focused()):
            at = (_ABOUT.x + 2, _ABOUT.y + 8)
            canvas.paragraph(described.about, at, _ABOUT.w, theme.BODY, theme.SLATE)
        shelf = FRect(_SECOND, 366, _COLUMN, 138)
        canvas.box(shelf, theme.PINE if canvas.high_contrast else theme.FAIRWAY, 10)
        for index, card in enumerate(_SAMPLES):
            centre = (shelf.centerx + (index - 2) * 64, shelf.centery)
            draw_small_card(canvas, card, centre, 59, self.app.settings)

    def _toggle(self, label: str, name: str, about: str) -> Control:
        value = getattr(self.app.settings, name)
        return Toggle(name, label, FRect(), value, partial(self._set, name), about=about)

    def _choice(self, label: str, name: str, options: dict[Any, str], about: str) -> Control:
        value = getattr(self.app.settings, name)
        return Choice(name, label, FRect(), options, value, partial(self._set, name), about=about)

    def _set(self, name: str, value: object) -> None:
        self.app.change_settings(**{name: value})
        self.app.sound("play-05" if name == "volume" else "click")

    def _reset_tips(self) -> None:
        self.app.change_settings(tips_seen=())
        self.focus = "done"
        self.app.tell("The tips will show again as you play.")
