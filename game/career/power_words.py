"""The name and the one sentence of each club and boss. The numbers come from its definition."""

from game.engine.clubs import Club, Family
from game.engine.powers import Power
from game.engine.tees import LATE_HOLE, TEES
from game.language import N_, tr, trn

_CLUBS = {
    # Translators: from here on, the name of one of Arcade's clubs, and what it does.
    "zigzag": (
        N_("Zigzag"),
        N_("Each turn in a run, such as 5, 6, 5, adds {multiplier} to the multiplier."),
    ),
    "ladder": (N_("Ladder"), N_("Each step up, such as 6 to 7, scores ×{factor}.")),
    "slide": (
        N_("Slide"),
        N_("Each step down, such as 7 to 6, adds {multiplier} to the multiplier."),
    ),
    "matched-set": (N_("Matched Set"), N_("A card played on its own suit scores ×{factor}.")),
    "chequers": (N_("Chequers"), N_("Red on black, or black on red, is worth {worth} more.")),
    "royal-wood": (N_("Royal Wood"), N_("Jacks, Queens and Kings are worth {worth} more.")),
    "digger": (N_("Digger"), N_("A card from the same column as the last scores ×{factor}.")),
    "sweeper": (N_("Sweeper"), N_("A card that empties its column doubles the multiplier.")),
    "old-faithful": (
        N_("Old Faithful"),
        N_("Each hole that you clear makes every card worth {worth} more from then on."),
    ),
    "twins": (
        N_("Twins"),
        N_("A card fits on its twin, such as 7 on 7, and doubles the multiplier."),
    ),
    "chipper": (N_("Chipper"), N_("A card may skip a rank, such as 5 to 7, twice a hole.")),
    "wild-ace": (N_("Wild Ace"), N_("An Ace fits on any card, and is worth {worth} more.")),
    "red-carpet": (N_("Red Carpet"), N_("Any card fits on a King, and scores ×{factor} there.")),
    "follow-through": (
        N_("Follow-through"),
        N_("A run of {run} or more survives a draw, three times a hole."),
    ),
    "momentum": (N_("Momentum"), N_("The multiplier lasts for the whole hole.")),
    "long-iron": (N_("Long Iron"), N_("From the fifth card of a run, cards score ×{factor}.")),
    "snowball": (
        N_("Snowball"),
        N_("Each run of five adds {multiplier} to the multiplier of every later run."),
    ),
    "rangefinder": (
        N_("Rangefinder"),
        N_("You see the deck’s next card, and cards of its suit score ×{factor}."),
    ),
    "spare-balls": (N_("Spare Balls"), N_("The deck has {deck} more cards.")),
    "boomerang": (
        N_("Boomerang"),
        N_("A run of three puts a card back in the deck and adds {multiplier} to the multiplier."),
    ),
    "early-bird": (
        N_("Early Bird"),
        N_("While the deck has eight cards or more, cards score ×{factor}."),
    ),
    "closer": (N_("Closer"), N_("Once the deck is down to five cards, cards score ×{factor}.")),
    "backswing": (
        N_("Backswing"),
        N_("Each draw with no card played adds {multiplier} to the next run’s multiplier."),
    ),
    "jester": (
        N_("Jester"),
        N_("Each card played on a joker makes every later card worth {worth} more."),
    ),
    "caddie": (N_("Caddie"), N_("You get a joker at the start of every hole.")),
    "hoarder": (N_("Hoarder"), N_("Cards are worth {worth} more for each joker that you hold.")),
    "quick-hands": (N_("Quick Hands"), N_("Each run of four earns a joker.")),
    "encore": (N_("Encore"), N_("After a joker, the rest of the run scores ×{factor}.")),
    "retriever": (
        N_("Retriever"),
        N_("A card from the water gives a life, and is worth {worth} more."),
    ),
    "mower": (
        N_("Mower"),
        N_("Each play of a card in the rough adds {multiplier} to the multiplier."),
    ),
    "weathervane": (
        N_("Weathervane"),
        N_("Cards in the wind play both ways, and score ×{factor}."),
    ),
    "sand-wedge": (N_("Sand Wedge"), N_("Cards in sand need no rake, and score ×{factor}.")),
    "climber": (N_("Climber"), N_("Hills need no run-up, and add {multiplier} to the multiplier.")),
    "daredevil": (N_("Daredevil"), N_("Every hazard scores ×{factor}.")),
    "souvenir": (
        N_("Souvenir"),
        N_("Each hazard that you play makes every later hazard worth {worth} more."),
    ),
    "gambler": (N_("Gambler"), N_("Cards score ×{factor}, but cards left cost twice the lives.")),
    "purist": (
        N_("Purist"),
        N_("Every run’s multiplier starts {multiplier} higher, but you cannot play jokers."),
    ),
    "shortcut": (N_("Shortcut"), N_("Cards score ×{factor}, but the deck has {deck} fewer.")),
    "last-stand": (N_("Last Stand"), N_("With fifteen lives or fewer, cards score ×{factor}.")),
    "heartbreaker": (
        N_("Heartbreaker"),
        N_("Hearts score ×{factor}, but each heart left costs two more lives."),
    ),
}
_BOSSES = {
    # Translators: from here on, the rule of one of Arcade's bosses.
    "low-ceiling": N_("The multiplier stops at {ceiling}."),
    "short-deck": N_("The deck has {deck} fewer cards."),
    "no-digging": N_("A run cannot take two cards in a row from one column."),
    "no-followers": N_("No card can be played on its own suit."),
    "no-jokers": N_("No joker can be played."),
    "double-toll": N_("Cards left cost twice the lives."),
    "no-corner": N_("Aces and Kings do not fit on each other."),
    "slow-start": N_("The first three cards of a run score nothing."),
    "black-only": N_("Red cards score nothing."),
    "borrowed-club": N_("Your oldest club is out of play."),
    "court-order": N_("No run can begin with a Jack, Queen or King."),
    "no-turning": N_("A run cannot turn back, as in 5, 6, 5."),
}
_FAMILIES = {
    # Translators: from here on, a family of Arcade's clubs.
    Family.CARDS: N_("Cards"),
    Family.RUNS: N_("Runs"),
    Family.DECK: N_("Deck"),
    Family.JOKERS: N_("Jokers"),
    Family.HAZARDS: N_("Hazards"),
    Family.BARGAINS: N_("Bargains"),
}


