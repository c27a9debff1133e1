"""Stylesheets that always load together, joined as they are collected, to save requests."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import quote

from django.contrib.staticfiles import finders
from django.core.files.base import ContentFile
from django.core.files.storage import InMemoryStorage

# The parts are in the bundle's own folder, so the addresses in them still hold.
BUNDLES = {
    "css/site.css": ["tokens", "page", "controls", "art", "moments", "browsers"],
    "rooms/css/match.css": ["stage", "board", "express", "duet", "insider", "peek", "table"],
    "rooms/css/room-page.css": ["room", "company", "sharing"],
    "daily/daily-page.css": ["daily", "days"],
}
DRAWING = re.compile(r'url\("([\w./-]+\.svg)"\)')


def parts_of(bundle: str) -> list[str]:
    return [str(PurePosixPath(bundle).with_stem(part)) for part in BUNDLES[bundle]]


def is_bundled(stylesheet: str) -> bool:
    return any(stylesheet in parts_of(bundle) for bundle in BUNDLES)


class BundleFinder(finders.BaseFinder):
    def check(self, **kwargs: Any) -> list[Any]:
        return []

    def find(self, path: str, find_all: bool = False, **kwargs: Any) -> Any:
        return []  # A bundle is no file until it has been collected.

    def list(self, ignore_patterns: Iterable[str] | None) -> Iterator[tuple[str, Any]]:
        storage = InMemoryStorage()
        for bundle in BUNDLES:
            sheets = "\n".join(map(_with_drawings, parts_of(bundle)))
            yield storage.save(bundle, ContentFile(sheets.encode())), storage


def _with_drawings(stylesheet: str) -> str:
    """A drawing is smaller than a request for it, and this way none is missing in mid-game."""

    def embedded(found: re.Match[str]) -> str:
        drawing = _read(posixpath.normpath(PurePosixPath(stylesheet).parent / found[1]))
        return f'url("data:image/svg+xml,{quote(drawing, safe="/=:,")}")'

    return DRAWING.sub(embedded, _read(stylesheet))


def _read(name: str) -> str:
    return Path(str(finders.find(name))).read_text("utf-8")
