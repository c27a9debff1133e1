"""The display typeface, which pages and pictures share. It is installed, not committed."""

from pathlib import Path

import fontpkg

# One cut of a variable font: narrow enough for a phone's cards. In the font's order of axes.
AXES = {"opsz": 24, "wght": 750, "wdth": 80}
# Latin-1, Latin Extended-A, Romanian's commas below, punctuation, minus and infinity.
CHARACTERS = frozenset(
    [*range(0x20, 0x180), *range(0x218, 0x21C), *range(0x2013, 0x2027), 0x2212, 0x221E]
)


def source() -> Path:
    return Path(fontpkg.path("Bricolage Grotesque"))
