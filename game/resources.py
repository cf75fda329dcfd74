"""Where the art, sounds, courses and licences are."""

from pathlib import Path

_PACKAGE = Path(__file__).parent

# A wheel and the executable carry the assets inside the package; a checkout has them beside it.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
LICENCE, NOTICES = ASSETS.parent / "LICENSE", ASSETS.parent / "THIRD-PARTY-NOTICES.md"
LOCALES = ASSETS / "locale"
