"""Lists as teachers lay them out are read right, or asked about and then read right."""

import json

import pytest

from games.words.lists import Choice, ListProblem, Separator, preview_list, read_list
from tests.support.worksheets import ASKED, MEANINGS, SURE, WORDS, lines


@pytest.mark.parametrize("layout", SURE)
def test_a_clear_layout_needs_no_question(layout):
    assert read_list(SURE[layout]).words == WORDS


@pytest.mark.parametrize("layout", ASKED)
def test_a_doubtful_layout_is_asked_about_and_its_likeliest_reading_is_right(layout):
    source, about, column = ASKED[layout]
    preview = preview_list(source)
    assert about in preview.questions
    assert preview.cards.words == WORDS
    assert read_list(source, choice=Choice(column=column)).words == WORDS


@pytest.mark.parametrize("layout", ["title and parts of speech", "weeks", "YAML records"])
def test_meanings_come_from_their_own_column(layout):
    assert read_list(SURE[layout]).meanings == {word: f"the {MEANINGS[word]} one" for word in WORDS}


def test_the_other_language_gives_the_meanings():
    source, _, _ = ASKED["numbered German"]
    assert read_list(source, choice=Choice(column=2)).meanings == MEANINGS
    assert read_list(source, choice=Choice(column=3)).meanings["Fluss"] == "river"


@pytest.mark.parametrize(
    "pattern",
    [
        "• {} - {meaning}",
        "• {}\t{meaning}",
        "{n}.\t{} - {meaning}",
        "\uf0b7\t{} - {meaning}",
        "{}:\t{meaning}",
        "- **{}:** {meaning}",
    ],
)
def test_a_pasted_list_of_pairs_gives_the_same_cards_as_a_clean_one(pattern):
    preview, clean = preview_list(lines(pattern)), preview_list(lines("{} - {meaning}"))
    assert (preview.cards, preview.questions) == (clean.cards, clean.questions)


@pytest.mark.parametrize(
    "pattern",
    ["  {}", "  {n}. {}", "- {} - {meaning}", "- {}: {meaning}", "  {}: {meaning}"],
)
@pytest.mark.parametrize(("title", "sections"), [("Vocabulary:\n", ""), ("", "{topic}:\n")])
def test_lines_under_a_heading_are_not_taken_for_yaml(title, sections, pattern):
    cards = preview_list(title + lines(pattern, sections)).cards
    assert cards.words == WORDS
    assert cards.meanings == (MEANINGS if "meaning" in pattern else {})


def test_a_definition_may_be_on_the_line_below_its_word():
    source = lines("{}:\n  the {meaning} one").title()
    assert read_list(source).meanings["River"] == "The Fluss One"


def test_a_pupils_name_is_never_taken_for_a_meaning():
    assert read_list("Name,Word\n" + lines("{meaning},{}")).meanings == {}


def test_a_header_is_the_row_below_the_title():
    source = "Unit test\n\n" + lines("{},{meaning},x{meaning}")
    assert read_list(source, choice=Choice(column=1, has_header=True)).words == WORDS[1:]
    assert read_list(source, choice=Choice(column=1, has_header=False)).words == WORDS


def test_a_comma_in_a_list_of_one_card_a_line_is_asked_about():
    source = lines("{}") + "Sammy Davis, Jr.\n"
    with pytest.raises(ListProblem, match=r"line 31, “Sammy Davis, Jr\.”, one card or two"):
        read_list(source)
    assert read_list(source, choice=Choice(column=1)).words == (*WORDS, "Sammy Davis, Jr.")
    mixed = read_list(source, choice=Choice(separator=Separator.ANY))
    assert mixed.words[-2] == "Sammy Davis"


def test_an_article_after_a_comma_stays_with_its_noun():
    source = "Wort;Bedeutung\n" + lines("{meaning}, der;{}")
    assert read_list(source).words[0] == "Fluss, der"


def test_a_name_above_other_words_is_a_card_if_its_meaning_is_a_sentence():
    source = "London\tA city in England.\n" + lines("{}\tIt is the {meaning}.")
    assert read_list(source).words == ("London", *WORDS)


def test_capitals_alone_do_not_make_a_header_of_a_long_first_row():
    preview = preview_list("Owl\tThe bird that hunts at night\n" + lines("{}\tthe {meaning} one"))
    assert "rows" in preview.questions
    assert preview.cards.words == ("Owl", *WORDS)


def test_a_heading_over_the_only_column_is_asked_about():
    preview = preview_list("Meaning\n" + lines("{}"))
    assert "rows" in preview.questions
    assert preview.cards.words == WORDS


