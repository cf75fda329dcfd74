"""The system's own message box, for an error that the game cannot show. It uses nothing of ours."""

from contextlib import suppress


def show_error(message: str) -> None:
    with suppress(ImportError, RuntimeError):  # there may be no pygame, or no screen
        import pygame

        pygame.display.message_box("Golf Solitaire", message, "error")
