"""Who this device is at its clubhouse.

The token has a file to itself, which no backup or export includes. The address that issued it is
in the same file, so the two cannot come apart.
"""

import json
import os
import re
import tempfile
from dataclasses import asdict, dataclass, field
from pathlib import Path

from game.career.fields import Fields, FormatError
from game.clubhouse.address import parse_address
from game.clubhouse.errors import ClubhouseError
from game.clubhouse.wire import decode

FILE_NAME = "clubhouse-token.json"
FORMAT = 1


class NewerFileError(ClubhouseError):
    def __init__(self) -> None:
        super().__init__("A newer Golf Solitaire joined the clubhouse. Update the game.")


@dataclass(frozen=True)
class Membership:
    address: str
    name: str
    account: bool
    token: str = field(repr=False)
    # Ties the save's sync notes to this sign-in without putting the token in them.
    link: str = field(default_factory=lambda: os.urandom(8).hex())


def read_token(fields: Fields) -> str:
    token = fields.text("token")
    if not re.fullmatch(r"[\w-]{20,}", token, re.ASCII):
        raise FormatError("the token is malformed")
    return token


def load(folder: Path) -> Membership | None:
    try:
        fields = Fields(decode((folder / FILE_NAME).read_bytes()))
        if fields.whole("format", 1, 2**31) > FORMAT:
            raise NewerFileError
        return Membership(
            parse_address(fields.text("address")),
            fields.text("name"),
            fields.flag("account"),
            read_token(fields),
            fields.text("link"),
        )
    except FileNotFoundError:
        return None
    except (OSError, ValueError):
        raise ClubhouseError("The saved sign-in cannot be read. Sign in or join again.") from None


def save(folder: Path, membership: Membership | None) -> None:
    """All or nothing, and readable by the user alone from the first byte. Raises OSError."""
    if membership is None:
        (folder / FILE_NAME).unlink(missing_ok=True)
        return
    descriptor, draft = tempfile.mkstemp(prefix=f"{FILE_NAME}.", dir=folder)
    try:
        with os.fdopen(descriptor, "w", encoding="utf-8") as file:
            json.dump({"format": FORMAT, **asdict(membership)}, file)
            file.flush()
            os.fsync(descriptor)
        Path(draft).replace(folder / FILE_NAME)
    finally:
        Path(draft).unlink(missing_ok=True)
