"""How cards, scores and counts are put into words, on screen and aloud."""

from game.engine.cards import JOKER, Card
from game.engine.hole import Hole
from game.engine.rules import Rules
from game.language import N_, grouped, tr, trc, trn

_RANK_NAMES = {1: N_("Ace"), 11: N_("Jack"), 12: N_("Queen"), 13: N_("King")}
_RANK_INDICES = {1: "A", 11: "J", 12: "Q", 13: "K"}
_CARD_NAMES = {
    "C": N_("{rank} of clubs"),
    "D": N_("{rank} of diamonds"),
    "H": N_("{rank} of hearts"),
    "S": N_("{rank} of spades"),
}
_RULES_NAMES = {
    # Translators: a rule set in which Ace and King fit on each other.
    Rules.WRAP: N_("Around the corner"),
    # Translators: a rule set in which Ace and King do not fit on each other.
    Rules.NO_WRAP: N_("No corner"),
    # Translators: a rule set in which nothing fits on a King.
    Rules.KINGS_STOP: N_("Kings stop"),
    # Translators: a rule set in which covered cards can be played too.
    Rules.RELAXED: N_("Relaxed"),
}


def rank_name(rank: int) -> str:
    return tr(_RANK_NAMES[rank]) if rank in _RANK_NAMES else str(rank)


def rank_index(rank: int) -> str:
    """The rank as it is printed on a card."""
    return _RANK_INDICES.get(rank, str(rank))


def rules_name(rules: Rules) -> str:
    return tr(_RULES_NAMES[rules])


def unusual_rules(rules: Rules) -> str:
    """Their name, or nothing for the rules that a newcomer plays by."""
    return "" if rules is Rules.WRAP else rules_name(rules)


def dotted(*parts: str) -> str:
    """One line of those that are not empty."""
    return " · ".join(filter(None, parts))


def deal_words(hole: Hole) -> str:
    """Empty for a designed hole, which has no number."""
    return "" if hole.board else tr("deal {number}", number=hole.deal)


def rules_names() -> dict[Rules, str]:
    return {rules: rules_name(rules) for rules in Rules}


def card_name(card: Card) -> str:
    if card == JOKER:
        return tr("Joker")
    return tr(_CARD_NAMES[card.suit], rank=rank_name(card.rank))


def score_text(score: int) -> str:
    """A score with a real minus sign."""
    return str(score).replace("-", "−")


def against_par(over: int) -> str:
    if not over:
        return tr("Level with par")
    return tr("{n} over par", n=over) if over > 0 else tr("{n} under par", n=-over)


def points_text(points: int) -> str:
    return trn("{n} point", "{n} points", points)


def ordinal(number: int) -> str:
    """A place in a ranking."""
    if number == 1:
        return trc("place", "1st")
    n = grouped(number)
    match 0 if number % 100 in (11, 12, 13) else number % 10:
        case 1:
            return trc("place 21, 31 and so on", "{n}st", n=n)
        case 2:
            return trc("place", "{n}nd", n=n)
        case 3:
            return trc("place", "{n}rd", n=n)
    return trc("place", "{n}th", n=n)


def hole_words(hole: Hole) -> str:
    """A designed hole's name, or any unusual rules."""
    return tr(hole.board.name) if hole.board and hole.board.name else unusual_rules(hole.rules)


def labelled(name: str, text: str) -> str:
    # Translators: a name, and what is said of it.
    return tr("{name}: {text}", name=name, text=text)
