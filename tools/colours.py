"""Colour arithmetic for the art scripts."""


def mix(colour: str, other: str, share: float) -> str:
    """`colour` with the given share of `other` stirred in."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()
