"""A backup's file: a gzipped tar of one flat folder, with a manifest that says what it holds."""

import gzip
import os
import shutil
import tarfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

FORMAT = 1
MANIFEST = "manifest.json"


class BackupError(Exception):
    """Why a backup or a restore can't be done whole, in words for the operator."""


class Manifest(msgspec.Struct, kw_only=True):
    format: int = FORMAT
    version: str
    taken_at: datetime
    set_up_at: str
    database: str
    migrations: list[tuple[str, str]]


class _Heading(msgspec.Struct):
    """What the manifest of every format has."""

    format: int


@contextmanager
def scratch_beside(file: Path) -> Iterator[Path]:
    """A private folder on the file's own disk. A container's /tmp is in memory."""
    if not (file.parent.is_dir() and os.access(file.parent, os.W_OK)):
        raise BackupError(f"{file.parent} is not a folder that you can write to.")
    with TemporaryDirectory(prefix=".", suffix=".backup", dir=file.parent) as folder:
        yield Path(folder)


def pack(folder: Path, manifest: Manifest, file: Path) -> None:
    """The file appears, or is replaced, only once the new one has been stored and read back."""
    (folder / MANIFEST).write_bytes(msgspec.json.encode(manifest))
    parts, packed = sorted(folder.iterdir()), folder / "packed"
    packed.touch(mode=0o600)
    with tarfile.open(packed, "w:gz", compresslevel=6) as archive:
        for part in parts:
            part.chmod(0o600)
            archive.add(part, part.name)
            part.unlink()
    sync(packed)
    with scratch_beside(file) as read_back:
        unpack(packed, read_back)
    packed.replace(file)
    sync(file.parent)


def unpack(file: Path, folder: Path) -> Manifest:
    try:
        with gzip.open(file) as stream, tarfile.open(fileobj=stream, mode="r|") as archive:
            for member in archive:
                if Path(member.name).name == member.name and member.isfile():
                    _extract(archive, member, folder)
            while stream.read(2**20):  # Gzip checks its checksum at the very end.
                pass
    except (gzip.BadGzipFile, EOFError, zlib.error, tarfile.TarError) as error:
        raise BackupError(f"{file} is damaged, or is not a Cluehouse backup ({error}).") from error
    try:
        text = (folder / MANIFEST).read_bytes()
        if msgspec.json.decode(text, type=_Heading).format != FORMAT:
            raise BackupError(f"{file} is in a format that only another version can restore.")
        return msgspec.json.decode(text, type=Manifest)
    except (FileNotFoundError, msgspec.DecodeError) as error:
        raise BackupError(f"{file} is not a Cluehouse backup: it has no manifest.") from error


def _extract(archive: tarfile.TarFile, member: tarfile.TarInfo, folder: Path) -> None:
    if content := archive.extractfile(member):
        with (folder / member.name).open("wb") as part:
            shutil.copyfileobj(content, part)


def sync(path: Path) -> None:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)
