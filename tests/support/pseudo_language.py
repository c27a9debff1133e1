"""A language in which every marked text is English in wide letters, so unmarked text stands out."""

import re
import shutil
import subprocess
from contextlib import chdir
from pathlib import Path

import pytest
from django.core.management import call_command
from django.test import override_settings
from django.utils import translation

# Django and allauth have their own words for this language, and none is in Latin letters.
LANGUAGE = "ru"
ROOT = Path(__file__).resolve().parents[2]
SOURCES = ["accounts", "config", "daily", "games", "rooms", "templates"]
HEADER = """msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: nplurals=2; plural=n != 1;\\n"
"""
TRANSLATION = re.compile(r'^(msgstr\S*) ((?:".*"\n)+)', re.MULTILINE)
LETTER_OR_MARKUP = re.compile(r"%\(\w+\)\w|%\w|\{\w*\}|<[^>]*>|&\w+;|\\.|([A-Za-z])")
TO_WIDE = ord("ａ") - ord("a")


def pseudo(english):
    return LETTER_OR_MARKUP.sub(
        lambda found: chr(ord(found[1]) + TO_WIDE) if found[1] else found[0], english
    )


def build_catalogues(folder):
    """Run the real extraction, on a copy since it writes beside the sources. Returns `locale/`."""
    for name in SOURCES:
        unwanted = shutil.ignore_patterns("data", "locale", "__pycache__")
        shutil.copytree(ROOT / name, folder / name, ignore=unwanted)
    locale = folder / "locale"
    for domain in ("django", "djangojs"):
        with chdir(folder), override_settings(LOCALE_PATHS=[locale]):
            call_command("makemessages", locale=[LANGUAGE], domain=domain, verbosity=0)
        _translate(locale / LANGUAGE / "LC_MESSAGES" / f"{domain}.po")
    return locale


def _translate(po_file):
    english = subprocess.check_output(["msgen", "--no-wrap", po_file], encoding="utf-8")
    _header, entries = english.split("\n\n", 1)
    translated = TRANSLATION.sub(lambda found: f"{found[1]} {pseudo(found[2])}", entries)
    compiling = ["msgfmt", "--check-format", "--output-file", po_file.with_suffix(".mo"), "-"]
    subprocess.run(compiling, input=f"{HEADER}\n{translated}", encoding="utf-8", check=True)


@pytest.fixture(scope="session")
def pseudo_catalogues(tmp_path_factory):
    if not shutil.which("xgettext"):
        pytest.skip("No xgettext: install gettext.")
    return build_catalogues(tmp_path_factory.mktemp("pseudo"))


@pytest.fixture
def pseudo_language(pseudo_catalogues, settings):
    """The site speaks this language too."""
    settings.LANGUAGES = [*settings.LANGUAGES, (LANGUAGE, "Pseudo")]
    settings.LOCALE_PATHS = [pseudo_catalogues]
    yield
    # Django's test client leaves its last request's language active.
    translation.deactivate()
