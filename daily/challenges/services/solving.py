"""A go, and all that it moves: the clue's totals, three ratings, and the giver's next alert."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from accounts.models import Player
from daily.challenges.models import Challenge, Go, LadderRecord
from daily.challenges.selectors import go_at, record_of
from daily.challenges.services.alerts import alert_schedule
from daily.challenges.services.giving import challenge_store
from daily.challenges.tickets import LadderTicket, out_of_date
from games.challenges import ratings
from games.challenges.rules import score_of
from games.phrases import phrase
from games.rules.engine import Refusal

# Anyone can make a hundred guests in a minute. Only a player with all three moves a clue.
ESTABLISHED_AFTER = timedelta(days=1)
ESTABLISHED_GOES = 10
ESTABLISHED_SHARE = 0.4  # Twice what picking at random finds.


def ladder_go_make(
    player: Player, challenge: Challenge, picks: list[int], ticket: LadderTicket
) -> Go:
    """A ticket works only for the player whom the ladder served, so nobody chooses what to rate."""
    if go := go_at(challenge, player):
        return go
    is_first_go = ticket.player is None and record_of(player).goes == 0
    if ticket.player != player.pk and not is_first_go:
        raise out_of_date()
    stored = challenge if challenge.pk else challenge_store(challenge)
    return go_make(player, stored, picks, bookmarks=ticket.bookmarks)


@transaction.atomic
def go_make(
    player: Player,
    challenge: Challenge,
    picks: list[int],
    *,
    bookmarks: dict[str, int] | None = None,
) -> Go:
    """With `bookmarks` it is a go on the ladder. A second go changes nothing, and finds the first.

    A go by link rates nobody, since whoever sent the link may have sent the answer too.
    """
    solver, giver, challenge = _locked(player, challenge)
    if challenge.giver_id == player.pk:
        raise Refusal("own_clue", phrase("This is your own clue, so you can't solve it."))
    if first := go_at(challenge, player):
        return first
    now = timezone.now()
    go = Go(
        player=player,
        challenge=challenge,
        made_at=now,
        picks=picks,
        score=score_of(challenge.board, challenge.meant, picks),
        is_on_ladder=bookmarks is not None,
    )
    solver.is_established = not player.is_banned and _is_established(solver, now)
    if bookmarks is not None:
        if solver.is_established:
            _rate_clue(go, solver, giver)
        _rate_solver(go, solver)
        solver.add_bookmarks(bookmarks)
    totals_add(challenge, go)
    if challenge.status == Challenge.Status.LADDER and ratings.is_hopeless(
        *challenge.counted_totals
    ):
        challenge.status = Challenge.Status.HOPELESS
    for row in (go, challenge, solver):
        row.save()
    if giver:
        alert_schedule(giver, now)
        giver.save()
    return go


def totals_add(challenge: Challenge, go: Go, times: int = 1) -> None:
    """With -1, it takes the go out again."""
    challenge.solvers += times
    challenge.total_score += times * go.score
    for place in go.picks:
        challenge.times_picked[place] += times
    if go.is_counted:
        challenge.counted_goes += times
        challenge.counted_score += times * go.score
        challenge.is_doubtful = ratings.is_doubtful(*challenge.counted_totals)
        rating = challenge.rating.plus(times * go.clue_gain)
        challenge.mu = rating.mu
        # Moving on trial, a giver's oddest clue would head a short queue and get the most goes.
        if rating.level != challenge.level and challenge.counted_goes >= ratings.TRIAL_GOES:
            challenge.level, challenge.listed_at = rating.level, timezone.now()


def _locked(
    player: Player, challenge: Challenge
) -> tuple[LadderRecord, LadderRecord | None, Challenge]:
    """Players first and in order, as a merge takes them, and then the challenge."""
    wanted = {player.pk, challenge.giver_id or player.pk}
    both = Player.objects.filter(pk__in=wanted).order_by("pk").select_for_update(no_key=True)
    players = both.in_bulk()
    unchanged = Challenge.objects.filter(pk=challenge.pk, giver=challenge.giver_id)
    row = unchanged.exclude(status=Challenge.Status.REMOVED).select_for_update().first()
    if row is None or players.keys() != wanted:
        raise out_of_date()
    giver = record_of(players[row.giver_id]) if row.giver_id else None
    return record_of(player), giver, row


def _is_established(record: LadderRecord, now: datetime) -> bool:
    return (
        record.goes >= ESTABLISHED_GOES
        and (record.first_go_at or now) + ESTABLISHED_AFTER <= now
        and record.cards_found >= ESTABLISHED_SHARE * record.cards_asked
    )


def _rate_clue(go: Go, solver: LadderRecord, giver: LadderRecord | None) -> None:
    challenge = go.challenge
    after = ratings.clue_after(challenge.rating, solver.as_solver, go.score / challenge.number)
    go.is_counted, go.clue_gain = True, after.points - challenge.rating.points
    challenge.sigma = after.sigma
    # Only while it is on trial, so that one much-solved clue does not decide its giver's rating.
    if giver and challenge.counted_goes < ratings.TRIAL_GOES:
        rating = ratings.giver_after(giver.as_giver, solver.as_solver, go.score)
        go.giver_gain = giver.rate_as_giver(rating)


def _rate_solver(go: Go, solver: LadderRecord) -> None:
    challenge = go.challenge
    rating = ratings.solver_after(solver.as_solver, challenge.rating, go.score / challenge.number)
    go.solver_gain = solver.rate_as_solver(rating)
    solver.first_go_at = solver.first_go_at or go.made_at
    solver.goes += 1
    solver.cards_asked += challenge.number
    solver.cards_found += go.score
    solver.run = solver.run + 1 if go.is_perfect else 0
