"""A clue that a player makes up: one word and a number."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Literal

from games.phrases import phrase
from games.rules.engine import FREE_TEXT, Action, Json, Refusal
from games.words.clues import MAX_CLUE_LENGTH, clashing_card, is_one_word
from games.words.spellings import in_capitals
from games.words.text import tidy

Number = int | Literal["infinite"]
NUMBERS: tuple[Number, ...] = (*range(10), "infinite")
CLUE_ACTION: Json = {"clue": {"word": FREE_TEXT, "number": list(NUMBERS)}}


class GiveClue(Action, frozen=True, tag="clue"):
    word: str
    number: Number
    meant: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Clue:
    word: str
    number: Number
    meant: tuple[int, ...] = ()

    def view(self, *, with_meant: bool) -> Json:
        shown: Json = {"word": self.word, "number": self.number}
        if with_meant:
            shown["meant"] = list(self.meant)
        return shown


def check_number(number: Number) -> None:
    if number not in NUMBERS:
        raise Refusal("bad_clue", phrase("The number goes from 0 to 9, or is ∞."))


def checked_clue(
    given: GiveClue,
    showing: Mapping[int, str],
    language: str,
    pictures: Collection[int] = (),
    languages: Mapping[int, str] | None = None,
) -> Clue:
    """The clue as it will be stored. `showing` holds the uncovered cards, by position.

    Nobody sees the names of the `pictures`, so a clue may be one of them. `languages` names the
    cards that are in another language than the rest.
    """
    word = tidy(given.word)
    if not word:
        raise Refusal("bad_clue", phrase("Type a word for your clue."))
    if len(word) > MAX_CLUE_LENGTH:
        reason = phrase("A clue can have at most %(limit)s characters.", limit=MAX_CLUE_LENGTH)
        raise Refusal("bad_clue", reason)
    if not is_one_word(word, language):
        raise Refusal(
            "bad_clue", phrase("A clue is one word. A hyphen or apostrophe inside it is fine.")
        )
    check_number(given.number)
    if not showing.keys() >= set(given.meant):
        raise Refusal("bad_card", phrase("You can mark only cards that are still in play."))
    written: dict[str, list[str]] = {}
    for place, card in showing.items():
        if place not in pictures:
            written.setdefault((languages or {}).get(place, language), []).append(card)
    for each, cards in written.items():
        if clash := clashing_card(word, cards, each):
            reason = phrase(
                "That is too close to %(card)s, which is on the board.",
                card=in_capitals(clash, each),
            )
            raise Refusal("illegal_clue", reason)
    return Clue(word, given.number, tuple(sorted(set(given.meant))))
