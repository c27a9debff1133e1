"""Compiling the translations as the site starts, so that it needs none of gettext's programs."""

import hashlib
from pathlib import Path

import platformdirs
import polib
from filelock import FileLock

SOURCE = Path(__file__).parents[1] / "locale"
_FILES = sorted(SOURCE.glob("*/LC_MESSAGES/*.po"))
VERSION = hashlib.sha256(b"".join(file.read_bytes() for file in _FILES)).hexdigest()[:12]
COMPILED = platformdirs.user_cache_path("cluehouse") / f"catalogues-{VERSION}"


def catalogues_compile() -> None:
    """Once for each version of them."""
    if COMPILED.exists():
        return
    draft = COMPILED.with_suffix(".draft")
    draft.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(COMPILED.with_suffix(".lock")):
        if COMPILED.exists():
            return
        for file in _FILES:
            compiled = draft / file.relative_to(SOURCE).with_suffix(".mo")
            compiled.parent.mkdir(parents=True, exist_ok=True)
            polib.pofile(file).save_as_mofile(str(compiled))
        draft.rename(COMPILED)
