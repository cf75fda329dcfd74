"""Import: check the whole file, and only then merge it. It is `Work`, so frames keep coming."""

import io
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.career.merge import ConflictError
from game.career.records import HoleRecord
from game.career.tournaments import TOURNAMENTS, Division, Tournament
from game.codec.shapes import FormatError, inside, mismatch
from game.engine.round import HOLES
from game.files import free_name, shown
from game.formats.games import UnknownGame
from game.formats.kinds import SIGNED_HOLES, all_kinds, write_record
from game.language import grouped, tr, trn
from game.modes.game import Counts, Game
from game.play.exports import export_checked, refuse_own_save
from game.play.friends import Friends
from game.play.identity import identities, open_save
from game.play.known import note_games
from game.play.merging import continues, merge_games
from game.play.players import Player, Players
from game.play.tournaments import holes_up_to
from game.settings import DEVICE_SETTINGS
from game.storage.errors import TransferError, cause
from game.storage.export_file import Contents, read_export
from game.storage.files import BEFORE_IMPORT_STEM
from game.storage.record_rows import BODY, ID, KIND, PLACE, merged, to_records, to_row
from game.storage.store import Store
from game.work import Work, batches


class ImportResult(NamedTuple):
    holes: int  # in the file
    new_holes: int
    new_results: int  # records of the other kinds
    games: int  # games in progress that were adopted
    games_left: int  # those that were not, because another game waits in their place
    settings_changed: bool

    def __str__(self) -> str:
        return self.in_words(own=True)

    def in_words(self, own: bool) -> str:
        """Of another player's record it says nothing that would read as the open player's."""
        parts = [trn("Imported {n} new hole.", "Imported {n} new holes.", self.new_holes)]
        if own and (n := self.holes - self.new_holes):
            parts.append(trn("You already had {n} hole.", "You already had {n} holes.", n))
        if n := self.new_results:
            # Translators: a result is any record but a hole, such as a finished tournament.
            parts.append(trn("Added {n} other result.", "Added {n} other results.", n))
        if n := self.games:
            parts.append(trn("Added {n} waiting game.", "Added {n} waiting games.", n))
        if (n := self.games_left) and not own:
            parts.append(trn("Left out {n} waiting game.", "Left out {n} waiting games.", n))
        elif n:
            parts.append(
                trn(
                    "Kept your own in place of {n} waiting game.",
                    "Kept your own in place of {n} waiting games.",
                    n,
                )
            )
        if own and self.settings_changed:
            parts.append(tr("Settings updated."))
        return " ".join(parts)


class CheckedFile(NamedTuple):
    """An export that has been read and replayed, and is ready to be merged."""

    name: str
    contents: Contents

    def holds(self) -> list[str]:
        """What is in it, in sentences."""
        counts = Counter({key: len(records) for key, records in self.contents.records.items()})
        holds = [trn("It has {n} hole.", "It has {n} holes.", counts.pop(SIGNED_HOLES.key, 0))]
        for kind in all_kinds():
            if kind.in_export and (n := counts.pop(kind.key, 0)):
                holds.append(kind.in_export(n))
        if n := counts.total():
            holds.append(trn("It has {n} other result.", "It has {n} other results.", n))
        if n := len(self.contents.games):
            holds.append(trn("It has {n} waiting game.", "It has {n} waiting games.", n))
        return holds

    def newest(self) -> tuple[str, str] | None:
        """The kind and id of its latest result. Each of a file's lists is oldest first."""
        last = [next(reversed(rows.values())) for rows in self.contents.records.values() if rows]
        row = max(last, key=lambda row: row[PLACE], default=None)
        return (row[KIND], row[ID]) if row else None


def import_from(store: Store, path: Path) -> Work[ImportResult]:
    """This and the others here raise TransferError with the cause."""
    return (yield from merge_file(store, (yield from check_file(store, path))))


def check_file(store: Store, path: Path) -> Work[CheckedFile]:
    try:
        refuse_own_save(store, path)  # closing it again would drop SQLite's locks on it
        file = path.open("rb")
    except (OSError, ValueError) as error:
        raise _refusal(str(path), error) from None
    with file:
        return (yield from check_stream(file, str(path)))


def check_stream(file: io.BufferedReader, name: str) -> Work[CheckedFile]:
    try:
        return CheckedFile(name, (yield from read_export(file, replay=True)))
    except (FormatError, ConflictError, OSError, MemoryError) as error:
        raise _refusal(name, error) from None


def merge_file(store: Store, file: CheckedFile) -> Work[ImportResult]:
    try:
        yield from _check_against(store, file.contents)
    except (FormatError, ConflictError, MemoryError) as error:
        raise _refusal(file.name, error) from None
    result = yield from _adopt(store, file.contents)
    yield from Friends(store).delete_removed()
    yield from file.contents.release()
    return result


def merge_after_backup(store: Store, file: CheckedFile) -> Work[ImportResult]:
    """For a file that may be someone else's, since two records cannot be parted again."""
    backup = free_name(store.folder / f"{BEFORE_IMPORT_STEM}.json", numbered=True)
    yield from export_checked(store, backup)
    return (yield from merge_file(store, file))


def merge_for_other(
    store: Store, players: Players, player: Player, file: CheckedFile
) -> Work[ImportResult]:
    """Into another record than `store`'s. A new one takes the file's id, if nobody here has it."""
    for name in DEVICE_SETTINGS:  # they describe the computer that the file came from
        file.contents.settings.pop(name, None)
    owner = file.contents.owner
    taken = {who.id or players.id_of(each) for each, who in identities(players, store).items()}
    new_id = "" if owner.id in taken else owner.id
    with open_save(players, player, exclusive=False, new_id=new_id) as theirs:
        safe = owner.is_same(theirs.identity()) or not theirs.has_records()
        return (yield from (merge_file if safe else merge_after_backup)(theirs, file))


