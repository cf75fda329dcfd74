"""A round that was finished on two devices has two stored results. Only the first one counts."""

from collections import Counter
from collections.abc import Hashable
from functools import partial
from sqlite3 import Connection

from game.career.rounds import round_key
from game.career.tournaments import Tournament
from game.engine.round import HOLES
from game.formats.holes import SIGNED_HOLES
from game.storage import record_rows, rows
from game.storage.database import Database
from game.work import QUICK_BATCH, SLOW_BATCH, Work

_FIRST_HOLE = f"""kind = 'holes' AND id = (
    WITH RECURSIVE chain (id, hole) AS (
        SELECT ?, {HOLES} UNION ALL
        SELECT CASE WHEN json_valid(body) THEN json_extract(body, '$.round.previous') END, hole - 1
        FROM chain JOIN records ON kind = 'holes' AND records.id = chain.id WHERE hole > 1)
    SELECT id FROM chain WHERE hole = 1)"""


class Finishes:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._rounds: dict[str, Hashable] = {}  # by result, once its holes are all here

    def first_of_each(self, results: list[Tournament]) -> Work[list[Tournament]]:
        """`results` is oldest first. Holes are read only for those that share a number."""
        numbers = Counter(result.number for result in results)
        firsts: dict[Hashable, Tournament] = {}
        lookups = 0
        for index, result in enumerate(results, 1):
            if numbers[result.number] > 1 and result.id not in self._rounds:
                if key := self._database.read(partial(_round_ending_in, id=result.id)):
                    self._rounds[result.id] = key
                lookups += 1
            firsts.setdefault(self._rounds.get(result.id, result.id), result)
            if lookups == SLOW_BATCH or index % QUICK_BATCH == 0:
                lookups = 0
                yield
        return list(firsts.values())


def _round_ending_in(db: Connection, id: str) -> Hashable:
    found = record_rows.to_records(SIGNED_HOLES, rows.select(db, "records", _FIRST_HOLE, id))
    return round_key(found[0]) if found else None
