"""The window, keyboard, sound and speech. They know no scene."""
