"""The one check and the one repair.

Whatever is wrong with a save and its backup (damaged, missing, in an older format, or copies that
have gone separate ways), the sound rows of both are united in memory, and that replaces both.
"""

import json
import sqlite3
from bisect import bisect_left
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection
from threading import Thread

from game.career.merge import ConflictError
from game.files import free_name, shown
from game.formats.upgrades import FORMAT
from game.language import N_, tr
from game.storage import record_rows, rows, schema
from game.storage.backup import ENDED, IDENTITY, RUN, are_strangers, begin_run
from game.storage.errors import FAULTS, NewerSaveError, is_damage
from game.storage.files import partial_beside
from game.storage.record_rows import BODY, ERASED, ERASING, ID, KIND
from game.storage.rows import Row
from game.work import STEP_SECONDS, Work

SPARE = "spare"  # the group of entries that hold each slot's other copy, until play merges them
_SMALL = 1_000_000  # bytes of save that are checked before anything is read
_PAGE = 50
# Lost rows took their numbers with them. New rows start far beyond, so no number is used twice.
_SEQ_LEAP = 10**9
_ERASED_UP_TO = "save/erased"  # formats 1 and 2 noted an erasure only as the last `seq` to go

Notice = Callable[[], str]  # worded when it is shown, as the language is read from the save


class Check:
    """Rows have checksums, but a damaged index hides a row without any error. This finds that."""

    def __init__(self, save: Path, backup: Path) -> None:
        self.failed = self._stopped = False
        self._thread = Thread(target=self._run, args=(save, backup))
        self._thread.start()
        if save.stat().st_size < _SMALL:
            self._thread.join()

    def waiting(self) -> Work[None]:
        while self._thread.is_alive():
            yield
            self._thread.join(STEP_SECONDS)

    def stop(self) -> None:
        self._stopped = True
        self._thread.join()

    def _run(self, *paths: Path) -> None:
        for path in paths:
            try:
                with closing(schema.connect_beside(path)) as db:
                    db.set_progress_handler(lambda: self._stopped, 100_000)
                    self.failed |= not _is_intact(db)
            except FAULTS as error:
                self.failed |= is_damage(error)


def _is_intact(db: Connection) -> bool:
    return db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]


class Salvage:
    """The sound rows of one file, in memory and in the present format. The file is not changed."""

    def __init__(self, path: Path, progress: schema.Progress = lambda done: None) -> None:
        self.path, self.db = path, schema.in_memory()
        self.version, self.whole = FORMAT, False
        self._progress = progress

    def read(self) -> None:
        """Raises if the file is a newer release's, or the disk or another program is at fault."""
        try:
            self.whole = bool(schema.stored_version(self.path))
        except FAULTS as error:
            if not is_damage(error):
                raise
        try:
            with closing(schema.connect_read_only(self.path)) as source:
                source.execute("PRAGMA writable_schema = ON")  # or a file cut short is refused
                self.version = min(max(schema.versions_of(source)[1], 1), FORMAT)
                for table in schema.TABLES:
                    for page in self._pages(source, schema.table_name(table, self.version)):
                        sound = list(filter(rows.is_sound, page))
                        self.whole &= sound == page
                        found = [schema.upgraded_row(table, row, self.version) for row in sound]
                        rows.insert(self.db, table, found)
                self.whole &= _is_intact(source)
        except FAULTS:
            self.whole = False

    def _pages(self, source: Connection, table: str) -> Iterator[list[Row]]:
        def read(first: int, limit: int = 1) -> list[Row] | None:
            with suppress(*FAULTS):
                query = f"SELECT * FROM {table} WHERE seq >= ? ORDER BY seq LIMIT ?"
                found = source.execute(query, (first, limit)).fetchall()
                return found if not found or first <= found[-1][0] < 2**62 else None
            return None

        def readable(first: int) -> bool:
            return read(first) is not None

        seq = done = total = 0
        with suppress(*FAULTS):
            total = (
                table != "entries" and source.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
            )
        while (page := read(seq, _PAGE) or read(seq)) != []:
            if page:
                yield page
                seq, done = page[-1][0] + 1, done + len(page)
                if done <= total:
                    self._progress(done / total)
                continue
            # Feel for the far side of the damage in doubling strides, then back for its edge.
            self.whole = False
            if not (beyond := next(filter(readable, (seq + 2**n for n in range(62))), None)):
                return
            seq = bisect_left(range(beyond), True, lo=seq + 1, key=readable)


