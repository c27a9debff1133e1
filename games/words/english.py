"""The words that an English word is built on: BAKERIES on BAKERY, BAKER and BAKE.

Endings are undone by the rules of spelling, and what is left must be in the dictionary. Spelling
cannot tell CORNER from FARMER, or lead from DEPTH to DEEP, so data/forms/ lists such words.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice

import regex

from games.words.lemmas import lemmas
from games.words.packs import DATA, comma_separated, data_lines

_SHORTEST_BASE = 3
# These join a word by the usual changes of spelling: RUNNER, BAKER, HAPPINESS.
_SUFFIXES = {
    "able", "ably", "age", "al", "ance", "ant", "ary", "ation", "ative", "dom", "ed", "ee", "eer",
    "en", "ence", "er", "ery", "ess", "est", "ette", "ful", "hood", "ial", "ian", "ible", "ic",
    "ical", "ify", "ing", "ion", "ious", "ise", "ish", "ism", "ist", "ity", "ive", "ize", "less",
    "let", "like", "ly", "ment", "ness", "or", "ory", "ous", "ry", "ship", "some", "ure", "ward",
    "y",
}  # fmt: skip
# These replace the base's own ending: an ending, then what the base may end with instead.
_REPLACEMENTS = {
    "ably": "able", "acy": "ate", "an": "a", "ance": "ant", "ancy": "ant", "ation": "ate",
    "ative": "ate", "ator": "ate", "bility": "ble", "bly": "ble", "ence": "ent", "ency": "ent",
    "ian": "y", "ibly": "ible", "ic": "y", "ical": "y ics", "ically": "ic", "ication": "y",
    "ician": "ic ics", "ier": "y", "ise": "y", "ist": "y ism", "ition": "e", "ize": "y",
    "men": "man", "mer": "my", "osity": "ous", "ous": "y", "pher": "phy", "ply": "ple",
    "ption": "be", "rous": "er", "sion": "de d t", "sive": "de d", "ssion": "t d de",
    "ssive": "ssion", "tial": "ce", "tious": "tion", "tly": "tle", "try": "ter", "ular": "le e",
    "ully": "ull", "ution": "ve",
}  # fmt: skip
# A prefix, and how many letters must follow it: IMAGE and READ begin that way by chance.
_PREFIXES = {
    "de": 4, "dis": 3, "il": 5, "im": 5, "in": 5, "ir": 5, "mis": 3, "non": 3, "pre": 4, "re": 4,
    "un": 3,
}  # fmt: skip
_VOWELS = frozenset("aeiouy")
# One short syllable doubles its last letter (STARRING), so STARING is not from STAR.
_WOULD_DOUBLE = regex.compile(r"(?:[^aeiou]*|s?qu)[aeiou][^aeiouwxy]")
# RUNNER and PANICKED gained a letter. KISSER and KICKED did not.
_ADDED_LETTER = regex.compile(r"(?:([^fls])\1|.{3}ick)$")
_PLURAL = regex.compile(r"(?:[si]|ae|ia|ena|men|ren|xen|[dlm]ice|eet|eeth|eese)$")
_PLURAL_ENDINGS = [
    (regex.compile(ending), singular)
    for ending, singular in {
        r"(?<!s)s$": "",
        r"(?<=[osxz]|[cs]h)es$": "",
        r"ies$": "y",
        r"(?<=ea|oa|l)ves$": "f",
        r"(?<=i)ves$": "fe",
    }.items()
]


@lru_cache(maxsize=16_384)
def roots(word: str) -> frozenset[str]:
    """A lower-case word, and every word that it is built on."""
    found, waiting = {word}, [word]
    while waiting:
        bases = set(_bases(waiting.pop())) - found
        found |= bases
        waiting += bases
    return frozenset(found)


def singulars(word: str) -> set[str]:
    """A lower-case word, and what it could be the plural of. Tenses are left alone."""
    known = lemmas(word, "en")
    found = {word, *(known if _PLURAL.search(word) else ())}
    if word not in known:  # The dictionary gives one reading of LEAVES, and none of a new word.
        found |= {ending.sub(singular, word) for ending, singular in _PLURAL_ENDINGS}
    return found | ({"person"} if word == "people" else set())


def _bases(word: str) -> Iterable[str]:
    if word in (listed := _listed_bases()):
        return listed[word]
    known = lemmas(word, "en")
    if word.endswith("s") and not word.endswith(("ss", "us", "is")):
        return known | singulars(word) | {word[:-1]}
    return [*known, *_derived_from(word)]


def _derived_from(word: str) -> list[str]:
    """Suffixes come off first: REPORTER is from REPORT, and has nothing to do with PORTER."""
    bases = list(_without_suffix(word))
    if not bases or word.startswith("un"):
        bases += _without_prefix(word)
    return bases


def _without_prefix(word: str) -> Iterator[str]:
    for prefix, shortest in _PREFIXES.items():
        rest = word.removeprefix(prefix)
        if rest != word and len(rest) >= shortest and _is_base(rest):
            yield rest


def _without_suffix(word: str) -> Iterator[str]:
    """For each ending that the word may have, the likeliest real word beneath it."""
    for cut in range(2, len(word)):
        stem, ending = word[:cut], word[cut:]
        if ending in _SUFFIXES and not _VOWELS.isdisjoint(stem):
            yield from islice(filter(_is_base, _spellings_before(ending, stem)), 1)
        if ending in _REPLACEMENTS:
            spellings = (stem + original for original in _REPLACEMENTS[ending].split())
            yield from islice(filter(_is_base, spellings), 1)


def _spellings_before(suffix: str, stem: str) -> list[str]:
    """How a word may have been spelled before it took this suffix, likeliest first."""
    if stem.endswith("i") and len(stem) > 3:
        return [stem[:-1] + "y", stem]
    if suffix[0] not in _VOWELS:
        return [stem]
    if _WOULD_DOUBLE.fullmatch(stem):
        return [stem + "e"]
    if stem[-1] in "aeio":
        return [] if stem[-1] == "e" and suffix[0] in "ey" else [stem]
    if _ADDED_LETTER.search(stem):
        return [stem[:-1], stem]
    return [stem, stem[:-1] if stem[-1] == stem[-2] else stem + "e"]


def _is_base(word: str) -> bool:
    known = lemmas(word, "en") if len(word) >= _SHORTEST_BASE else set()
    return word in known or (bool(known) and word.endswith(("ed", "ing", "en", "er")))


@cache
def _listed_bases() -> dict[str, tuple[str, ...]]:
    listed: dict[str, tuple[str, ...]] = {}
    for line in data_lines(DATA / "forms" / "look_alikes.txt"):
        listed |= dict.fromkeys(line.split(), ())
    for line in data_lines(DATA / "forms" / "families.txt"):
        for family in comma_separated(line):
            base, *forms = family.split()
            for form in forms:
                listed[form] = (*listed.get(form, ()), base)
    return listed
