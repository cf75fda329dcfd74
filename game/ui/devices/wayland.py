"""Whether a Wayland window would get a title bar.

KDE and sway draw one. GNOME and Weston leave it to the program, and SDL then needs libdecor and
one of its plugins.
"""

import os
import struct
from pathlib import Path

_PLUGINS = ("lib*/libdecor/plugins-1/*.so", "lib/*-linux-*/libdecor/plugins-1/*.so")
_FRAMES = b"zxdg_decoration_manager_v1"
_DISPLAY, _REGISTRY, _END_OF_LIST = 1, 2, 3  # the ids of the protocol's objects
_SYNC, _GET_REGISTRY = 0, 1


def has_title_bars() -> bool:
    return _has_libdecor() or _compositor_draws_frames()


def _has_libdecor() -> bool:
    if chosen := os.environ.get("LIBDECOR_PLUGIN_DIR"):
        return any(any(Path(folder).glob("*.so")) for folder in chosen.split(":"))
    return any(any(Path("/usr").glob(pattern)) for pattern in _PLUGINS)


def _compositor_draws_frames() -> bool:
    """Ask for the list of what it offers, and for a reply that marks the list's end."""
    import socket

    path = Path(os.environ.get("XDG_RUNTIME_DIR", ""), os.environ["WAYLAND_DISPLAY"])
    requests = [(_GET_REGISTRY, _REGISTRY), (_SYNC, _END_OF_LIST)]
    try:
        with socket.socket(socket.AF_UNIX) as link, link.makefile("rb") as replies:
            link.settimeout(2)
            link.connect(str(path))
            for request, new in requests:
                link.sendall(struct.pack("III", _DISPLAY, 12 << 16 | request, new))
            while True:
                sender, size_and_kind = struct.unpack("II", replies.read(8))
                if sender != _REGISTRY:
                    return False
                if _FRAMES in replies.read((size_and_kind >> 16) - 8):
                    return True
    except (OSError, struct.error):
        return False
