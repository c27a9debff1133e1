"""Whether two spellings are one word, as the speakers of a language see it."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache

import cyrtranslit
import regex
from breame.spelling import get_american_spelling
from opencc import OpenCC

from games.words import japanese
from games.words.languages import language_of
from games.words.lemmas import lemmas
from games.words.packs import LANGUAGES, built_in_pack
from games.words.text import tidy

_LETTERS = regex.compile(r"[\p{L}\p{M}]+")
# Invisible marks, Arabic's stretching stroke, and aids to reading: vowel points and stress.
_UNWRITTEN = regex.compile(
    r"[\p{Default_Ignorable_Code_Point}\u0640]|(?<=[\p{Hebrew}\p{Arabic}])\p{M}+"
    r"|(?<=\p{Cyrillic})\u0301"
    r"|(?<=\p{Hebrew})[\"“”״](?=\p{Hebrew})"  # The mark of an acronym: צה"ל.
)
# Here an apostrophe is a letter, and does not part two words: м'яч, ג'ירפה.
_APOSTROPHE_LETTER = regex.compile(r"(?<=[\p{Cyrillic}\p{Hebrew}])['’׳]")
# Hebrew without points writes a vav for U and O, unless a silent letter stands for it, and a yod
# for an I before a doubled letter.
_POINTED_VAV = regex.compile(r"(?:\u05bb|(?<!ו\p{M}*)\u05b9)\p{M}*+(?![אהו](?!\p{M}))")
_POINTED_YOD = regex.compile(r"\u05b4\p{M}*+(?=[^י]\p{M}*\u05bc)")
# Each letter's Hebrew or Arabic vowel point, if any. One that ends a word is only its case.
_VOWELS = regex.compile(r"\p{L}([\u05b0-\u05bb\u064e-\u0650\u0652](?=\p{M}*\p{L}))?")
# Hindi's vowel signs, Japanese voicing marks and the breve of й are not accents, but letters.
_ACCENTS = regex.compile(r"(?<=[\p{Latin}\p{Greek}\p{Arabic}])\p{M}+")
_STROKES = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "ß": "ss"})
_DIGRAPHS = {"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"}
_SPELLED_OUT = str.maketrans(_DIGRAPHS | {"đ": "dj"})
# The letters that another language's keyboard gives, and this language's own.
_PERSIAN = str.maketrans("كيى", "کیی")
_OWN_LETTERS = {
    "tr": str.maketrans("Iİ", "ıi"),
    "ro": str.maketrans("şţŞŢ", "șțșț"),
    "ar": str.maketrans("کی", "كي"),
    "fa": _PERSIAN,
    "ur": _PERSIAN,
}
_INTERCHANGEABLE = str.maketrans(
    {"œ": "oe", "æ": "ae", "ё": "е", "ς": "σ", "’": "'", "\u0901": "\u0902", "\u093c": ""}
    | dict(zip("کیىأإآةךםןףץ", "كيياااهכמנפצ", strict=True))
)
# What a language's writers vary, and the one way that it is compared.
_VARIATIONS = {
    "de": (regex.compile(r"(?<=gra|^tele)ph|ph(?=oto|on|antas)"), "f"),
    "fa": (regex.compile(" "), ""),
    "he": (regex.compile(r"(?<=\w\w)(?!(?<=\b\w\w)יים\b)([וי])\1"), r"\1"),  # שניים is not שנים.
    "hi": (regex.compile(r"[ङञण]्(?=[क-ढ])|न्(?=[त-ध])|म्(?=[प-भ])"), "\u0902"),
    "vi": (regex.compile(r"(?<=\b(?:[hklmst]|qu))y(?=\p{M}*\b)"), "i"),
}
# Breame's list lacks these.
_AMERICAN = {"cheque": "check", "doughnut": "donut", "kerb": "curb", "whisky": "whiskey"}
# English writers drop accents freely, and its dictionary lists both ways. These they keep.
_ACCENTED_ENGLISH = {"rosé", "exposé", "pâté", "lamé"}
# No language has more words than this that differ only in their accents.
_MAX_NEAR_SPELLINGS = 40


class Spellings:
    """A set of words, which holds a word in any of its spellings."""

    def __init__(self, language: str, words: Iterable[str] = ()) -> None:
        self._language = language
        self._near: dict[str, list[str]] = defaultdict(list)
        for word in words:
            self.add(word)

    def add(self, word: str) -> None:
        for key in spelling_keys(word, self._language):
            self._near[key].append(word)

    def __contains__(self, word: str) -> bool:
        return any(
            same_spelling(word, held, self._language)
            for key in spelling_keys(word, self._language)
            for held in self._near[key][-_MAX_NEAR_SPELLINGS:]
        )


def same_spelling(a: str, b: str, language: str) -> bool:
    """Case, encoding and writers' usual variations aside, are these the same?

    A missing accent leaves one word, unless the language's dictionary or its deck knows both.
    """
    if spelling_keys(a, language).isdisjoint(spelling_keys(b, language)):
        return False
    if _differ_in_vowels(a, b):
        return False
    is_in_capitals = a.isupper() or b.isupper()  # Which have no ß.
    a, b = written(a, language), written(b, language)
    if _usual(a, language) == _usual(b, language):
        return True
    if {a, b} <= _deck_words(language):
        return False
    if language == "ja":
        return japanese.same_spelling(a, b)
    return not any(
        _are_two_words(x, y, language)
        for x, y in zip(_LETTERS.findall(a), _LETTERS.findall(b), strict=False)
        if _usual(x, language) != _usual(y, language)
        and not (is_in_capitals and x.upper() == y.upper())
    )


@lru_cache(maxsize=16_384)
def spelling_keys(text: str, language: str) -> frozenset[str]:
    """Spellings that share none of these keys are different words. Others may be."""
    spelling = written(text, language)
    usual = _usual(spelling, language)
    if language == "ja":
        return frozenset({usual, *japanese.spelling_keys(spelling)})
    if usual.isascii() or (language in ("", "en") and usual in _ACCENTED_ENGLISH):
        return frozenset({usual})
    return frozenset({_bare(usual), _bare(usual.translate(_SPELLED_OUT))})


def written(text: str, language: str) -> str:
    """As the language's dictionary would have it: in lower case and one script, with accents."""
    text = unicodedata.normalize("NFKC", tidy(text)).translate(_OWN_LETTERS.get(language, {}))
    text = text.lower().replace("&", f" {language_of(language).ampersand} ")
    text = _UNWRITTEN.sub("", text, concurrent=False)
    if language in ("bs", "sr"):
        text = cyrtranslit.to_latin(text, "sr")
    elif language == "zh":
        text = _to_simplified().convert(text)
    return " ".join(_APOSTROPHE_LETTER.sub("ʼ", text, concurrent=False).split())


