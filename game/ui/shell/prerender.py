"""Paints pictures into the canvas's cache between frames, so that no one frame paints them all."""

from collections.abc import Callable, Iterable

from game.ui.drawing.canvas import Canvas
from game.ui.shell.app import App
from game.work import Work


def prerender(app: App, drawings: Iterable[Callable[[Canvas], None]]) -> Work[None]:
    for draw in drawings:
        canvas = app.renderer.canvas
        shown = canvas.layers, canvas.labels
        canvas.layers, canvas.labels = [], []
        draw(canvas)
        canvas.layers, canvas.labels = shown
        yield
