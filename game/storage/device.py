"""The settings that belong to this computer, whoever is playing: its sound, speech and window."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from game.codec.shapes import FormatError, parse_json
from game.formats.settings import read_settings, write_settings
from game.settings import DEVICE_SETTINGS, Stamped
from game.storage.files import replacing

DEVICE_FILE = "device.json"


class Device:
    """The file is read each time, as `import` or another player's game may have changed it."""

    def __init__(self, data_folder: Path) -> None:
        self._path = data_folder / DEVICE_FILE
        self.unsaved: dict[str, Stamped] = {}  # refused by the disk; `flush` tries again

    def settings(self) -> dict[str, Stamped]:
        saved = {}
        with suppress(OSError, FormatError):
            saved = read_settings(parse_json(self._path.read_bytes()))
        return {name: saved[name] for name in saved.keys() & DEVICE_SETTINGS} | self.unsaved

    def save(self, changes: Mapping[str, Stamped]) -> None:
        self.unsaved |= changes
        self.flush()

    def flush(self) -> None:
        if self.unsaved:
            with suppress(OSError):
                with replacing(self._path) as file:
                    file.write(json.dumps(write_settings(self.settings())).encode())
                self.unsaved = {}
