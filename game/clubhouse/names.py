"""Names, passwords, recovery codes and addresses, put in one form however they were typed."""

import re
from ipaddress import IPv6Address, ip_address
from unicodedata import normalize
from urllib.parse import urlsplit

from game.language import tr

MAX_NAME = 24
MIN_PASSWORD = 8
MAX_PASSWORD = 128

_DEFAULT_PORTS = {"http": 80, "https": 443}
_HOST_NAME = re.compile(r"[a-z0-9_-]+(\.[a-z0-9_-]+)*")
_PATH = re.compile(r"(/[\w.~%-]+)*", re.ASCII)
_MAX_ADDRESS = 200

# Printable ASCII, and the Latin, Greek and Cyrillic letters that the game's font has.
_UNSHOWN = re.compile(
    "[^ -~"
    "\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u0131\u0134-\u013e\u0141-\u0148\u014a-\u017e\u0180"
    "\u018f\u0192-\u0193\u01a0-\u01a1\u01af-\u01b0\u01cd-\u01dc\u01e2-\u01e3\u01e6-\u01e7"
    "\u01ea-\u01eb\u01f4-\u01f5\u01f8-\u01f9\u01fc-\u01fd\u0218-\u021b\u0243\u0250-\u025c"
    "\u025e-\u0268\u026a\u026c-\u0276\u0278-\u027b\u027d-\u027e\u0280-\u0284\u0288-\u0292"
    "\u02bb\u0386\u0388-\u038a\u038c\u038e-\u03a1\u03a3-\u03ce\u0400-\u045f\u0462-\u0463"
    "\u0472-\u0475\u0490-\u0493\u0496-\u049b\u04a0-\u04a3\u04aa-\u04ab\u04ae-\u04b3"
    "\u04b6-\u04b7\u04ba-\u04bb\u04c0-\u04c2\u04cf-\u04d1\u04d4-\u04d9\u04e2-\u04e3"
    "\u04e6-\u04e9\u04ee-\u04ef\u04f2-\u04f3\u1e06-\u1e07\u1e0c-\u1e0f\u1e16-\u1e17"
    "\u1e20-\u1e21\u1e24-\u1e25\u1e2a-\u1e2b\u1e32-\u1e3b\u1e3e-\u1e49\u1e52-\u1e53"
    "\u1e58-\u1e63\u1e6c-\u1e6f\u1e80-\u1e85\u1e8e-\u1e8f\u1e92-\u1e97\u1e9e\u1ea0-\u1ef9"
    "\u1f00-\u1f15\u1f18-\u1f1d\u1f20-\u1f45\u1f48-\u1f4d\u1f50-\u1f57\u1f59\u1f5b\u1f5d"
    "\u1f5f-\u1f7c\u1f80-\u1fb4\u1fb6-\u1fbc\u1fc2-\u1fc4\u1fc6-\u1fcc\u1fd0-\u1fd2"
    "\u1fd6-\u1fda\u1fe0-\u1fec\u1ff2-\u1ff4\u1ff6-\u1ffc"
    "]"
)
# Letters that pass for Latin ones, as capitals or not, so that nobody can wear another's name.
_LOOK_ALIKES = str.maketrans(
    "\u0430\u0432\u0435\u043a\u043c\u043d\u043e\u0440\u0441\u0442\u0443\u0445\u0456\u0458\u0455"
    "\u03b1\u03b2\u03b5\u03b6\u03b7\u03b9\u03ba\u03bc\u03bd\u03bf\u03c1\u03c4\u03c5\u03c7\u0131",
    "abekmhopctyxijsabezhikmnoptyxi",
    "\u0307",  # the dot that folding leaves over a Turkish capital I
)
# Greek drops these in capitals.
_GREEK_ACCENTS = str.maketrans(
    "\u03ac\u03ad\u03ae\u03af\u03cc\u03cd\u03ce", "\u03b1\u03b5\u03b7\u03b9\u03bf\u03c5\u03c9"
)
# What else is easily misread: I, l and 1, O and 0, and letters of other alphabets.
_SAME_SHAPES = str.maketrans(
    "i1|0`\u02bb\u04cf\u026a\u0251\u0261\u04bb\u04af\u0111\u04d9\u04d5\u0433\u043f\u03c6",
    "lllo''llaghy\u00f0\u0259\u00e6rn\u0444",
)
_APOSTROPHES = str.maketrans("\u2018\u2019\u02bc", "'''")


def clean_name(typed: str) -> str:
    """The name as it is shown. Raises ValueError with a message for the player."""
    name = " ".join(normalize("NFKC", typed.strip("\ufeff")).translate(_APOSTROPHES).split())
    if not 1 <= len(name) <= MAX_NAME:
        raise ValueError(tr("A name has 1 to {most} characters.", most=MAX_NAME))
    if found := _UNSHOWN.search(name):
        raise ValueError(
            tr(
                "Character {position} of that name cannot be shown. "
                "Use Latin, Greek or Cyrillic letters.",
                position=found.end(),
            )
        )
    if not any(map(str.isalnum, name)):
        raise ValueError(tr("A name needs a letter or a digit."))
    return name


def name_key(name: str) -> str:
    """Clean names with one key are the same name."""
    return name.casefold().translate(_GREEK_ACCENTS).translate(_LOOK_ALIKES)


def name_shape(name: str) -> str:
    """Names of one shape look alike, as ``Bill`` and ``BiII`` do, so only the first is given."""
    letters = normalize("NFD", name_key(name)).translate(_LOOK_ALIKES).translate(_SAME_SHAPES)
    return letters.replace("rn", "m").replace("vv", "w").replace("''", '"')


def clean_password(typed: str) -> str:
    """Keyboards spell an accent in different ways, and a paste brings spaces at the ends."""
    password = normalize("NFKC", typed).strip("\ufeff").strip()
    if not MIN_PASSWORD <= len(password) <= MAX_PASSWORD:
        raise ValueError(
            tr(
                "A password has {least} to {most} characters.",
                least=MIN_PASSWORD,
                most=MAX_PASSWORD,
            )
        )
    if re.search("[\x00-\x1f\ud800-\udfff]", password):
        raise ValueError(tr("A password cannot have control characters."))
    return password


def clean_code(typed: str) -> str:
    """A recovery code without its dashes. It never has O, I or L, so those are 0 and 1."""
    code = re.sub("[^0-9A-Z]", "", normalize("NFKC", typed).upper())
    return code.translate(str.maketrans("OIL", "011"))


def parse_address(typed: str) -> str:
    """``Golf.Example.org/`` is ``https://golf.example.org``. Raises ValueError, for the player."""
    text = normalize("NFKC", typed).strip("\ufeff").strip()
    if not text:
        raise ValueError(tr("Enter the clubhouse’s address."))
    try:
        if len(text) > _MAX_ADDRESS or re.search(r"[\s\\?#@\x00-\x1f]", text):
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
