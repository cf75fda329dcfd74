"""The bodies of requests and answers, as `/openapi.json` describes them."""

import re
from datetime import date
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from game.clubhouse import wire
from game.clubhouse.names import clean_code, clean_name, clean_password
from game.engine.cards import PACK
from game.engine.deals import COLUMN_CARDS, DECK_CARDS, LAST_DEAL


def _written_as_date(value: str) -> str:
    if not re.fullmatch(r"\d{4}-\d\d-\d\d", value):
        raise ValueError("A date is written as 2027-01-31.")
    return value


_Typed = Annotated[str, Field(max_length=512)]
Name = Annotated[_Typed, AfterValidator(clean_name), Field(examples=["Ann"])]
Password = Annotated[_Typed, AfterValidator(clean_password), Field(examples=["a long password"])]
Code = Annotated[_Typed, AfterValidator(clean_code)]
Day = Annotated[date, BeforeValidator(_written_as_date)]
Slot = Annotated[str, Field(pattern=r"^[a-z0-9-]{1,32}$")]
Tag = Annotated[str, Field(pattern=r"^[0-9a-f]{1,32}$")]
Json = dict[str, Any]


class _Request(BaseModel):
    model_config = ConfigDict(strict=True)


class Joining(_Request):
    name: Name


class Credentials(Joining):
    password: Password


class Recovery(Joining):
    recovery_code: Code
    new_password: Password


class Proof(_Request):
    password: Password


class PasswordChange(Proof):
    new_password: Password


class Deletion(_Request):
    password: Password | None = Field(None, description="A guest has none.")


class Result(_Request):
    moves: list[Annotated[str, Field(max_length=8)]] = Field(
        max_length=len(PACK) - 1, examples=[["TH", "draw"]]
    )
    unaided: bool = False
    picked_up: bool = Field(False, description="The hole was given up before its end.")
    deal: int | None = Field(None, ge=1, le=LAST_DEAL, description="Checked if given.")
    score: int | None = Field(None, ge=-DECK_CARDS, le=COLUMN_CARDS, description="Likewise.")


class GameChange(_Request):
    slot: Slot
    replaces: Tag | None = Field(description="Passed over unless the slot holds this version.")
    game: Json | None


class Sync(_Request):
    sender: Tag = Field(description="Random. Holes sent under it are not sent back to it.")
    syncs: int = Field(0, ge=0, description="From this token's last answer.")
    cursor: int = Field(0, ge=0, le=wire.MAX_HOLES, description="From the last answer.")
    pull: bool = Field(True, description="Whether holes are wanted in the answer.")
    holes: list[Json] = Field([], max_length=wire.HOLES_PAGE, description="As in an export.")
    settings: Json = Field({}, description="As in an export.")
    games: list[GameChange] = Field([], max_length=wire.GAMES_PAGE)
    known: list[Tag] = Field([], max_length=wire.MAX_GAMES, description="Versions not to send.")


class Admission(BaseModel):
    name: str
    token: str
    recovery_code: str | None = None


class RecoveryCode(BaseModel):
    recovery_code: str


class StoredGame(BaseModel):
    slot: str
    version: str
    game: Json | None = Field(description="Left out if its version is known.")


class Synced(BaseModel):
    name: str
    syncs: int
    cursor: int
    more: bool
    holes: list[Json]
    settings: Json
    games: list[StoredGame]


class Health(BaseModel):
    status: str


class Refusal(BaseModel):
    error: wire.Reason
    message: str
