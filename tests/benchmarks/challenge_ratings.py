"""Whether the ladder's ratings find people's true order, and how soon it drops bad clues.

python -m tests.benchmarks.challenge_ratings [--seeds 3]

Simulated people use the real services and database, on a new site. Each has a true strength, in
log-odds. A solver finds each meant card by a chance that depends on their strength and the clue's
ease, and otherwise picks at random. A strong giver's clues are easier, and for more cards.
A rating is judged after the thirtieth go that has moved it.
"""

import argparse
from collections import Counter, defaultdict
from dataclasses import dataclass
from math import exp, inf
from random import Random
from statistics import correlation, median
from time import process_time
from unittest.mock import patch

from games.challenges.ratings import TRIAL_GOES
from tests.benchmarks.challenge_choice import start_django
from tests.support.clock import Clock

GOES, BAD_GONE_BY = 30, 20
# An average solver knows about three cards in four of an average clue.
USUAL_EASE, CLUES_SPREAD = 1.1, 0.5
CLUES_EACH = 5
BAD_SHARE = 0.1  # Nonsense, at which a solver can only guess.
THROWAWAY_SHARE = 0.1  # Of goes: a new guest, who picks at random and flags the clue.


@dataclass
class Findings:
    solvers: float  # Rank correlations.
    givers: float
    givers_rated: int
    bad_tried: int  # Bad clues that retired, or had enough goes to.
    bad_lasting: int
    goes_to_retire: list[int]
    good: int
    good_retired: int


def rank_correlation(pairs):
    def ranks(values):
        ordered = sorted(values)
        return [ordered.index(each) + (ordered.count(each) - 1) / 2 for each in values]

    return correlation(*map(ranks, zip(*pairs, strict=True)))


def picks_by(strength, ease, challenge, rng):
    chance = 1 / (1 + exp(-strength - ease))
    known = [place for place in challenge.meant if rng.random() < chance]
    others = [place for place in range(12) if place not in known]
    return sorted(known + rng.sample(others, challenge.number - len(known)))


def simulate(clock, seed, solvers=80, givers=40, rounds=45):
    from daily.challenges.models import Challenge
    from daily.challenges.selectors import record_of
    from daily.challenges.services.moderation import vote_cast
    from tests.challenges.people import climb, clue_by, guest

    rng = Random(seed)
    solving = {guest(): rng.gauss(0, 1) for _ in range(solvers)}
    giving = {guest(): rng.gauss(0, 1) for _ in range(givers)}
    ease = defaultdict(lambda: USUAL_EASE + 1)  # The bots' clues are plain.
    rated_goes, after_30 = Counter(), {}

    def give(giver):
        number = min(4, max(2, round(2.7 + 0.4 * giving[giver] + rng.gauss(0, 0.5))))
        usual = rng.gauss(USUAL_EASE + 0.7 * giving[giver], CLUES_SPREAD)
        challenge = clue_by(giver, meant=range(number))
        ease[challenge.pk] = -inf if rng.random() < BAD_SHARE else usual

    def have_go(player, strength):
        clock.advance(seconds=5)
        return climb(player, lambda each: picks_by(strength, ease[each.pk], each, rng))

    def play(rounds):
        for player in (each for _ in range(rounds) for each in rng.sample([*solving], solvers)):
            if rng.random() < THROWAWAY_SHARE:
                vote_cast(have_go(guest(), -inf), "flag")
            go = have_go(player, solving[player])
            if record_of(player).goes == GOES:
                after_30[player] = record_of(player).solver_mu
            giver = go.challenge.giver
            if giver and go.is_counted and go.challenge.counted_goes <= TRIAL_GOES:
                rated_goes[giver] += 1
                if rated_goes[giver] == GOES:
                    after_30[giver] = record_of(giver).giver_mu

    play(rounds=10)  # The first day has only bots' clues.
    clock.advance(days=1)
    for giver in [*giving] * CLUES_EACH:
        clock.advance(seconds=5)
        give(giver)
    play(rounds)

    peoples = list(Challenge.objects.exclude(giver=None))
    bad = [each for each in peoples if ease[each.pk] == -inf]
    retired = [each.solvers for each in bad if each.status != "ladder"]
    lasting = [each for each in bad if each.solvers >= BAD_GONE_BY + (each.status != "ladder")]
    good = [each for each in peoples if ease[each.pk] >= 0]
    rated = [each for each in giving if each in after_30]
    return Findings(
        solvers=rank_correlation([(solving[each], after_30[each]) for each in solving]),
        givers=rank_correlation([(giving[each], after_30[each]) for each in rated]),
        givers_rated=len(rated),
        bad_tried=len(retired) + sum(each.status == "ladder" for each in lasting),
        bad_lasting=len(lasting),
        goes_to_retire=retired,
        good=len(good),
        good_retired=sum(each.status != "ladder" for each in good),
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=3)
    parser.add_argument("--first-seed", type=int, default=21)
    options = parser.parse_args()
    start_django()
    from django.conf import settings
    from django.db import transaction

    settings.SECRET_KEY = "the same bots' clues on every run"
    for seed in range(options.first_seed, options.first_seed + options.seeds):
        clock, began = Clock(), process_time()
        with patch("django.utils.timezone.now", clock.now), transaction.atomic():
            found = simulate(clock, seed)
            transaction.set_rollback(True)
        print(
            f"Seed {seed}: after {GOES} goes, solvers {found.solvers:.2f},"
            f" givers {found.givers:.2f} ({found.givers_rated} had that many)."
            f" Bad clues that outlasted {BAD_GONE_BY} goes: {found.bad_lasting} of"
            f" {found.bad_tried} (median {median(found.goes_to_retire)} goes,"
            f" most {max(found.goes_to_retire)})."
            f" Fair clues retired: {found.good_retired} of {found.good}."
            f" CPU {process_time() - began:.0f} s."
        )


if __name__ == "__main__":
    main()