class Repair:
    """`db` holds the union. Neither file is changed until `install`."""

    def __init__(self, save: Path, backup: Path, progress: schema.Progress) -> None:
        ours = self._save = Salvage(save, lambda done: progress(done * 0.4))
        theirs = self._backup = Salvage(backup, lambda done: progress(0.4 + done * 0.4))
        ours.read()
        try:
            theirs.read()
        except (*FAULTS, NewerSaveError):
            if not ours.whole:  # it may hold what the save has lost
                raise
        self.db = ours.db
        self._strangers = are_strangers(ours.db, theirs.db)
        if self._strangers:
            theirs.db.close()
            theirs.db, theirs.whole = schema.in_memory(), False
        if theirs.whole and rows.after(theirs.db, "entries", 0, 1):
            outcome = N_("Your games were restored from the backup.")
        else:
            outcome = N_(
                "There was no sound backup, so only what could still be read has been kept."
            )
        self._outcome = "" if ours.whole else outcome
        # For the player, if the repair cannot be installed.
        self.warnings = [_notice(N_("Your save is damaged."), outcome)] if self._outcome else []
        with closing(theirs.db), schema.atomic(self.db):
            self._gained = _unite(ours, theirs)
        progress(1)

    def install(self) -> list[Notice]:
        """Returns what the player should be told."""
        notices = []
        if aside := _replace(self._save, self.db, "damaged"):
            found = N_("Your save was damaged, and has been set aside as {file}.")
            notices.append(_notice(found, self._outcome, file=shown(aside)))
        elif self._outcome:
            notices.append(_notice(N_("Your save was missing."), self._outcome))
        elif self._gained:
            notices.append(
                _notice(N_("Your save lacked some results, which were restored from the backup."))
            )
        with suppress(*FAULTS):  # it is left as it is, and the next launch tries again
            if (aside := _replace(self._backup, self.db, "old")) and self._strangers:
                text = N_("The backup was someone else’s, and has been set aside as {file}.")
                notices.append(_notice(text, file=shown(aside)))
        return notices


def _notice(*sentences: str, **values: str) -> Notice:
    return lambda: " ".join(tr(each, **values) for each in sentences)


def _unite(ours: Salvage, theirs: Salvage) -> int:
    """Add theirs to ours, each row by what it is. Returns how many records were new."""
    db, both = ours.db, (ours, theirs)
    for each in both:  # first turn what is known only by position into names
        if each.version < 3 and len({rows.entry(x.db, IDENTITY) for x in both} - {None}) < 2:
            last = max(rows.entry(x.db, _ERASED_UP_TO) or 0 for x in both)
            each.db.execute("DELETE FROM records WHERE seq <= ?", (last,))
        if last := rows.entry(each.db, ERASING):
            while not record_rows.erase_some(each.db, last):
                pass
            rows.put_entry(each.db, ERASING, -1)  # only the reviews are left
    for table in schema.TABLES:
        last = max(rows.last_seq(each.db, table) for each in both)
        rows.set_last_seq(db, table, last + _SEQ_LEAP)
    for page in rows.pages(theirs.db, "entries"):
        for row in page:
            _unite_entry(db, row)
    for page in rows.pages(db, "entries"):
        for each in both:
            record_rows.drop_erased(each.db, page)
    gained = 0
    for page in rows.pages(theirs.db, "records"):
        known = record_rows.find_all(db, page)
        new = [
            row for row in page if known.get((row[KIND], row[ID]), (None, None))[BODY] != row[BODY]
        ]
        try:
            record_rows.check_mergeable(db, new)
        except ConflictError:
            theirs.whole = False  # so that it is set aside, with the play that cannot be taken
        gained += record_rows.merge(db, [_placed(db, "records", row) for row in new]).total()
    # No earlier file can catch up with this one by its numbers.
    db.execute("DELETE FROM entries WHERE id = ? OR id GLOB ?", (RUN, f"{ENDED}/*"))
    begin_run(db, None)
    return gained


def _unite_entry(db: Connection, theirs: Row) -> None:
    key = theirs[1]
    ours = next(iter(rows.select(db, "entries", "id = ?", key)), None)
    if ours and ours[BODY] == theirs[BODY]:
        return
    *earlier, later = sorted(filter(None, (theirs, ours)), key=_lateness)
    if later is theirs:
        rows.insert(db, "entries", [_placed(db, "entries", theirs)])
    if earlier and key.startswith("game/"):
        rows.put_entry(db, f"{SPARE}/{key.removeprefix('game/')}", earlier[0][BODY])


def _lateness(entry: Row) -> tuple[object, int]:
    seq, key, body, _ = entry
    if key.startswith(f"{ERASED}/") or key == _ERASED_UP_TO:
        return int(body), seq
    if key.startswith("setting/"):
        return (json.loads(body) or {}).get("at", ""), seq
    return 0, seq


def _placed(db: Connection, table: str, row: Row) -> Row:
    """A row keeps its number if that is free, so that cursors into the save still hold."""
    taken = db.execute(f"SELECT 1 FROM {table} WHERE seq = ?", row[:1]).fetchone()
    return (None, *row[1:]) if taken else row


def _replace(file: Salvage, db: Connection, label: str) -> Path | None:
    """All at once or not at all. Returns where the old file went, if `db` lacks any of it."""
    if file.whole:
        with closing(sqlite3.connect(file.path)) as target:
            target.execute("BEGIN IMMEDIATE").connection.rollback()  # a copy would wait for ever
            db.backup(target)
        return None
    with partial_beside(file.path) as fresh:
        with closing(sqlite3.connect(fresh)) as target:
            target.execute("PRAGMA journal_mode = OFF")
            db.backup(target)
        aside = _set_aside(file.path, label)
        fresh.replace(file.path)
    return aside


def _set_aside(path: Path, label: str) -> Path | None:
    """Move a database and its logs to a name that nothing has. None if there was nothing."""
    aside = free_name(
        path.with_stem(f"{path.stem}-{label}"),
        numbered=True,
        taken=lambda name: name.exists() or schema.log_of(name).exists(),
    )
    moves = [(Path(f"{path}{end}"), Path(f"{aside}{end}")) for end in ("", "-wal", "-journal")]
    moved = [old.rename(new) for old, new in moves if old.exists()]
    path.with_name(f"{path.name}-shm").unlink(missing_ok=True)  # only an index of the log
    return moved[0] if moved else None
