"""The words of How to play. The page of keys is made from the table of commands."""

from game.engine.cards import ACE, KING
from game.engine.round import HOLE_PAR, PAR
from game.engine.rules import Rules, fitting_ranks
from game.language import N_, tr
from game.ui.devices import commands
from game.ui.devices.commands import PLAY_COLUMN, SAY_COLUMN, Command
from game.ui.table.tips import HAZARD_TIPS
from game.words import rank_name, rules_name

Topics = list[tuple[str, str]]  # a heading and its text

RULES_EXPLAINED = {
    Rules.WRAP: N_("Kings and Aces fit on each other."),
    Rules.NO_WRAP: N_("Kings and Aces do not fit on each other."),
    Rules.KINGS_STOP: N_("Nothing fits on a King, and no King on an Ace."),
    Rules.RELAXED: N_("Any card in a column may be played, even a covered one."),
}
_TABLE = (
    *(Command.CONFIRM, Command.DRAW, Command.UNDO, Command.REDO, Command.HINT, Command.ASK_PRO),
    *(Command.JOKER, Command.BAG, Command.RESTART, Command.CARDS_GONE, Command.SCORECARD),
    Command.MORE,
)
_ANYWHERE = (
    *(Command.NEXT_CONTROL, Command.BACK, Command.PREVIOUS_PAGE, Command.NEXT_PAGE),
    *(Command.HELP, Command.FULL_SCREEN, Command.MUTE, Command.QUIT),
)
_SPOKEN = (
    *(Command.SPEECH, Command.SAY_PILE, Command.SAY_CARDS),
    *(Command.SAY_OUTLOOK, Command.SAY_SCREEN),
)


def basics() -> Topics:
    return [
        (
            tr("Clear the seven columns"),
            tr(
                "Play the bottom card of any column onto the pile if it is one higher or one "
                "lower than the pile’s top card. Suits do not matter."
            ),
        ),
        (
            tr("Make long runs"),
            tr("A run is cards played one after another. It may go up, then down, then up again."),
        ),
        (
            tr("Draw when you are stuck"),
            tr(
                "The deck turns up a new top card, but only 16 times. The deal ends when the "
                "columns are clear, or the deck is empty and nothing fits."
            ),
        ),
    ]


def scoring() -> Topics:
    return [
        (
            tr("Lowest wins"),
            tr(
                "Each card left in the columns adds 1 to your score. One deal is a hole, and nine "
                "holes are a round."
            ),
        ),
        (
            tr("Cleared"),
            tr(
                "Each card still in the deck then takes 1 away. That is a birdie, or with many "
                "cards an eagle or an albatross."
            ),
        ),
        (
            tr("Par"),
            tr(
                "Par is the score to beat: {hole} for a hole and {round} for a round. A round of 0 "
                "or less is perfect.",
                hole=HOLE_PAR,
                round=PAR,
            ),
        ),
        (
            tr("Undo and hints"),
            tr("They add nothing to your score, but only an unaided win earns a crown."),
        ),
    ]


def hazards() -> Topics:
    headings = (tr("Water"), tr("Rough"), tr("Wind"), tr("Hill"), tr("Sand"), tr("Peaks"))
    return [(heading, tip.text) for heading, tip in zip(headings, HAZARD_TIPS, strict=True)]


def games() -> Topics:
    return [
        (
            tr("Nine holes"),
            tr("Seven computer rivals see only what you see. The lowest total wins the cup."),
        ),
        (
            tr("Daily Deal"),
            tr("Everyone gets the same deal. The first score that you record counts."),
        ),
        (
            tr("Tour"),
            tr("Win more holes than the host for a medal. You may take back three draws."),
        ),
        (tr("Arcade"), tr("Chase points, with powers that bend the rules") + "."),
        (
            tr("Challenges"),
            tr(
                "Copy a result into any chat. Your friend pastes it on the menu to play your cards."
            ),
        ),
        (
            tr("Clubhouse"),
            tr("Your own server, if you want one, compares Daily Deals and syncs your devices."),
        ),
    ]


def arcade() -> Topics:
    return [
        (
            tr("Runs score points"),
            tr("Each card of a run scores more than the last. A draw ends the run."),
        ),
        (
            tr("Lives"),
            tr("Each card left after a hole costs a life. Below zero, the game ends."),
        ),
        (
            tr("Clubs"),
            tr("After each hole, take one of three clubs. Each bends a rule. Your bag holds five."),
        ),
        (
            tr("Jokers"),
            tr(
                "Any card fits on a joker ({key}), and the run goes on. A run of seven earns one.",
                key=Command.JOKER.cap,
            ),
        ),
        (
            tr("Bosses"),
            tr("On holes 3, 6 and 9 a rival adds one rule. You are told it a hole ahead."),
        ),
        (
            tr("Tees"),
            tr("These are five levels. Survive nine holes, with no undo, to open the next."),
        ),
    ]


