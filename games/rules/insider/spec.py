"""Insider's lobby options and moves."""

from dataclasses import dataclass
from typing import Literal

from games.phrases import phrase
from games.rules.engine import Action, Option, Place, Spec

Reply = Literal["yes", "no", "unknown"]
REPLIES: tuple[Reply, ...] = ("yes", "no", "unknown")

MIN_PLAYERS, MAX_PLAYERS = 4, 8
PLAYER = Place(
    "player",
    phrase("Players"),
    phrase("Insider takes %(least)s to %(most)s players.", least=MIN_PLAYERS, most=MAX_PLAYERS),
    minimum=MIN_PLAYERS,
    maximum=MAX_PLAYERS,
)


class SetWord(Action, frozen=True, tag="set_word"):
    text: str


class ChooseGuesser(Action, frozen=True, tag="choose_guesser"):
    seat: str


class Redeal(Action, frozen=True, tag="redeal"):
    pass


class Ready(Action, frozen=True, tag="ready"):
    pass


class Ask(Action, frozen=True, tag="ask"):
    text: str


class Propose(Action, frozen=True, tag="propose"):
    text: str


class Pass(Action, frozen=True, tag="pass"):
    pass


class Answer(Action, frozen=True, tag="answer"):
    entry: int
    reply: Reply


class Accept(Action, frozen=True, tag="accept"):
    entry: int


class NameSolver(Action, frozen=True, tag="name_solver"):
    seat: str


class Suspect(Action, frozen=True, tag="suspect"):
    seat: str
    entry: int | None  # None when the question is not in the log.
    text: str = ""  # A question that was asked aloud.
    draft: bool = False  # It can still be changed, and counts if time runs out.


class CallVote(Action, frozen=True, tag="call_vote"):
    is_spoken = True


class Vote(Action, frozen=True, tag="vote"):
    seat: str
    draft: bool = False  # As for a suspicion.


BriefingMove = SetWord | ChooseGuesser | Redeal | Ready
HuntMove = Ask | Propose | Pass | Answer | Accept | NameSolver
VerdictMove = Suspect | CallVote | Vote


@dataclass(frozen=True, slots=True)
class Variations:
    """Each field is named after its switch in the lobby."""

    in_order: bool
    final_guesser: bool
    short_hunt: bool
    everyday_objects: bool
    suspicions: bool


SWITCHES = (
    Option(
        "in_order",
        phrase("Questions in order"),
        phrase("House suggestion: take turns to ask, propose or pass, with 20 seconds a turn."),
    ),
    Option(
        "final_guesser",
        phrase("One final guesser"),
        phrase(
            "House suggestion: everyone asks, but only one player, chosen at random or by the "
            "Master, may propose the word."
        ),
    ),
    Option(
        "short_hunt",
        phrase("Three-minute hunt"),
        phrase("House suggestion: find the word in three minutes, not five."),
    ),
    Option(
        "everyday_objects",
        phrase("Everyday objects"),
        phrase(
            "House suggestion: the Master privately types an ordinary object, "
            "which becomes the word."
        ),
    ),
    Option(
        "suspicions",
        phrase("Written suspicions"),
        phrase(
            "House suggestion: as the discussion opens, secretly note who you suspect, and why. "
            "All see it at the end."
        ),
    ),
)

TIER = Option(
    "tier",
    phrase("Difficulty"),
    phrase("How hard the English words are to find. Other packs have one list each."),
    {"easy": phrase("Easier"), "hard": phrase("Harder")},
)

SPEC = Spec(
    name="insider",
    title=phrase("Insider"),
    summary=phrase(
        "Find the word with yes-or-no questions, then find the player who knew it all along."
    ),
    players=phrase("%(least)s to %(most)s", least=MIN_PLAYERS, most=MAX_PLAYERS),
    places=(PLAYER,),
    actions=BriefingMove | HuntMove | VerdictMove,
    schema=1,
    minutes=10,
    table_size=6,
    picture="art/game-insider.svg",
    options=(*SWITCHES, TIER),
    note=phrase("House rule: after two minutes of discussion, everyone votes at once, in secret."),
    uses_timers=False,
    stylesheets=("rooms/css/insider.css", "rooms/css/peek.css"),
)
