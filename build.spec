"""`pyinstaller build.spec` makes one file; `pyinstaller build.spec -- --onedir` makes a folder.

On macOS the folder is also wrapped as an application, and on Windows each has a console program
beside it. docs/building.md has the details.
"""

import argparse
import runpy
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

NAME = "golf-solitaire"
ROOT = Path(SPECPATH)
FROZEN = ROOT / "tools" / "frozen"
LINUX, MACOS, WINDOWS = (sys.platform == name for name in ("linux", "darwin", "win32"))

parser = argparse.ArgumentParser(prog="pyinstaller build.spec --")
parser.add_argument("--onedir", action="store_true", help="make a folder, which starts faster")
onedir = parser.parse_args().onedir

FONT_PACKAGES = {"SourceSansPro": "font_source_sans_pro", "SourceSerifPro": "font_source_serif_pro"}
SERVER = "game.clubhouse.server"

# The single file unpacks itself at every launch, so each module left out is time saved.
# These are what the dependencies use only if it happens to be installed.
OPTIONAL = """
    numpy OpenGL pandas IPython ipywidgets matplotlib rich setuptools pkg_resources pip requests
    cffi pycparser psycopg attr attrs yaml tomli_w urllib3 typing_extensions tqdm.notebook
"""
# `import pygame` loads each of these that it finds.
UNUSED_PYGAME = """
    pygame._debug pygame._freetype pygame._sdl2 pygame.freetype pygame.ftfont pygame.mixer_music
    pygame.pixelarray pygame.sndarray pygame.surfarray
"""
UNUSED_STANDARD = """
    _bz2 _lzma _uuid bz2 concurrent.futures.process curses doctest ftplib lzma
    multiprocessing pdb pydoc readline tarfile tkinter tracemalloc unittest xmlrpc
"""
if not MACOS:  # where platform.mac_ver reads a property list
    UNUSED_STANDARD += " pyexpat xml"
UNUSED_FILES = ("portmidi.dll", "freesansbold.ttf")
ICON_FILES = (".icns", ".ico", ".png")  # for the system; the game draws its own icon


def game_modules():
    """All but the server, however they are imported."""
    for file in sorted((ROOT / "game").rglob("*.py")):
        module = ".".join(file.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        if not module.startswith(SERVER):
            yield module


def game_files():
    for file in sorted((ROOT / "assets").rglob("*")):
        if file.is_file() and file.suffix not in ICON_FILES:
            yield file, "game" / file.parent.relative_to(ROOT)
    for name in ("LICENSE", "THIRD-PARTY-NOTICES.md"):
        yield ROOT / name, "game"


def fonts():
    for face in runpy.run_path(ROOT / "game" / "ui" / "drawing" / "theme.py")["Face"]:
        package = FONT_PACKAGES[face.value.partition("-")[0]]
        folder = f"{package}/files"
        yield distribution(package).locate_file(f"{folder}/{face.value}"), folder


def speech_libraries():
    for file in distribution("prismatoid").files:
        if file.parent.as_posix() == "prism/_native":
            yield file.locate(), file.parent


def wanted(entries):
    libraries = runpy.run_path(FROZEN / "libraries.py")
    left_out = (*libraries["RUNTIME"], *UNUSED_FILES)
    yield from (entry for entry in entries if Path(entry[0]).name not in left_out)
    for file in libraries["pythons_own"](Path(sys.base_prefix)):
        yield file.name, str(file), "BINARY"


def with_speech_zipped(entries):
    """Linux's speech libraries are a fifth of the file. `speaker.py` unzips them when it must."""
    packed, stripped = Path(workpath, "speech.zip"), Path(workpath, "stripped.so")
    with ZipFile(packed, "w", ZIP_DEFLATED, compresslevel=9) as archive:
        for name, source, kind in entries:
            if "prismatoid.libs" not in source:
                yield name, source, kind
            elif kind != "SYMLINK":
                subprocess.run(["strip", "-o", stripped, source], check=True)
                archive.write(stripped, name)
    yield packed.name, str(packed), "DATA"


analysis = Analysis(
    [str(ROOT / "main.py")],
    binaries=[(str(file), str(folder)) for file, folder in speech_libraries()],
    datas=[(str(file), str(folder)) for file, folder in (*game_files(), *fonts())],
    hiddenimports=[*game_modules(), *FONT_PACKAGES.values(), "_cffi_backend"],
    excludes=f"{SERVER} {OPTIONAL} {UNUSED_PYGAME} {UNUSED_STANDARD}".split(),
    runtime_hooks=[str(FROZEN / "windows_console.py")],
    # Loose modules need no unzipping. Elsewhere a virus scanner may look at each one.
    noarchive=onedir and LINUX,
    optimize=2,
)
# These hooks only help to find source files and to list modules, and slow every launch.
scripts = [
    each for each in analysis.scripts if each[0] not in ("pyi_rth_inspect", "pyi_rth_pkgutil")
]
files = list(wanted(analysis.binaries + analysis.datas))
if LINUX and not onedir:
    files = list(with_speech_zipped(files))
modules = PYZ(analysis.pure)


def program(name, console):
    return EXE(
        modules,
        scripts,
        [] if onedir else files,
        name=name,
        exclude_binaries=onedir,
        console=console,
        icon=str(ROOT / "assets" / "icon" / "icon.ico") if WINDOWS else None,
        strip=LINUX,
        upx=False,
    )


programs = [program(NAME, console=not (WINDOWS or (MACOS and onedir)))]
if WINDOWS:  # where a program has either a window of its own or a terminal's streams
    programs.append(program(f"{NAME}-console", console=True))
if onedir:
    folder = COLLECT(*programs, files, name=f"{NAME}-folder", strip=LINUX, upx=False)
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
