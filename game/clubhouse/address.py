"""A clubhouse's address, from the way people type it."""

import re
from ipaddress import IPv6Address, ip_address
from unicodedata import normalize
from urllib.parse import urlsplit

from game.language import tr

_DEFAULT_PORTS = {"http": 80, "https": 443}
_HOST_NAME = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*")
_PATH = re.compile(r"(/[\w.~%-]+)*", re.ASCII)
_MAX_LENGTH = 200


def parse_address(typed: str) -> str:
    """``Golf.Example.org/`` is ``https://golf.example.org``. Raises ValueError, for the player."""
    text = normalize("NFKC", typed).strip("\ufeff").strip()
    if not text:
        raise ValueError(tr("Enter the clubhouse’s address."))
    try:
        if len(text) > _MAX_LENGTH or re.search(r"[\s\\?#@\x00-\x1f]", text):
            raise ValueError
        parts = urlsplit(text if "://" in text else f"//{text}")
        host, loopback = _host(parts.hostname or "")
        port, path = parts.port, parts.path.rstrip("/")
        if parts.scheme not in ("", *_DEFAULT_PORTS) or port == 0 or not _PATH.fullmatch(path):
            raise ValueError
    except ValueError:
        raise ValueError(tr("An address looks like golf.example.org.")) from None
    scheme = parts.scheme or ("http" if loopback else "https")
    if scheme == "http" and not loopback:
        raise ValueError(tr("Use https://. Plain http:// only works on this computer."))
    return f"{scheme}://{host}{'' if port in (None, _DEFAULT_PORTS[scheme]) else f':{port}'}{path}"


def _host(written: str) -> tuple[str, bool]:
    """The host as it goes in a URL, and whether it is this computer."""
    try:
        address = ip_address(written)
    except ValueError:
        name = written.removesuffix(".").encode("idna").decode()
        if not _HOST_NAME.fullmatch(name):
            raise
        return name, name == "localhost"
    shown = f"[{address}]" if isinstance(address, IPv6Address) else str(address)
    return shown, address.is_loopback
