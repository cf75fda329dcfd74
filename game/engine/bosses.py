"""Arcade's bosses: each is a rival with one rule. Like a club, a released rule never changes."""

from dataclasses import dataclass

from game.engine.cards import ACE, JACK, KING
from game.engine.powers import Power

BOSS_HOLES = (3, 6, 9)


@dataclass(frozen=True, eq=False, kw_only=True)
class Boss(Power):
    rival: str


_BOSSES = (
    Boss("low-ceiling", rival="Pip", ceiling=6),
    Boss("short-deck", rival="Juno", deck=-3),
    Boss("no-digging", rival="Rocco", bars=lambda p: p.column == p.run.column),
    Boss("no-followers", rival="Archie", bars=lambda p: p.card.suit == p.top.suit),
    Boss("no-jokers", rival="Agatha", bars_jokers=True),
    Boss("double-toll", rival="Marina", toll=lambda position: position.cost),
    Boss("no-corner", rival="Rosa", bars=lambda p: {p.card.rank, p.top.rank} == {ACE, KING}),
    Boss("slow-start", rival="Vera", when=lambda p: p.place <= 3, factor=0),
    Boss("black-only", rival="Otto", when=lambda p: p.card.is_red, factor=0),
    Boss("borrowed-club", rival="Hugo", benches=1),
    Boss("court-order", rival="Bruno", bars=lambda p: p.place == 1 and p.card.rank >= JACK),
    Boss("no-turning", rival="Magnus", bars=lambda p: p.step * p.run.step < 0),
)
BOSSES = {boss.id: boss for boss in _BOSSES}
