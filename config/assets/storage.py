import json
import shutil
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import rcssmin
from django.conf import settings
from django.core.files.base import ContentFile, File
from django.core.files.storage import FileSystemStorage, Storage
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
        """Joined files import each other by names that already hold a hash."""
        is_joined = name and name.startswith(f"{scripts.FOLDER}/")
        return None if is_joined else super().file_hash(name, content)

    @cached_property
    def _files_by_script(self) -> dict[str, list[str]]:
        with self.open(SCRIPTS_INDEX) as index:
            return dict(json.load(index))

    def _with_scripts_joined(self, paths: Paths) -> Paths:
        sources = {name: found for name, found in paths.items() if name.endswith(".js")}
        with TemporaryDirectory() as folder:
            copies = FileSystemStorage(folder)
            for name, (storage, path) in sources.items():
                with storage.open(path) as source:
                    copies.save(name, source)
            built = scripts.scripts_join(Path(folder), scripts.entry_points(sources))
            shutil.copytree(
                copies.path(scripts.FOLDER), self.path(scripts.FOLDER), dirs_exist_ok=True
            )
        self._files_by_script = scripts.files_by_script(built["outputs"])
        Path(self.path(SCRIPTS_INDEX)).write_text(json.dumps(self._files_by_script))
        joined = {file: (self, file) for files in self._files_by_script.values() for file in files}
        return {
            name: found for name, found in paths.items() if name not in built["inputs"]
        } | joined

    def _save(self, name: str, content: "File[bytes]") -> str:
        if name.endswith(".css") and not name.startswith("admin/"):
            content = ContentFile(rcssmin.cssmin(b"".join(content.chunks())))
        saved: str = super()._save(name, content)
        return saved
