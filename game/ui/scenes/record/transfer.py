"""Exporting and erasing the record, and the file form and the wait that importing shares."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.files import StorageError, free_name, shown
from game.language import tr
from game.play.places import export_folder
from game.play.transfer import Transfer
from game.ui.shell.app import App
from game.ui.shell.dialog import Answer, Dialog, Waiting
from game.ui.shell.form import Form, Line
from game.ui.widgets.controls import Control, Look
from game.work import Work

T = TypeVar("T")


def ask_to_export(app: App) -> None:
    _export(app, export_folder(), partial(app.routes.notice, tr("Export")))


def ask_to_erase(app: App) -> None:
    """Whatever the clubhouse lacks is sent first, if it can be."""
    if not app.club.client.unsent:
        _confirm_erasing(app)
        return

    def sent() -> None:
        if app.scene is sending:
            app.pop()
            _confirm_erasing(app)

    sending = _Sending(app, tr("Erase"), tr("Asking the clubhouse…"))
    app.push(sending)
    app.club.when_done(app.club.client.sync_now(), sending, sent)


class _Sending(Dialog):
    def controls(self) -> list[Control]:
        return self.footer([self.back_button(tr("Cancel"))], [])


def _confirm_erasing(app: App) -> None:
    client = app.club.client

    def done(backup: Path) -> None:
        said = tr("Erased. Import offers the backup, {file}.", file=shown(backup))
        app.routes.notice(tr("Erase"), said)

    def erasing() -> Work[Path]:
        yield from client.prepare_to_erase()
        return (yield from Transfer(app.session).erase())

    text = tr(
        "All your results go, and with them your streaks, medals and trophies. Settings and "
        "waiting games stay. A backup is saved first."
    )
    if client.unsent:
        text += " " + tr("Results that have not reached the clubhouse will be only in the backup.")
    elif client.has_account:
        text += " " + tr("Your clubhouse account and your other devices keep their copies.")
    erase = partial(run_transfer, app, tr("Erase"), erasing(), done)
    answers = [Answer("erase", tr("Erase"), erase, Look.DANGER)]
    app.push(Dialog(app, tr("Erase your record?"), text, answers))


class Unsaved(Dialog):
    """The player is leaving, and the latest moves are only in memory."""

    def __init__(self, app: App, trouble: str) -> None:
        lost = tr("If you quit now, your latest moves are lost.")
        answers = [
            Answer("quit", tr("Quit anyway"), self._quit, Look.DANGER),
            # Translators: export to another folder or disk.
            Answer("export", tr("Export elsewhere"), self._export, Look.MAIN),
        ]
        super().__init__(app, tr("Not saved"), f"{trouble} {lost}", answers)

    def _quit(self) -> None:
        self.app.quit(unsaved=True)

    def _export(self) -> None:
        def done(said: str) -> None:
            text = " ".join((said, tr("Import it once the game can save again.")))
            answers = [Answer("quit", tr("Quit"), self._quit, Look.MAIN)]
            self.app.push(Dialog(self.app, tr("Export"), text, answers))

        _export(self.app, Transfer(self.app.session).spare_folder(), done)


def ask_before_quitting(app: App) -> None:
    if not (trouble := app.profile.trouble):
        app.quit()
    elif not isinstance(app.scene, Unsaved):
        app.push(Unsaved(app, trouble))


def _export(app: App, folder: Path, done: Callable[[str], None]) -> None:
    def export(path: Path) -> None:
        def saved(holes: int) -> None:
            app.pop()
            done(tr("Your record is saved in {file}.", file=shown(path)))

        run_transfer(app, tr("Export"), Transfer(app.session).export_to(path), saved)

    usual = app.player.file_name("golf-solitaire", str(app.session.today()))
    about = tr("Saves your record in one file, to keep or to take elsewhere.")
    text = " ".join((about, tr("It goes in {folder}.", folder=shown(folder))))
    app.push(FileForm(app, tr("Export"), text, folder, export, free_name(folder / usual).name))


class FileForm(Form):
    """Asks for a file's name, or its whole path. A bare name is taken to be in `folder`."""

    def __init__(
        self,
        app: App,
        verb: str,
        text: str,
        folder: Path,
        use: Callable[[Path], None],
        name: str = "",
    ) -> None:
        def send(form: Form, texts: list[str]) -> None:
            # File managers copy a path with quotes around it.
            if typed := texts[0].strip().strip("\"'"):
                use(folder / os.path.expanduser(typed))  # noqa: PTH111 (Path's can raise)
            else:
                form.refuse(tr("Give the file’s name."))

        super().__init__(app, verb, text, [Line("file", tr("File"), name)], verb, send)


def or_error(work: Work[T]) -> Work[T | StorageError]:
    try:
        return (yield from work)
    except StorageError as error:
        return error


def run_transfer(app: App, title: str, work: Work[T], done: Callable[[T], None]) -> None:
    """A failure is shown in the form that named the file: the one in front with this title."""

    def report(outcome: T | StorageError) -> None:
        app.session.reload_settings()
        app.reload()
        if not isinstance(outcome, StorageError):
            done(outcome)
        elif isinstance(app.scene, FileForm) and app.scene.title == title:
            app.scene.refuse(str(outcome))
        else:
            app.routes.notice(title, str(outcome))

    app.push(Waiting(app, title, or_error(work), report, cancellable=False))
