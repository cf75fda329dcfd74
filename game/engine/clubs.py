"""Arcade's clubs. A released club never changes, because stored games are checked by replay."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from game.engine.cards import ACE, JACK, JOKER, KING
from game.engine.marks import Hazard
from game.engine.powers import Power, step

BAG_SIZE = 5


class Family(Enum):
    CARDS = auto()
    RUNS = auto()
    DECK = auto()
    JOKERS = auto()
    HAZARDS = auto()
    BARGAINS = auto()


@dataclass(frozen=True, eq=False, kw_only=True)
class Club(Power):
    family: Family
    needs: tuple[Hazard, ...] = ()  # it is offered only if one of these lies just ahead
    needs_deck: int = 0  # and only if the next deck has at least this many cards


def _hazard_club(id: str, *hazards: Hazard, ignored: bool = False, **gains: int) -> Club:
    return Club(
        id,
        family=Family.HAZARDS,
        needs=hazards,
        ignores=hazards if ignored else (),
        when=lambda p: p.hazard in hazards,
        **gains,  # type: ignore[arg-type]
    )


_cards, _runs, _deck, _jokers, _hazards, _bargains = (partial(Club, family=each) for each in Family)

_CLUBS = (
    _cards("zigzag", when=lambda p: p.step * p.run.step < 0, multiplier=15),
    _cards("ladder", when=lambda p: p.step > 0, factor=7),
    _cards("slide", when=lambda p: p.step < 0, multiplier=10),
    _cards("matched-set", when=lambda p: p.card.suit == p.top.suit, factor=15),
    _cards("chequers", when=lambda p: p.top != JOKER and p.card.is_red != p.top.is_red, worth=100),
    _cards("royal-wood", when=lambda p: p.card.rank >= JACK, worth=250),
    _cards("digger", when=lambda p: p.column == p.run.column, factor=25),
    _cards("sweeper", when=lambda p: not p.after.columns[p.column], doubles=True),
    _cards("old-faithful", when=lambda p: 1, grows=lambda p: p.after.is_clear, worth=70),
    _runs(
        "twins",
        fits=lambda card, top: card.rank == top.rank,
        when=lambda p: p.card.rank == p.top.rank,
        doubles=True,
    ),
    _runs("chipper", fits=lambda card, top: abs(step(card, top)) == 2, uses=2),
    _runs(
        "wild-ace",
        fits=lambda card, top: card.rank == ACE,
        when=lambda p: p.card.rank == ACE,
        worth=150,
    ),
    _runs(
        "red-carpet",
        fits=lambda card, top: top.rank == KING,
        when=lambda p: p.top.rank == KING,
        factor=8,
    ),
    _runs("follow-through", saves_run=3, uses=3),
    _runs("momentum", when=lambda p: p.place == 1 and p.run.last_multiplier, multiplier=1),
    _runs("long-iron", when=lambda p: p.place >= 5, factor=10),
    _runs("snowball", when=lambda p: p.place == 1, grows=lambda p: p.place == 5, multiplier=5),
    _deck(
        "rangefinder",
        shows_next_card=True,
        when=lambda p: any(card.suit == p.card.suit for card in p.after.deck[:1]),
        factor=15,
    ),
    _deck("spare-balls", deck=5),
    _deck("boomerang", when=lambda p: p.place == 3, returns_card=True, multiplier=20),
    _deck("early-bird", when=lambda p: len(p.after.deck) >= 8, factor=8, needs_deck=10),
    _deck("closer", when=lambda p: len(p.after.deck) <= 5, factor=12),
    _deck("backswing", when=lambda p: p.place == 1 and p.run.idle_draws, multiplier=20),
    _jokers("jester", when=lambda p: 1, grows=lambda p: p.top == JOKER, worth=10),
    _jokers("caddie", first_jokers=1),
    _jokers("hoarder", when=lambda p: p.jokers, worth=80),
    _jokers("quick-hands", when=lambda p: p.place == 4, jokers=1),
    _jokers("encore", when=lambda p: p.run.has_joker, factor=12),
    _hazard_club("retriever", Hazard.WATER, worth=500, lives=1),
    _hazard_club("mower", Hazard.ROUGH, multiplier=50),
    _hazard_club("weathervane", Hazard.UP, Hazard.DOWN, ignored=True, factor=30),
    _hazard_club("sand-wedge", Hazard.SAND, ignored=True, factor=30),
    _hazard_club("climber", Hazard.HILL, ignored=True, multiplier=80),
    _hazards("daredevil", when=lambda p: p.hazard is not None, factor=8),
    _hazards(
        "souvenir",
        when=lambda p: p.hazard is not None,
        grows=lambda p: p.hazard is not None,
        worth=20,
    ),
    _bargains("gambler", when=lambda p: 1, factor=8, toll=lambda position: position.cost),
    _bargains("purist", bars_jokers=True, when=lambda p: p.place == 1, multiplier=30),
    _bargains("shortcut", deck=-2, when=lambda p: 1, factor=5),
    _bargains("last-stand", when=lambda p: p.lives <= 15, factor=10),
    _bargains(
        "heartbreaker",
        when=lambda p: p.card.suit == "H",
        factor=20,
        toll=lambda position: 2 * sum(c.suit == "H" for cards in position.columns for c in cards),
    ),
)
CLUBS = {club.id: club for club in _CLUBS}
