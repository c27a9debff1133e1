"""Where a phrase is put into the words of whoever is reading the page."""

from django.utils.translation import gettext, ngettext

from games.phrases import Phrase


def worded(text: str) -> str:
    """A phrase in the active language. Any other text comes back as it is."""
    if not isinstance(text, Phrase):
        return text
    wording = (
        gettext(text.id) if text.number is None else ngettext(text.id, text.plural, text.number)
    )
    return wording % {
        name: worded(value) if isinstance(value, str) else value
        for name, value in text.params.items()
    }
