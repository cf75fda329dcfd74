"""Write every drawing into assets/."""

from game.resources import ASSETS
from tools.deck.backs import BACKS, back
from tools.deck.clubs import clubs
from tools.deck.faces import RANKS, face, joker_face
from tools.deck.hazards import hazards
from tools.deck.icon import icon
from tools.deck.players import PLAYERS
from tools.deck.prizes import prizes
from tools.deck.suits import SUITS, suit_file


def drawings() -> dict[str, str]:
    """The text of each SVG file, by its path under assets/."""
    return {
        **{f"cards/{rank}{suit}.svg": face(rank, suit) for suit in SUITS for rank in RANKS},
        **{f"backs/{name}.svg": back(name) for name in BACKS},
        **{f"suits/{suit}.svg": suit_file(suit) for suit in SUITS},
        **{f"prizes/{name}.svg": text for name, text in prizes().items()},
        **{f"clubs/{name}.svg": text for name, text in clubs().items()},
        **{f"hazards/{name}.svg": text for name, text in hazards().items()},
        **{f"faces/{index}.svg": draw() for index, draw in enumerate(PLAYERS)},
        "cards/joker.svg": joker_face(),
        "icon/icon.svg": icon(),
    }


def main() -> None:
    for name, text in drawings().items():
        target = ASSETS / name
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