@pytest.mark.parametrize("width", [3, 5, 6])
def test_a_typed_grid_keeps_a_first_line_of_cards_that_are_also_headings(width):
    words = ("time", "name", "word", *WORDS[3:])
    source = "\n".join(" / ".join(words[n : n + width]) for n in range(0, 30, width))
    assert read_list(source).words == words


@pytest.mark.parametrize("first", ["New York\n", "Ice cream\n", "London\n", "cat\ndog\n\nword\n"])
def test_the_first_cards_of_one_column_are_not_taken_for_a_title(first):
    assert read_list(first + lines("{}")).words == (*filter(None, first.split("\n")), *WORDS)


def test_hashtags_are_cards_where_every_line_is_one():
    assert read_list(lines("#{}")).words[0] == "#river"


def test_a_word_with_no_meaning_is_still_a_card():
    assert read_list(f"Word,Meaning\nowl\n{lines('{},{meaning}')}hen,\n").words == (
        "owl",
        *WORDS,
        "hen",
    )


@pytest.mark.parametrize("column", [1, 2, 3])
def test_the_rows_left_out_do_not_depend_on_the_column(column):
    layout = preview_list(SURE["title and parts of speech"], choice=Choice(column=column)).layout
    assert layout.left_out == {1, 2}


def test_what_is_chosen_is_not_guessed_again():
    choice = Choice(separator=Separator.BAR, column=3, meanings=2, left_out=frozenset({4}))
    cards = preview_list(SURE["title and parts of speech"], choice=choice).cards
    assert cards.words[:3] == ("Definition", "the Fluss one", "the Schloss one")
    assert cards.meanings["Definition"] == "Part of speech"


def test_a_long_meaning_is_cut_short_once():
    meaning = read_list("Word\tMeaning\n" + lines("{}\t" + "long " * 90)).meanings["river"]
    assert (len(meaning), meaning[-1]) == (200, "…")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("title: x\nwords: " + "[" * 20 + "]" * 20, "nested"),
        ("title: x\nwords:\n  - cat\n\t- dog\n", "Line 4"),
        ("title: &a [x, x]\nwords: [*a, *a]\n", "Line 2"),
    ],
    ids=["deep", "tab", "aliases"],
)
def test_yaml_that_cannot_be_read_is_told_why(source, cause):
    with pytest.raises(ListProblem, match=cause):
        read_list(source)


def test_words_with_their_articles_are_not_passed_over_for_their_translations():
    preview = preview_list(lines("das {meaning} - {}"))
    assert "column" in preview.questions
    assert preview.cards.meanings["das Schloss"] == "castle"


@pytest.mark.parametrize("items", [WORDS, [{"word": word} for word in WORDS]])
@pytest.mark.parametrize("cut", [15, 26])
def test_json_groups_are_asked_about_and_can_be_read_together(items, cut):
    source = json.dumps({"tags": ["a", "b"], "nature": items[:cut], "other": items[cut:]})
    preview = preview_list(source)
    assert "sheet" in preview.questions
    assert preview.cards.words == WORDS
    assert preview_list(source, choice=Choice(sheet=2)).cards.words == WORDS[:cut]


@pytest.mark.parametrize("pattern", ["{} ({meaning})", "{n}. {} [{meaning}]", "{}（{meaning}）"])
def test_meanings_in_brackets_down_a_list_are_asked_about(pattern):
    preview = preview_list(lines(pattern))
    assert "separator" in preview.questions
    assert preview.cards.meanings == MEANINGS


def test_a_comma_inside_brackets_stays_in_the_meaning():
    assert preview_list(lines("{} ({meaning}, Ding)")).cards.meanings["river"] == "Fluss, Ding"


def test_a_few_cards_keep_their_brackets():
    cards = ("bat (animal)", "bat (sport)", "Mars (planet)", "Mars (god)", "bow (tie)", *WORDS)
    assert read_list("\n".join(cards)).words == cards


@pytest.mark.parametrize("mark", ["-", "–", "/", " -", " ... ", "……", "........", " ___ ", " > "])
def test_pairs_joined_by_a_mark_that_a_card_may_hold_are_asked_about(mark):
    source = lines("{}" + mark + "{meaning}")
    preview = preview_list(source)
    assert "separator" in preview.questions
    assert preview.cards.meanings == (MEANINGS if len(mark) > 1 else {})
    assert (
        preview_list(source, choice=Choice(separator=Separator.HYPHEN)).cards.meanings == MEANINGS
    )


def test_a_list_of_hyphenated_words_needs_no_question():
    text = """well-known well-being mother-in-law merry-go-round x-ray T-shirt check-in runner-up
    part-time full-time self-esteem co-operate re-enter twenty-one long-term high-tech sugar-free
    left-handed old-fashioned good-looking ice-cold yo-yo hip-hop far-fetched ex-wife"""
    assert list(read_list("\n".join(text.split())).words) == text.split()


