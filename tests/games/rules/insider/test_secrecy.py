"""Rounds that differ only in a secret look the same to those who may not know it."""

from itertools import product
from random import Random

import pytest

from games.rules.engine import FREE_TEXT, SPECTATOR, Actor, Refusal
from games.rules.insider import Insider
from tests.games.rules.insider.rounds import (
    ANN,
    BEN,
    CAT,
    HUNTERS,
    INSIDER,
    MASTER,
    PLAYERS,
    SWITCHES,
    dealt,
    discussing,
    voting,
)

EVERY_MOVE = [
    Insider.read_action(sent)
    for sent in (
        *({"type": name} for name in ("ready", "redeal", "pass", "call_vote")),
        *({"type": name, "text": "anvil"} for name in ("set_word", "ask", "propose")),
        {"type": "answer", "entry": 0, "reply": "no"},
        {"type": "accept", "entry": 0},
        *({"type": "suspect", "seat": seat, "entry": 0} for seat in PLAYERS),
        *(
            {"type": name, "seat": seat}
            for name, seat in product(("choose_guesser", "name_solver", "vote"), PLAYERS)
        ),
    )
]

with_any_variations = pytest.mark.parametrize(
    ("seed", "options"),
    [
        (seed, dict(zip(SWITCHES, switches, strict=True)))
        for seed, switches in enumerate(product([False, True], repeat=5))
    ],
)


def refusal(game, seat, move):
    try:
        game.apply(Actor(seat, 0), move, 0)
    except Refusal as refused:
        return refused.code, refused.reason
    return None


def seen_by(seat, match):
    """All that can reach a seat's browser."""
    game = match.game
    return {
        "view": game.view(seat),
        "frame": (game.step, game.deadline, game.outcome, game.seats),
        "turns": [(game.waits_for(each), game.may_chat(each)) for each in PLAYERS],
        "refusals": [refusal(game, seat, move) for move in EVERY_MOVE],
    }


def act_alike(matches, rng):
    """The same thing happens in every match: a wait, a lost connection or a move."""
    offers = [
        (seat, move, fields)
        for seat in PLAYERS
        for move, fields in matches[0].offered(seat).items()
        if move != "redeal"
    ]
    seat, move, fields = rng.choice(offers)
    chosen = {name: "anvil" if f == FREE_TEXT else rng.choice(f) for name, f in fields.items()}
    roll = rng.random()
    for match in matches:
        if roll < 0.1:
            match.wait(21)
        elif roll < 0.2:
            match.absent(seat)
        else:
            match.play(seat, move, **chosen)


@pytest.mark.slow(sample=3)
@with_any_variations
def test_nobody_else_can_tell_who_the_insider_is_until_the_reveal(seed, options):
    rng = Random(seed)
    matches = {insider: dealt(insider=insider, **options) for insider in HUNTERS}
    while matches[ANN].phase != "over":
        for seat in (*PLAYERS, SPECTATOR):
            first, *rest = (seen_by(seat, t) for insider, t in matches.items() if insider != seat)
            assert all(each == first for each in rest)
        act_alike(list(matches.values()), rng)
    assert matches[ANN].public["reveal"] != matches[BEN].public["reveal"]


@pytest.mark.slow(sample=3)
@with_any_variations
def test_commoners_and_spectators_cannot_tell_the_word_until_it_is_solved(seed, options):
    rng = Random(seed)
    words = ["piano", "washing machine"]
    matches = one, other = [dealt(word=word, **options) for word in words]
    if options["everyday_objects"]:
        for match, word in zip(matches, words, strict=True):
            match.play(MASTER, "set_word", text=word)
    while one.phase in ("briefing", "hunt"):
        for seat in (ANN, BEN, CAT, SPECTATOR):
            assert seen_by(seat, one) == seen_by(seat, other)
        act_alike(matches, rng)
    assert [match.public["word"] for match in matches] == words


def test_insiders_screen_differs_from_a_commoners_only_in_the_private_briefing():
    as_insider, as_commoner = (seen_by(ANN, dealt(insider=seat)) for seat in (ANN, BEN))
    assert as_insider["view"].pop("you").keys() == as_commoner["view"].pop("you").keys()
    assert as_insider == as_commoner


def test_nobody_can_tell_what_a_new_deal_would_bring():
    one, other = dealt(seed=1), dealt(seed=2)
    assert one.game != other.game
    for seat in (*PLAYERS, SPECTATOR):
        assert seen_by(seat, one) == seen_by(seat, other)


def test_ballot_shows_who_has_voted_but_never_for_whom():
    one, other = voting(), voting()
    one.vote({ANN: INSIDER})
    other.vote({ANN: BEN})
    assert (one.public["done"], one.own(ANN)["vote"]) == ([ANN], INSIDER)
    for seat in (BEN, MASTER, CAT, INSIDER, SPECTATOR):
        assert seen_by(seat, one) == seen_by(seat, other)


def test_nobody_can_tell_that_a_suspicion_was_noted():
    one, other = discussing(suspicions=True), discussing(suspicions=True)
    one.play(ANN, "suspect", seat=INSIDER, entry=0)
    for seat in (BEN, MASTER, CAT, INSIDER, SPECTATOR):
        assert seen_by(seat, one) == seen_by(seat, other)
