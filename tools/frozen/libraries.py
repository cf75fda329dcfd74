"""Which libraries a Linux executable takes from the player's system."""

from pathlib import PurePosixPath

# The player's graphics drivers need copies of these that are as new as their system's.
_SHARED_WITH_DRIVERS = ("libgcc_s.", "libstdc++.", "libz.so.")
_SYSTEM_FOLDERS = ("/lib", "/lib64", "/usr/lib", "/usr/lib64")


def left_to_the_system(source: str) -> bool:
    """A Python that brings its own copy, as conda's does, may need more than the system's has."""
    file = PurePosixPath(source)
    from_system = any(map(file.is_relative_to, _SYSTEM_FOLDERS))
    return from_system and file.name.startswith(_SHARED_WITH_DRIVERS)
