"""The bodies of requests, as `/openapi.json` describes them."""

import re
from datetime import date
from typing import Annotated

from pydantic import AfterValidator, AwareDatetime, BaseModel, BeforeValidator, ConfigDict, Field

from game.clubhouse import wire
from game.clubhouse.names import clean_code, clean_name, clean_password
from game.codec.shapes import Json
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
Time = Annotated[AwareDatetime, Field(strict=False)]
Slot = Annotated[str, Field(pattern=r"^[a-z0-9-]{1,32}$")]
Tag = Annotated[str, Field(pattern=r"^[0-9a-f]{1,32}$")]
Digest = Annotated[int, Field(ge=0, lt=2**63)]


class _Request(BaseModel):
    model_config = ConfigDict(strict=True)


class _Named(_Request):
    name: Name


class Joining(_Named):
    token: str | None = Field(
        None,
        pattern=r"^[A-Za-z0-9_-]{43,128}$",
        description="A secret to use as the token, so that the request can safely be repeated.",
    )


class Credentials(_Named):
    password: Password


class Recovery(_Named):
    recovery_code: Code
    new_password: Password


class Proof(_Request):
    password: Password


class PasswordChange(Proof):
    new_password: Password


class Deletion(_Request):
    password: Password | None = Field(None, description="A guest has none.")


class PostedHole(_Request):
    moves: list[Annotated[str, Field(max_length=8)]] = Field(
        max_length=len(PACK) - 1, examples=[["TH", "draw"]]
    )
    unaided: bool = False
    picked_up: bool = Field(False, description="The hole was given up before its end.")
    deal: int | None = Field(None, ge=1, le=LAST_DEAL, description="Checked if given.")
    score: int | None = Field(None, ge=-DECK_CARDS, le=COLUMN_CARDS, description="Likewise.")
    began: Time | None = Field(
        None, description="With `signed`, it lets a first attempt arrive late."
    )
    signed: Time | None = None


class GameChange(_Request):
    slot: Slot
    replaces: Tag | None = Field(description="Passed over unless the slot holds this version.")
    game: Json | None


class NewRecord(_Request):
    kind: str = Field(description="The key that an export lists it under.", examples=["holes"])
    record: Json


class Receipt(_Request):
    run: Tag = Field(description="Random, and used by one process only.")
    count: int = Field(ge=1, le=2**53, description="Higher in each request of that run.")


class SyncRequest(_Request):
    receipt: Receipt = Field(description="Kept by the clubhouse, in the same commit as the rest.")
    last_receipt: Receipt | None = Field(
        None, description="Of the last answered sync. If it is not there, the answer is `restored`."
    )
    records: list[NewRecord] = Field([], max_length=wire.RECORDS_PAGE)
    fetch: list[Digest] = Field([], max_length=wire.RECORDS_PAGE, description="Records to send.")
    checksums: list[int] | None = Field(None, min_length=wire.BUCKETS, max_length=wire.BUCKETS)
    settings: Json = Field({}, description="As in an export.")
    games: list[GameChange] = Field([], max_length=wire.GAMES_PAGE)
    known: list[Tag] = Field([], max_length=wire.MAX_GAMES, description="Versions not to send.")


class Health(BaseModel):
    status: str
