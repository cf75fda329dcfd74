"""Results as text to paste to a friend."""

from game.career.arcade import ArcadeRecord
from game.career.played import Played, PlayedArcade
from game.career.power_words import club_name, tees_name
from game.career.records import HoleRecord
from game.career.rounds import Scorecard
from game.codec.code_word import FLAG
from game.engine.deals import COLUMN_CARDS, COLUMNS
from game.engine.hole import run_lengths
from game.engine.round import HOLE_PAR
from game.language import tr, trn
from game.modes.codes import code_line
from game.modes.registry import MODES
from game.words import dotted, points_text, rules_name, score_text

# The shortest run that earns each square.
_SQUARES = {10: "🟥", 6: "🟨", 3: "🟩", 1: "🟦"}
_LEFT_OVER = "⬜"


def result_text(played: Played, code: str) -> str:
    if isinstance(played, PlayedArcade):
        return arcade_text(played.record, code)
    first = played.holes[0]
    return daily_text(first, code) if first.daily else round_text(Scorecard(played.holes), code)


def daily_text(record: HoleRecord, code: str, streak: int = 0) -> str:
    """Names no card and no deal number. `streak` is shown for a counted attempt."""
    score = tr("Score: {score}", score=score_text(record.score))
    par = tr("Par {par}", par=HOLE_PAR)
    longest = tr("Longest run: {n}", n=max(run_lengths(record.moves)))
    notes = [_help_used(record.unaided)]
    if record.picked_up:
        notes.append(tr("Given up"))
    if not record.counted:
        notes.append(tr("Practice"))
    elif streak:
        notes.append(f"🔥 {trn('{n} day in a row', '{n} days in a row', streak)}")
    return "\n".join(
        [
            f"Golf Solitaire · {tr('Daily Deal')} · {record.daily}",
            f"{'⛳ ' if record.cleared else ''}{score} · {par} · {longest}",
            run_picture(record),
            dotted(*notes),
            _lower_is_better(),
            *invitation(code),
        ]
    )


def run_picture(record: HoleRecord) -> str:
    """A square for each of the 35 cards, in the order played, coloured by the length of its run.

    Draws leave no mark, as they would tell which deck cards are useless.
    """
    squares = "".join(
        run * next(square for least, square in _SQUARES.items() if run >= least)
        for run in run_lengths(record.moves)
        if run
    ).ljust(COLUMN_CARDS, _LEFT_OVER)
    return "\n".join(squares[first : first + COLUMNS] for first in range(0, COLUMN_CARDS, COLUMNS))


def round_text(
    scorecard: Scorecard, code: str = "", course_name: str | None = None, honour: str = ""
) -> str:
    """With no challenge's `code`, it ends with the round's number. `honour` is a place or medal."""
    by_number = code_line(
        scorecard.mode, scorecard.number, scorecard.rules, scorecard.clearable_only
    )
    title = course_name or scorecard.course or MODES[scorecard.mode].named(scorecard.number)
    total = tr("Total: {score}", score=score_text(scorecard.total))
    par = tr("Par {par}", par=HOLE_PAR * len(scorecard.holes))
    lines = [
        f"Golf Solitaire · {title} · {rules_name(scorecard.rules)}",
        honour,
        tr("Holes: {scores}", scores=" ".join(score_text(hole.score) for hole in scorecard.holes)),
        f"{total} · {par} · {_help_used(scorecard.unaided)}",
        _lower_is_better(),
        *(invitation(code) if code else [by_number]),
    ]
    return "\n".join(filter(None, lines))


def arcade_text(record: ArcadeRecord, code: str) -> str:
    """It has no `code` if its number now deals other cards."""
    title = tr("Arcade {number}", number=record.number)
    reached = tr("All nine holes!") if record.won else tr("Hole {hole}", hole=len(record.moves))
    lines = [
        dotted("Golf Solitaire", title, tees_name(record.tees) if record.tees else ""),
        f"{points_text(record.points)} · {reached}",
        ", ".join(map(club_name, record.bag)),
        tr("In Arcade, more points are better."),
        *(invitation(code) if code else []),
    ]
    return "\n".join(filter(None, lines))


def invitation(code: str) -> list[str]:
    """The last lines of a result, for someone who may never have seen the game."""
    return [
        tr("Can you beat it? Copy this message, and paste it on the menu of Golf Solitaire."),
        what_a_code_proves(),
        f"{FLAG} {code}",
    ]


def what_a_code_proves() -> str:
    return tr("A code proves that its moves are legal, not who found them or with what help.")


def _lower_is_better() -> str:
    return tr("The score counts the cards left on the table, so lower is better.")


def _help_used(unaided: bool) -> str:
    # Translators: played with no undo, hint or outlook; or with some.
    return tr("Unaided") if unaided else tr("With help")
