"""Arcade's table and its endings."""
