"""One plain sentence on why the best line beat a move. Each states a fact of that line."""

from game.caddie.solver import Solution
from game.engine.cards import DRAW, Card, Move
from game.engine.hint import longest_run_length
from game.engine.hole import run_lengths
from game.engine.position import Position
from game.engine.rules import Rules
from game.words import a_rank, card_name, count
from game.work import Work

_SOON = 3  # draws within which an uncovered card explains a move


def name_on_table(position: Position, card: Card) -> str:
    """``9 of hearts in column 2``."""
    column = position.column_of(card)
    return card_name(card) if column is None else f"{card_name(card)} in column {column + 1}"


def hindsight_reason(before: Position, move: Move, best: Solution, left: Solution) -> Work[str]:
    """`best` solves the position before `move`, and `left` the one after it."""
    better = best.moves[0]
    if better is DRAW:
        return _why_draw(before, move, best, left)
    name = name_on_table(before, better)
    run = run_lengths(best.moves)[0]
    allowed = 0 if move is DRAW else 1 + (yield from longest_run_length(before.play(move)))
    if run > max(allowed, 1):
        return f"The {name} led to a run of {run}."
    if move is DRAW:
        return f"The {name} fitted, and playing it {_outcome(best, left)}."
    if _draws_before(move, best.moves):
        return f"Playing the {name} would have saved {_kept(before, move, best)}."
    if (freed := _uncovered(before, better)) and _draws_before(freed, best.moves) in range(_SOON):
        return f"The {name} uncovered the {card_name(freed)}, which was needed soon."
    return f"Playing the {name} instead {_outcome(best, left)}."


def _why_draw(before: Position, move: Move, best: Solution, left: Solution) -> str:
    if _draws_before(move, best.moves):
        return f"Drawing would have saved {_kept(before, move, best)}."
    return f"Drawing instead {_outcome(best, left)}."


def _kept(before: Position, move: Move, best: Solution) -> str:
    """What the best line does with a card that the player used too soon."""
    index = best.moves.index(move)
    draws = best.moves[:index].count(DRAW)
    then = before.after(best.moves[: index + 1])
    start = a_rank(before.deck[draws - 1].rank)
    run = run_lengths(best.moves)[draws]
    use = f"a run of {run} cards on {start}" if run > 1 else start
    when = "the next draw" if draws == 1 else f"{draws} draws"
    return f"the {card_name(then.top)} for {use} after {when}"


def _outcome(best: Solution, left: Solution) -> str:
    gain = left.score - best.score
    if best.score > 0:
        return f"could have left {count(gain, 'card')} fewer at the end"
    if left.score > 0:
        return "kept the chance to clear the columns"
    return f"could have cleared the columns {count(gain, 'draw')} sooner"


def _draws_before(move: Move, line: tuple[Move, ...]) -> int | None:
    return line[: line.index(move)].count(DRAW) if move in line else None


def _uncovered(before: Position, card: Card) -> Card | None:
    if before.rules is Rules.RELAXED:
        return None
    return next((cards[-2] for cards in before.columns if card in cards[1:]), None)
