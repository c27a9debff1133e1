"""A sheet, in any format, gives the cards that were meant or asks which column holds them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.words.lists import EVERY_COLUMN, Choice, ListProblem, preview_list, read_list
from tests.support.workbooks import ods, xlsx

WORDS = (
    *("cat", "café", "ice cream", "name", "river", "piano", "date", "total", "pH", "rocket"),
    *("lemon", "castle", "spoon", "tiger", "cloud", "bridge", "pencil", "island", "drum", "whale"),
    *(
        "candle",
        "garden",
        "mirror",
        "ladder",
        "pirate",
        "1984",
        "anchor",
        "button",
        "desert",
        "fox",
    ),
)
OTHERS = tuple(f"{word[::-1].replace(' ', '')}o" for word in WORDS)


def lines(pattern):
    return "".join(
        pattern.format(word, other=other, n=n, kind=["noun", "thing"][n % 2]) + "\n"
        for n, (word, other) in enumerate(zip(WORDS, OTHERS, strict=True), start=1)
    )


def rows(pattern):
    return [line.split("|") for line in lines(pattern).splitlines()]


def problem(source, **choice):
    with pytest.raises(ListProblem) as raised:
        read_list(source, choice=Choice(**choice))
    return str(raised.value)


DEFINED = lines("{},a thing like {other}")
ANSWERS = "".join(
    f'12/20/2026 10:00:{n:02},{OTHERS[n].title()},"{", ".join(WORDS[n : n + 3])}"\n'
    for n in range(0, 30, 3)
)
EXPORTS = {
    "header": f"Term,Definition\n{DEFINED}",
    "header in French": "Mot;Traduction\n" + lines("{};{other}"),
    "unknown header": f"Beast,What it is\n{DEFINED}",
    "unknown header over numbers": "beast,legs\n" + lines("{},{n}"),
    "words last": "Meaning,Level,Word\n" + lines("{other},{kind},{}"),
    "title": f"Unit 3,\n,\nTerm,Definition\n{DEFINED}",
    "title with no gap": f"Unit 3\nMiss Rao\nTerm,Definition\n{DEFINED}",
    "title and no header": f"Unit 3\n\n{DEFINED}",
    "export notes": f"# Exported: today\n# Source: us\nTerm,Definition\n{DEFINED}",
    "two-row header": f"Details,Values\nTerm,Definition\n{DEFINED}",
    "second header row": f"Term,Definition\n(English),(in short)\n{DEFINED}",
    "total": "Word,Uses\n" + lines("{},{n}") + "Total,465\n",
    "bare total": f"Term,Definition\n{DEFINED}Total,\n",
    "empty second column": "Word,Notes\n" + lines("{},"),
    "row numbers": "#,Beast,Kind\n" + lines("{n},{},{kind}"),
    "categories first": lines("{kind},{}"),
    "Quizlet": lines("{}\ta {other}, often furry"),
    "Quizlet with quotation marks": lines('{}\t"so" said the {other}'),
    "Quizlet with commas": lines("{},a big {other}, furry"),
    "line breaks in cells": lines('{},"a {other}\nthat is furry"'),
    "dashes": lines("{n}. {} - a thing, like {other}"),
    "colons": lines("{}: a thing like {other}"),
    "Markdown": "| Word | Meaning |\n|---|---|\n" + lines("| **{}** | {other} |"),
    "Google Forms": f"Timestamp,Name,Your words\n{ANSWERS}",
    "Anki": "#separator:tab\n#html:true\n" + lines("<b>{}</b>&nbsp;[sound:a.mp3]\t{other}"),
    "Anki with decks": "#separator:Semicolon\n#deck column:1\n" + lines("Mine;{};{other}"),
    "JSON array": json.dumps(WORDS),
    "JSON object": json.dumps({"title": "Ours", "tags": ["fun"], "list": {"words": WORDS}}),
    "JSON records": json.dumps([{"id": n, "term": word} for n, word in enumerate(WORDS)]),
    "JSON definitions": json.dumps(dict(zip(WORDS, OTHERS, strict=True))),
    "JSON in a fence": f"```json\n{json.dumps(WORDS, indent=2)}\n```",
    "grid": "\n".join(",".join(WORDS[n : n + 5]) for n in range(0, 30, 5)),
    "typed lines": "\n".join(", ".join(WORDS[n : n + 3]) for n in range(0, 30, 3)),
}


@pytest.mark.parametrize("kind", EXPORTS)
def test_an_export_gives_its_words_and_nothing_else(kind):
    assert read_list(EXPORTS[kind].encode()).words == WORDS


@pytest.mark.parametrize("save", [xlsx, ods])
def test_a_workbook_gives_the_words_of_its_likeliest_sheet(save):
    sheet = [["Unit 3"], [""], ["", "Term", "Definition"], *rows("|{}|a thing like {other}")]
    assert read_list(save(About=[["Made by us"], ["in May"]], Unit=sheet)).words == WORDS


def test_a_number_in_a_workbook_reads_as_it_is_shown():
    assert read_list(xlsx(Sheet=[[1984], [3.14], ["cat"]]), 1).words == ("1984", "3.14", "cat")


@pytest.mark.parametrize(
    "source",
    [
        lines("{},{other}"),
        lines("{}\t{other}"),
        lines("{} - {other}"),
        "English,Spanish\n" + lines("{},{other}"),
        "English word;Spanish word;Kind\n" + lines("{};{other};{kind}"),
    ],
)
def test_two_columns_of_words_are_asked_about_and_either_can_be_chosen(source):
    assert "columns" in problem(source)
    assert preview_list(source).cards.words == WORDS
    assert read_list(source, choice=Choice(column=2)).words == OTHERS
    assert set(read_list(source, choice=Choice(column=EVERY_COLUMN)).words) >= {*WORDS, *OTHERS}


def test_a_first_row_that_may_be_a_header_is_asked_about():
    source = f"beast,about\n{DEFINED}"
    assert "header" in problem(source)
    assert read_list(source, choice=Choice(has_header=True)).words == WORDS
    assert read_list(source, choice=Choice(has_header=False)).words == ("beast", *WORDS)


def test_a_first_word_that_is_also_a_heading_does_not_choose_the_column():
    assert "columns" in problem("time,Zeit\n" + lines("{},{other}"))


def test_two_sheets_of_words_are_asked_about():
    workbook = xlsx(Monday=rows("{}"), Friday=rows("{other}"))
    assert "sheet" in problem(workbook)
    assert read_list(workbook, choice=Choice(sheet=2)).words == OTHERS
    assert "no sheet 3" in problem(workbook, sheet=3)


def test_a_column_that_is_not_there_is_named():
    assert "column 3" in problem(DEFINED, column=3)
    assert "column 2" in problem(lines("{}"), column=2)


def test_a_comma_inside_one_cell_stays_in_its_card():
    assert read_list(f'Word,Notes\n"Paris, Texas",a film\n{DEFINED}').words[0] == "Paris, Texas"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ('{"words": ["cat",\ndog]}', "Line 2"),
        ("[" * 5000 + "]" * 5000, "nested"),
        ('{"a":' * 20 + "1" + "}" * 20, "nested"),
    ],
    ids=["unquoted", "arrays", "objects"],
)
def test_broken_json_is_told_why(source, cause):
    assert cause in problem(source)


cell = st.sampled_from(["", "cat", "Word", "Total", "1", "#", "a b c", '"', "a, b", "-", "1 2:00"])


@pytest.mark.slow
@settings(derandomize=True, deadline=None, database=None, max_examples=200)
@given(
    st.lists(st.lists(cell, max_size=4), max_size=12),
    st.sampled_from([",", "\t", " - ", "json"]),
    st.builds(Choice, st.none(), st.none() | st.integers(0, 3), st.none() | st.booleans()),
)
def test_any_sheet_gives_cards_or_a_message(grid, separator, choice):
    source = json.dumps(grid) if separator == "json" else "\n".join(map(separator.join, grid))
    try:
        outcome = read_list(source, 1, choice=choice).words
    except ListProblem as refusal:
        outcome = [refusal.reason]
    assert outcome
    assert all(outcome)


def test_rows_that_all_read_like_headings_are_all_cards():
    numbered = "".join(f"mot {n};word {n}\n" for n in range(26))
    assert list(read_list(numbered, choice=Choice(column=2)).words) == [
        f"word {n}" for n in range(26)
    ]
