"""A save that keeps working: damage is repaired, and a failing disk is bridged from memory."""

import sqlite3
from collections.abc import Callable, Hashable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from sqlite3 import Connection
from typing import TypeVar

from game.background import on_thread
from game.formats.upgrades import FORMAT
from game.language import tr
from game.storage import rescue, rows, schema
from game.storage.backup import Backup
from game.storage.errors import FAULTS, DamageError, FolderError, StorageError, is_damage, shown
from game.storage.files import BACKUP_NAME, SAVE_NAME, tidy
from game.storage.lock import take_lock
from game.storage.settle import STEP_SECONDS, Settler
from game.work import Work, finish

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
        self._upgrading = upgrading
        self.notices: list[str] = []
        self.failure: StorageError | None = None  # why the latest writes are only in memory
        self.generation = 0  # goes up whenever rows already read may no longer stand
        self.last_on_disk = 0  # while in memory: the last record whose `seq` is settled
        self._path = folder / SAVE_NAME
        self.settler = Settler(schema.log_of(self._path))
        self._durable = False  # whether the open transaction must survive a power cut
        self._patience = _GAME_PATIENCE if exclusive else _COMMAND_PATIENCE
        self._backup = Backup(folder / BACKUP_NAME)
        self._lock: Connection | None = None
        self._disk: Connection | None = None
        self._memory: Connection | None = None
        self._rescued: rescue.Rescued | None = None  # a rebuilt save that is not on disk yet
        self._pending: dict[Hashable, Step[object]] = {}
        self._steps: list[tuple[Hashable, Step[object]]] | None = None  # of the open transaction
        try:
            self._start(exclusive)
        except BaseException:
            self._release()
            raise

    def read(self, step: Step[T]) -> T:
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

    def read_confirmed(self, step: Step[T]) -> T:
        """For a short query whose answer rests on an index."""
        return self.read(lambda db: step(db) if self._memory else self._backup.confirm(db, step))

    def write(self, step: Step[T], key: Hashable = None, *, durable: bool = False) -> T:
        """While writes wait in memory, a later one with the same `key` replaces the earlier.

        A `durable` write is forced onto the disk straight after its commit.
        """

        def begun(db: Connection) -> T:
            if not db.in_transaction:
                db.execute("BEGIN IMMEDIATE")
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
        if self._memory and steps:
            for key, step in steps:
                self._pending.pop(key, None)
                self._pending[key] = step
            self.flush()
        elif steps:
            self._back_up()
            if self._durable or self.settler.error:
                self.settler.start()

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
        self._backup.expect_bulk(bulk)
        if self._disk:
            schema.expect_bulk(self._disk, bulk)

    def flush(self) -> None:
        """Try to put on disk what is only in memory."""
        if not self._memory or self._steps is not None:
            return
        rescued = self._rescued
        try:
            if rescued:
                self._install(rescued)
            else:
                self._write_pending()
        except StorageError as error:
            self.failure = error
            return
        except FAULTS as error:
            self.failure = FolderError(self.folder, error)
            if is_damage(error) and not rescued:
                self._recover(error)
            return
        self._memory.close()
        self._memory = self.failure = None
        self._pending.clear()
        self.generation += 1
        self._back_up()
        self.settler.start()

    def close(self) -> None:
        try:
            if self._pending or self._rescued:
                self.flush()
            while self._disk and self._back_up():
                pass
        finally:
            self._release()

    @property
    def _db(self) -> Connection:
        db = self._memory or self._disk
        if db is None:
            raise sqlite3.ProgrammingError("the store is closed")
        return db

    def _start(self, exclusive: bool) -> None:
        try:
            self.folder.mkdir(0o700, parents=True, exist_ok=True)
            if exclusive:
                self._lock = take_lock(self.folder, tr("Golf Solitaire is already running."))
                tidy(self.folder)
            self._connect()
        except FAULTS as error:
            if is_damage(error):
                self._recover(error)
            else:
                self.failure = FolderError(self.folder, error)
        if self.failure and exclusive:
            raise self.failure
        if self.failure and not self._memory:
            # A full or read-only disk is just when an export is wanted.
            try:
                schema.stored_version(self._path)
                with closing(schema.connect_read_only(self._path)) as source:
                    self._memory = schema.in_memory(source)
                schema.migrate(self._memory)
            except FAULTS:
                raise self.failure from None

    def _connect(self) -> None:
        was_in_use = self._backup.path.exists()
        version = schema.stored_version(self._path)
        if was_in_use and not version:
            raise DamageError("the save is empty or missing")
        if 0 < version < FORMAT:
            self._be_alone()
        self._disk = schema.connect(
            self._path, self._patience, lambda done: self._upgrading(done / 2)
        )
        self._backup.join(self._disk, lambda done: self._upgrading((1 + done) / 2))

    def _be_alone(self) -> None:
        """Upgrading or replacing the save would pull it from under a running game."""
        refusal = tr("The save needs repair or an upgrade. Close Golf Solitaire and try again.")
        self._lock = self._lock or take_lock(self.folder, refusal)

    def _back_up(self) -> bool:
        if self._memory:
            return False
        try:
            return self._backup.follow(self._db)
        except FAULTS as error:
            if is_damage(error):
                self._recover(error)
            return False

    def _write_pending(self) -> None:
        if not self._disk:
            self._connect()
        assert self._disk is not None
        self._disk.execute("PRAGMA busy_timeout = 0")  # or every move would wait in vain
        try:
            with suppress(*FAULTS):  # an emptied log is room to write in, even on a full disk
                self._disk.execute("PRAGMA wal_checkpoint")
            with schema.atomic(self._disk):
                for step in self._pending.values():
                    step(self._disk)
        finally:
            self._disk.execute(f"PRAGMA busy_timeout = {self._patience * 1000:.0f}")

    def _recover(self, error: Exception) -> None:
        """Carry on from a copy in memory, or from a rebuilt save if it cannot be copied."""
        self.generation += 1
        self.failure = FolderError(self.folder, error)
        memory = None
        if self._disk and not self._memory and not is_damage(error):
            with suppress(*FAULTS):
                self._disk.rollback()
                memory = schema.in_memory(self._disk)
                self.last_on_disk = rows.last_seq(memory, "records")
        if memory:
            self._memory = memory
        else:
            self._rebuild()

    def _rebuild(self) -> None:
        try:
            rescued = rescue.rescue(self._path, self._backup.path)
        except FAULTS as error:
            raise FolderError(self.folder, error) from None
        self._disconnect()
        self._rescued, self._memory = rescued, rescued.db
        self.last_on_disk = rows.last_seq(rescued.db, "records")
        with schema.atomic(rescued.db):
            for step in self._pending.values():
                step(rescued.db)
        steps, self._steps = self._steps, None
        self.flush()
        self._steps = steps
        if self._rescued:
            self.notices.append(" ".join((tr("Your save is damaged."), rescued.outcome)))

    def _install(self, rescued: rescue.Rescued) -> None:
        self._be_alone()
        self._disconnect()
        aside = rescue.install(rescued.db, self._path)
        if not rescued.backup_sound:
            rescue.set_aside(self._backup.path, "old")
        found = tr("Your save was missing.")
        if aside:
            found = tr(
                "Your save was damaged, and has been set aside as {file}.", file=shown(aside)
            )
        self.notices.append(f"{found} {rescued.outcome}")
        self._rescued = None
        self._pending.clear()
        self._connect()

    def _disconnect(self) -> None:
        finish(self.settler.waiting())
        self._backup.close()
        if self._disk:
            self._disk.close()
            self._disk = None

    def _release(self) -> None:
        self._disconnect()
        for db in (self._memory, self._lock):
            if db:
                db.close()
        self._memory = self._lock = self._rescued = None
        self._pending.clear()
