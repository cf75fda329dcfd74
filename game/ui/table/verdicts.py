"""What the pro has found, in words."""

from game.ai.reasons import Reason, Run, Why
from game.ai.review import Advice
from game.language import N_, decimal, tr, trn
from game.words import card_name, rank_name

_WATER = N_("Go for the water first. A card left there costs as much as three others.")
_RAKE = N_("Get to the rake early, while there are still draws for the cards in the sand.")
_LESSONS = {
    Why.LONGER_RUN: N_("Follow each run to its end before you play its first card."),
    Why.FITS: N_("Check every column before you draw."),
    Why.LAST_CHANCE: N_("Take a card while you can, once the deck has nothing that it fits on."),
    Why.FEW_CHANCES: N_(
        "A 7 can only leave on a 6 or an 8. Between equal runs, take the card that has "
        "the fewest chances left."
    ),
    Why.BRIDGE: N_("Before you play a card, see whether another one will need to be played on it."),
    Why.UNCOVERS: N_("Look at what each move uncovers, and at what the deck can still bring."),
    Why.NEXT_RUN: N_("Between equal runs, take the one that sets up the next."),
    Why.DIGS: N_("Dig early for the cards that the deck can hardly take."),
    Why.TALLER_COLUMN: N_("Between equal runs, play from the taller column."),
    Why.WATER: _WATER,
    Why.TO_WATER: _WATER,
    Why.RAKE: _RAKE,
    Why.TO_RAKE: _RAKE,
    Why.WIND: N_("Take a card in the wind when you can. It has half the chances of any other."),
    Why.HILL: N_("Take a hill while you have the run-up. No draw will take it for you."),
    Why.ROUGH: N_("Start on the rough early, since each card there must be played twice."),
    Why.PEAK: N_("Prefer a card that covers two others."),
    Why.ON_AVERAGE: N_("When two moves look alike, compare the cards that each one leaves."),
}


def lesson(habit: Why | None) -> str:
    return tr(_LESSONS[habit]) if habit else tr("No mistakes. Keep playing like this.")


def move_name(run: Run) -> str:
    # Translators: the move of taking a card from the deck, as in "Better: a draw."
    return card_name(run[0]) if run else tr("a draw")


def spoken_run(name: str, run: Run) -> str:
    return f"{name}: {', '.join(map(card_name, run)) or move_name(run)}."


def because(reason: Reason, run: Run) -> str:
    """Why `run` is better. Its first card has just been named, so it is not named again."""
    fact, cards = _fact(reason), [card_name(c) for c in reason.cards_named if c not in run[:1]]
    if not cards:
        return fact
    named = tr("{card}, then {other}", card=cards[0], other=cards[1]) if cards[1:] else cards[0]
    # Translators: one of the pro's reasons, and the card that it is about.
    return tr("{reason}: {card}.", reason=fact.removesuffix("."), card=named)


def _fact(reason: Reason) -> str:
    why, n, against = reason.why, reason.number, reason.against
    match why:
        case Why.LONGER_RUN:
            # Translators: here and in the next nine, "it" is the better move.
            return trn(
                "It starts a run of {n} card instead of at most {other}.",
                "It starts a run of {n} cards instead of at most {other}.",
                n,
                other=against,
            )
        case Why.FITS:
            return trn(
                "It plays {n} card that drawing would leave.",
                "It plays {n} cards that drawing would leave.",
                n,
            )
        case Why.LAST_CHANCE:
            return tr("It takes a card that fits on nothing left in the deck.")
        case Why.FEW_CHANCES:
            return trn(
                "It takes a card that fits on only {n} card in the deck.",
                "It takes a card that fits on only {n} cards in the deck.",
                n,
            )
        case Why.BRIDGE:
            return tr("It saves a card that another will need to be played on.")
        case Why.UNCOVERS:
            return trn(
                "It uncovers a card that fits on {n} card in the deck.",
                "It uncovers a card that fits on {n} cards in the deck.",
                n,
            )
        case Why.NEXT_RUN if reason.card:
            return tr(
                "If the next draw is {rank}, it allows a run of {cards} instead of {other}.",
                rank=rank_name(reason.card.rank),
                cards=n,
                other=against,
            )
        case Why.DIGS:
            return tr("It digs towards a card that the deck can hardly take.")
        case Why.TALLER_COLUMN:
            return tr("It digs into a taller column.")
        case Why.WATER:
            # Translators: here and in the next seven, "it" is the better move.
            return tr("It takes a card that would cost 3 in the water.")
        case Why.TO_WATER:
            return tr("It digs towards a card in the water.")
        case Why.RAKE:
            return trn(
                "It frees {n} card from the sand by taking the rake.",
                "It frees {n} cards from the sand by taking the rake.",
                n,
            )
        case Why.TO_RAKE:
            return tr("It digs towards the rake.")
        case Why.WIND:
            return tr("It takes a card in the wind, which fits on one rank only.")
        case Why.HILL:
            return tr("It uses its run-up to take a hill.")
        case Why.ROUGH:
            return tr("It plays a card in the rough, which takes two plays.")
        case Why.PEAK:
            return tr("It helps to uncover a card that lies under a neighbour.")
    return tr("On average, it leaves better cards for the draws to come.")


def advice(advice: Advice) -> tuple[str, str]:
    """A heading and its reason."""
    heading = tr("The pro: {move}", move=move_name(advice.run))
    if advice.reason and advice.reason.against:
        other = tr("The other move: {move}.", move=move_name(advice.worse))
        return heading, f"{because(advice.reason, advice.run)} {other}"
    if advice.reason:
        return heading, because(advice.reason, advice.run)
    if advice.choices == 1:
        return heading, tr("It is the only move.")
    return heading, tr("It is a close call: no move here loses much.")


def room_to_improve(loss: float) -> str:
    # Translators: how much lower the pro reckons that better moves would score, such as 2.5.
    return tr("Room to improve: {amount}", amount=decimal(loss))


def cost(loss: float) -> str:
    # Translators: a move. The amount always has a decimal, such as 1.0 or 2.5.
    return tr("On average it adds {amount} to your score.", amount=decimal(loss))
