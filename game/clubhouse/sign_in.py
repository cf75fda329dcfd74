"""Who this device is at its clubhouse.

The token has a file to itself, which no backup or export includes. The address that issued it is
in the same file, so the two cannot come apart.
"""

import hmac
import os
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

import msgspec

from game.clubhouse.errors import ClubhouseError, Fault
from game.clubhouse.names import name_key, parse_address
from game.clubhouse.wire import AccountId, Name, Token
from game.formats.identity import Account
from game.play.players import SIGN_IN_FILE, Players
from game.storage.files import replacing, wait_for_disk

KEY_NAME = "clubhouse-key"
FORMAT = 1
_KEY_BYTES = 32


@dataclass(frozen=True)
class SignIn:
    address: str
    name: Name
    account: bool  # or else a guest
    token: Token = field(repr=False)
    # Ties the save's notes to this sign-in without putting the token in them.
    link: str = field(default_factory=lambda: os.urandom(8).hex())
    id: AccountId = ""

    def as_account(self) -> Account:
        """What the save keeps of it, which is all but the token."""
        return Account(self.address, self.name, self.id, self.link)

    def replaces_guest(self, earlier: "SignIn") -> bool:
        """Whether `earlier` is a guest at the same clubhouse who is someone else there."""
        other = self.id != earlier.id and self.token != earlier.token
        return not earlier.account and self.address == earlier.address and other


def load(folder: Path) -> SignIn | None:
    try:
        data = msgspec.json.decode((folder / SIGN_IN_FILE).read_bytes(), type=dict[str, Any])
        if msgspec.convert(data.get("format"), int) > FORMAT:
            raise ClubhouseError(Fault.NEWER_SIGN_IN)
        sign_in = msgspec.convert(data, SignIn)
        return replace(sign_in, address=parse_address(sign_in.address))
    except FileNotFoundError:
        return None
    except (OSError, ValueError, RecursionError, msgspec.DecodeError):
        raise ClubhouseError(Fault.UNREADABLE_SIGN_IN) from None


def save(folder: Path, sign_in: SignIn | None) -> None:
    """Raises OSError."""
    if sign_in is None:
        (folder / SIGN_IN_FILE).unlink(missing_ok=True)
    else:
        _write(folder / SIGN_IN_FILE, msgspec.json.encode({"format": FORMAT, **asdict(sign_in)}))


def saved_guest_token(players: Players, address: str, name: str) -> str:
    """Empty unless someone on this computer is a guest there under that name."""
    for player in players.all():
        with suppress(ClubhouseError):
            saved = load(player.folder)
            if saved and (saved.address, name_key(saved.name)) == (address, name_key(name)):
                return "" if saved.account else saved.token
    return ""


def new_guest_token(players: Players, address: str, name: str) -> str:
    """The same at each try from this computer, so a name is not lost with the answer to a join."""
    key, path = b"", players.root / KEY_NAME
    with suppress(OSError):
        key = path.read_bytes()
    if len(key) != _KEY_BYTES:
        key = os.urandom(_KEY_BYTES)
        with suppress(OSError):  # saving the sign-in will fail too, and say why
            _write(path, key)
    return hmac.new(key, f"{address} {name_key(name)}".encode(), "sha256").hexdigest()


def _write(path: Path, content: bytes) -> None:
    with replacing(path) as file:
        file.write(content)
        wait_for_disk(file)
