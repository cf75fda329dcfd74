import pytest

from game.ai.solver import solve
from game.engine.cards import DRAW, parse_move
from game.engine.hint import hint
from game.engine.rules import Rules, fitting_ranks, parse_rules
from game.words import rules_name
from game.work import finish
from tests.engine.strategies import table

LETTERS = "A23456789TJQK"
# What goes on an Ace, a 2, … a King, written out apart from the engine's arithmetic.
FITS = {
    Rules.WRAP: "K2 A3 24 35 46 57 68 79 8T 9J TQ JK QA",
    Rules.NO_WRAP: "2 A3 24 35 46 57 68 79 8T 9J TQ JK Q",
    Rules.KINGS_STOP: "2 A3 24 35 46 57 68 79 8T 9J TQ JK -",
    Rules.RELAXED: "K2 A3 24 35 46 57 68 79 8T 9J TQ JK QA",
}


@pytest.mark.parametrize("rules", Rules)
def test_engine_hint_and_solver_agree_on_every_pair_of_ranks(rules):
    for top, fitting in zip(LETTERS, FITS[rules].split(), strict=True):
        for rank in LETTERS:
            card = parse_move(f"{rank}C")
            position = table(rules, f"{top}H", str(card), deck=f"{top}S")
            fits = rank in fitting
            assert (card.rank in fitting_ranks(rules, position.top.rank)) == fits
            assert position.allows(card) == fits
            assert hint(position) == (card if fits else DRAW)
            assert finish(solve(position)) == ((-1, (card,)) if fits else (1, (DRAW,)))


@pytest.mark.parametrize("rules", Rules)
def test_only_relaxed_frees_covered_cards(rules):
    position = table(rules, "5H", "6C KD")
    assert position.allows(parse_move("6C")) == (rules is Rules.RELAXED)


@pytest.mark.parametrize("rules", Rules)
def test_rules_are_read_by_flag_or_english_name(rules):
    flag = rules.value
    for text in (flag, f" {flag.upper()}\n", flag.replace("-", "_"), rules_name(rules)):
        assert parse_rules(text) is rules


@pytest.mark.parametrize("text", ["", "king", "wrap relaxed"])
def test_unknown_rules_are_refused_with_the_choices(text):
    with pytest.raises(ValueError, match="wrap, no-wrap, kings-stop, relaxed"):
        parse_rules(text)
