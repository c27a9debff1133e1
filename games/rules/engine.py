"""The one interface that every game stands behind.

A game in progress is an immutable value: each method returns the next one. All randomness enters
through `deal`, and time is an argument, in seconds since the epoch. Engines know seats; rooms put
people in them. Every text for people is a phrase, from games/phrases.py.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Generic, Protocol, Self, TypeVar

import msgspec

from games.phrases import as_phrase, phrase
from games.rules.records import Progress, Record
from games.words.packs import Pack

Json = dict[str, Any]
Memory = Mapping[str, tuple[str, ...]]
"""What a room keeps between deals, such as the words it has seen. Only engines read it."""

SPECTATOR = ""
FREE_TEXT = "text"
"""In an offered action, stands in for the choices of a field that the player types."""


class Refusal(Exception):
    """A command that changes nothing, with a code for programs and a reason for people."""

    def __init__(self, code: str, reason: str) -> None:
        super().__init__(code, reason)
        self.code = code
        self.reason = as_phrase(reason)


class Action(msgspec.Struct, frozen=True, forbid_unknown_fields=True, tag_field="type"):
    """Something a seat does. Its tag names it on the wire and among a view's `actions`."""

    is_spoken: ClassVar[bool] = False  # One player may make it for all who share their device.

    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)


@dataclass(frozen=True, slots=True)
class Actor:
    seat: str
    player: int  # Tells apart the people who share a seat.
    is_bot: bool = False
    is_muted: bool = False  # An engine shows nobody a sentence of theirs.


@dataclass(frozen=True, slots=True)
class Voter:
    """A seated person, in a room that needs a majority."""

    seat: str
    player: int
    is_there: bool = True
    counts_until: float | None = None  # If they have only just gone, as in a reload.


@dataclass(frozen=True, slots=True)
class Line:
    """What a player typed for all to read. It can be reported and deleted, as a message can."""

    player: int
    text: str
    at: float


@dataclass(frozen=True, slots=True)
class Place:
    """Somewhere to sit in the lobby."""

    key: str
    label: str
    rule: str  # How many it takes, as a sentence.
    team: str = ""
    minimum: int = 1
    maximum: int | None = None
    is_by_choice: bool = False  # Nobody is put there unasked.
    # It holds one, and goes round its team. A deal gives it only to whom the lobby shows in it.
    is_lead: bool = False


@dataclass(frozen=True, slots=True)
class Seat:
    """Somewhere to sit in a match. Everyone in one seat gets the same view."""

    key: str
    label: str
    place: str
    team: str = ""
    shared: bool = False
    # Nobody moves to a seat that is not meant to know a secret they have already seen.
    secrets: frozenset[str] = frozenset()
    private_chat: str = ""


@dataclass(frozen=True, slots=True)
class Option:
    """A choice made in the lobby: a switch, or one of `choices`, the first being the default."""

    key: str
    label: str
    explanation: str
    choices: Mapping[str, str] = field(default_factory=dict)

    @property
    def default(self) -> str | bool:
        return next(iter(self.choices), False)


@dataclass(frozen=True, slots=True)
class BoardShape:
    """Cards are numbered along each row, from the top left."""

    columns: int
    rows: int

    @property
    def size(self) -> int:
        return self.columns * self.rows

    def view(self) -> Json:
        return {"columns": self.columns, "rows": self.rows}


@dataclass(frozen=True, slots=True)
class BotSupport:
    move: str  # The dotted path of the function that chooses a bot's action; bots import rules.
    uses_model: bool = True


@dataclass(frozen=True, slots=True)
class Spec:
    """All that the site knows of a game before one is dealt. Nothing else lists the games."""

    name: str
    title: str
    summary: str
    players: str
    places: tuple[Place, ...]
    actions: Any  # The union of this game's Action classes.
    schema: int
    options: tuple[Option, ...] = ()
    note: str = ""  # Shown in the lobby.
    uses_timers: bool = True
    counts_for_series: bool = False
    is_cooperative: bool = False  # Everyone is on one side, whatever their colour.
    takes_any_pack: bool = True  # Otherwise it needs the built-in English one.
    board_shape: BoardShape | None = None
    stylesheets: tuple[str, ...] = ()  # Paths of static files.
    bots: BotSupport | None = None
    minutes: int = 0  # How long a match usually takes.
    table_size: int = 0  # How many it is best with, at an event. With 0, events don't offer it.
    picture: str = ""  # The path of a static file.
    is_for_one_screen: bool = False  # Its places hold devices, and not the people round them.
    has_team_votes: bool = False  # A room may ask that most of a team agree on each guess.

    @property
    def fewest_players(self) -> int:
        return sum(place.minimum for place in self.places)

    @property
    def most_players(self) -> int | None:
        most = [place.maximum for place in self.places]
        return None if None in most else sum(filter(None, most))


@dataclass(frozen=True, slots=True)
class Timers:
    clue: int | None = None
    guess: int | None = None


@dataclass(frozen=True, slots=True)
class Setup:
    pack: Pack
    lineup: Mapping[int, str]  # Each player's place, in seat order.
    timers: Timers = Timers()
    options: Mapping[str, str | bool] = field(default_factory=dict)  # Missing means the default.
    memory: Memory = field(default_factory=dict)
    passes: int = 0  # How often the fullest shared device changes hands in going once round.
    shows_meanings: bool = True
    refuses_meanings: bool = True


Game_co = TypeVar("Game_co", bound="Engine", covariant=True)


@dataclass(frozen=True)
class Deal(Generic[Game_co]):
    game: Game_co
    seating: Mapping[int, str]  # Each player's seat. Anyone who is left out watches.
    memory: Memory  # Only the entries that changed.


