import pytest
from django.core.cache import cache
from django.test import Client


class Browser:
    """A visitor on Django's test client, for tests that need no socket."""

    def __init__(self, name):
        self.name = name
        self.client = Client()

    def get(self, path, **headers):
        return self.client.get(path, follow=True, headers=headers)

    def post(self, path, **fields):
        return self.client.post(path, fields, follow=True)


@pytest.fixture
def browser(db, static_files):
    """Makes browsers that have never been here."""
    cache.clear()
    return lambda name="Zed": Browser(name)
