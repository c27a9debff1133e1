import json
from collections.abc import Iterator
from functools import cached_property
from typing import Any

import rcssmin
from django.conf import settings
from django.core.files.base import ContentFile, File
from django.core.files.storage import Storage
from servestatic.storage import CompressedManifestStaticFilesStorage

from config.assets import scripts

SCRIPTS_INDEX = "scripts.json"

Paths = dict[str, tuple[Storage, str]]


class JoiningStorage(CompressedManifestStaticFilesStorage):
    """Joins scripts as they are collected, and gives a script the address of its joined file."""

    def url(self, name: str, force: bool = False) -> str:
        return str(super().url(self.files_of(name)[0], force))

    def files_of(self, name: str) -> list[str]:
        """The file that stands for this one, then those that it imports."""
        return [name] if settings.DEBUG else self._files_by_script.get(name, [name])

    def post_process(self, paths: Paths, dry_run: bool = False, **options: Any) -> Iterator[Any]:
        if not dry_run:
            yield from super().post_process(self._with_scripts_joined(paths), **options)

    def file_hash(self, name: str | None, content: "File[bytes] | None" = None) -> str | None:
        """Joined files import each other by name, in a folder that is named by a hash."""
        is_joined = name and name.startswith(f"{scripts.FOLDER}/")
        return None if is_joined else super().file_hash(name, content)

    @cached_property
    def _files_by_script(self) -> dict[str, list[str]]:
        with self.open(SCRIPTS_INDEX) as index:
            return dict(json.load(index))

    def _with_scripts_joined(self, paths: Paths) -> Paths:
        sources = {name: _read(*found) for name, found in paths.items() if name.endswith(".js")}
        entries = scripts.entry_points(sources)
        joined = scripts.JoinedScripts(sources, entries)
        self._files_by_script = {name: joined.files_of(name) for name in entries + joined.lazy}
        index = json.dumps(self._files_by_script)
        for name, text in {**joined.files, SCRIPTS_INDEX: index}.items():
            self.delete(name)
            self.save(name, ContentFile(text.encode()))
        others = {name: found for name, found in paths.items() if name not in joined.modules}
        return others | {name: (self, name) for name in joined.files}

    def _save(self, name: str, content: "File[bytes]") -> str:
        if name.endswith(".css") and not name.startswith("admin/"):
            content = ContentFile(rcssmin.cssmin(b"".join(content.chunks())))
        saved: str = super()._save(name, content)
        return saved


def _read(storage: Storage, path: str) -> str:
    with storage.open(path) as file:
        return str(file.read(), "utf-8")
