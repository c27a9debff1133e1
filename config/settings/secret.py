"""The secret key that an embedded installation makes for itself."""

import secrets
from pathlib import Path

from filelock import FileLock


def stored_secret(file: Path) -> str:
    with FileLock(file.with_suffix(".lock")):
        if not file.exists() or not file.stat().st_size:
            file.touch(mode=0o600)
            file.write_text(secrets.token_urlsafe(48))
        return file.read_text().strip()
