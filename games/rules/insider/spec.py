"""Insider's lobby options and moves."""

from dataclasses import dataclass
from typing import Literal

from games.rules.engine import Action, Option, Place, Spec

Reply = Literal["yes", "no", "unknown"]
REPLIES: tuple[Reply, ...] = ("yes", "no", "unknown")

MIN_PLAYERS, MAX_PLAYERS = 4, 8
PLAYER = Place(
    "player",
    "Players",
    f"Insider takes {MIN_PLAYERS} to {MAX_PLAYERS} players.",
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


class CallVote(Action, frozen=True, tag="call_vote"):
    pass


class Vote(Action, frozen=True, tag="vote"):
    seat: str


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


def _suggestion(key: str, label: str, explanation: str) -> Option:
    return Option(key, label, f"House suggestion: {explanation}")


SWITCHES = (
    _suggestion(
        "in_order",
        "Questions in order",
        "take turns to ask, propose or pass, with 20 seconds a turn.",
    ),
    _suggestion(
        "final_guesser",
        "One final guesser",
        "everyone asks, but only one player, drawn by lot or chosen by the Master, may propose.",
    ),
    _suggestion("short_hunt", "Three-minute hunt", "find the word in three minutes, not five."),
    _suggestion(
        "everyday_objects",
        "Everyday objects",
        "the Master privately types an ordinary object, which becomes the word.",
    ),
    _suggestion(
        "suspicions",
        "Written suspicions",
        "as the discussion opens, privately note a suspect and a question, for the reveal.",
    ),
)

TIER = Option(
    "tier",
    "Difficulty",
    "How hard the English words are to reach. Any other pack uses its own cards.",
    {"easy": "Easier", "hard": "Harder"},
)

SPEC = Spec(
    name="insider",
    title="Insider",
    summary="Find the word with yes-or-no questions, then find the player who knew it all along.",
    players=f"{MIN_PLAYERS} to {MAX_PLAYERS}",
    places=(PLAYER,),
    actions=BriefingMove | HuntMove | VerdictMove,
    schema=1,
    options=(*SWITCHES, TIER),
    note="House rule: after two minutes of discussion, everyone votes at once in a sealed ballot.",
    uses_timers=False,
)
