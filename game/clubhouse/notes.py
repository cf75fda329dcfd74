"""The client's bookkeeping. It is in the save, so it commits with the changes it describes."""

import json
from typing import Any

from game.storage.store import Store

FORMAT = 1


def recall(store: Store, key: str, link: str = "") -> Any:
    """None if nothing was noted under this `link`, which names one sign-in."""
    note = json.loads(store.note(f"clubhouse/{key}") or "{}")
    return note["value"] if (note.get("format"), note.get("link")) == (FORMAT, link) else None


def remember(store: Store, key: str, value: object, link: str = "") -> None:
    text = json.dumps({"format": FORMAT, "link": link, "value": value})
    if text != store.note(f"clubhouse/{key}"):
        store.set_note(f"clubhouse/{key}", text)