def club_name(club: Club) -> str:
    return tr(_CLUBS[club.id][0])


def sentence(power: Power) -> str:
    text = tr(
        _CLUBS[power.id][1] if isinstance(power, Club) else _BOSSES[power.id],
        worth=power.worth,
        multiplier=power.multiplier,
        factor=power.factor,
        run=power.saves_run,
        deck=abs(power.deck),
        ceiling=power.ceiling,
    )
    return text.replace(" ×", "\u00a0×")  # so that no line holds only "×12."


def family_name(family: Family) -> str:
    return tr(_FAMILIES[family])


def tees_name(number: int) -> str:
    """0 is for stored games that have none."""
    return tr("Tees {number}", number=number) if number else tr("Games without tees")


def hardship(number: int) -> str:
    """What those tees add to the ones before. The first add nothing."""
    tees, before = TEES[number], TEES.get(number - 1, TEES[number])
    if tees.deck < before.deck:
        return trn("Each deck has {n} card fewer.", "Each deck has {n} cards fewer.", -tees.deck)
    if tees.late_share < before.late_share:
        return tr("From hole {hole}, each deck has half its cards.", hole=LATE_HOLE)
    if tees.lives < before.lives:
        return trn("You start with {n} life.", "You start with {n} lives.", tees.lives)
    if tees.clear_gives_lives != before.clear_gives_lives:
        return tr("A clear gives no lives back.")
    return ""