def _refusal(name: str, error: Exception) -> TransferError:
    said = tr("Cannot import {file}.", file=name), cause(error), tr("Nothing was changed.")
    return TransferError(shown(" ".join(said)))


def _check_against(store: Store, contents: Contents) -> Work[None]:
    for records in contents.records.values():
        for batch in batches(records.values()):
            store.check_mergeable(batch)
            yield
    yield from _check_tournaments(store, contents)
    holes = contents.records[SIGNED_HOLES.key]
    for game in contents.games:
        if not (isinstance(game, Game) and Counts.STATISTICS in game.counts_for):
            continue  # its holes are not recorded one by one
        signed = [to_row(write_record(record), record) for record in game.signed_holes]
        store.check_mergeable([merged(holes.get(row[ID], row), row) for row in signed])
        yield


def _check_tournaments(store: Store, contents: Contents) -> Work[None]:
    """Raises FormatError if a file's tournament contradicts its holes, there or in the save."""
    records = contents.records
    holes = records.get(SIGNED_HOLES.key, {})

    def hole_with(id: str) -> HoleRecord | None:
        if id not in holes:
            return store.record(id)
        return next(iter(to_records(SIGNED_HOLES, [holes[id]])), None)

    for index, row in enumerate(records.get(TOURNAMENTS.key, {}).values(), 1):
        result = TOURNAMENTS.decode(row[BODY])
        card = holes_up_to(result.id, hole_with)
        # The save's copies may have gained help since the file was written.
        in_file = [hole for hole in card if hole.id in holes]
        with inside(tr("Entry {n} of “{field}”", n=grouped(index), field=TOURNAMENTS.key)):
            if any(
                hole.score != score for hole, score in zip(card, result.scores[::-1], strict=False)
            ):
                raise mismatch("scores", SIGNED_HOLES.key)
            _check_round(result, card)
            # Format 2 kept "unaided" when a merge brought a hole help. It is taken off later.
            judged = contents.format > 2 if result.unaided else len(in_file) == HOLES
            if judged and result.unaided != all(hole.unaided for hole in in_file):
                raise mismatch("unaided", SIGNED_HOLES.key)
            # The reverse can be honest: in format 2, a repeat was a round number played again.
            if not result.repeat and any(hole.known for hole in in_file):
                raise mismatch("repeat", SIGNED_HOLES.key)
        yield


def _check_round(result: Tournament, card: Sequence[HoleRecord]) -> None:
    """`card` is its holes, from the last backwards."""
    for hole in card:
        place = hole.round
        if place is None or place.number != result.number:
            raise mismatch("number", SIGNED_HOLES.key)
        if hole.rules is not result.rules:
            raise mismatch("rules", SIGNED_HOLES.key)
        # A round begun before there were tournaments has none, and goes on in the lowest.
        unstated = Division.CLUB if hole is card[0] else result.division
        if place.course or (place.division or unstated) != result.division:
            raise mismatch("division", SIGNED_HOLES.key)


def _adopt(store: Store, contents: Contents) -> Work[ImportResult]:
    """Short transactions, so a running game can save between them. Doing it again is harmless."""
    new = yield from store.in_bulk(_merge_records(store, contents))
    with store.transaction():
        settings_changed = store.merge_settings(contents.settings, restore=True)
        adopted, left = _adopt_games(store, contents.games)
        note_games(store, contents.games)
        for name, body in contents.unknown.items():
            store.keep_unknown_field(name, body)
    for days in batches(contents.days):
        with store.transaction():
            for day in days:
                store.note_attempt(day)
        yield
    yield from store.reaching_disk()
    _require_saved(store)
    holes, new_holes = len(contents.records[SIGNED_HOLES.key]), new.pop(SIGNED_HOLES.key, 0)
    return ImportResult(holes, new_holes, new.total(), adopted, left, settings_changed)


def _merge_records(store: Store, contents: Contents) -> Work[Counter[str]]:
    new: Counter[str] = Counter()
    for records in contents.records.values():
        for batch in batches(records.values()):
            try:
                new += store.merge_rows(batch)
            except ConflictError as error:  # with a hole that has arrived since the check
                raise TransferError(str(error)) from None
            _require_saved(store)
            yield
    return new


def _adopt_games(store: Store, games: Sequence[Game | UnknownGame]) -> tuple[int, int]:
    """How many were taken and how many left. A game here gives way only if no move is lost."""
    for game in (*store.games(), *games):
        if isinstance(game, Game):
            store.merge(game.helped_endings(store))
    for own in store.games():
        if store.is_recorded(own):
            store.save_game(own.slot, None)
    adopted = left = 0
    for game in games:
        here = store.game_in(game.slot)
        if isinstance(game, Game) and _is_over(store, game, waiting=bool(here)):
            continue
        kept, clash = merge_games(store, here, game, displace=False)
        left += clash
        if kept != here:
            only_help = isinstance(game, Game) and isinstance(here, Game) and continues(game, here)
            adopted += isinstance(game, Game) and not (clash or only_help)
            store.save_game(game.slot, kept)
    return adopted, left


def _is_over(store: Store, game: Game, waiting: bool) -> bool:
    """An old export must not bring back a signed hole, or a counted attempt that has gone."""
    if store.already_signed(game):
        return True
    if waiting or not (game.daily and game.counted and store.daily_attempted(game.daily)):
        return False
    return not any(record.counted for record in store.daily_records(game.daily, game.daily))


def _require_saved(store: Store) -> None:
    if store.trouble:
        advice = tr("The import is unfinished. Run it again later.")
        raise TransferError(f"{store.trouble} {advice}")