def ways_written(text: str, language: str) -> set[str]:
    """A textbook's שֻׁלְחָן is שלחן without its points, but people type שולחן."""
    texts = {text}
    if language == "he":
        with_vav = _POINTED_VAV.sub("ו", tidy(text), concurrent=False)
        texts.add(_POINTED_YOD.sub("י", with_vav, concurrent=False))
    return {written(each, language) for each in texts}


def in_capitals(text: str, language: str) -> str:
    """Turkish keeps the dot of its i, and Greek drops its accents."""
    if language == "el":
        return _bare(text).upper()
    return (text.replace("i", "İ") if language == "tr" else text).upper()


def with_umlauts(word: str) -> str:
    """HAEUSER as a dictionary would list it."""
    for letter in "äöü":
        word = word.replace(_DIGRAPHS[letter], letter)
    return word


@cache
def _deck_words(language: str) -> frozenset[str]:
    """For some languages, such as Vietnamese, the only dictionary that there is."""
    cards = built_in_pack(language).cards if language in LANGUAGES else ()
    return frozenset(written(card.word, language) for card in cards)


def _differ_in_vowels(a: str, b: str) -> bool:
    """Points may be left out, but رَجُل is a man and رِجْل is a leg."""
    vowels = (_VOWELS.findall(text, concurrent=False) for text in (a, b))
    return any(x and y and x != y for x, y in zip(*vowels, strict=False))


def _are_two_words(a: str, b: str, language: str) -> bool:
    if a.replace("ß", "ss") == b.replace("ß", "ss"):
        # The Swiss write ss for every ß, so only a headword such as MASSE is a word apart.
        with_ss = min(a, b, key=lambda word: word.count("ß"))
        return with_ss in lemmas(with_ss, "de") and _are_listed_apart(a, b, "de")
    if language == "vi":  # Tones may be left out, but another tone is another word.
        return _bare(a) not in (a, b) and _letters_and_marks(a) != _letters_and_marks(b)
    return language != "en" and _are_listed_apart(a, b, language)


def _are_listed_apart(a: str, b: str, language: str) -> bool:
    """Dictionaries list some common misspellings, as forms of the word with its accents."""
    plain, accented = sorted((a, b), key=lambda word: (word != _bare(word), word))
    known = lemmas(plain, language)
    return bool(known and lemmas(accented, language)) and accented not in known


def _usual(text: str, language: str) -> str:
    if language in ("", "en"):
        text = _LETTERS.sub(lambda word: _american(word[0]), text, concurrent=False)
    elif language in _VARIATIONS:
        varied, usual = _VARIATIONS[language]
        text = varied.sub(usual, unicodedata.normalize("NFD", text), concurrent=False)
    return japanese.in_hiragana(unicodedata.normalize("NFC", text).translate(_INTERCHANGEABLE))


def _american(word: str) -> str:
    return _AMERICAN.get(word) or get_american_spelling(word)


@cache
def _to_simplified() -> OpenCC:
    return OpenCC("t2s")


def _bare(word: str) -> str:
    stripped = _ACCENTS.sub("", unicodedata.normalize("NFD", word), concurrent=False)
    return unicodedata.normalize("NFC", stripped).translate(_STROKES)


def _letters_and_marks(word: str) -> list[str]:
    """Vietnamese writers differ on which vowel carries the tone: HÒA is HOÀ."""
    return sorted(unicodedata.normalize("NFD", word))
