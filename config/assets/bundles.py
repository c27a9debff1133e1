"""Stylesheets that always load together, joined as they are collected, to save requests."""

from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import Any

from django.contrib.staticfiles import finders
from django.core.files.base import ContentFile
from django.core.files.storage import InMemoryStorage

# The parts are in the bundle's own folder, so the addresses in them still hold.
BUNDLES = {
    "css/site.css": ["tokens", "page", "controls", "art", "moments", "browsers"],
    "rooms/css/room-page.css": ["room", "company", "sharing"],
}


class BundleFinder(finders.BaseFinder):
    def check(self, **kwargs: Any) -> list[Any]:
        return []

    def find(self, path: str, find_all: bool = False, **kwargs: Any) -> Any:
        return []  # A bundle is no file until it has been collected.

    def list(self, ignore_patterns: Iterable[str] | None) -> Iterator[tuple[str, Any]]:
        storage = InMemoryStorage()
        for bundle, parts in BUNDLES.items():
            names = (str(PurePosixPath(bundle).with_stem(part)) for part in parts)
            sheets = (Path(str(finders.find(name))).read_bytes() for name in names)
            yield storage.save(bundle, ContentFile(b"\n".join(sheets))), storage
