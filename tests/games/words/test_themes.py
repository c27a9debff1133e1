"""The Express themes are fit to deal. Each failure lists the lines to mend."""

from collections import Counter, defaultdict

import pytest
import regex

from games.words.classroom import is_unfit_for_class
from games.words.clues import clashing_card
from games.words.packs import built_in_pack
from games.words.themes import Theme, english_themes, read_theme

THEMES = english_themes()
DECK = {card.word: card for card in built_in_pack("en").cards}


def listed(theme):
    return theme.fits + theme.loose


def echoes(clue, word):
    """Whether the dealer keeps this word off every board that has this clue."""
    return word in clue or clue in word or clashing_card(clue, [word], "en")


def test_a_line_holds_a_clue_its_fits_and_its_loose_fits():
    assert read_theme("gem: ruby, pearl | mine") == Theme("gem", ("ruby", "pearl"), ("mine",))


def test_there_are_enough_cards_and_themes_for_a_year_of_boards():
    assert min(len(DECK), len(THEMES)) >= 1500
    assert sum(theme.is_wordplay for theme in THEMES) >= 600


def test_each_fit_that_is_not_plain_has_a_gloss_of_a_few_words():
    wordplay = [theme for theme in THEMES if theme.is_wordplay]
    sizes = {
        (t.clue, word): len(t.glosses.get(word, "").split()) for t in wordplay for word in t.fits
    }
    assert [link for link, size in sizes.items() if not 1 <= size <= 8] == []


def test_a_clue_is_one_short_lower_case_word():
    assert [theme.clue for theme in THEMES if not regex.fullmatch("[a-z]{3,13}", theme.clue)] == []


def test_no_clue_is_there_twice_even_as_a_plural():
    counts = Counter(theme.clue.removesuffix("s") for theme in THEMES)
    assert [clue for clue, count in counts.items() if count > 1] == []


def test_a_theme_has_four_or_more_clear_fits_and_some_loose_ones():
    assert [theme.clue for theme in THEMES if len(theme.fits) < 4 or not theme.loose] == []


def test_every_listed_word_is_in_the_deck():
    assert [(t.clue, word) for t in THEMES for word in listed(t) if word not in DECK] == []


def test_a_theme_lists_a_word_once():
    assert [theme.clue for theme in THEMES if len(set(listed(theme))) < len(listed(theme))] == []


def test_every_listed_word_can_be_dealt_beside_its_clue():
    assert [(t.clue, word) for t in THEMES for word in listed(t) if echoes(t.clue, word)] == []


def test_a_theme_lists_every_card_that_has_its_clue_as_an_association():
    suggested_by = defaultdict(list)
    for card in DECK.values():
        for association in card.associations:
            suggested_by[association].append(card.word)
    missing = [
        (theme.clue, word)
        for theme in THEMES
        for word in suggested_by[theme.clue]
        if word not in listed(theme) and not echoes(theme.clue, word)
    ]
    assert missing == []


def test_the_themes_draw_on_most_of_the_deck():
    assert len({word for theme in THEMES for word in theme.fits}) >= 0.9 * len(DECK)


@pytest.mark.slow
def test_nothing_that_a_board_shows_is_unfit_for_a_class():
    shown = {t.clue: " ".join([t.clue, *t.fits, *t.glosses.values()]) for t in THEMES}
    words = {(clue, word) for clue, text in shown.items() for word in regex.findall(r"\w+", text)}
    assert [link for link in sorted(words) if is_unfit_for_class(link[1])] == []
