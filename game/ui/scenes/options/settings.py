"""Settings. Each applies at once, apart from those that shape the next deal."""

from functools import partial
from typing import Any

from pygame import FRect

from game.engine.cards import Card
from game.language import LANGUAGES, N_, tr, trc
from game.settings import Back, Speed
from game.ui.devices.commands import Command, in_words, touch_in_use
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.card_art import draw_small_card
from game.ui.drawing.region import REST
from game.ui.drawing.theme import Point
from game.ui.scenes.options.about import AboutScene
from game.ui.scenes.options.help_text import RULES_EXPLAINED
from game.ui.scenes.options.pages import PAGE, PagedScene
from game.ui.shell.app import App
from game.ui.widgets.controls import Control, button
from game.ui.widgets.paper import GAP, PADDING, TITLE_BAR, draw_page, draw_panel, footer
from game.ui.widgets.rows import Choice, Link, Slider, Toggle
from game.words import rules_names

_LONG_PRESS = 0.6  # seconds
_, _LANGUAGE = TITLE_BAR.columns(REST, 300)
_ROWS, _ABOUT = PAGE.inset(0, 2).columns(420, REST, gap=18)
_WORDS, _SHELF = _ABOUT.rows(REST, 170)
_SAMPLES = (Card(12, "H"), Card(11, "C"), Card(13, "D"), Card(1, "S"))


