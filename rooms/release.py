from django.contrib.staticfiles.storage import staticfiles_storage


def release() -> str:
    """Changes whenever any script, style or picture does."""
    return str(staticfiles_storage.manifest_hash)  # type: ignore[attr-defined]
