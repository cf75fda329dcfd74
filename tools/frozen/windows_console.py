"""Runs first in the Windows executable, which has no console and so no standard streams.

Started from a terminal, it writes there. Started from an icon, its output goes nowhere, as on
other systems. A stream that was redirected to a file or a pipe is already there and is left alone.
"""

import sys

if sys.platform == "win32":
    import ctypes
    import os

    _PARENT_PROCESS = -1
    _missing = [name for name in ("stdout", "stderr") if getattr(sys, name) is None]
    if _missing:
        _device = "CONOUT$" if ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS) else os.devnull
        for _name in _missing:
            _stream = open(_device, "w", buffering=1, encoding="utf-8", errors="backslashreplace")  # noqa: PTH123, SIM115
            setattr(sys, _name, _stream)
