"""The sound effects, synthesised. `python -m tools.make_sounds` writes them."""
