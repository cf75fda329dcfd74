"""The check that judges every screen must itself see each fault, and widgets must pass it."""

import pygame
import pytest
from pygame import FRect

from game.ui.devices.commands import Command
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.widgets.controls import Button, button
from game.ui.widgets.paper import FOOTER, draw_figures, footer
from game.ui.widgets.rows import Choice, Slider, Toggle
from game.ui.widgets.tile import Tile
from tests.ui.legibility import text_faults

LONG = "Die Runde mit denselben Karten wiederholen"


@pytest.fixture
def canvas():
    pygame.font.init()
    made = Canvas((800, 600))
    made.box(made.bounds, theme.CREAM)
    return made


def write(canvas, text, width=760, **options):
    canvas.write(text, FRect(20, 10, width, 20), theme.BODY, theme.INK, **options)


def test_text_cut_with_an_ellipsis_is_a_fault_unless_it_is_a_players_own(canvas):
    write(canvas, LONG, width=100)
    assert canvas.labels[0].text.endswith("…")
    assert "is cut short" in text_faults(canvas)[0]
    canvas.labels.clear()
    write(canvas, LONG, width=100, may_cut=True)
    assert text_faults(canvas) == []


def test_a_paragraph_that_overflows_or_breaks_a_word_is_a_fault(canvas):
    canvas.flow(LONG * 3, FRect(20, 10, 200, 40), theme.BODY, theme.INK)
    assert "is cut short" in text_faults(canvas)[0]
    canvas.labels.clear()
    canvas.flow("Spielstandssicherung", FRect(20, 200, 60, 200), theme.BODY, theme.INK)
    assert "is cut short" in text_faults(canvas)[0]


def test_text_shrinks_a_little_before_it_is_cut(canvas):
    write(canvas, LONG, width=240)
    assert canvas.labels[0].text == LONG
    assert canvas.labels[0].layer[0].width <= 240
    assert text_faults(canvas) == []


def test_a_glyph_that_the_font_lacks_is_a_fault(canvas):
    write(canvas, "One moment… Größe, ещё\u202f«раз» 漢")
    assert [fault.partition("glyph for ")[2] for fault in text_faults(canvas)] == ["['漢']"]


def test_text_that_runs_off_its_panel_is_a_fault(canvas):
    canvas.box(FRect(10, 5, 120, 30), theme.SAND)
    write(canvas, LONG)
    assert "runs over the edge" in text_faults(canvas)[0]


def test_widgets_hold_long_words(canvas):
    def strip(line, width=340):
        return FRect(20, 20 + 40 * line, width, 34)

    words = ("Zurück zum Menü", "Ergebnis kopieren", "Als Bild speichern", "Разбор партии")
    buttons = [button(each, each, print, Command.COPY) for each in (*words, "Noch eine Runde")]
    controls = [
        Button("a", LONG, strip(0, 160), print, command=Command.UNDO),
        Tile(
            "b",
            "Ежедневная раздача",
            FRect(400, 20, 206, 56),
            print,
            note="Сыграно · серия из 12 дней подряд",
        ),
        Toggle("c", "Только раздачи, которые можно пройти до конца", strip(2), True, print),
        Choice("d", "Geschwindigkeit der Karten", strip(3), {0: LONG}, 0, print),
        Slider("e", "Lautstärke der Geräusche", strip(4), 100, print),
        *footer(buttons[:1], buttons[1:]),
    ]
    for control in controls:
        control.draw(canvas, hovered=False)
    draw_figures(
        canvas, FRect(20, 300, 280, 66), [("12", "Runden mit Par oder besser gespielt")] * 2
    )
    assert text_faults(canvas) == []
    assert (buttons[0].rect.left, round(buttons[-1].rect.right)) == (FOOTER.left, FOOTER.right)
    assert buttons[0].rect.right < buttons[1].rect.left
