"""Importing a file. Unless it is known to be the player's own, the game first asks whose it is."""

from functools import partial
from pathlib import Path

from game.files import shown
from game.language import tr
from game.play.imports import (
    CheckedFile,
    ImportResult,
    merge_for_other,
)
from game.play.places import export_folder
from game.play.players import Player
from game.play.transfer import Transfer
from game.ui.scenes.record.exports_found import ExportsFound
from game.ui.scenes.record.transfer import run_transfer, typed_path
from game.ui.shell.app import App
from game.ui.shell.dialog import Answer, Dialog, Waiting
from game.ui.shell.form import Form, Line
from game.ui.widgets.controls import Look
from game.work import Work


class WhoseFile(Dialog):
    """The main answer leaves the open record as it is."""

    def __init__(self, app: App, file: CheckedFile, owner: Player | None) -> None:
        add = tr("Add to {name}", name=owner.name) if owner else tr("Add a new player")
        answers = [
            Answer("mine", tr("It is mine"), partial(_merge, app, _as_mine(app, file))),
            Answer("theirs", add, partial(_merge, app, _as_theirs(app, file, owner)), Look.MAIN),
        ]
        name = owner.name if owner else file.contents.owner.name.strip()
        super().__init__(app, tr("Whose record is this?"), _describe(app, file, name), answers)


def ask_to_import(app: App) -> None:
    def send(form: Form, texts: list[str]) -> None:
        if path := typed_path(texts[0], export_folder()):
            run_import(app, path)
        else:
            form.refuse(tr("Give the file’s name."))

    def ask_for_name() -> None:
        text = tr("You can also drop the file on this window.")
        app.push(Form(app, tr("Import"), text, [Line("file", tr("File"))], tr("Import"), send))

    app.push(ExportsFound(app, partial(run_import, app), ask_for_name))


def run_import(app: App, path: Path) -> None:
    def checked(file: CheckedFile) -> None:
        owner = app.profile.player_of_file(file.contents.owner)
        if owner and owner.number == app.player.number:
            _merge(app, Transfer(app.session).merge_file(file))
        else:
            app.push(WhoseFile(app, file, owner))

    if any(isinstance(scene, (Waiting, WhoseFile)) for scene in app.scenes):
        app.tell(tr("Still busy. Drop the file again in a moment."))
    else:
        run_transfer(
            app, tr("Import"), Transfer(app.session).check_file(path), checked, _file_form(app)
        )


def _merge(app: App, merging: Work[ImportResult] | Work[str]) -> None:
    def done(result: object) -> None:
        while isinstance(app.scene, ExportsFound) or _file_form(app):
            app.pop()
        app.routes.notice(tr("Import"), str(result))

    run_transfer(app, tr("Import"), merging, done, _file_form(app))


def _as_mine(app: App, file: CheckedFile) -> Work[str]:
    result = yield from Transfer(app.session).merge_after_backup(file)
    return " ".join((str(result), tr("Import offers a backup of your record as it was before.")))


def _as_theirs(app: App, file: CheckedFile, owner: Player | None) -> Work[str]:
    players = app.players
    player = owner or players.add(players.free_name(file.contents.owner.name) or None)
    result = yield from merge_for_other(players, player, file)
    where = tr("To play as {name}, change player on the menu.", name=player.name)
    return f"{result} {where}"


def _describe(app: App, file: CheckedFile, owner: str) -> str:
    name = shown(Path(file.name).name)
    whose = tr("{file} does not say whose it is.", file=name)
    if owner:
        whose = tr("{file} is the record of {name}.", file=name, name=shown(owner))
    merging = tr("If it is yours, it joins your record, after a backup.")
    playing = tr("Now playing: {name}.", name=app.player.name) if app.player.given_name else ""
    return " ".join(filter(None, (whose, *file.holds(), merging, playing)))


def _file_form(app: App) -> Form | None:
    """The form in which the file's name was typed, if it is in front."""
    scene = app.scene
    return scene if isinstance(scene, Form) and isinstance(app.scenes[-2], ExportsFound) else None