@dataclass(frozen=True, slots=True)
class Outcome:
    summary: str
    winners: frozenset[str] = frozenset()  # Seats.
    team: str = ""  # The colour that won, if one did.
    is_draw: bool = False  # Nobody won and nobody lost.

    @property
    def judges_seats(self) -> bool:
        """If a colour won and no seat did, then none lost either."""
        return bool(self.winners or not self.team)


@dataclass(frozen=True, slots=True)
class Chit:
    word: str
    kind: str = ""  # Empty if it belongs to nobody.
    is_revealed: bool = False
    picture: str = ""  # As on a Card.


class Engine(Protocol):
    spec: ClassVar[Spec]

    @classmethod
    def deal(cls, setup: Setup, rng: Random) -> Deal[Self]: ...

    @property
    def seats(self) -> tuple[Seat, ...]: ...

    @property
    def step(self) -> int:
        """Rises whenever a move that was chosen earlier should no longer count. It is public."""

    @property
    def deadline(self) -> float | None: ...

    @property
    def outcome(self) -> Outcome | None: ...

    @property
    def is_void(self) -> bool:
        """Whether it ended without being played out. Its outcome is then a draw in name only."""
        return False

    @property
    def is_paused(self) -> bool:
        """Whether timeouts have stopped play until a player resumes it. Everyone is told."""
        return False

    @property
    def board_shape(self) -> BoardShape | None:
        """An engine overrides this if the shape can differ from match to match."""
        return self.spec.board_shape

    @property
    def word_language(self) -> str:
        """That of the cards, or "" if nobody has said."""
        return "en"

    @property
    def barred_clues(self) -> list[str]:
        """Words besides the cards that a clue must keep away from. Only bots are told them."""
        return []

    def start(self, now: float) -> Self:
        """Start the current clock afresh: after the deal, and when play resumes."""

    def apply(self, actor: Actor, action: Action, now: float) -> Self:
        """Make a move, or raise a Refusal that depends on nothing hidden from the actor."""

    def expire(self, now: float) -> Self:
        """The deadline has passed. The next clock runs from `now`."""

    def view(self, seat: str) -> Json:
        """List what a seat may know.

        Its `actions` maps the name of each move on offer to the choices for its required fields.
        """

    def waits_for(self, seat: str) -> bool:
        """Whether it is this seat's turn."""

    @property
    def awaited(self) -> list[list[str]]:
        """Groups of seats. The game is held up while nobody is there in any one group."""
        on_turn = [seat.key for seat in self.seats if self.waits_for(seat.key)]
        return [on_turn] if on_turn else []

    @property
    def passing_order(self) -> list[str]:
        """A shared device goes to the first of these seats that one of its players holds.

        It is public.
        """
        return [seat.key for seat in self.seats if self.waits_for(seat.key)]

    def role(self, seat: str) -> str:
        """What the league calls the part that a seat played in a finished match."""
        return next(each.label for each in self.seats if each.key == seat)

    def feats(self, seat: str) -> Mapping[str, int]:
        """What a seat achieved in a finished match: counts that the league knows by name."""
        return {}

    def cards_by_clue(self) -> list[int]:
        """For each `clue` move of a finished match, in order, how many cards it won."""
        return []

    def call_time(self) -> Self:
        """An event's round is over, so end the game as it stands, unless its own clocks will."""
        return self

    def progress(self) -> list[Progress]:
        return []

    def record(self) -> Record:
        return Record({})

    def layout(self) -> Json:
        """The deal with its secrets, for the `deal` command."""

    def chits(self) -> list[Chit]:
        """The cards on the table, secrets included, for a picture of the finished match."""

    @classmethod
    def check_pack(cls, pack: Pack) -> None:
        """Raise a Refusal if the game can't be played with these words."""
        return

    def may_chat(self, seat: str) -> bool:
        return True

    def attend(self, present: Collection[str], now: float) -> Self:
        """React to which seats have someone online."""
        return self

    def sharing(self, seats: Collection[str], now: float) -> Self:
        """React to which seats are on a shared device that is online."""
        return self

    def seated(self, holders: Mapping[str, int]) -> Self:
        """React to who holds each seat that has someone in it."""
        return self

    def voting(self, voters: Sequence[Voter]) -> Self:
        """React to who must agree on a guess. Nobody must, unless the room needs a majority."""
        return self

    @property
    def recount_at(self) -> float | None:
        """When `voting` must be called again, because someone who has gone stops counting."""
        return None

    def lines(self) -> list[Line]:
        """The oldest first. A clue is none: its turn can't do without it."""
        return []

    def erase(self, players: Collection[int], now: float, at: float | None = None) -> Self:
        """Without what these players typed: their line of that moment, or else all of it."""
        return self

    def remember(self, memory: Memory) -> Memory:
        """As the match ends or is abandoned: the entries of the room's memory that play changed."""
        return {}

    def dump(self) -> Json:
        return {"schema": self.spec.schema, "state": msgspec.to_builtins(self)}

    @classmethod
    def load(cls, stored: Json) -> Self:
        """An engine that raises its schema number overrides this to upgrade older snapshots."""
        if stored["schema"] != cls.spec.schema:
            raise ValueError(f"{cls.spec.title} can't read schema {stored['schema']}")
        return msgspec.convert(stored["state"], cls, str_keys=True)

    @classmethod
    def read_action(cls, sent: Json) -> Action:
        try:
            action: Action = msgspec.convert(sent, cls.spec.actions)
        except msgspec.ValidationError as error:
            reason = phrase(
                "That is not a move in %(game)s: %(error)s", game=cls.spec.title, error=str(error)
            )
            raise Refusal("malformed", reason) from None
        return action
