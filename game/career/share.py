"""Results as text to paste to a friend."""

import re

from game.career.records import HoleRecord
from game.career.rounds import RoundCard
from game.engine.hole import run_lengths
from game.engine.round import to_par
from game.engine.rules import Rules
from game.words import against_par, count, signed


def daily_text(record: HoleRecord) -> str:
    """The date, the score and the lengths of the runs. No card and no deal number is named."""
    notes = {
        "cleared": record.cleared,
        "picked up": record.picked_up,
        "unaided": record.unaided,
        "practice": not record.counted,
    }
    score = ", ".join([signed(record.score), *(note for note, holds in notes.items() if holds)])
    # Empty runs are left out: they would tell which draws are useless.
    runs = " ".join(str(run) for run in run_lengths(record.moves) if run)
    return f"Golf Solitaire Daily Deal {record.daily}\nScore: {score}\nRuns: {runs or 'none'}"


def round_text(card: RoundCard, course_name: str | None = None) -> str:
    """The card, under a heading that lets a friend play the same nine."""
    scores = [hole.score for hole in card.holes]
    over = to_par(scores)
    name = f"tour, {course_name or card.course}" if card.course else f"round {card.number}"
    rules = card.rules.label + (", clearable deals only" if card.clearable_only else "")
    total = signed(card.total) + ("" if card.complete else f" after {count(len(scores), 'hole')}")
    notes = [f"{against_par(over).lower()} par"]
    if card.perfect:
        notes.append("a perfect round")
    if card.unaided:
        notes.append("unaided")
    return "\n".join(
        [
            f"Golf Solitaire {name}",
            f"Rules: {rules}",
            f"Holes: {' '.join(map(signed, scores))}",
            f"Total: {total} ({', '.join(notes)})",
        ]
    )


def shared_round(text: str) -> tuple[str, Rules, bool] | None:
    """The number, the rules and "clearable deals only" of a card that `round_text` wrote."""
    labels = {rules.label.casefold(): rules for rules in Rules}
    heading = rf"round (\d+) rules: ({'|'.join(labels)})(, clearable)?"
    found = re.search(heading, " ".join(text.casefold().split()))
    return (found[1], labels[found[2]], bool(found[3])) if found else None
