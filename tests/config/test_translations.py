"""The catalogues hold every message that the code has, and each translation is safe to use."""

import csv
import re
from collections import Counter
from functools import cache

import polib
import pytest

from tests.support.pseudo_language import LANGUAGE, ROOT

LOCALE = ROOT / "config" / "locale"
LOCALES = sorted(folder.name for folder in LOCALE.iterdir())
PLACEHOLDER = re.compile(r"%%|%\(\w+\)\w|%|\{\w*\}")
MARKUP = re.compile(r"<[^>]*>|[<>\"]")

each_locale = pytest.mark.parametrize("locale", LOCALES)
each_domain = pytest.mark.parametrize("domain", ["django", "djangojs"])


@cache
def catalogue(locale, domain, folder=LOCALE):
    return polib.pofile(folder / locale / "LC_MESSAGES" / f"{domain}.po")


def messages(entries):
    return {(entry.msgctxt, entry.msgid, entry.msgid_plural) for entry in entries}


def wordings(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def placeholders(text):
    return set(PLACEHOLDER.findall(text)) - {"%%"}


def has_right_placeholders(entry):
    wanted = placeholders(entry.msgid) | placeholders(entry.msgid_plural)
    given = [placeholders(wording) for wording in wordings(entry)]
    # A form for one number may say it in a word, as Arabic's dual does. The last serves many.
    return given[-1] == wanted and all(each <= wanted and len(wanted - each) <= 1 for each in given)


@pytest.mark.slow
@each_locale
@each_domain
def test_a_catalogue_has_the_messages_of_the_code_and_no_others(locale, domain, pseudo_catalogues):
    extracted = catalogue(LANGUAGE, domain, pseudo_catalogues)
    assert messages(catalogue(locale, domain)) == messages(extracted), "Run makemessages."


@each_locale
@each_domain
def test_no_translation_is_missing_or_stale(locale, domain):
    entries = catalogue(locale, domain)
    forms = int(re.search(r"nplurals=(\d)", entries.metadata["Plural-Forms"])[1])
    assert [entry.msgid for entry in entries if not entry.translated()] == []
    assert {len(entry.msgstr_plural) for entry in entries} == {0, forms}


@each_locale
@each_domain
def test_a_translation_keeps_its_placeholders(locale, domain):
    entries = catalogue(locale, domain).translated_entries()
    assert [entry.msgid for entry in entries if not has_right_placeholders(entry)] == []


@each_locale
@each_domain
def test_a_translation_keeps_its_markup_and_adds_none(locale, domain):
    """Templates do not escape a translation, and may put it inside an attribute's quotes."""
    assert [
        entry.msgid
        for entry in catalogue(locale, domain).translated_entries()
        for wording in wordings(entry)
        if Counter(MARKUP.findall(wording)) != Counter(MARKUP.findall(entry.msgid))
    ] == []


@each_locale
def test_each_language_has_fixed_the_words_of_the_glossary(locale):
    def terms(name):
        with (LOCALE / name / "glossary.csv").open(encoding="utf-8") as file:
            return {row["source"] for row in csv.DictReader(file) if row["target"]}

    assert terms(locale) == terms("de")
