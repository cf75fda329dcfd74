import pytest

from game.storage.store import Store


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path / "here") as store:
        yield store


@pytest.fixture
def other(tmp_path):
    """A second device."""
    with Store(tmp_path / "there") as store:
        yield store