@pytest.mark.parametrize("word", ["ne ... pas", "der Hund, -e", "T-shirt", "run (verb)"])
def test_a_dash_comes_before_any_such_mark(word):
    assert preview_list(f"{word} - x\n" + lines("{} - {meaning}")).cards.meanings[word] == "x"


@pytest.mark.parametrize("bullet", ["o", "§", "\uf0d8", "iii."])
def test_words_deeper_bullets_are_not_a_column(bullet):
    assert preview_list(lines(bullet + "\t{} - {meaning}")).cards.meanings == MEANINGS


def test_o_may_be_a_word():
    assert preview_list("o\tor\n" + lines("{}\t{meaning}")).cards.meanings["o"] == "or"


@pytest.mark.parametrize(
    ("heading", "pattern"),
    [
        ("**{topic}**\n", "{}"),
        ("\n**{week}. {topic}**\n", "- **{}**"),
        ("{week}. **{topic}**\n", "   - {}"),
        ("**{topic}:**\n", "- {}: {meaning}"),
        ("**{topic}**\n", "- *{}* - *{meaning}*"),
        ("| **{topic}** | |\n", "| {} | {meaning} |"),
        ("🌳 {topic}\n", "{n}. {}"),
        ("\n{topic}\n", "{}"),
        ("•\t{topic}\n", "o\t{} - {meaning}"),
    ],
)
def test_headings_set_apart_by_their_looks_are_left_out_and_asked_about(heading, pattern):
    preview = preview_list(lines(pattern, heading))
    assert "rows" in preview.questions
    assert preview.cards.words == WORDS
    assert preview.cards.meanings == (MEANINGS if "meaning" in pattern else {})


@pytest.mark.parametrize("pattern", ["**{}**", "**{}**\n", "- {}"])
def test_markdown_headings_need_no_question(pattern):
    assert read_list(lines(pattern, "\n## {topic}\n")).words == WORDS


def test_a_card_added_without_its_bullet_is_still_a_card():
    assert read_list(lines("- {}") + "London").words == (*WORDS, "London")


@pytest.mark.parametrize(
    ("pair", "gap", "width"),
    [
        ("{} - {}", ", ", 2),
        ("{} - {}", ", ", 30),
        ("{} = {}", "; ", 5),
        ("{}: {}", ", ", 10),
        ("{} – {}", "\t", 2),
        ("{} ({})", ", ", 5),
    ],
)
def test_several_pairs_on_a_line_read_as_one_a_line(pair, gap, width):
    pairs = [pair.format(*each) for each in MEANINGS.items()]
    source = "\n".join(gap.join(pairs[n : n + width]) for n in range(0, 30, width))
    assert preview_list(source).cards.meanings == MEANINGS


@pytest.mark.parametrize(
    "pattern", ["{}: {meaning}; plural: {meaning}e", "{}\t{meaning} (m), {meaning}e (pl)"]
)
def test_a_mark_inside_a_meaning_starts_no_new_pair(pattern):
    assert preview_list(lines(pattern)).cards.words == WORDS


@pytest.mark.parametrize("label", ["Example:", "- *Example:*"])
def test_an_example_below_each_word_is_not_a_card(label):
    source = lines("{n}. **{}** - {meaning}\n   " + label + " I see the {meaning}.")
    assert preview_list(source).cards.meanings == MEANINGS


@pytest.mark.parametrize(
    "source",
    [
        "Name,Answer\n" + lines("Mia {meaning},{}"),
        json.dumps({"teachers": ["Rao"], "empty": [], "nature": WORDS}),
        lines("{}, the {meaning} one (rare)"),
        lines("{n}. {}").title().replace("4. Spoon", "Spoon"),
    ],
    ids=["pupils", "one teacher", "asides", "a missing number"],
)
def test_a_clear_list_that_resembles_a_doubtful_one_needs_no_question(source):
    assert tuple(map(str.lower, read_list(source).words)) == WORDS


def topic_lines(pattern):
    topics = enumerate(["Nature", "Home", "Town"])
    return "\n".join(pattern.format(x, ", ".join(WORDS[10 * n : 10 * n + 10])) for n, x in topics)


@pytest.mark.parametrize("pattern", ["{}: {}", "**{}:** {}"])
def test_headings_that_begin_lines_of_equal_length_are_asked_about(pattern):
    with pytest.raises(ListProblem, match="begin with a heading"):
        read_list(topic_lines(pattern))


@pytest.mark.parametrize(
    "source",
    [topic_lines("**{}**\n{}\n"), lines("{}: {meaning}", "{topic}:\n").title()],
    ids=["bold over commas", "colons among capitals"],
)
def test_later_headings_are_left_out_like_the_first(source):
    assert tuple(map(str.lower, preview_list(source).cards.words)) == WORDS
