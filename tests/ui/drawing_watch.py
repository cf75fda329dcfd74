"""Notices a scene that touches the save, starts work or changes the screen from `draw`."""

from game.jobs import Jobs
from game.storage.database import Database
from game.ui.shell.app import App
from game.ui.shell.renderer import Renderer

_WORK = {
    Database: ("read", "write"),
    Jobs: ("start", "want"),
    Renderer: ("expect",),
    App: ("_change", "sound", "say"),
}


def work_while_drawing(monkeypatch):
    """Returns a set that gains the front scene's name and the call, at each offence."""
    found, drawing, show = set(), [], Renderer.show

    def watched_show(screen, scenes, *more, **options):
        drawing.append(type(scenes[-1]).__name__)
        try:
            return show(screen, scenes, *more, **options)
        finally:
            drawing.pop()

    def watched(method):
        def call(*arguments, **options):
            found.update((scene, method.__qualname__) for scene in drawing)
            return method(*arguments, **options)

        return call

    monkeypatch.setattr(Renderer, "show", watched_show)
    for owner, names in _WORK.items():
        for name in names:
            monkeypatch.setattr(owner, name, watched(getattr(owner, name)))
    return found
