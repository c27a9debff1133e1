"""Japanese readings and dictionary forms, from Sudachi."""

from functools import cache

import regex
import sudachipy

_KANA = regex.compile(r"[\p{Hiragana}\p{Katakana}ー]+")
_HIRAGANA = {katakana: katakana - 0x60 for katakana in range(ord("ァ"), ord("ヶ") + 1)}
# Particles and auxiliary verbs, as Sudachi names them.
_GRAMMAR = {"助詞", "助動詞"}
# Honorifics and plurals. Another affix makes another word: a パン屋 is no パン.
_POLITE_OR_PLURAL = {"御", "さん", "ちゃん", "様", "君", "達", "等"}


def in_hiragana(text: str) -> str:
    return text.translate(_HIRAGANA)


def same_spelling(a: str, b: str) -> bool:
    """はし spells both 橋 and 箸, but those are two words."""
    return _standard_spelling(a) == _standard_spelling(b) or _spells(a, b) or _spells(b, a)


def spelling_keys(text: str) -> set[str]:
    """Its standard spelling, and each way to say it."""
    others = (in_hiragana(entry.reading_form()) for entry in _dictionary().lookup(text))
    return {_standard_spelling(text), _reading(text), *others}


def without_affixes(text: str) -> str:
    """寿司 for お寿司です, and 走る for 走ります."""
    return "".join(
        part.dictionary_form()
        for part in _parts(text)
        if part.part_of_speech()[0] not in _GRAMMAR
        and part.normalized_form() not in _POLITE_OR_PLURAL
    )


def is_word(text: str) -> bool:
    """Whether the dictionary lists it, or what is left without its endings and honorifics."""
    return any(len(_dictionary().lookup(form)) for form in {text, without_affixes(text)} - {""})


def _spells(kana: str, word: str) -> bool:
    """海 is うみ. It is かい only in compounds, so that does not spell it."""
    if not _KANA.fullmatch(kana):
        return False
    if kana != in_hiragana(kana) and kana == _standard_spelling(kana):
        return False  # A loanword: タイ is Thailand, and not the fish 鯛.
    spelled = {entry.normalized_form() for entry in _dictionary().lookup(kana)}
    return kana == _reading(word) or _standard_spelling(word) in spelled


def _standard_spelling(text: str) -> str:
    """林檎 for りんご, and 子供 for 子ども. An inflected word stays as it is."""
    return "".join(
        part.normalized_form() if part.surface() == part.dictionary_form() else part.surface()
        for part in _parts(text)
    )


def _reading(text: str) -> str:
    return in_hiragana("".join(part.reading_form() for part in _parts(text)))


def _parts(text: str) -> list[sudachipy.Morpheme]:
    # A tokenizer costs microseconds to make, and cannot be shared between threads.
    return list(_dictionary().tokenizer().tokenize(text))


@cache
def _dictionary() -> sudachipy.Dictionary:
    """The file is mapped, not read, so processes share its memory."""
    return sudachipy.Dictionary(dict="small")
