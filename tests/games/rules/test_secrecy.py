"""Two games that differ only in what a seat may not know look and answer the same to it."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from games.rules.classic import Classic
from games.rules.classic.spec import SEATS as CLASSIC_SEATS
from games.rules.duet import Duet
from games.rules.duet.spec import SEATS as DUET_SEATS
from games.rules.engine import SPECTATOR, Actor, Refusal
from games.rules.express import Express
from games.rules.express.spec import SEATS as EXPRESS_SEATS
from games.rules.teams import TEAMS, opponent
from tests.games.rules.random_play import random_deal, random_moments


def shuffled(items, places, rng):
    """The items, with those in these places changed round."""
    moved = dict(zip(places, rng.sample(places, len(places)), strict=True))
    return tuple(items[moved.get(place, place)] for place in range(len(items)))


def with_other_intentions(turns, is_mine, rng):
    def reconsidered(turn):
        return replace(turn, clue=replace(turn.clue, meant=(rng.randrange(25),)))

    return tuple(reconsidered(turn) if turn.clue and not is_mine(turn) else turn for turn in turns)


def classic_twin(game, seat, rng):
    hidden = () if seat.endswith("spymaster") else game.unrevealed
    return replace(
        game,
        key=shuffled(game.key, hidden, rng),
        hint_order=shuffled(game.hint_order, range(25), rng),
        turns=with_other_intentions(game.turns, lambda turn: seat == f"{turn.team}-spymaster", rng),
    )


def duet_twin(game, seat, rng):
    keys = dict(game.keys)
    for side in [side for side in TEAMS if side != seat]:
        judged = {guess.card for guess in game.guesses if guess.key == side}
        # Moving cards only among those alike on the other key keeps the overlap as it must be.
        for kind in ("green", "bystander", "black"):
            alike = [card for card in range(25) if keys[opponent(side)][card] == kind]
            keys[side] = shuffled(keys[side], [card for card in alike if card not in judged], rng)
    turns = with_other_intentions(game.turns, lambda turn: turn.giver == seat, rng)
    twin = replace(game, keys=keys, turns=turns)
    # Whether a key is done has been announced.
    return twin if twin.keys_done == game.keys_done else replace(game, turns=turns)


def express_twin(game, seat, rng):
    board, broadcast = game.board, {turn.clue for turn in game.turns}
    was_at = shuffled(range(25), game.unrevealed, rng)
    hands = {}
    for team, hand in board.hands.items():
        unused = [place for place, card in enumerate(hand) if card.clue not in broadcast]
        targets = shuffled([tuple(map(was_at.index, card.targets)) for card in hand], unused, rng)
        cards = [replace(card, targets=each) for card, each in zip(hand, targets, strict=True)]
        if seat != f"{team}-operator":
            for place in unused:
                cards[place] = replace(cards[place], clue=f"{team} secret {place}")
            rng.shuffle(cards)
        hands[team] = tuple(cards)
    key = tuple(board.key[place] for place in was_at)
    return replace(game, board=replace(board, key=key, hands=hands, decoys={}))


@cache
def games_in_play(engine):
    """Each step of some random games, short and long, but not their ends."""
    rng, games = Random(0), []
    for luck in (0, 0, 0, 2, 4, 8, 8):
        *in_play, _end = random_moments(random_deal(engine, rng), rng, luck=luck)
        games += {moment.game.step: moment.game for moment in in_play}.values()
    return games


def attempts(game, rng):
    """Moves of every kind that the game has, whether or not they are legal now."""
    words = game.layout()["words"]
    cards = [*rng.sample(range(25), 3), *(pick["card"] for pick in game.view(SPECTATOR)["picks"])]
    sent = [
        *({"type": name, "card": card} for name in ("pick", "lock") for card in cards),
        *({"type": "broadcast", "card": card} for card in range(7)),
        *({"type": name} for name in ("end_turn", "pass", "chai", "resume")),
        {"type": "clue", "word": rng.choice(words), "number": 1},
        {"type": "clue", "word": "zqx", "number": 1, "meant": cards},
    ]
    names = {action.__struct_config__.tag for action in game.spec.actions.__args__}
    return [game.read_action(each) for each in sent if each["type"] in names]


def refusal(game, seat, action):
    try:
        game.apply(Actor(seat, 1), action, 0)
    except Refusal as error:
        return error.code, error.reason
    return None


def all_it_learns(game, seat, actions):
    return {
        "view": game.view(seat),
        "step": game.step,
        "deadline": game.deadline,
        "outcome": game.outcome,
        "seats": [(each, game.waits_for(each.key)) for each in game.seats],
        "may_chat": game.may_chat(seat),
        "refusals": [refusal(game, seat, action) for action in actions],
    }


@pytest.mark.slow(sample=1)
@pytest.mark.parametrize(
    ("engine", "twin_of", "seat"),
    [
        pytest.param(engine, twin_of, seat, id=f"{engine.spec.name}-{seat or 'spectator'}")
        for engine, twin_of, seats in [
            (Classic, classic_twin, CLASSIC_SEATS),
            (Express, express_twin, EXPRESS_SEATS),
            (Duet, duet_twin, DUET_SEATS),
        ]
        for seat in (SPECTATOR, *(each.key for each in seats))
    ],
)
def test_a_seat_cannot_tell_apart_games_that_differ_in_its_secrets(engine, twin_of, seat):
    rng = Random(seat)
    differing = 0
    for game in games_in_play(engine):
        twin, actions = twin_of(game, seat, rng), attempts(game, rng)
        assert all_it_learns(twin, seat, actions) == all_it_learns(game, seat, actions)
        differing += twin != game
    assert differing > 20
