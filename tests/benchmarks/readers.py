"""Simulated readers of an Express board, who judge words by the bots' model."""

import numpy as np

from daily.dealing import PLAYER
from games.bots import meaning
from games.bots.embedding import load
from games.words.recipes import TARGETS
from games.words.themes import Kind
from tests.daily.players import clue_in_play, tap, targets_left

# The fair player's chance of seeing a link that the themes list.
SEES = {True: 0.95, False: 0.75}  # By whether the clue is plain.
SECOND_LOOK = 0.5  # How much of that chance a missed link has on each later turn.
# Pulls are cosines. Seeing a link adds much, and a whim a little.
INSIGHT, WHIM = 0.4, 0.08
WORTH_A_TAP = 0.2


def likeness(clue, words):
    return meaning.likeness([clue], words, load())[0]


def first_glance(board):
    """The share of real clues' cards that are among their clue's three nearest."""
    real = [card for hand in board.hands.values() for card in hand if card.targets]
    nearest = [np.argsort(-likeness(card.clue, board.words))[:TARGETS] for card in real]
    found = sum(len({*card.targets} & {*best}) for card, best in zip(real, nearest, strict=True))
    return found / (TARGETS * len(real))


def fair_player(board, rng):
    """Misses some links and is tempted by traps, but plays first the clue that it is surest of."""
    suits, hand = board.suits(), board.hands[PLAYER]
    pulls = {
        card.clue: [alike + rng.gauss(0, WHIM) for alike in likeness(card.clue, board.words)]
        for card in hand
    }
    unseen = [(card, place) for card in hand for place in suits[card.clue]]

    def look(keenness):
        for card, place in list(unseen):
            if rng.random() < keenness * SEES[card.kind == Kind.PLAIN]:
                unseen.remove((card, place))
                pulls[card.clue][place] += INSIGHT

    def ranked(card, game):
        """Pulls and places, strongest first. What an enemy's broadcast suits is less likely."""
        theirs = (turn for turn in game.turns if turn.team != PLAYER and turn.taps)
        claimed = {at for turn in theirs for at in suits[turn.clue]}
        return sorted(
            ((pulls[card.clue][at] - INSIGHT * (at in claimed), at) for at in game.unrevealed),
            reverse=True,
        )

    def promise(card, game):
        """Its weakest card should pull hard, and the next one not at all."""
        count = len(targets_left(game, card)) if game.state_of(card) == "used" else TARGETS
        strongest = [pull for pull, _ in ranked(card, game)] + [0] * TARGETS
        return count * strongest[count - 1] - strongest[count]

    def player(game, rng):
        if game.phase == "clue":
            look(SECOND_LOOK if game.turns[1:] else 1)
            places = [
                at for at, card in enumerate(hand) if game.state_of(card) in ("fresh", "used")
            ]
            best = max(places, key=lambda at: promise(hand[at], game))
            return [{"type": "broadcast", "card": best}]
        clue = clue_in_play(game)
        pull, place = ranked(clue, game)[0]
        is_worth_it = targets_left(game, clue) and (pull > WORTH_A_TAP or not game.turn.taps)
        return tap(place) if is_worth_it else [{"type": "end_turn"}]

    return player
