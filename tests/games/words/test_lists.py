import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.words.lists import (
    MAX_BYTES,
    MAX_CARD_LENGTH,
    MAX_WORDS,
    ListProblem,
    preview_list,
    read_list,
)
from games.words.text import fold, is_blank, tidy

CARDS = (
    *("apple", "ice cream", "café", "jalapeño", "o'clock", "T-shirt", "Straße", "7 Up", "1984"),
    *("AC/DC", "E. coli", "3.14", "20,000 Leagues", "Mr. Bean", "salt and pepper", "C#", "œuf"),
)
quick = settings(derandomize=True, deadline=None, database=None)


def words(source):
    return read_list(source, minimum=1).words


def problem(source, minimum=1):
    with pytest.raises(ListProblem) as raised:
        read_list(source, minimum)
    return str(raised.value)


def lines(pattern):
    return "\n".join(pattern.format(card, n=n) for n, card in enumerate(CARDS, start=1))


@pytest.mark.parametrize(
    "separator",
    ["\n", "\r\n", "\r", "\n \n", ",", ", ", ",\n", ";", "\t", " | ", " / ", " • ", "、", "，"],
)
def test_any_usual_separator_gives_the_same_cards(separator):
    assert words(separator.join(CARDS) + separator) == CARDS


@pytest.mark.parametrize(
    "pattern",
    [
        *("- {}", "* {}", "• {}", "◦\t{}", "- [ ] {}", "a) {}", "\u00a0 {} "),
        *("{n}. {}", "{n}) {}", "({n}) {}", "{n}.\t{}", "{n} - {}", "{n}: {}", "#{n} {}"),
        *("{n} {}", "{n};{}", "{},,", "| {} |"),
        *('"{}"', "'{}',", "“{}”", "‘{}’", "« {} »", '{n}. "{}"', "- **{}**"),
    ],
)
def test_markers_numbering_and_quotes_are_not_part_of_a_card(pattern):
    assert words(lines(pattern)) == CARDS


@pytest.mark.parametrize(
    "frame",
    ["Word\n{}", "sep=;\n{}", "```text\n{}\n```", "# Party\n{}\n---", "Our words:\n{}", "[{}]"],
)
def test_headings_and_wrappers_are_not_cards(frame):
    assert words(frame.format(lines("{}"))) == CARDS


@pytest.mark.parametrize("title", ["", "Party list\n\n"])
def test_a_sheet_gives_only_its_word_column(title):
    assert words(f"{title}Category,Word,Notes\n" + lines(',"{}",seen {n} times')) == CARDS


def test_word_is_a_card_like_any_other_in_a_plain_list():
    assert words("cat, word, dog\nfish") == ("cat", "word", "dog", "fish")
    assert words("cat\n\nword\n\ndog") == ("cat", "word", "dog")


def test_a_list_may_end_like_a_sentence():
    assert words("cat, U.S.A., and ice cream.") == ("cat", "U.S.A.", "ice cream")


def test_quotes_keep_a_separator_inside_a_card():
    assert words('"Paris, Texas","12"" vinyl","ice\ncream","this / that"') == (
        "Paris, Texas",
        '12" vinyl',
        "ice cream",
        "this / that",
    )


def test_a_list_of_years_is_not_taken_for_numbering():
    assert words("1990\n1991\n1992") == ("1990", "1991", "1992")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_from_notepad_and_excel_give_the_same_cards(encoding):
    assert words("\r\n".join(CARDS).encode(encoding)) == CARDS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_a_file_that_looks_nothing_like_prose_is_still_read(encoding):
    assert words("ÉTÉ|FÉE|BÉBÉ|ÉPÉE|£5".encode(encoding)) == ("ÉTÉ", "FÉE", "BÉBÉ", "ÉPÉE", "£5")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_other_scripts_are_cards(encoding):
    cards = ("किताब", "आइस क्रीम", "שלום", "ラーメン", "猫", "👩\u200d🎨")
    assert words("\n".join(cards).encode(encoding)) == cards


@pytest.mark.parametrize(
    ("language", "encoding", "text"),
    [
        ("pl", "cp1250", "anioł żółw gęś"),
        ("cs", "cp1250", "kůň řeka čaj"),
        ("ru", "cp1251", "кошка ёж чай"),
        ("el", "cp1253", "γάτα σκύλος"),
        ("tr", "cp1254", "ışık kapı dağ"),
        ("he", "cp1255", "חתול כלב"),
        ("ar", "cp1256", "كتاب قطة"),
        ("et", "cp1257", "jäääär šokolaad"),
        ("fi", "cp1252", "pääääni yö"),
        ("ja", "cp932", "猫 りんご 表"),
        ("ko", "cp949", "고양이 사과"),
        ("zh", "gbk", "猫 苹果"),
    ],
)
def test_a_lists_language_tells_which_code_page_excel_used(language, encoding, text):
    for saved_as in (encoding, "utf-8", "utf-16"):
        found = preview_list(text.replace(" ", "\r\n").encode(saved_as), language=language)
        assert found.cards.words == tuple(text.split())
        assert found.is_unicode == (saved_as != encoding)


