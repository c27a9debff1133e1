"""Whether a screen fits phones, in German and Arabic too. docs/design.md has the rules.

The page under test is only copied. The copy is translated and resized in a page of its own, with no
scripts, so a check disturbs nothing, waits for no frame, and plays no scene twice.
"""

from pathlib import Path

import polib

from config.i18n.catalogues import SOURCE

PHONES = [(320, 568), (360, 740), (412, 840)]
# German has the longest words, which test_layout.py checks. Arabic runs right to left.
LANGUAGES = {"de": "ltr", "ar": "rtl"}
COPY, TRANSLATING, MEASURING = (
    Path(__file__).with_name(f"{name}.js") for name in ("copy", "translating", "measuring")
)


def wordings(language):
    """Each English message with its translation. Where there are several, the longest."""
    pairs = [
        (english, translation)
        for file in sorted((SOURCE / language).rglob("*.po"))
        for entry in polib.pofile(file).translated_entries()
        for english in filter(None, [entry.msgid, entry.msgid_plural])
        for translation in entry.msgstr_plural.values() or [entry.msgstr]
    ]
    return dict(sorted(pairs, key=lambda pair: len(pair[1])))


class LayoutCheck:
    """One serves every test that uses its browser."""

    def __init__(self, browser):
        self.browser = browser
        self.page = None
        self.site_url = None

    def faults(self, page, site_url):
        """Each fault, with the languages and widths that show it."""
        if site_url != self.site_url:
            self._open(site_url)
        found = {}
        for fault, where in self.page.evaluate(
            "([copy, phones]) => faultsOf(copy, phones)", [page.evaluate(COPY.read_text()), PHONES]
        ):
            found.setdefault(fault, []).append(where)
        return [f"{fault} ({', '.join(places)})" for fault, places in found.items()]

    def _open(self, site_url):
        """At the site's own origin, so that its styles and fonts load, and stay in the cache."""
        self.page = self.page or self.browser.new_page(reduced_motion="reduce", bypass_csp=True)
        self.page.goto(f"{site_url}/robots.txt")
        for script in (TRANSLATING, MEASURING):
            self.page.add_script_tag(path=script)
        for language, direction in LANGUAGES.items():
            pairs = list(wordings(language).items())
            self.page.evaluate("(each) => addLanguage(...each)", [language, direction, pairs])
        self.site_url = site_url
