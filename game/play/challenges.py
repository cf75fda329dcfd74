"""Sending the player's own game as a challenge, and taking in pasted ones."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import NamedTuple
from zlib import crc32

from game.career.friends import FriendResult, numbered, those_that_count
from game.career.names import name_key
from game.career.played import Played
from game.codec.code_word import words_in
from game.engine.cards import Move
from game.language import tr, trn
from game.modes.challenge import Challenge, ChallengeError, Refusal, read_challenge, read_word
from game.play.friends import Friends
from game.play.session import Session
from game.work import SLOW_BATCH, Work, batches

_MOMENT = timedelta(microseconds=1)
_LAST_BUT_ONE = datetime.max.replace(tzinfo=UTC) - _MOMENT  # an edited export may hold any time
_OFFERED, _SENT_AS = "name-offered", "sent-as"


class Receipt(NamedTuple):
    """What became of each result in a pasted text."""

    added: list[FriendResult]
    had: list[FriendResult]  # these were here already
    later: list[FriendResult]  # another result of that friend on those cards counts
    own: list[FriendResult]
    removed: list[FriendResult]
    refusals: list[Refusal]

    @property
    def leads_to(self) -> FriendResult | None:
        """A result on the one game that the text is about. What is new in it comes first."""
        results = self.added or [*self.had, *self.later] or self.own
        return results[-1] if len({each.cards for each in results}) == 1 else None

    @property
    def refusal(self) -> Refusal | None:
        """Why nothing in the text could be read."""
        if self.added or self.had or self.later or self.own or self.removed:
            return None
        return next(iter(self.refusals), Refusal.NONE_FOUND)

    def __str__(self) -> str:
        parts = []
        if n := len(self.added):
            parts.append(trn("Added {n} result.", "Added {n} results.", n))
        elif self.had:
            parts.append(tr("Nothing new to add."))
        elif self.own and not (self.later or self.removed):
            parts.append(tr("That is your own result. Send it to a friend!"))
        if self.later:
            parts.append(tr("Only a friend’s first result on the same cards counts."))
        if self.removed:
            parts.append(tr("Removed friends were left out."))
        if n := len(self.refusals):
            parts.append(trn("{n} code could not be read.", "{n} codes could not be read.", n))
        return " ".join(parts)


class Challenges:
    def __init__(self, session: Session, given_name: str) -> None:
        self._session, self._store = session, session.store
        self._friends = Friends(session.store)
        # Friends with no name must still be told apart.
        self._number = numbered(crc32(self._store.identity().id.encode()))
        self._name = given_name or self._number

    def code(self, played: Played) -> str:
        """Empty for a game that no code can hold, such as an unfinished round."""
        play, face = played.play, self._session.settings.face
        try:
            return Challenge(play, self._name, face, played.aided, played.practice).code()
        except ValueError:
            return ""

    def should_offer_a_name(self) -> bool:
        """True once, for a player who has none."""
        due = self._name == self._number and not self._store.note(_OFFERED)
        if due:
            self._store.set_note(_OFFERED, "yes")
        return due

    def note_sending(self) -> None:
        """A chat may hold this code long after the player's name has changed."""
        self._store.set_note(_SENT_AS, "\n".join(sorted(self._own_names())))

    def receive(self, text: str) -> Work[Receipt]:
        """Nothing is stored until the whole text has been read."""
        receipt = Receipt([], [], [], [], [], [])
        found = yield from self._read(text, receipt)
        counting = yield from those_that_count((yield from self._friends.load()))
        known = {friend for friend, _ in counting}
        for result in found:
            removal = self._friends.removal(result)
            before = counting.get(key := (result.friend, result.cards))
            if removal and result.friend not in known and len(found) + len(receipt.own) > 1:
                receipt.removed.append(result)  # only a paste of their own brings them back
            elif before and before.practice <= result.practice:
                (receipt.had if before.scores == result.scores else receipt.later).append(result)
            else:
                after = min(removal, _LAST_BUT_ONE) + _MOMENT if removal else result.received
                receipt.added.append(replace(result, received=max(result.received, after)))
                counting[key] = receipt.added[-1]
            yield
        for batch in batches(receipt.added, SLOW_BATCH):
            self._store.merge(batch)
            yield
        return receipt

    def _read(self, text: str, receipt: Receipt) -> Work[list[FriendResult]]:
        """Friends' results, in the order of the text. A quoted copy of one is read once."""
        results: list[FriendResult] = []
        seen, now = set(), self._session.now()
        for found in words_in(text):
            if found and found not in seen:
                seen.update([found] if found.word else [])
                try:
                    challenge = yield from read_word(found.word)
                    yield from _check_deals(challenge)
                except ChallengeError as error:
                    receipt.refusals.append(error.refusal)
                else:
                    result = challenge.result(str(found.word), now + len(results) * _MOMENT)
                    (receipt.own if self._is_own(challenge, result) else results).append(result)
            yield
        return results

    def _own_names(self) -> set[str]:
        earlier = (self._store.note(_SENT_AS) or "").splitlines()
        return {*earlier, name_key(self._name), self._number}

    def _is_own(self, challenge: Challenge, result: FriendResult) -> bool:
        """A friend may share the player's name, but hardly their every move as well."""
        if result.friend not in self._own_names():
            return False
        return any(own.play.lines == challenge.play.lines for own in self._friends.attempts(result))


def line_of(result: FriendResult, deal: int) -> Work[tuple[Move, ...]]:
    """A friend's moves on one of their game's deals."""
    play = (yield from read_challenge(result.code)).play
    return dict(zip(play.deals, play.lines, strict=False)).get(deal, ())


def _check_deals(challenge: Challenge) -> Work[None]:
    """A code says which deals a clearable round has, but only the solver knows."""
    cards, deals = challenge.play.cards, challenge.play.deals
    if cards.clearable_only:
        from game.ai.solver import clearable_deals

        if deals != (yield from clearable_deals(cards.number, cards.rules, len(deals))):
            raise ChallengeError(Refusal.OTHER_CARDS)
