"""One player's open save, as the window sees it: whose it is, and whether it can be written."""

from functools import partial

from game.files import StorageError
from game.play import identity
from game.play.friends import Friends
from game.play.history import History
from game.play.players import Player, Players
from game.play.session import Clock, Session, local_now
from game.storage.schema import Progress


class Profile:
    def __init__(
        self,
        players: Players,
        player: Player,
        clock: Clock = local_now,
        *,
        claimed: bool = False,
        upgrading: Progress = lambda done: None,
    ) -> None:
        """`claimed` means that someone has just said that they are `player`.

        Raises StorageError.
        """
        store = identity.open_save(players, player, claimed=claimed, upgrading=upgrading)
        self._store, self.players, self.folder = store, players, store.folder
        self.session = Session(store, clock)
        self.history = History(self.session, players)
        self.friends = Friends(store)
        self.notices = store.notices
        self.close = store.close
        self.rename = partial(identity.rename, players, store)
        self.faces = partial(identity.faces, players, store)
        self.everyone = partial(identity.everyone, players, store)
        self.player_with = partial(identity.player_with, players, store)
        self.player_of_file = partial(identity.player_of_file, players, store)
        self.player_with_result = partial(identity.player_with_result, players, store)

    @property
    def unclaimed(self) -> bool:
        """Since a sign-out, nobody has said that the record is theirs."""
        return self._store.identity().unclaimed

    def claim(self) -> None:
        self._store.change_identity(unclaimed=False)

    @property
    def trouble(self) -> str | None:
        """Why the latest moves are only in memory."""
        return self._store.trouble

    def flush(self) -> str | None:
        """Try the disk again, and return any trouble that remains."""
        self._store.flush()
        return self.trouble

    def open_other(self, player: Player) -> "Profile":
        """To take this one's place. If it raises StorageError, nothing has changed."""
        if trouble := self.flush():  # unsaved moves would be lost when this one closes
            raise StorageError(trouble)
        other = Profile(self.players, player, self.session.clock, claimed=True)
        try:
            self.players.choose(player)
        except BaseException:
            other.close()
            raise
        other._store.device = self._store.device  # with what the disk has refused
        other.session.reload_settings()
        return other
