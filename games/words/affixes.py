"""Articles, plurals and particles that a dictionary does not undo, or that have no dictionary."""

import regex

# Where a word and that word with -s are nearly always one. In German, EIS is no form of EI.
REGULAR_PLURALS = {"ca", "es", "pt"}

# Before a proposed word, with a space.
_ARTICLES = {
    "ca": "els?|la|les|una?",
    "da": "e[nt]",
    "de": "der|die|das|eine?",
    "el": "[οη]|το|οι|τα|[εέ]νας?|μ[ιί]α",
    "en": "the|an?",
    "es": "el|l[ao]s|la|un[ao]s|una?",
    "fil": "ang mga|ang|mga|isang",
    "fr": "les?|la|une?|des|du",
    "hi": "एक",
    "hu": "az?|egy",
    "id": "sebuah|seekor",
    "it": "il|l[aeo]|gli|i|un[ao]?",
    "ms": "sebuah|seekor",
    "nb": "e[int]",
    "nl": "de|het|een",
    "pt": "[ao]s?|uma?",
    "ro": "un|o",
    "sv": "en|ett",
    "tr": "bir",
    "ur": "ایک",
    "vi": "(?:một )?(?:con|cái|chiếc|quả|trái)|một",
}
_ELIDED_ARTICLE = "l['’]|un['’]"

# What is joined to a word, and what takes its place in the plain form.
_JOINED = {
    "ar": [("^(?:[وبف]?ال|لل)(?=...)", "")],
    "bn": [("(?<=..)(?:ট[াি]|গুল[োি]|ে?রা|দের|য়ের|ের|কে)$", "")],
    "fa": [("(?<=..)های?$", "")],
    "he": [("^ה(?=...)", "")],
    "ja": [("^お(?=\\p{Han})|(?<=.)(?:たち|達|さん|ちゃん|ですか?)$", "")],
    # After one syllable a particle is too like the end of another word: 종이 is paper, 종 a bell.
    "ko": [("(?<=.)들[이은을의]?$|(?<=..)(?:[이가은는을를의에와과]|에서|으?로|입니다)$", "")],
    "ta": [("ங்கள்$", "ம்"), ("(?:க்)?கள்$", "")],
    "ur": [("(?<=..)(?:وں|یں|اں)$", ""), ("(?<=..)(?:وں|ے)$", "ا"), ("(?<=..)(?:وں|ے)$", "ہ")],
    "zh": [("(?<=.)[们們]$|^一[个只条本把张辆头棵](?=.)", "")],
}


def without_article(phrase: str, language: str) -> str:
    if language not in _ARTICLES:
        return phrase
    return regex.sub(rf"^(?:(?:{_ARTICLES[language]}) |{_ELIDED_ARTICLE})", "", phrase)


def plain_forms(word: str, language: str) -> set[str]:
    """The word, and what it would be without each kind of affix."""
    return {word, *(regex.sub(affix, plain, word) for affix, plain in _JOINED.get(language, ()))}
