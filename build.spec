"""`pyinstaller build.spec` makes one file; `pyinstaller build.spec -- --onedir` makes a folder.

On macOS the folder is also wrapped as an application. docs/building.md has the details.
"""

import argparse
import runpy
import sys
from importlib.metadata import distribution
from pathlib import Path

NAME = "golf-solitaire"
ROOT = Path(SPECPATH)
LINUX, MACOS, WINDOWS = (sys.platform == name for name in ("linux", "darwin", "win32"))

parser = argparse.ArgumentParser(prog="pyinstaller build.spec --")
parser.add_argument("--onedir", action="store_true", help="make a folder, which starts faster")
onedir = parser.parse_args().onedir

FONT_PACKAGES = {"SourceSansPro": "font_source_sans_pro", "SourceSerifPro": "font_source_serif_pro"}

# The single file unpacks itself at every launch, so each module left out is time saved.
EXTRAS = "game.clubhouse.server psycopg prism"
# What pygame, tqdm and urllib3 use only if it happens to be installed.
OPTIONAL = """
    numpy OpenGL pandas IPython ipywidgets matplotlib rich setuptools pkg_resources pip requests
    brotli brotlicffi backports.zstd zstandard h2 socks OpenSSL cryptography idna typing_extensions
    urllib3.contrib tqdm.notebook
"""
UNUSED_PYGAME = """
    pygame._debug pygame._freetype pygame._sdl2 pygame.freetype pygame.ftfont
    pygame.pixelarray pygame.sndarray pygame.surfarray
"""
UNUSED_STANDARD = """
    _bz2 _decimal _lzma _uuid asyncio bz2 concurrent.futures.process curses doctest ftplib lzma
    multiprocessing pdb pydoc readline tarfile tkinter tracemalloc unittest xmlrpc
"""
if not MACOS:  # where platform.mac_ver reads a property list
    UNUSED_STANDARD += " pyexpat xml"
if LINUX:  # elsewhere truststore reaches the system's certificates through it
    UNUSED_STANDARD += " ctypes _ctypes"
# The player's graphics drivers need the system's own copies of these.
SYSTEM_LIBRARIES = ("libgcc_s.", "libstdc++.", "libz.so.")


def assets():
    for file in sorted((ROOT / "assets").rglob("*")):
        if file.suffix in (".json", ".svg", ".ogg"):
            yield file, "game" / file.parent.relative_to(ROOT)


def fonts():
    for face in runpy.run_path(ROOT / "game" / "ui" / "drawing" / "theme.py")["Face"]:
        package = FONT_PACKAGES[face.value.partition("-")[0]]
        folder = f"{package}/files"
        yield distribution(package).locate_file(f"{folder}/{face.value}"), folder


analysis = Analysis(
    [str(ROOT / "main.py")],
    datas=[
        *((str(file), str(folder)) for file, folder in (*assets(), *fonts())),
        (str(ROOT / "LICENSE"), "."),
        (str(ROOT / "THIRD-PARTY-NOTICES.md"), "."),
    ],
    hiddenimports=[*FONT_PACKAGES.values()],
    excludes=f"{EXTRAS} {OPTIONAL} {UNUSED_PYGAME} {UNUSED_STANDARD}".split(),
    runtime_hooks=[str(ROOT / "tools" / "windows_console.py")] if WINDOWS else [],
    # Loose modules need no unzipping. Elsewhere a virus scanner may look at each one.
    noarchive=onedir and LINUX,
)
# This hook only helps `inspect` to find source files, and costs every launch a few milliseconds.
scripts = [each for each in analysis.scripts if each[0] != "pyi_rth_inspect"]
binaries = [each for each in analysis.binaries if not each[0].startswith(SYSTEM_LIBRARIES)]
datas = [each for each in analysis.datas if Path(each[0]).name != "freesansbold.ttf"]

program = EXE(
    PYZ(analysis.pure),
    scripts,
    *([] if onedir else [binaries, datas]),
    name=NAME,
    exclude_binaries=onedir,
    console=not (WINDOWS or (MACOS and onedir)),
    icon=str(ROOT / "assets" / "icon" / "icon.ico") if WINDOWS else None,
    strip=LINUX,
    upx=False,
)
if onedir:
    folder = COLLECT(program, binaries, datas, name=f"{NAME}-folder", strip=LINUX, upx=False)
    if MACOS:
        BUNDLE(
            folder,
            name="Golf Solitaire.app",
            icon=str(ROOT / "assets" / "icon" / "icon.icns"),
            bundle_identifier="game.golf-solitaire",
            version=runpy.run_path(ROOT / "game" / "__init__.py")["__version__"],
            info_plist={
                "NSHighResolutionCapable": True,
                "LSApplicationCategoryType": "public.app-category.card-games",
            },
        )
