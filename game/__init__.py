"""Golf Solitaire."""

__version__ = "1.0.0"
