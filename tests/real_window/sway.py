"""A headless Wayland desktop with Xwayland, and a mouse for it."""

import json
import os
import shutil
import socket
import struct
import subprocess
from contextlib import ExitStack, contextmanager
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.real_window.desktop import PATIENCE, kill, running, wait_for

TOOLS = ("sway", "swaymsg", "Xwayland", "grim")
PIXELS = (2560, 1440)
_LEFT_BUTTON = 0x110


class Mouse:
    """A virtual pointer, spoken to in Wayland's wire format. A headless seat has none."""

    _INTERFACE = b"zwlr_virtual_pointer_manager_v1\0"
    # Objects are numbered in the order that they are made.
    _DISPLAY, _REGISTRY, _MANAGER, _POINTER = 1, 2, 3, 4

    def __init__(self, link):
        self._link = link
        self._request(self._DISPLAY, 1, "I", self._REGISTRY)  # get_registry
        with link.makefile("rb") as events:
            offer = b""
            while self._INTERFACE not in offer:
                _, _, size = struct.unpack("IHH", events.read(8))
                offer = events.read(size - 8)
        (name,) = struct.unpack_from("I", offer)
        text = len(self._INTERFACE), self._INTERFACE
        self._request(self._REGISTRY, 0, "II32sII", name, *text, 1, self._MANAGER)  # bind
        self._request(self._MANAGER, 0, "II", 0, self._POINTER)  # create_virtual_pointer

    def click(self, x, y):
        """At a pixel of the screen."""
        self._report(1, x, y, *PIXELS)  # motion_absolute
        for pressed in (1, 0):
            self._report(2, _LEFT_BUTTON, pressed)  # button

    def _report(self, opcode, *numbers):
        self._request(self._POINTER, opcode, f"I{len(numbers)}I", 0, *numbers)
        self._request(self._POINTER, 4, "")  # frame

    def _request(self, target, opcode, layout, *values):
        size = struct.calcsize(f"IHH{layout}")
        self._link.sendall(struct.pack(f"IHH{layout}", target, opcode, size, *values))


class Sway:
    def __init__(self, folder, scale, stack):
        self.folder, self.scale, self._stack = folder, scale, stack
        # Sway refuses to run as root, and its Xwayland admits only its own user.
        self._user = {"user": 65534, "group": 65534, "extra_groups": []} if not os.geteuid() else {}
        if self._user:
            shutil.chown(folder, 65534, 65534)
        self.environment = {name: str(folder) for name in ("HOME", "TMPDIR", "XDG_RUNTIME_DIR")}
        self.environment |= {"PATH": os.environ["PATH"], "SDL_AUDIODRIVER": "dummy"}
        self._start_compositor()
        link = stack.enter_context(socket.socket(socket.AF_UNIX))
        link.settimeout(PATIENCE)
        link.connect(str(folder / self.environment["WAYLAND_DISPLAY"]))
        self.mouse = Mouse(link)

    def _start_compositor(self):
        settings, given = self.folder / "sway.conf", self.folder / "environment"
        settings.write_text(
            f"output HEADLESS-1 mode {PIXELS[0]}x{PIXELS[1]} scale {self.scale}\n"
            'for_window [title=".*"] floating enable\n'
            f"exec env > {given}.part && mv {given}.part {given}\n"
        )
        settings.chmod(0o644)
        headless = {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman"}
        compositor = self.start("sway", "-c", settings, stderr=subprocess.DEVNULL, **headless)
        self._stack.callback(kill, compositor, gently=True)  # so that it clears its sockets away
        wait_for(given.exists, "sway")
        for line in given.read_text().splitlines():
            name, _, value = line.partition("=")
            if name in ("DISPLAY", "SWAYSOCK", "WAYLAND_DISPLAY"):
                self.environment[name] = value

    def start(self, *command, stderr=None, **variables):
        options = {"env": self.environment | variables, "cwd": self.folder, "stderr": stderr}
        return self._stack.enter_context(running(command, **options, **self._user))

    def run(self, *command):
        return subprocess.check_output(
            command, env=self.environment, cwd=self.folder, timeout=PATIENCE, **self._user
        )

    def window(self):
        """Sway's account of the one window, or None."""
        nodes = [json.loads(self.run("swaymsg", "-t", "get_tree"))]
        for node in nodes:
            nodes += node["nodes"] + node["floating_nodes"]
        return next((node for node in nodes if node.get("pid")), None)

    def inside(self):
        """The left, top, width and height of the window's contents, in pixels."""
        window = self.window()
        outer, inner = window["rect"], window["window_rect"]
        points = outer["x"] + inner["x"], outer["y"] + inner["y"], inner["width"], inner["height"]
        return tuple(round(each * self.scale) for each in points)

    def screenshot(self):
        left, top, width, height = self.inside()
        screen = Image.open(BytesIO(self.run("grim", "-t", "ppm", "-")))
        return screen.crop((left, top, left + width, top + height))


@contextmanager
def open_sway(scale):
    # Pytest's own folders are private, and too long a path for a socket.
    with TemporaryDirectory() as name, ExitStack() as stack:
        yield Sway(Path(name), scale, stack)
