"""An unexpected error leaves a log, and a message that says where."""

import errno
import sys
from datetime import UTC, datetime
from pathlib import Path

from game import __version__
from game.language import tr

LOG_NAME = "error.log"


def reader_has_gone(error: BaseException) -> bool:
    """Whether a write failed because its pipe was closed, as by `| head`. Windows says EINVAL."""
    if sys.platform == "win32" and isinstance(error, OSError) and error.filename is None:
        return error.errno in (errno.EINVAL, errno.EPIPE)
    return isinstance(error, BrokenPipeError)


def report_crash(error: BaseException, folder: Path) -> str:
    """Append the traceback to the log and return what to tell the player."""
    import traceback

    log = folder / LOG_NAME
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
            when = datetime.now(UTC).isoformat(timespec="seconds")
            print(f"{when} Golf Solitaire {__version__} on {sys.platform}", file=file)
            traceback.print_exception(error, file=file)
    except OSError as failure:
        return tr(
            "Something went wrong ({error}), and {file} cannot be written: {cause}.",
            error=repr(error),
            file=log,
            cause=failure.strerror,
        )
    return tr("Something went wrong. The details are in {file}", file=log)
