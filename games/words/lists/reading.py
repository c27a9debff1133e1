"""From pasted text or a file's bytes to cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from games.phrases import phrase
from games.words.lists import columns
from games.words.lists.cards import WordList, check_enough, read_cards
from games.words.lists.headings import Role, role_of
from games.words.lists.layout import EVERY_COLUMN, NO_COLUMN, Choice, Layout, Questions
from games.words.lists.limits import MIN_WORDS, ListProblem, excerpt
from games.words.lists.markup import (
    heading_lines,
    one_pair_a_line,
    with_plain_bullets,
    without_emphasis,
)
from games.words.lists.rows import guess_rows
from games.words.lists.separators import is_spaced, likeliest_separator, text_sheet, typed_separator
from games.words.lists.sheets import Separator, Sheet
from games.words.lists.sources import open_source

Value = TypeVar("Value")

_UNSAID = Choice()
_FEWEST_ON_A_SHEET = 5  # Fewer rows are notes about the workbook.


@dataclass(frozen=True, slots=True)
class Preview:
    sheets: Sequence[Sheet]
    sheet_number: int
    layout: Layout
    cards: WordList
    questions: Questions
    is_unicode: bool  # Otherwise its letters are right only if its language was.

    @property
    def sheet(self) -> Sheet:
        return self.sheets[self.sheet_number - 1]

    def check(self, minimum: int) -> None:
        """Raise a ListProblem if this is too little to play with."""
        column, filled = self.layout.column, self.sheet.columns
        for number in (column, self.layout.meanings):
            if number and filled and number not in filled:
                raise ListProblem(phrase("There is nothing in column %(number)s.", number=number))
        cause = phrase("Only column %(column)s of the sheet was read.", column=column)
        check_enough(self.cards, minimum, cause if column and len(filled) > 1 else None)


def read_list(
    source: str | bytes, minimum: int = MIN_WORDS, *, language: str = "", choice: Choice = _UNSAID
) -> WordList:
    """The cards, in the order and case they were written. A question is a ListProblem."""
    preview = preview_list(source, language=language, choice=choice)
    if preview.questions:
        raise ListProblem(next(iter(preview.questions.values())))
    preview.check(minimum)
    return preview.cards


def preview_list(source: str | bytes, *, language: str = "", choice: Choice = _UNSAID) -> Preview:
    """The likeliest reading, however few its cards. Once a column is chosen, it asks nothing."""
    sheets, is_unicode = open_source(source, language)
    if isinstance(sheets, str):
        text = one_pair_a_line(with_plain_bullets(sheets))
        sheet, layout, questions = _text_layout(without_emphasis(text), heading_lines(text), choice)
        sheets, number = [sheet], 1
    else:
        number, asked = _sheet_number(sheets, choice)
        layout, questions = _layout(sheets[number - 1], choice)
        questions = asked | questions
    cards = read_cards(layout.entries(sheets[number - 1]), language)
    questions = questions if choice.column is None else {}
    return Preview(sheets, number, layout, cards, questions, is_unicode)


def _text_layout(
    text: str, headings: frozenset[int], choice: Choice
) -> tuple[Sheet, Layout, Questions]:
    separator, asked = (choice.separator, {}) if choice.separator else likeliest_separator(text)
    sheet = replace(text_sheet(text, separator), headings=headings)
    layout, questions = _layout(sheet, choice, is_spaced=is_spaced(separator, text))
    if layout.column or sheet.is_typed or choice.separator or choice.column is not None:
        return sheet, layout, asked | questions
    # Cards written several to the line may have any mix of separators.
    sheet, layout, questions = _text_layout(
        text, headings, replace(choice, separator=Separator.ANY)
    )
    return sheet, layout, typed_separator(text)[1] | questions


def _sheet_number(sheets: Sequence[Sheet], choice: Choice) -> tuple[int, Questions]:
    if choice.sheet is not None:
        if not 1 <= choice.sheet <= len(sheets):
            raise ListProblem(phrase("There is no sheet %(number)s.", number=choice.sheet))
        return choice.sheet, {}
    numbered = list(enumerate(sheets, start=1))
    likely = [
        (number, sheet)
        for number, sheet in numbered
        if len(sheet.rows) >= _FEWEST_ON_A_SHEET
        and any(column.could_be_cards for column in columns.columns_of(sheet.rows).values())
    ]
    likely = [each for each in likely if role_of(each[1].name) is Role.WORDS] or likely
    number, _ = max(likely or numbered, key=lambda each: len(each[1].rows))
    question = phrase(
        "Which sheet holds the words? The likeliest is sheet %(sheet)s.", sheet=number
    )
    return number, {"sheet": question} if len(likely) > 1 else {}


def _layout(sheet: Sheet, choice: Choice, *, is_spaced: bool = False) -> tuple[Layout, Questions]:
    body, header, doubtful = guess_rows(sheet, _or(choice.has_header, sheet.has_header))
    not_cards = frozenset(row.number for row in sheet.rows) - {row.number for row in body}
    found = columns.columns_of(body, header)
    column, is_sure = columns.likeliest_words(found)
    # In a typed list, a lone heading stands over all of it.
    is_headed = header and header not in doubtful and (len(header.cells) > 1 or not sheet.is_typed)
    if sheet.word_column:
        column, is_sure = sheet.word_column, True
    elif not is_headed and columns.is_grid(sheet, body, found, is_spaced=is_spaced):
        column, is_sure = EVERY_COLUMN, True
    column = _or(choice.column, column)
    meanings = _or(choice.meanings, columns.likeliest_meanings(found, column))
    has_lists = _or(choice.has_lists, not sheet.is_typed and columns.has_lists(found, column))

    questions = {}
    if not is_sure:
        questions["column"] = phrase(
            "Which of the columns holds the words? The likeliest is column %(column)s.",
            column=column,
        )
    doubtful = [row for row in doubtful if column in (EVERY_COLUMN, *row.cells)]
    if doubtful and choice.left_out is None:
        questions["rows"] = phrase(
            "Is row %(row)s, “%(text)s”, a card, or a title or header?",
            row=doubtful[0].number,
            text=excerpt(doubtful[0].cells.get(column, doubtful[0].first)),
        )
    meanings = NO_COLUMN if meanings == column else meanings
    return Layout(column, meanings, _or(choice.left_out, not_cards), has_lists), questions


def _or(said: Value | None, guessed: Value) -> Value:
    return guessed if said is None else said
