"""Windows's and macOS's screen readers, played by a stand-in for prism that keeps to its notes."""

import sys
import threading
from enum import Enum
from types import SimpleNamespace

import pygame
import pytest

from game.ui.devices import speech
from game.ui.devices.speaker import Speaker
from tests.real_window.desktop import wait_for

# In prism's order on Windows, where Narrator's backend comes after the speech engines.
BackendId = Enum("BackendId", "NVDA ONE_CORE UIA CLIPBOARD")


class PrismError(Exception):
    pass


@pytest.fixture
def computer(monkeypatch):
    """`running` holds something new for each start of a screen reader."""
    computer = SimpleNamespace(running={"ONE_CORE": 1, "CLIPBOARD": 1}, heard=[], freed=[])
    computer.pumped = threading.Event()

    class Backend:
        def __init__(self, name):
            self.name, self.start = name, computer.running.get(name)

        @property
        def features(self):
            return SimpleNamespace(is_supported_at_runtime=self.name in computer.running)

        def output(self, text, interrupt):
            if self.name != "UIA" and computer.running.get(self.name) != self.start:
                raise PrismError
            computer.heard.append((self.name, text))

        def __del__(self):
            if self.name == "UIA":
                computer.pumped.wait(5)
            computer.freed.append(self.name)

    class Context:
        backends_count = len(BackendId)

        def id_of(self, index):
            return list(BackendId)[index]

        def create(self, backend):
            if backend.name != "UIA" and backend.name not in computer.running:
                raise PrismError
            return Backend(backend.name)

        def __del__(self):
            computer.freed.append("context")

    prism = SimpleNamespace(Context=Context, PrismError=PrismError)
    monkeypatch.setitem(sys.modules, "prism", prism)
    monkeypatch.setattr(speech, "speech_installed", lambda: True)
    monkeypatch.setattr(speech, "_HAS_WINDOW_READER", True)
    monkeypatch.setattr(speech._SpeakerProcess, "say", staticmethod(Speaker().say))
    monkeypatch.setattr(pygame.event, "pump", computer.pumped.set)
    computer.speech = speech.Speech()
    yield computer
    computer.speech.close()


def who_says(computer, text):
    computer.speech.say(text)
    return wait_for(lambda: [name for name, said in computer.heard if said == text], text)


def test_each_line_goes_to_the_best_voice_that_is_running(computer):
    assert who_says(computer, "no screen reader") == ["ONE_CORE"]
    computer.running["UIA"] = 1
    assert who_says(computer, "Narrator") == ["UIA"]
    computer.running["NVDA"] = 1
    assert who_says(computer, "NVDA as well") == ["NVDA"]
    computer.running["NVDA"] = 2
    assert who_says(computer, "NVDA has restarted") == ["NVDA"]
    del computer.running["NVDA"], computer.running["UIA"]
    assert who_says(computer, "both have gone") == ["ONE_CORE"]


def test_a_backend_that_does_not_speak_is_never_used(computer):
    del computer.running["ONE_CORE"]
    computer.speech.say("Hole 1")
    wait_for(lambda: computer.speech.trouble, "the message")
    assert computer.heard == []


def test_quitting_serves_the_window_while_the_backend_and_then_its_context_are_freed(computer):
    computer.running["UIA"] = 1
    who_says(computer, "Hole 1")
    computer.speech.close()
    assert computer.pumped.is_set()
    wait_for(lambda: len(computer.freed) == 2, "the end of speech")
    assert computer.freed == ["UIA", "context"]
