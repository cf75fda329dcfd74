"""Export, import and erasing for the window. It is apart from `Profile` to keep launch quick."""

from functools import partial
from pathlib import Path

from game.play import exports, imports
from game.play.places import folder_with_room
from game.play.session import Session


class Transfer:
    def __init__(self, session: Session) -> None:
        self._store = store = session.store
        self.export_to = partial(exports.export_to, store)
        self.erase = partial(exports.erase_record, store)
        self.check_file = partial(imports.check_file, store)
        self.merge_file = partial(imports.merge_file, store)
        self.merge_after_backup = partial(imports.merge_after_backup, store)
        self.merge_for_other = partial(imports.merge_for_other, store)

    def spare_folder(self) -> Path:
        """Somewhere with room for an export, when the save's own disk has none."""
        return folder_with_room(self._store.folder, self._store.size())
