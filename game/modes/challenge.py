"""The challenge code: one word that holds a game, who played it, and every move.

`docs/challenge-code.md` gives its format.
"""

from datetime import datetime
from enum import Enum
from typing import NamedTuple
from zlib import crc32

from game.career.friends import FriendResult, friend_name
from game.career.names import MAX_NAME
from game.career.played import Play
from game.career.records import id_of_play
from game.codec.choices import Reader, Writer
from game.codec.code_word import FLAG, Word, words_in
from game.language import N_, tr
from game.modes.challenge_parts import PARTS, SELDOM
from game.modes.registry import MODES
from game.settings import FACES
from game.work import Work, finish

VERSION = 1
_MOST_MODES, _MOST_FACES, _DIGESTS = 8, 32, 2**16
_BLOCK, _BLOCKS = 128, 0x110000 // 128  # a name's letters mostly lie in one block of Unicode


class Refusal(Enum):
    NONE_FOUND = N_("A challenge is a result that a friend sends you. Copy their message first.")
    DAMAGED = N_("That challenge is damaged or incomplete. Copy the whole message again.")
    LATER = N_("That challenge needs a newer version of the game.")
    OTHER_CARDS = N_("That challenge comes from a version of the game that deals other cards.")


class ChallengeError(ValueError):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(tr(refusal.value))
        self.refusal = refusal


class Challenge(NamedTuple):
    play: Play
    name: str
    face: int
    aided: bool = False
    practice: bool = False

    def code(self) -> str:
        """Raises ValueError for a game that no code can hold."""
        writer, mode = Writer(), self.play.cards.mode
        writer.number(list(PARTS).index(mode), _MOST_MODES)
        _write_name(writer, friend_name(self.name))
        writer.number(self.face, _MOST_FACES)
        writer.number(self.aided, 2)
        writer.number(self.practice, 2)
        PARTS[mode].write(writer, self.play)
        writer.number(_digest(self.play), _DIGESTS)
        return str(Word(VERSION, writer.packed()))

    def result(self, code: str, received: datetime) -> FriendResult:
        cards = self.play.cards
        return FriendResult(
            id=id_of_play(code),
            name=self.name,
            face=self.face,
            scores=self.play.scores,
            code=code,
            received=received,
            deals=self.play.deals if MODES[cards.mode].is_round else None,
            bag=self.play.bag or None,
            aided=self.aided,
            practice=self.practice,
            **cards._asdict(),
        )


def read_word(word: Word | None) -> Work[Challenge]:
    """Raises ChallengeError."""
    if word is None:
        raise ChallengeError(Refusal.DAMAGED)
    reader = Reader(word.number)
    mode = reader.number(_MOST_MODES)
    if word.version != VERSION or mode >= len(PARTS):
        raise ChallengeError(Refusal.LATER)
    name, face = _read_name(reader), reader.number(_MOST_FACES) % FACES
    aided, practice = bool(reader.number(2)), bool(reader.number(2))
    play = yield from list(PARTS.values())[mode].read(reader)
    # The word is whole, so if the choices do not come out even, they were made among others.
    if reader.number(_DIGESTS) != _digest(play) or not reader.used_up:
        raise ChallengeError(Refusal.OTHER_CARDS)
    return Challenge(play, name, face, aided, practice)


def read_challenge(code: str) -> Work[Challenge]:
    """Of one code, with or without its flag. Raises ChallengeError."""
    return read_word(next(filter(None, words_in(f"{FLAG} {code}"))).word)


def checked_text(text: str) -> str:
    """A code or a whole message, as a message. Raises ChallengeError if no code in it is sound."""
    text, refusals = f"{FLAG} {text}" if not any(words_in(text)) else text, []
    for found in filter(None, words_in(text)):
        try:
            finish(read_word(found.word))
        except ChallengeError as error:
            refusals.append(error)
        else:
            return text
    raise refusals[0]


def _digest(play: Play) -> int:
    taken = (pick.taken.id for pick in play.picks)
    return crc32("\n".join([*play.boards, *taken, *map(str, play.scores)]).encode()) % _DIGESTS


def _write_name(writer: Writer, name: str) -> None:
    writer.number(len(name), MAX_NAME + 1)
    latest = 0
    for block, place in (divmod(ord(letter), _BLOCK) for letter in name):
        writer.choice(block != latest, SELDOM)
        if block != latest:
            writer.number(latest := block, _BLOCKS)
        writer.number(place, _BLOCK)


def _read_name(reader: Reader) -> str:
    name, block = "", 0
    for _ in range(reader.number(MAX_NAME + 1)):
        if reader.choice(SELDOM):
            block = reader.number(_BLOCKS)
        name += chr(block * _BLOCK + reader.number(_BLOCK))
    return friend_name(name)
