"""What each person did, and what became of each word, in the matches that are finished."""

from dataclasses import dataclass, field

from games.rules.records import Record
from rooms.events.points import places_by
from rooms.events.scores import Score, people_by_number, scores_in
from rooms.events.selectors import finished_matches
from rooms.models import Event, Match, Member, Move, Participant

Result = Participant.Result


@dataclass
class PersonRow:
    member: Member
    scores: list[Score]
    place: int | None = None  # None for someone who has not played.
    found: int = 0
    mistaken: int = 0
    questions: int = 0
    clues: list[str] = field(default_factory=list)

    @property
    def points(self) -> int:
        return sum(each.points for each in self.scores)

    @property
    def won(self) -> int:
        return sum(each.result == Result.WON for each in self.scores)

    @property
    def drawn(self) -> int:
        return sum(each.result == Result.DRAWN for each in self.scores)


@dataclass
class WordRow:
    word: str
    meaning: str
    dealt: int = 0
    meant: int = 0
    found: int = 0
    missed: int = 0  # It was meant, and that turn's guesses did not find it.
    mistaken: int = 0

    @property
    def slips(self) -> int:
        return self.missed + self.mistaken


@dataclass(frozen=True)
class Report:
    matches: int
    people: list[PersonRow]  # All who joined, the best first.
    words: list[WordRow]  # The hardest first.


def report_of(event: Event) -> Report:
    finished = finished_matches(event).prefetch_related("participants__member")
    games = {match: match.engine.load(match.state) for match in finished}
    matches = [match for match, game in games.items() if not game.is_void]
    people = people_by_number(event.hall)
    scores = scores_in(matches, people)
    rows = {each: PersonRow(each, list(scores.get(each, {}).values())) for each in people.values()}
    by_number = {number: rows[member] for number, member in people.items()}
    places = places_by({each.number: row.points for each, row in rows.items() if row.scores})
    for member, row in rows.items():
        row.place = places.get(member.number)

    words: dict[str, WordRow] = {}
    for match in matches:
        _add_record(games[match].record(), words, by_number)
    _add_moves(matches, by_number)
    return Report(
        len(matches),
        sorted(rows.values(), key=lambda row: (not row.scores, -row.points, row.member.number)),
        sorted(words.values(), key=lambda row: (-row.slips, row.found, -row.meant, row.word)),
    )


def _add_record(record: Record, words: dict[str, WordRow], people: dict[int, PersonRow]) -> None:
    for word, meaning in record.meanings.items():
        entry = words.setdefault(word, WordRow(word, meaning))
        entry.dealt += 1
        entry.meaning = meaning or entry.meaning  # The list may have been corrected since.
    for word in record.meant:
        words[word].meant += 1
    # What a bot misses or guesses says nothing of the class.
    for miss in record.missed:
        if not miss.guessers or any(each in people for each in miss.guessers):
            words[miss.word].missed += 1
    for guess in record.guesses:
        if person := people.get(guess.player or 0):
            for row in (person, words[guess.word]):
                row.found += guess.is_right
                row.mistaken += not guess.is_right


def _add_moves(matches: list[Match], people: dict[int, PersonRow]) -> None:
    moves = Move.objects.filter(match__in=matches, action__type__in=["clue", "ask"])
    for number, action in moves.order_by("pk").values_list("member_number", "action"):
        if (person := people.get(number or 0)) and action["type"] == "clue":
            person.clues.append(action["word"])
        elif person:
            person.questions += 1