class SettingsScene(PagedScene[list[Control]]):
    def __init__(self, app: App) -> None:
        pages = {
            "game": (N_("Game"), self._game),
            # Translators: the page of Settings about the game's appearance.
            "look": (N_("Look"), self._look),
            "sound": (N_("Sound"), self._sound),
            "record": (N_("Your record"), self._record),
        }
        super().__init__(app, pages, "game")
        self.focus = "rules"
        self._pressed_at = 0.0
        self._has_records = False
        self._locked: set[Back] = set()

    def refresh(self) -> None:
        self._has_records = self.app.history.has_records()
        self._locked = self.app.history.locked_backs()

    def summary(self) -> str:
        return tr("Settings. Up and Down choose; Left and Right change.")

    def controls(self) -> list[Control]:
        rows = self.contents()
        for control, rect in zip(rows, _ROWS.stack(len(rows), 44, GAP), strict=True):
            control.rect = rect
        about = button("about", tr("About"), lambda: self.app.push(AboutScene(self.app)))
        clubhouse = button("clubhouse", tr("Clubhouse"), self.app.routes.clubhouse)
        return [self.tabs(), *rows, *footer([about, clubhouse], [self.done()]), self._language()]

    def _language(self) -> Control:
        """On every page, so that a player who cannot read them finds it."""
        options = {"": trc("language", "Automatic"), **LANGUAGES}
        chosen = self.app.settings.language if self.app.settings.language in options else ""
        change = partial(self._set, "language")
        return Choice("language", tr("Language"), _LANGUAGE, options, chosen, change)

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, tr("Settings"))
        draw_panel(canvas, _ABOUT)
        if described := self._described():
            rest = canvas.flow(
                described.label, _WORDS.inset(PADDING, 12), theme.HEADING, theme.PINE
            )
            canvas.flow(described.about, rest, theme.BODY, theme.INK)
        self._draw_samples(canvas)

    def on_press(self, point: Point) -> bool:
        self._pressed_at = self.app.seconds()
        return super().on_press(point)

    def on_release(self, point: Point) -> None:
        """A finger cannot hover, so one that rests on a row only reads about it."""
        rested = touch_in_use() and self.app.seconds() - self._pressed_at > _LONG_PRESS
        if rested and PAGE.collidepoint(point):
            self.let_go()
        super().on_release(point)

    def _described(self) -> Control | None:
        """The row under the mouse, or else the one in focus, or else the first."""
        mouse = None if self.app.using_keys else self.app.mouse
        rows = [control for control in self.controls() if PAGE.contains(control.rect)]
        hovered = [each for each in rows if mouse and each.rect.collidepoint(mouse)]
        return next(iter(hovered + [each for each in rows if each.id == self.focus] + rows), None)

    def _draw_samples(self, canvas: Canvas) -> None:
        settings = self.app.settings
        canvas.box(_SHELF, theme.PINE if canvas.high_contrast else theme.FAIRWAY, 10)
        side = -1 if settings.deck_right else 1
        draw_small_card(canvas, None, (_SHELF.centerx - side * 80, _SHELF.centery), 72, settings)
        for index, card in enumerate(_SAMPLES):
            x = _SHELF.centerx + side * 41 + (index - 1.5) * 26
            draw_small_card(canvas, card, (x, _SHELF.centery), 72, settings)

    def _game(self) -> list[Control]:
        rules = tr(RULES_EXPLAINED[self.app.settings.rules])
        return [
            self._choice(
                "rules",
                tr("Rules"),
                rules_names(),
                " ".join((rules, tr("Applies from your next game."))),
            ),
            self._toggle(
                "clearable_only",
                tr("Clearable deals only"),
                tr("New games skip deals that nobody could clear."),
            ),
            self._toggle(
                "outlook",
                # Translators: a display of the best score that is still possible.
                tr("Live outlook"),
                tr(
                    "Shows the best score still possible as you play. It counts as help. It is "
                    "off on the tour, in Arcade and in a Daily Deal that counts."
                ),
            ),
            self._toggle(
                "mark_fits", tr("Mark cards that fit"), tr("Ticks every card that you can play.")
            ),
            Link(
                "tips",
                tr("Show the tips again"),
                FRect(),
                partial(_show_tips_again, self.app),
                about=tr("Each tip shows once, when you first need it."),
                enabled=bool(self.app.settings.tips_seen),
            ),
        ]

    def _look(self) -> list[Control]:
        speeds = {
            Speed.SLOW: trc("animation", "Slow"),
            Speed.NORMAL: trc("animation", "Normal"),
            Speed.FAST: trc("animation", "Fast"),
            Speed.INSTANT: trc("animation", "Instant"),
        }
        backs = {
            Back.ARGYLE: trc("card back", "Argyle"),
            Back.SUNSET: trc("card back", "Sunset"),
            Back.FAIRWAY: trc("card back", "Fairway"),
            # Translators: golf clubs, not the suit.
            Back.CLUBS: trc("card back", "Clubs"),
            Back.TARTAN: trc("card back", "Tartan"),
            Back.LIGHTHOUSE: trc("card back", "Lighthouse"),
            Back.SUMMIT: trc("card back", "Summit"),
            Back.CHAMPION: trc("card back", "Champion"),
        }
        backs = {back: name for back, name in backs.items() if back not in self._locked}
        about_backs = tr("The picture on the deck. Each of the four cups unlocks another.")
        sides = {False: tr("On the left"), True: tr("On the right")}
        return [
            self._choice(
                "speed", tr("Animation"), speeds, tr("Instant also stops confetti and shaking.")
            ),
            self._choice("back", tr("Card back"), backs, about_backs),
            self._choice("deck_right", tr("Deck"), sides, tr("Which side of the pile it lies on.")),
            self._toggle(
                "four_colour", tr("Four-colour deck"), tr("Green clubs and blue diamonds.")
            ),
            self._toggle("high_contrast", tr("High contrast"), tr("White cards on a dark course.")),
            self._toggle("full_screen", tr("Full screen"), _on_any_screen(Command.FULL_SCREEN)),
        ]

    def _sound(self) -> list[Control]:
        music = tr("How loud the music, birds, wind and water are beside the other sounds.")
        here = tr("Sound settings stay on this computer.")
        speech = tr("Reads the game aloud through your screen reader.")
        return [
            self._slider("volume", tr("Volume"), here),
            self._slider("music_volume", tr("Music"), music),
            self._toggle("muted", tr("Mute"), _on_any_screen(Command.MUTE)),
            self._toggle("speech", tr("Spoken play"), f"{speech} {_on_any_screen(Command.SPEECH)}"),
        ]

    def _record(self) -> list[Control]:
        routes, has_records = self.app.routes, self._has_records
        name = tr("They stand for you on leaderboards and in results that you send to friends.")
        players = tr("Each player has their own record, games and settings.")
        export = tr("Saves your record in one file, to keep or to take elsewhere.")
        import_ = tr("Adds an export to your record and removes nothing.")
        erase = tr("Starts your record afresh. A backup is saved first.")
        return [
            Link(
                "name-and-face", tr("Your name and face"), FRect(), routes.name_and_face, about=name
            ),
            Link("players", tr("Players"), FRect(), routes.players, about=players),
            Link("export", tr("Export"), FRect(), routes.export, about=export),
            Link("import", tr("Import"), FRect(), routes.import_file, about=import_),
            Link("erase", tr("Erase"), FRect(), routes.erase, about=erase, enabled=has_records),
        ]

    def _toggle(self, name: str, label: str, about: str) -> Control:
        value = getattr(self.app.settings, name)
        return Toggle(name, label, FRect(), value, partial(self._set, name), about=about)

    def _slider(self, name: str, label: str, about: str) -> Control:
        value = getattr(self.app.settings, name)
        return Slider(name, label, FRect(), value, partial(self._set, name), about=about)

    def _choice(self, name: str, label: str, options: dict[Any, str], about: str) -> Control:
        value = getattr(self.app.settings, name)
        return Choice(name, label, FRect(), options, value, partial(self._set, name), about=about)

    def _set(self, name: str, value: object) -> None:
        self.app.change_settings(**{name: value})
        self.app.sound("play-05" if name == "volume" else "click")


def _on_any_screen(command: Command) -> str:
    return tr("The {key} key does this on any screen.", key=in_words(command.key))


def _show_tips_again(app: App) -> None:
    app.change_settings(tips_seen=())
    app.tell(tr("The tips will show again as you play."))
