"""The effects, the music and the air, synthesised. `python -m tools.make_sounds` writes them."""
