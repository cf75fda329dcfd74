"""The C and C++ runtime libraries of a Linux executable."""

from pathlib import Path

# These are left to the player's system, whose graphics drivers need its own copies.
RUNTIME = ("libgcc_s.so.1", "libstdc++.so.6", "libz.so.1")


def pythons_own(prefix: Path) -> list[Path]:
    """A Python that brings its own copies, as conda's does, may need more than a system's have."""
    if prefix == Path("/usr"):  # which is the system
        return []
    return [file for name in RUNTIME if (file := prefix / "lib" / name).exists()]
