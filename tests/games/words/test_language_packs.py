"""Each language's deck and secret words are fit to deal. English has tests of its own too."""

from collections import Counter

import pytest
import regex
import wordfreq

from games.words.insider_words import insider_words
from games.words.packs import DATA, LANGUAGES, built_in_pack
from games.words.text import tidy
from tests.games.words.proofing import LONGEST_CARD, assert_none, misspelt, pack_words, repeated

SCRIPTS = {
    r"\p{Arabic}\u200c": ["ar", "fa", "ur"],
    r"\p{Bengali}": ["bn"],
    r"\p{Cyrillic}’": ["bg", "mk", "ru", "sr", "uk"],
    r"\p{Devanagari}": ["hi"],
    r"\p{Greek}": ["el"],
    r"\p{Han}": ["zh"],
    r"\p{Han}\p{Hiragana}\p{Katakana}ー": ["ja"],
    r"\p{Hangul}": ["ko"],
    r"\p{Hebrew}": ["he"],
    r"\p{Tamil}": ["ta"],
}
LONGEST_SECRET = 20
ONCE_IN_A_MILLION_WORDS = 1e-6
# wordfreq would cut these into words with outside programs. A card is one word already.
LOOKED_UP_WHOLE = {"ja", "ko", "zh"}

each_language = pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))


def spelling(language):
    letters = next((key for key, codes in SCRIPTS.items() if language in codes), r"\p{Latin}·")
    return rf"[{letters}]+([ -][{letters}]+){{0,2}}"


def longer_than(limit, words):
    return [word for word in words if len(regex.findall(r"\X", word)) > limit]


def frequency(word, language):
    if language in LOOKED_UP_WHOLE:
        return wordfreq.get_frequency_dict(language, "small").get(word, 0)
    return wordfreq.word_frequency(word, language, "small")


@pytest.mark.slow(sample=3)
@pytest.mark.parametrize("language", LANGUAGES)
def test_95_cards_in_100_are_words_in_common_use(language):
    words = pack_words(language)
    rare = [word for word in words if frequency(word, language) < ONCE_IN_A_MILLION_WORDS]
    assert len(rare) <= 0.05 * len(words), f"{len(rare)} of {len(words)} are rare: {' '.join(rare)}"


@pytest.mark.slow(sample=3)
@each_language
def test_a_deck_has_enough_cards_and_none_twice(language):
    assert len(pack_words(language)) >= 400
    assert_none(repeated(pack_words(language)), "Repeated")


@pytest.mark.slow(sample=3)
@each_language
def test_every_word_fits_on_a_card(language):
    assert_none(longer_than(LONGEST_CARD, pack_words(language)), "Too long")


@pytest.mark.slow(sample=3)
@each_language
def test_words_are_tidy_and_in_the_script_of_their_language(language):
    words = [*pack_words(language), *insider_words(language)]
    assert_none(misspelt(words, spelling(language)), "Untidy or misspelt")


@pytest.mark.slow(sample=3)
@each_language
def test_a_category_narrows_the_search_without_giving_the_word_away(language):
    cards = built_in_pack(language).cards
    sizes = Counter(card.category for card in cards)
    assert len(sizes) >= 16
    assert_none([name for name in sizes if not name or name != tidy(name)], "Untidy")
    assert_none(
        [name for name, size in sizes.items() if not 10 <= size <= 40], "Not 10 to 40 words"
    )


@pytest.mark.slow(sample=3)
@each_language
def test_insider_has_enough_short_words_and_none_twice(language):
    words = insider_words(language)
    assert len(words) >= 150
    assert_none(repeated(words), "Repeated")
    assert_none(longer_than(LONGEST_SECRET, words), "Too long")


@pytest.mark.slow(sample=3)
@each_language
def test_the_words_say_who_wrote_them(language):
    for file in [*(DATA / "decks" / language).iterdir(), DATA / "insider" / f"{language}.txt"]:
        assert file.read_text(encoding="utf-8").startswith("# Model-written")
