"""Draws the course views, the title poster and the logo: `python -m tools.scenery`."""
