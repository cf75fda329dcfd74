"""Exporting, importing and erasing the record."""

from collections.abc import Callable
from os.path import exists, expanduser
from pathlib import Path
from typing import TypeVar

from platformdirs import user_documents_path

from game.storage.errors import StorageError
from game.storage.exports import ERASED_STEM, erase_record, export_to
from game.storage.imports import import_from
from game.ui import routes
from game.ui.shell.app import App
from game.ui.shell.dialog import Answer, Dialog, Waiting
from game.ui.shell.form import Form, Line
from game.ui.shell.sharing import unused_path
from game.ui.widgets.controls import Look
from game.words import count
from game.work import Work

T = TypeVar("T")
_STEM = "golf-solitaire"


def ask_to_export(app: App) -> None:
    def send(form: Form, texts: list[str]) -> None:
        path = _typed_path(texts[0])
        if path is None:
            form.refuse("Give the file a name.")
        elif exists(path):  # noqa: PTH110 (Path's raises on a name that is too long)
            form.refuse("Something of that name is already there. Choose another name.")
        else:
            done = f"to {path.absolute()}"
            work = export_to(app.session.store, path)
            _run(app, "Export", work, lambda holes: f"Saved {count(holes, 'hole')} {done}", form)

    suggested = unused_path(_folder(), f"{_STEM}-{app.session.today()}", ".json")
    text = "One file with your record, settings and waiting games, to keep or to take elsewhere."
    app.push(Form(app, "Export", text, [Line("file", "File", str(suggested))], "Export", send))


def ask_to_import(app: App) -> None:
    def send(form: Form, texts: list[str]) -> None:
        if path := _typed_path(texts[0]):
            run_import(app, path, form)
        else:
            form.refuse("Name the file, or drop it on this window.")

    erased = app.session.store.folder.absolute().glob(f"{ERASED_STEM}-*.json")
    files = filter(Path.is_file, [*_folder().glob(f"{_STEM}*.json"), *erased])
    latest = max(files, key=lambda path: path.stat().st_mtime, default="")
    text = "Adds an export to your record and removes nothing. You can also drop it on this window."
    app.push(Form(app, "Import", text, [Line("file", "File", str(latest))], "Import", send))


def run_import(app: App, path: Path, form: Form | None = None) -> None:
    if any(isinstance(scene, Waiting) for scene in app.scenes):
        app.tell(f"Still busy. Drop {path.name} again in a moment.")
    else:
        _run(app, "Import", import_from(app.session.store, path), str, form)


def ask_to_erase(app: App) -> None:
    def erase() -> None:
        work = erase_record(app.session.store)
        _run(app, "Erase", work, lambda path: f"Erased. Import offers the backup, which is {path}")

    text = (
        "Every recorded hole goes, and with them your streaks and medals. Settings and waiting "
        "games stay, and a round that you play on keeps its card. A backup is saved first."
    )
    if app.club.client.has_account:
        text += " Your clubhouse account and your other devices keep their copies."
    app.push(
        Dialog(app, "Erase your record?", text, [Answer("erase", "Erase it", erase, Look.DANGER)])
    )


def _run(
    app: App, title: str, work: Work[T], describe: Callable[[T], str], form: Form | None = None
) -> None:
    def attempt() -> Work[str | StorageError]:
        try:
            return describe((yield from work))
        except StorageError as error:
            return error

    def report(outcome: str | StorageError) -> None:
        if form and isinstance(outcome, StorageError):
            form.refuse(str(outcome))
            return
        if form:
            app.pop()
        app.session.reload_settings()
        app.reload()
        failed = isinstance(outcome, StorageError)
        routes.notice(app, f"{title} {'failed' if failed else 'finished'}", str(outcome))

    app.push(Waiting(app, title, attempt(), report, cancellable=False))


def _folder() -> Path:
    documents = user_documents_path()
    return documents if documents.is_dir() else Path.home()


def _typed_path(text: str) -> Path | None:
    """File managers copy a path with quotes around it."""
    name = text.strip().strip("\"'")
    return _folder() / expanduser(name) if name else None  # noqa: PTH111 (Path's can raise)
