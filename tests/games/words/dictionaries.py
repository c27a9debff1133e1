"""A dictionary takes up to seconds to load, so the quick suite keeps to a few languages."""

import pytest

QUICK_LANGUAGES = {"", "en", "es", "hi", "ko", "ta", "vi"}  # The last three have no dictionary.


def by_language(names, cases):
    """Parametrize, and mark as slow each case whose `language` is not a quick one."""
    at = names.index("language")
    marked = [
        pytest.param(*case, marks=() if case[at] in QUICK_LANGUAGES else pytest.mark.slow)
        for case in cases
    ]
    return pytest.mark.parametrize(names, marked)
