"""A challenge: twelve cards, one clue, and one go at it for each solver."""

from collections.abc import Collection
from typing import Literal

from msgspec import Struct

from games.phrases import phrase, plural_phrase
from games.rules.clue_giving import Clue, GiveClue, checked_clue
from games.rules.engine import Refusal
from games.words.profanity import is_offensive
from games.words.profanity.insults import is_insult

CARDS, GREENS = 12, 4
FEWEST_MEANT = 2

Kind = Literal["green", "bystander", "black"]


class Face(Struct, frozen=True, array_like=True):
    word: str
    picture: str = ""  # Shown in place of the word, which is then its name.


class Board(Struct, frozen=True):
    pack: str
    language: str  # Of its clue.
    faces: tuple[Face, ...]
    key: tuple[Kind, ...]

    @property
    def words(self) -> list[str]:
        return [face.word for face in self.faces]

    def places_of(self, kind: Kind) -> set[int]:
        return {place for place, each in enumerate(self.key) if each == kind}


class Question(Struct, frozen=True):
    """All that a solver may know until they lock."""

    language: str
    faces: tuple[Face, ...]
    clue: str
    number: int

    @property
    def has_pictures(self) -> bool:
        return any(face.picture for face in self.faces)


def checked_challenge_clue(board: Board, word: str, meant: Collection[int]) -> Clue:
    """The clue as it will be stored. Its number is that of the cards which it is meant for."""
    marked = set(meant)
    if not marked <= board.places_of("green"):
        raise Refusal("bad_card", phrase("A clue can be meant only for green cards."))
    if len(marked) < FEWEST_MEANT:
        raise Refusal("bad_card", phrase("Pick two, three or four green cards for your clue."))
    pictures = [place for place, face in enumerate(board.faces) if face.picture]
    given = GiveClue(word, len(marked), tuple(marked))
    clue = checked_clue(given, dict(enumerate(board.words)), board.language, pictures)
    # Its link can be posted anywhere, so this holds off the ladder too.
    if is_offensive(clue.word, language=board.language) or is_insult(clue.word, board.language):
        raise Refusal("offensive", phrase("That word could offend someone. Choose another."))
    return clue


def checked_picks(picks: Collection[int], number: int) -> list[int]:
    places = sorted(set(picks))
    if len(places) != number or not set(places) <= set(range(CARDS)):
        reason = plural_phrase(
            "Pick exactly %(count)s card.", "Pick exactly %(count)s cards.", number
        )
        raise Refusal("bad_card", reason)
    return places


def score_of(board: Board, meant: Collection[int], picks: Collection[int]) -> int:
    """A green card that the clue was not meant for scores nothing."""
    return 0 if meets_black_chit(board, picks) else len(set(picks) & set(meant))


def meets_black_chit(board: Board, picks: Collection[int]) -> bool:
    return not board.places_of("black").isdisjoint(picks)
