"""The Tour: its map, and its ending."""
