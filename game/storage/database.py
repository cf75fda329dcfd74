"""A save that keeps working: damage is repaired, and a failing disk is bridged from memory."""

import sqlite3
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.files import StorageError, shown
from game.language import tr
from game.storage import rows, schema
from game.storage.backup import Backup, begin_run
from game.storage.disk_sync import DiskSync
from game.storage.errors import FAULTS, DamageError, FolderError, is_damage
from game.storage.files import BACKUP_NAME, SAVE_NAME, take_lock, tidy
from game.storage.repair import Check, Notice, Repair, Salvage
from game.work import STEP_SECONDS, Work, finish, on_thread

# Seconds to wait for another writer: a player should hardly notice, and a command can wait.
_GAME_PATIENCE = 0.5
_COMMAND_PATIENCE = 10.0
_BULK_STEPS = 40
_ATTEMPTS = 3  # the disk may fail, and then the copy in memory prove damaged

T = TypeVar("T")
Step = Callable[[Connection], T]


class Database:
    """Writes are functions of a connection, so they can be run again on another one."""

    def __init__(self, folder: Path, *, exclusive: bool, upgrading: schema.Progress) -> None:
        self.folder = folder
        self.notices: list[Notice] = []
        self.failure: StorageError | None = None  # why the latest writes are only in memory
        self.generation = 0  # goes up whenever rows already read may no longer stand
        self.last_on_disk = 0  # while in memory: the last record whose `seq` is settled
        self._path = folder / SAVE_NAME
        self.disk_sync = DiskSync(schema.log_of(self._path))
        self._durable = False  # whether the open transaction must survive a power cut
        self._patience = _GAME_PATIENCE if exclusive else _COMMAND_PATIENCE
        self._backup = Backup(folder / BACKUP_NAME)
        self._lock: Connection | None = None
        self._disk: Connection | None = None
        self._memory: Connection | None = None
        self._repair: Repair | None = None  # one that is not on disk yet
        self._check: Check | None = None
        self._run: str | None = None
        self._pending: dict[Hashable, Step[object]] = {}
        self._steps: list[tuple[Hashable, Step[object]]] | None = None  # of the open transaction
        try:
            self._start(exclusive, upgrading)
        except BaseException:
            self._release()
            raise

    def read(self, step: Step[T]) -> T:
        if self._check and self._check.failed and self._steps is None:
            self._rebuild()
        for attempt in range(_ATTEMPTS):
            try:
                if attempt and self._steps:  # the open transaction was lost with the fault
                    self._db.execute("BEGIN IMMEDIATE")
                    for _, earlier in self._steps:
                        earlier(self._db)
                return step(self._db)
            except sqlite3.ProgrammingError:
                raise
            except FAULTS as error:
                if attempt == _ATTEMPTS - 1:
                    raise
                self._recover(error)
        raise AssertionError("the last attempt returns or raises")

    def checked(self) -> Work[None]:
        """After this, no damage that was there at the opening can hide a row."""
        if self._check:
            yield from self._check.waiting()

    def write(self, step: Step[T], key: Hashable = None, *, durable: bool = False) -> T:
        """While writes wait in memory, a later one with the same `key` replaces the earlier.

        A `durable` write is forced onto the disk straight after its commit.
        """

        def begun(db: Connection) -> T:
            if not db.in_transaction:
                db.execute("BEGIN IMMEDIATE")
                self._run = begin_run(db, self._run)
            return step(db)

        with self.transaction():
            result = self.read(begun)
            assert self._steps is not None
            self._steps.append((key or object(), step))
            self._durable |= durable
        return result

    @contextmanager
    def transaction(self) -> Iterator[None]:
        if self._steps is not None:
            yield
            return
        steps = self._steps = []
        self._durable = False
        try:
            yield
            self.read(Connection.commit)
        except BaseException:
            self._db.rollback()
            self.generation += 1
            raise
        finally:
            self._steps = None
        if self._memory and (steps or self._repair):
            for key, step in steps:
                self._pending.pop(key, None)
                self._pending[key] = step
            self.flush()
        elif steps:
            self._backup.follow(self._db)
            if self._durable or self.disk_sync.error:
                self.disk_sync.start()

    def select(self, table: str, where: str, *values: object) -> list[rows.Row]:
        return self.read(lambda db: rows.select(db, table, where, *values))

    def pages(
        self, query: Callable[[Connection, int], list[rows.Row]], seq: int = 0
    ) -> Iterator[list[rows.Row]]:
        """`query` gives the next rows after a `seq`. A job may pause and write between pages."""
        while page := self.read(lambda db: query(db, seq)):  # noqa: B023
            yield page
            seq = page[-1][0]

    def in_bulk(self, writes: Work[T]) -> Work[T]:
        """Run many large writes. The logs are emptied on a thread, as that waits for the disk."""
        self._expect_bulk(True)
        try:
            for step in count(1):
                try:
                    next(writes)
                except StopIteration as done:
                    result: T = done.value
                    break
                yield
                if step % _BULK_STEPS == 0:
                    yield from self._emptying_logs()
            yield from self._emptying_logs()
            return result
        finally:
            self._expect_bulk(False)

    def _emptying_logs(self) -> Work[None]:
        for path in (self._path, self._backup.path) if not self._memory else ():
            yield from on_thread(partial(schema.empty_log, path), STEP_SECONDS)

    def _expect_bulk(self, bulk: bool) -> None:
        for db in filter(None, (self._disk, self._backup.db)):
            schema.expect_bulk(db, bulk)

    def flush(self) -> None:
        """Try to put on disk what is only in memory."""
        if not self._memory or self._steps is not None:
            return
        repair = self._repair
        try:
            if repair:
                self._install(repair)
            self._write_pending()
        except (StorageError, *FAULTS) as error:
            self._fail(error)
            if self._repair and self._repair.warnings:
                self.notices.append(self._repair.warnings.pop())
            elif is_damage(error) and not repair:
                self._rebuild()
            return
        self._memory.close()
        self._memory = self.failure = None
        self._pending.clear()
        self.generation += 1
        self._backup.follow(self._db)
        self.disk_sync.start()

    def close(self) -> None:
        try:
            if self._pending or self._repair:
                self.flush()
        finally:
            self._release()

    @property
    def _db(self) -> Connection:
        db = self._memory or self._disk
        if db is None:
            raise sqlite3.ProgrammingError("the store is closed")
        return db

    def _start(self, exclusive: bool, progress: schema.Progress) -> None:
        try:
            self.folder.mkdir(0o700, parents=True, exist_ok=True)
            if exclusive:
                self._lock = take_lock(self.folder, tr("Golf Solitaire is already running."))
                tidy(self.folder)
            disk = self._connect()
            if not self._backup.join(disk):
                raise DamageError("the save and its backup disagree")
            self._check = Check(self._path, self._backup.path)
            if self._check.failed:
                raise DamageError("a table and its index disagree")
        except FAULTS as error:
            self._fail(error)
            if is_damage(error):
                self._rebuild(progress)
        if self.failure and not (exclusive or self._memory):
            # A full or read-only disk is just when an export is wanted.
            with suppress(*FAULTS):
                (salvage := Salvage(self._path)).read()
                self._memory = salvage.db if salvage.whole else None
        if self.failure and (exclusive or not self._memory):
            raise self.failure

    def _connect(self) -> Connection:
        if self._backup.path.exists() and not schema.stored_version(self._path):
            raise DamageError("the save is empty or missing")
        self._disk = schema.connect(self._path, self._patience)
        return self._disk

    def _write_pending(self) -> None:
        disk = self._disk or self._connect()
        disk.execute("PRAGMA busy_timeout = 0")  # or every move would wait in vain
        try:
            with suppress(*FAULTS):  # an emptied log is room to write in, even on a full disk
                disk.execute("PRAGMA wal_checkpoint")
            with schema.atomic(disk):
                self._run = begin_run(disk, self._run)
                for step in self._pending.values():
                    step(disk)
        finally:
            disk.execute(f"PRAGMA busy_timeout = {self._patience * 1000:.0f}")

    def _recover(self, error: Exception) -> None:
        """Carry on from a copy in memory, or from a rebuilt save if it cannot be copied."""
        self._fail(error)
        if self._disk and not self._memory and not is_damage(error):
            with suppress(*FAULTS):
                self._disk.rollback()
                self._move_to(schema.in_memory(self._disk))
                return
        self._rebuild()

    def _rebuild(self, progress: schema.Progress = lambda done: None) -> None:
        """In a transaction, it reaches the disk when that ends."""
        refusal = tr("The save needs repair or an upgrade. Close Golf Solitaire and try again.")
        try:  # first, or a running game could write rows that the repair has not read
            self._lock = self._lock or take_lock(self.folder, refusal)
        except (StorageError, *FAULTS) as error:
            self._fail(error)
        try:
            repair = self._repair = Repair(self._path, self._backup.path, progress)
        except FAULTS as error:
            raise FolderError(self.folder, error) from None
        self._disconnect()
        self._move_to(repair.db)
        with schema.atomic(repair.db):
            for step in self._pending.values():
                step(repair.db)
        self.flush()

    def _move_to(self, memory: Connection) -> None:
        self.generation += 1
        self._memory, self.last_on_disk = memory, rows.last_seq(memory, "records")

    def _install(self, repair: Repair) -> None:
        if self.failure and not self._lock:
            raise self.failure
        self.notices += repair.install()
        self._repair = None
        self._pending.clear()

    def _fail(self, error: Exception) -> None:
        self.failure = error if isinstance(error, StorageError) else FolderError(self.folder, error)

    def _disconnect(self) -> None:
        finish(self.disk_sync.waiting())
        if self._check:
            self._check.stop()
            self._check = None
        self._backup.close()
        if self._disk:
            self._disk.close()
            self._disk = None

    def _release(self) -> None:
        self._disconnect()
        for db in (self._memory, self._lock):
            if db:
                db.close()
        self._memory = self._lock = self._repair = None
        self._pending.clear()


class ReadOnlyDatabase(Database):
    """A save that is open only to be read. Nothing in its folder is changed or made."""

    def write(self, step: Step[T], key: Hashable = None, *, durable: bool = False) -> T:
        raise sqlite3.ProgrammingError("the store is open only for reading")

    def _start(self, exclusive: bool, progress: schema.Progress) -> None:
        try:
            version = schema.stored_version(self._path)
            if version >= schema.SAME_ROWS_SINCE:
                self._memory = schema.connect_read_only(self._path)
                return
            (salvage := Salvage(self._path)).read()
            self._memory = salvage.db
            # Someone who has not played yet has neither file.
            if not salvage.whole and (version or self._backup.path.exists()):
                raise DamageError("the save is damaged or missing")
        except FAULTS as error:
            self._recover(error)

    def _recover(self, error: Exception) -> None:
        raise StorageError(tr("{file} cannot be read.", file=shown(self._path))) from error
