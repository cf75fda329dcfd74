"""Taking a result out of the game: onto the clipboard, or as a picture."""

from collections.abc import Callable
from pathlib import Path

import pygame

from game.ui.drawing import theme
from game.ui.drawing.backdrops import View, paint_view
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.compositor import Compositor
from game.ui.shell.app import App

_PICTURE_SIZE = (theme.STAGE_WIDTH * 3 // 2, theme.STAGE_HEIGHT * 3 // 2)


def copy_text(app: App, text: str) -> None:
    try:
        pygame.scrap.put_text(text)
    except pygame.error as error:
        app.tell(f"Could not copy: {error}")
    else:
        app.tell("Copied. Paste it wherever you like.")


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    path, number = folder / f"{stem}{suffix}", 1
    while path.exists():
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path


def save_picture(app: App, name: str, view: View, draw: Callable[[Canvas], None]) -> None:
    from platformdirs import user_pictures_path

    canvas, picture = Canvas(_PICTURE_SIZE), pygame.Surface(_PICTURE_SIZE)
    canvas.place(paint_view(view, _PICTURE_SIZE), 0, 0)
    draw(canvas)
    Compositor().paint(picture, canvas.layers)
    folder = user_pictures_path()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = unused_path(folder, name, ".png")
        pygame.image.save(picture, path)
    except (OSError, pygame.error) as error:
        app.tell(f"Could not save the picture in {folder}: {error}")
    else:
        app.tell(f"Saved as {path}")
