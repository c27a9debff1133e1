"""The layout check itself. Other tests run it, through `inspect` and the proofreader."""

import re
from statistics import mean

from config.i18n.catalogues import SOURCE
from tests.browser.layout import LANGUAGES, wordings

PLANTED = """(markup) => { document.querySelector("main").innerHTML = markup }"""
STYLED = """(styles) => Object.assign(document.querySelector("main > *").style, styles)"""


def test_the_language_with_the_longest_words_is_checked():
    def word_length(language):
        prose = re.sub(r"<[^>]*>|%\(\w+\)\w", " ", " ".join(wordings(language).values()))
        return mean(map(len, re.findall(r"[^\s.,:;!?()-]+", prose)))

    assert max((each.name for each in SOURCE.iterdir()), key=word_length) in LANGUAGES


def test_each_kind_of_fault_is_caught_in_the_language_that_has_it(devices, layout_check):
    page = devices.open("/join/")

    def faults(markup, **styles):
        page.evaluate(PLANTED, markup)
        page.evaluate(STYLED, styles)
        return "\n".join(layout_check.faults(page, devices.site.url))

    german = wordings("de")["Privacy"]
    assert faults("<button>Privacy</button>") == ""
    narrow = faults("<button>Privacy</button>", width="6.5rem", overflowWrap="anywhere")
    assert f'"{german}" breaks in page (de 320, de 360, de 412)' in narrow
    assert "en-gb" not in narrow
    hidden = {"width": "2rem", "overflow": "hidden", "whiteSpace": "nowrap"}
    assert '"Privacy" is cut in page (en-gb 320' in faults("<p>Privacy</p>", **hidden)
    assert '"Privacy" is cut' in faults('<input placeholder="Privacy">', width="3rem")
    assert faults("<p>1</p>", width="21rem") == (
        "The page is wider than the screen (en-gb 320, de 320, ar 320)"
    )
    assert faults('<button class="primary">1</button>', marginTop="33rem") == (
        '"1" is below the first screen (en-gb 320, de 320, ar 320)'
    )
