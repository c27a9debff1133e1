"""What word processors and chat assistants add to a list, before it is cut into a sheet."""

import regex

# Word's bullets are letters of a symbol font, and are pasted as those letters.
_LETTER_BULLET = regex.compile(r"^[ \t]*+[o§Øüv\uf020-\uf0ff]\t", regex.MULTILINE)


def with_plain_bullets(text: str) -> str:
    plain, count = _LETTER_BULLET.subn("◦\t", text)
    return plain if count > 2 else text  # "o" is also Spanish for "or".
