"""Taking a result out of the game: onto the clipboard, or as a picture."""

from collections.abc import Callable
from functools import partial

import pygame

from game.career.played import Played
from game.files import free_name, shown
from game.language import tr
from game.play.share import result_text
from game.ui.drawing import theme
from game.ui.drawing.backdrops import Scenery, paint_view
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.compositor import Compositor
from game.ui.shell.app import App

_PICTURE_SIZE = (theme.STAGE_WIDTH * 3 // 2, theme.STAGE_HEIGHT * 3 // 2)


def copy_text(app: App, text: str) -> bool:
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        app.tell(tr("It could not be copied."))
        return False
    app.tell(tr("Copied. Paste it wherever you like."))
    return True


def send_result(app: App, played: Played, text: Callable[[str], str] | None = None) -> None:
    """Copy it as a challenge. `text` makes the message from the code, if not the plain one."""
    from game.play.challenges import Challenges

    challenges = Challenges(app.session, app.player.given_name)
    code = challenges.code(played)
    challenges.note_sending()
    copied = copy_text(app, text(code) if text else result_text(played, code))
    if copied and code and challenges.should_offer_a_name():
        app.routes.name_and_face(partial(send_result, app, played, text))


def save_picture(app: App, name: str, view: Scenery, draw: Callable[[Canvas], None]) -> None:
    from platformdirs import user_pictures_path

    canvas, picture = Canvas(_PICTURE_SIZE), pygame.Surface(_PICTURE_SIZE)
    canvas.place(paint_view(view, _PICTURE_SIZE), 0, 0)
    draw(canvas)
    Compositor().paint(picture, canvas.layers)
    folder = user_pictures_path()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        path = free_name(folder / f"{name}.png")
        pygame.image.save(picture, path)
    except (OSError, pygame.error):
        app.tell(tr("The picture could not be saved in {folder}.", folder=shown(folder)))
    else:
        app.tell(tr("Saved as {file}", file=shown(path)))
