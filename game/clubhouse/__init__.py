"""The optional clubhouse: the wire format, the game's client and, apart, the server."""