def variants() -> Topics:
    return [(rules_name(rules), variant_text(rules)) for rules in Rules]


def variant_text(rules: Rules) -> str:
    def on(rank: int) -> str:
        # Translators: no card fits, as in "On a King: nothing."
        return ", ".join(map(rank_name, fitting_ranks(rules, rank))) or tr("nothing")

    ends = tr("On a King: {king}. On an Ace: {ace}.", king=on(KING), ace=on(ACE))
    return f"{tr(RULES_EXPLAINED[rules])}\n{ends}"


def strategy() -> Topics:
    return [
        (
            tr("Trace the run first"),
            tr(
                "When two cards fit, follow each in your head. The longer run is usually better, "
                "and drawing while a card fits seldom is."
            ),
        ),
        (
            tr("Dig into tall columns"),
            tr(
                "Between equal cards, play from the taller column. Seven short columns give you "
                "more choices than three tall ones."
            ),
        ),
        (
            tr("Count what has gone"),
            tr(
                "A 7 can only leave on a 6 or an 8. Between equal runs, take the card that has "
                "the fewest chances left."
            ),
        ),
        (
            tr("Mind the ends"),
            tr(
                "Without the corner, Aces need 2s and Kings need Queens. Clear them early: "
                "that matters more than tall columns."
            ),
        ),
    ]


def the_pro() -> Topics:
    return [
        (
            tr("Ask the pro"),
            tr(
                "The pro is a computer coach who cannot see into the deck. Press {key} for its "
                "move. It counts as a hint.",
                key=Command.ASK_PRO.cap,
            ),
        ),
        (
            tr("Review"),
            tr(
                "After a hole, the review tells mistakes from bad luck, and lets you look for a "
                "better move."
            ),
        ),
        (
            tr("Best possible"),
            tr(
                "The lowest score that a deal allows. That takes knowing the deck’s order, so not "
                "even the pro reaches it every time."
            ),
        ),
        (
            tr("Room to improve, per hole"),
            tr(
                "Your record adds up what your moves cost beside the pro’s. It falls as you "
                "improve, however the cards lie."
            ),
        ),
    ]


def key_groups() -> dict[str, Topics]:
    """Under each heading, what to press and what it does."""
    if commands.touch_in_use():
        return _touch_groups()
    table, anywhere, spoken = (
        [(command.mark, command.description) for command in group if command.mark]
        for group in (_TABLE, _ANYWHERE, _SPOKEN)
    )
    if commands.pad_in_use():
        # Translators: the cross of four direction buttons on a gamepad. Keep it short.
        anywhere.insert(0, (tr("D-pad"), tr("Move the marker")))
    else:
        table.insert(0, (_span(PLAY_COLUMN), tr("Play from that column")))
        # Translators: the four arrow keys. Keep it short.
        anywhere.insert(0, (tr("Arrows"), tr("Move the marker")))
        anywhere.insert(-2, (Command.FULL_SCREEN.keys[1], Command.FULL_SCREEN.description))
        spoken.append((_span(SAY_COLUMN), tr("Say a whole column")))
    return {tr("On the table"): table, tr("Anywhere"): anywhere, tr("Spoken play"): spoken}


def _touch_groups() -> dict[str, Topics]:
    # Translators: what a finger does on a touch screen. Keep it short.
    tap = tr("Tap")
    # Translators: what a finger does on a touch screen. Keep it short.
    drag = tr("Drag")
    # Translators: a finger rests on a touch screen. Keep it short.
    hold = tr("Hold")
    return {
        tr("On the table"): [
            (tap, tr("Play a card, or draw from the deck")),
            (drag, tr("Carry a card to the pile")),
        ],
        tr("Anywhere"): [
            (tap, tr("Press a button, or type in a field")),
            (hold, tr("Read about a setting without changing it")),
        ],
    }


def _span(columns: list[Command]) -> str:
    return f"{columns[0].mark}–{columns[-1].mark.rpartition('+')[2]}"


def spoken_keys() -> Topics:
    return [
        (heading, " ".join(f"{commands.in_words(key)}: {does}." for key, does in lines))
        for heading, lines in key_groups().items()
    ]
