"""The rules of play above the save: the window's only way to saved data. No pygame."""
