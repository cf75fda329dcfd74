"""Importing: choosing a file and, unless it is the player's own, asking whose it is."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from functools import partial
from pathlib import Path

from game.files import shown
from game.language import tr
from game.play.imports import CheckedFile, ImportResult
from game.play.places import Found, export_folder, find_exports
from game.play.players import Player
from game.play.transfer import Transfer
from game.ui.drawing import theme
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.region import REST, Region
from game.ui.scenes.record.transfer import FileForm, run_transfer
from game.ui.shell.app import App
from game.ui.shell.dates import local_day
from game.ui.shell.dialog import Answer, Dialog, Waiting
from game.ui.widgets.controls import Control, Hotspot, Look, button
from game.ui.widgets.pager import Pager
from game.ui.widgets.paper import Column, draw_cells
from game.work import Work, on_thread

_ROWS, _STEP = 4, 58
_DETAILS = (
    Column(REST, theme.BODY, theme.SLATE, may_cut=True),
    Column(140, theme.BODY, theme.SLATE, "right"),
)


class ExportsFound(Dialog):
    """The exports on this computer, to choose one from."""

    width = 560.0

    def __init__(self, app: App) -> None:
        text = tr("Brings in a record, and removes nothing.")
        more = tr("You can also drop the file on this window.")
        super().__init__(app, tr("Import"), f"{text} {more}")
        self._found: Pager[Found] = Pager(_ROWS, app.announce_scene)
        self._searched = False

    def open(self) -> None:
        folders = [self.app.profile.folder, self.app.players.backups]
        # On a thread, because a folder may be slow, or the system may ask before it is read.
        self.start(on_thread(partial(find_exports, folders), 0.001), self._show)

    def summary(self) -> str:
        return f"{super().summary()} {self._absence()}"

    def extra_height(self) -> float:
        return _STEP * min(_ROWS, len(self._found.items) or 1) + 4

    def controls(self) -> list[Control]:
        files = []
        for index, (found, rect) in enumerate(self._rows()):
            choose = partial(run_import, self.app, found.path)
            files.append(Hotspot(f"file-{index}", ", ".join(self._cells(found)), rect, choose))
        turns = self._found.arrows(tr("Newer"), tr("Older")) if self._found.pages > 1 else []
        other = button("other", tr("Another file"), self._ask_for_name)
        cancel = self.back_button(tr("Cancel"))
        return [*files, *self.footer([cancel], [*turns, other])]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        canvas.flow(self._absence(), self.extra.inset(0, 4), theme.STRONG, theme.SLATE)
        for found, strip in self._rows():
            name, *details = self._cells(found)
            canvas.box(strip, theme.SAND, 8)
            above, below = strip.inset(14, 6).stack(2)
            canvas.write(name, above, theme.STRONG, theme.INK, may_cut=True)
            draw_cells(canvas, below, _DETAILS, details)

    def _ask_for_name(self) -> None:
        app, text = self.app, tr("You can also drop the file on this window.")
        app.push(FileForm(app, tr("Import"), text, export_folder(), partial(run_import, app)))

    def _absence(self) -> str:
        if not self._searched:
            return tr("One moment…")
        return "" if self._found.items else tr("There is no export in Downloads or Documents.")

    def _rows(self) -> Iterator[tuple[Found, Region]]:
        return zip(
            self._found.shown, self.extra.inset(0, 4).stack(_ROWS, _STEP - 6, 6), strict=False
        )

    def _cells(self, found: Found) -> tuple[str, str, str]:
        try:
            moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=found.changed)
            day = local_day(moment, self.app.session.clock())
        except OverflowError:
            day = tr("No date")
        return shown(found.path.name), shown(found.path.parent.name), day

    def _show(self, found: list[Found]) -> None:
        self._found.items, self._searched = found, True
        if found:
            self.focus = "file-0"
        self.app.announce_scene()


class WhoseFile(Dialog):
    """The main answer is its `owner`, or else whoever has its newest result, or a new player."""

    def __init__(self, app: App, file: CheckedFile, owner: Player | None) -> None:
        newest = file.newest()
        likely = owner or (app.profile.player_with_result(*newest) if newest else None)
        choices = [("mine", tr("It is mine"), _as_mine(app, file))]
        if not owner:
            choices.append(("new", tr("Add a new player"), _as_theirs(app, file, None)))
        if likely and likely.number == app.player.number:
            choices.reverse()
        elif likely:
            add = tr("Add to {name}", name=likely.name)
            choices.append(("theirs", add, _as_theirs(app, file, likely)))
        answers = [Answer(id, label, partial(_merge, app, work)) for id, label, work in choices]
        answers[-1] = answers[-1]._replace(look=Look.MAIN)
        name = owner.name if owner else file.contents.owner.name.strip()
        super().__init__(app, tr("Whose record is this?"), _describe(app, file, name), answers)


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
        run_transfer(app, tr("Import"), Transfer(app.session).check_file(path), checked)


def _merge(app: App, merging: Work[ImportResult] | Work[str]) -> None:
    def done(result: object) -> None:
        if isinstance(app.scene, FileForm) and app.scene.title == tr("Import"):
            app.pop()
        if isinstance(app.scene, ExportsFound):
            app.pop()
        app.routes.notice(tr("Import"), str(result))

    run_transfer(app, tr("Import"), merging, done)


def _as_mine(app: App, file: CheckedFile) -> Work[str]:
    result = yield from Transfer(app.session).merge_after_backup(file)
    return " ".join((str(result), tr("Import offers a backup of your record as it was before.")))


def _as_theirs(app: App, file: CheckedFile, owner: Player | None) -> Work[str]:
    players = app.players
    player = owner or players.add(players.free_name(file.contents.owner.name) or None)
    result = yield from Transfer(app.session).merge_for_other(players, player, file)
    where = tr("To play as {name}, change player on the menu.", name=player.name)
    return f"{result.in_words(own=False)} {where}"


def _describe(app: App, file: CheckedFile, owner: str) -> str:
    name = shown(Path(file.name).name)
    whose = tr("{file} does not say whose it is.", file=name)
    if owner:
        whose = tr("{file} is the record of {name}.", file=name, name=shown(owner))
    merging = tr("If it is yours, it joins your record, after a backup.")
    playing = tr("Now playing: {name}.", name=app.player.name) if app.player.given_name else ""
    return " ".join(filter(None, (whose, *file.holds(), merging, playing)))
