"""Lanterns: the smallest game that uses all of a Spec. Only tests register it.

Two partners take turns to flip cards, until they have found the lantern.
"""

from dataclasses import dataclass, replace

from games.phrases import as_phrase, phrase
from games.rules.engine import (
    Action,
    BoardShape,
    BotSupport,
    Deal,
    Engine,
    Outcome,
    Place,
    Refusal,
    Seat,
    Spec,
)
from games.rules.guessing import BOARD_STYLESHEET, card_views, chits_of
from games.rules.refusals import game_over
from games.rules.teams import TEAM_NAMES, TEAMS

SHAPE = BoardShape(columns=3, rows=2)


class Flip(Action, frozen=True, tag="flip"):
    card: int


def bot_move(view, bot, rng, model):
    offered = view["actions"].get("flip")
    return offered and {"type": "flip", "card": rng.choice(offered["card"])}


@dataclass(frozen=True)
class Lanterns(Engine):
    spec = Spec(
        name="lanterns",
        title=phrase("Lanterns"),
        summary=phrase("Take turns to look for the lantern."),
        players=as_phrase("2"),
        places=tuple(
            Place(side, name, phrase("%(team)s needs one player.", team=name), side, 1, 1)
            for side, name in TEAM_NAMES.items()
        ),
        actions=Flip,
        schema=1,
        uses_timers=False,
        is_cooperative=True,
        board_shape=SHAPE,
        stylesheets=(BOARD_STYLESHEET, "rooms/css/lanterns.css"),
        bots=BotSupport(f"{__name__}.bot_move", uses_model=False),
    )
    seats = tuple(Seat(side, name, side, side) for side, name in TEAM_NAMES.items())
    deadline = None

    words: tuple[str, ...]
    key: tuple[str, ...]
    flipped: tuple[int, ...] = ()

    @classmethod
    def deal(cls, setup, rng):
        words = [card.word for card in rng.sample(setup.pack.cards, SHAPE.size)]
        key = rng.sample(["lantern", "shadow"], SHAPE.size, counts=[1, SHAPE.size - 1])
        return Deal(cls(tuple(words), tuple(key)), setup.lineup, {})

    @property
    def unflipped(self):
        return [card for card in range(len(self.words)) if card not in self.flipped]

    @property
    def step(self):
        return len(self.flipped)

    @property
    def outcome(self):
        if self.key.index("lantern") in self.flipped:
            return Outcome(phrase("Both win: the lantern is found."), frozenset(TEAMS))
        return None

    def waits_for(self, seat):
        return not self.outcome and seat == TEAMS[self.step % 2]

    def start(self, now):
        return self

    expire = start

    def apply(self, actor, action, now):
        if self.outcome:
            raise game_over()
        if not self.waits_for(actor.seat):
            raise Refusal("not_your_turn", phrase("It is not your turn."))
        if action.card not in self.unflipped:
            raise Refusal("bad_card", phrase("That card is not in play."))
        return replace(self, flipped=(*self.flipped, action.card))

    def view(self, seat):
        return {
            "cards": card_views(self.words, self.key, self.unflipped, sees_key=bool(self.outcome)),
            "flipped": list(self.flipped),
            "actions": {"flip": {"card": self.unflipped}} if self.waits_for(seat) else {},
        }

    def chits(self):
        return chits_of(self.words, self.key, self.unflipped)

    def layout(self):
        return {"words": list(self.words), "key": list(self.key)}
