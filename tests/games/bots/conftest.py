import pytest

from games.bots.embedding import load


@pytest.fixture(scope="session")
def model():
    return load()
