"""How players' text is tidied for storing, and folded for comparing."""

import unicodedata

import regex

# Controls, lone surrogates, and invisible marks that could reorder or hide the text around them.
# The zero-width joiner and non-joiner stay: Hindi, Persian and emoji are spelled with them.
# So do the tags that spell a flag, such as Scotland's.
_INVISIBLE = regex.compile(
    r"\U0001f3f4[\U000e0020-\U000e007e]{1,6}\U000e007f(*SKIP)(*FAIL)"
    r"|[[\p{Cc}\p{Cs}\p{Cf}]--[\s\u200c\u200d]]",
    regex.V1,
)
_BLANK = regex.compile(r"[\s\p{M}\p{Default_Ignorable_Code_Point}\u2800]*")


def tidy(text: str) -> str:
    """One line of visible text, with single spaces and accents encoded one way."""
    # A search would let go of the interpreter and seize it back, too soon for another thread to
    # get it, and too often for that thread to demand it. So searches of short texts keep it.
    visible = _INVISIBLE.sub("", text, concurrent=False)
    return unicodedata.normalize("NFC", " ".join(visible.split()))


def fold(text: str) -> str:
    """What two spellings share when they differ only in case, width or encoding."""
    return unicodedata.normalize("NFKC", tidy(text)).casefold()


def is_blank(text: str) -> bool:
    """Whether nothing in the text leaves ink on the page."""
    return _BLANK.fullmatch(text, concurrent=False) is not None
