"""The secret keys, without which a restored site knows none of its guests."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings

from config.backups.archive import BackupError, scratch_beside, sync

KEYS = "keys.json"


def key_file() -> Path:
    """Where an embedded site keeps the key that it made, unless SECRET_KEY is set."""
    return settings.DATA_DIR / "secret-key"


def keys_write(folder: Path) -> None:
    keys = {name: getattr(settings, name) for name in ("SECRET_KEY", "SECRET_KEY_FALLBACKS")}
    (folder / KEYS).write_text(json.dumps(keys, indent=2) + "\n")


def keys_check(folder: Path, file: Path) -> None:
    """A key in the environment is the operator's to change."""
    key, fallbacks = _keys_in(folder)
    in_use = {key if _is_stored() else settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS}
    if not in_use >= {key, *fallbacks}:
        raise BackupError(
            "The backup was taken with other secret keys, and its guests would lose their rooms."
            " Put each of them in SECRET_KEY or SECRET_KEY_FALLBACKS."
            f" To see them, run: tar -xzOf {file} {KEYS}"
        )


@contextmanager
def keys_restored(folder: Path) -> Iterator[None]:
    """The key is written before the block, and takes its place if the block succeeds."""
    if not _is_stored():
        yield
        return
    with scratch_beside(key_file()) as scratch:
        new = scratch / key_file().name
        new.touch(mode=0o600)
        new.write_text(_keys_in(folder)[0])
        sync(new)
        yield
        new.replace(key_file())


def _is_stored() -> bool:
    return settings.EMBEDDED and not os.environ.get("SECRET_KEY")


def _keys_in(folder: Path) -> tuple[str, list[str]]:
    keys = json.loads((folder / KEYS).read_text())
    return keys["SECRET_KEY"], keys["SECRET_KEY_FALLBACKS"]
