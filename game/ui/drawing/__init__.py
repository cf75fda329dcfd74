"""Turning shapes, text and art into pixels, at any window size."""
