"""The deck's colours."""

# The game replaces these three strings, so the pictures use IVORY for their own whites.
PAPER = "#fffaf0"
EDGE = "#d9cfb8"
SUIT = "currentColor"

IVORY = "#fffdf6"
LINEN = "#eadfc6"
INK = "#1d2a32"
RED = "#c2362f"
CORAL = "#e8705a"
GOLD = "#f5b942"
BRASS = "#cf9230"
SUNLIGHT = "#ffe9ae"
SAND = "#f0d9a0"
NAVY = "#1f3f63"
SEA = "#4a97b0"
PINE = "#12352b"
FAIRWAY = "#276b4c"
GRASS = "#4f9d69"
STEEL = "#aab7bf"
SLATE = "#566772"
WOOD = "#8a5230"
LEATHER = "#b9773f"


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with the given share of `other` stirred in."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