def test_one_long_entry_is_set_aside_and_the_rest_are_read():
    found = read_list("cat\nthe longest entry that anyone wrote\ndog", minimum=2)
    assert found.words == ("cat", "dog")
    assert found.set_aside == ("the longest entry that anyone wrote",)


def test_a_hyphen_that_touches_its_word_is_a_bullet_only_among_bullets():
    assert words("walk\n-ing\ntalk") == ("walk", "-ing", "talk")
    assert words("-CAT\n-4TH OF JULY\n- DOG\n- -ing") == ("CAT", "4TH OF JULY", "DOG", "-ing")


def test_a_comma_between_thousands_separates_nothing():
    assert words("cat\n1,500\n2,500,000\ndog") == ("cat", "1,500", "2,500,000", "dog")
    assert words("100,200,300,400") == ("100", "200", "300", "400")


@pytest.mark.parametrize("separator", [" ", ",", "\t"])
@pytest.mark.parametrize("numbers", [(1, 2, 3, 5, 6, 7), (1, 2, 3, 1, 2, 3)])
def test_row_numbers_may_skip_or_start_again(separator, numbers):
    cards = ("cat", "dog", "fish", "bird", "ox", "hen")
    numbered = (f"{number}{separator}{card}" for number, card in zip(numbers, cards, strict=True))
    assert words("\n".join(numbered)) == cards


def test_a_word_processors_typography_gives_the_same_cards():
    typeset = lines("{}").translate(str.maketrans("'- ", "’–\u00a0"))
    assert words(unicodedata.normalize("NFD", typeset)) == CARDS


def test_markup_stays_text_and_invisible_marks_go():
    assert words("<b>cat</b>\n\u202edog\0") == ("<b>cat</b>", "dog")


def test_repeats_are_dropped_and_reported():
    found = read_list("Cat, dog, cat, CAT, cat", minimum=2)
    assert (found.words, found.duplicates) == (("Cat", "dog"), ("cat", "CAT"))


def test_25_entries_with_a_repeat_are_refused_as_24():
    message = problem(", ".join(["Cat", "cat", *(f"w{n}" for n in range(23))]), minimum=25)
    assert "has 24" in message
    assert "cat" in message


@pytest.mark.slow
def test_a_list_at_the_limits_is_read():
    cards = tuple(f"w{n}".ljust(MAX_CARD_LENGTH, "x") for n in range(MAX_WORDS))
    assert words("\n".join(cards).ljust(MAX_BYTES).encode()) == cards


PROBLEMS = {
    "has 0": b"",
    "“xxxxxxxxxxxxxxxxxxxxxxxxx” is too long": "x" * 25,
    "put commas or line breaks": "cat dog fish bird horse sheep goat",
    "“Animals”, a card, or a title": "Animals,\n,\ncat,dog\nfish,bird\nox,hen",
    "begin with a heading": "Animals: cat, dog",
    "at most 24 characters": "a" + "\u0301\u0316" * 200_000,
    "at most 1 MB": "é" * (MAX_BYTES // 2 + 1),
    "1 MB, and this one is larger": b"a" * (MAX_BYTES + 1),
    "Save it as CSV": b"PK\x03\x04workbook",
    "not plain text": bytes(range(256)),
}


@pytest.mark.parametrize("cause", PROBLEMS)
def test_a_refusal_names_its_cause(cause):
    assert cause in problem(PROBLEMS[cause])


@pytest.mark.slow
@pytest.mark.parametrize(("entry", "count"), [("a\n", MAX_WORDS + 1), ("a,", MAX_BYTES // 2)])
def test_too_many_words_are_refused(entry, count):
    assert "at most 10,000 words, and this one has more" in problem(entry * count)


list_like = st.lists(st.sampled_from([*"ab1 .,;:\n\t\"'“”-*#[]()/?\0\u0301\ud800", "word", "and "]))


@pytest.mark.slow
@settings(quick, max_examples=300)
@given(st.text() | st.binary() | list_like.map("".join))
def test_any_input_gives_sound_cards_or_a_message(source):
    try:
        cards = words(source)
    except ListProblem as refusal:
        outcome = [str(refusal)]
    else:
        assert len({fold(card) for card in cards}) == len(cards)
        assert all(len(card) <= MAX_CARD_LENGTH and card == tidy(card) for card in cards)
        outcome = cards
    assert outcome
    assert not any(is_blank(text) for text in outcome)
