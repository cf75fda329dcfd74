"""Signed holes as a kind of record. Each is checked by its own mode."""

from game.career.merge import merge_hole
from game.career.records import HoleRecord, playing_order
from game.codec.fields import read_name
from game.codec.kind import Kind
from game.codec.shapes import Json
from game.modes.game import Counts
from game.modes.registry import MODES


def _knows(data: Json) -> bool:
    if not isinstance(name := data.get("mode"), str):
        return True
    mode = MODES.get(read_name(name, "mode"))
    return mode is not None and Counts.STATISTICS in mode.counts_for


def _check(record: HoleRecord) -> None:
    MODES[record.mode].check_hole(record)


SIGNED_HOLES = Kind("holes", HoleRecord, merge_hole, playing_order, _knows, _check)
