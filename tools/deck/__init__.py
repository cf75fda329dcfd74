"""Draws the cards, their backs, the suit signs and the icon as SVG: `python -m tools.deck`."""
