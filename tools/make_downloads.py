"""Packs what PyInstaller left in dist/ as the archives of a release, in dist/downloads/."""

import platform
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

NAME = "golf-solitaire"
PROJECT = Path(__file__).parents[1]
DIST = PROJECT / "dist"
DOWNLOADS = DIST / "downloads"
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_PROCESSORS = {"amd64": "x64", "x86_64": "x64", "aarch64": "arm64"}


def programs() -> dict[str, list[Path]]:
    """The built files of each archive, by the end of its name."""
    if SYSTEM == "macos":
        return {"": [DIST / "Golf Solitaire.app"]}
    single = [f"{NAME}.exe", f"{NAME}-console.exe"] if SYSTEM == "windows" else [NAME]
    folder = DIST / f"{NAME}-folder"
    return {"": [DIST / name for name in single], "-folder": list(folder.iterdir())}


def companions() -> dict[str, Path]:
    """What lies beside the program, by its name there."""
    files = {name: PROJECT / name for name in ("LICENSE", "THIRD-PARTY-NOTICES.md")}
    if SYSTEM == "linux":
        files |= {file.name: file for file in (PROJECT / "tools" / "linux").iterdir()}
        files[f"{NAME}.svg"] = PROJECT / "assets" / "icon" / "icon.svg"
    return files


def pack(ending: str, built: list[Path]) -> str:
    processor = platform.machine().lower()
    archive = DOWNLOADS / f"{NAME}-{SYSTEM}-{_PROCESSORS.get(processor, processor)}{ending}"
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, NAME)
        folder.mkdir()
        for name, source in ({each.name: each for each in built} | companions()).items():
            if source.is_dir():
                shutil.copytree(source, folder / name, symlinks=True)
            else:
                shutil.copy(source, folder / name)
        # A zip file would lose the links and the permission to run.
        kind = "zip" if SYSTEM == "windows" else "gztar"
        return shutil.make_archive(str(archive), kind, scratch, NAME)


def main() -> None:
    shutil.rmtree(DOWNLOADS, ignore_errors=True)
    for ending, built in programs().items():
        print(pack(ending, built))


if __name__ == "__main__":
    main()
