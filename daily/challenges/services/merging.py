"""A guest's clues, goes and ratings, when the guest becomes part of another player."""

from django.db.models import Q

from accounts.models import Player
from daily.challenges.models import Challenge, Go, LadderRecord
from daily.challenges.selectors import record_of
from daily.challenges.services.alerts import BETWEEN_ALERTS
from daily.challenges.services.solving import totals_add


def challenges_merge(guest: Player, player: Player) -> None:
    """One person has one go, and none at their own clue. Any other is undone, with its gains."""
    records = {each.pk: record_of(each) for each in (guest, player)}
    for go in _goes_too_many(guest, player):
        _undo(go, records)
    Go.objects.filter(player=guest).update(player=player)
    Challenge.objects.filter(giver=guest).update(giver=player)
    if LadderRecord.objects.filter(player=guest).exists():
        _combined(records[player.pk], records[guest.pk]).save()


def _goes_too_many(guest: Player, player: Player) -> list[Go]:
    both = [guest, player]
    repeated = Go.objects.filter(player=guest, challenge__goes__player=player).values("challenge")
    suspect = Go.objects.filter(Q(challenge__giver__in=both) | Q(challenge__in=repeated))
    seen, too_many = set(), []
    for go in suspect.filter(player__in=both).order_by("challenge", "made_at", "pk"):
        if go.challenge_id in seen or go.challenge.giver_id in (guest.pk, player.pk):
            too_many.append(go)
        seen.add(go.challenge_id)
    return too_many


def _undo(go: Go, records: dict[int, LadderRecord]) -> None:
    challenge = Challenge.objects.select_for_update().get(pk=go.challenge_id)
    totals_add(challenge, go, times=-1)
    challenge.save()
    if go.is_on_ladder:
        solver = records[go.player_id]
        solver.rate_as_solver(solver.as_solver.plus(-go.solver_gain))
        solver.goes -= 1
        solver.cards_asked -= challenge.number
        solver.cards_found -= go.score
    if go.giver_gain and (giver := records.get(challenge.giver_id or 0)):
        giver.rate_as_giver(giver.as_giver.plus(-go.giver_gain))
    go.delete()


def _combined(own: LadderRecord, other: LadderRecord) -> LadderRecord:
    """Of each two ratings, the surer one stands."""
    if other.solver_sigma < own.solver_sigma:
        own.solver_mu, own.solver_sigma = other.as_solver
        own.solver_history, own.run = other.solver_history, other.run
    if other.giver_sigma < own.giver_sigma:
        own.giver_mu, own.giver_sigma = other.as_giver
        own.giver_history = other.giver_history
    own.goes += other.goes
    own.cards_asked += other.cards_asked
    own.cards_found += other.cards_found
    own.is_established |= other.is_established
    own.add_bookmarks(other.bookmarks)
    own.first_go_at = min(filter(None, (own.first_go_at, other.first_go_at)), default=None)
    own.alerted_at = max(filter(None, (own.alerted_at, other.alerted_at)), default=None)
    own.alert_due_at = max(filter(None, (own.alert_due_at, other.alert_due_at)), default=None)
    if own.alert_due_at and own.alerted_at:
        own.alert_due_at = max(own.alert_due_at, own.alerted_at + BETWEEN_ALERTS)
    return own
