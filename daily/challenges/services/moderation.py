"""Solvers' praise and flags, and the operator's last word."""

from django.db import transaction
from django.utils import timezone

from daily.challenges.models import Challenge, Go
from games.words.vocabulary import is_known_word

FLAGS_TO_RETIRE = 3


@transaction.atomic
def vote_cast(go: Go, vote: str) -> None:
    """It replaces their earlier vote, and a blank one withdraws it."""
    # Locked, so that the last two flags can't each miss the other.
    Challenge.objects.filter(pk=go.challenge_id).select_for_update().first()
    Go.objects.filter(pk=go.pk).update(vote=vote)
    if vote == Go.Vote.FLAG:
        retire_if_flagged(go.challenge_id)


def retire_if_flagged(challenge_id: int) -> None:
    """Under the challenge's lock."""
    flags = Go.objects.filter(
        challenge=challenge_id,
        vote=Go.Vote.FLAG,
        player__ladder__is_established=True,
        player__is_banned=False,
    )
    if flags.count() >= FLAGS_TO_RETIRE:
        on_ladder = Challenge.objects.filter(pk=challenge_id, status=Challenge.Status.LADDER)
        on_ladder.update(status=Challenge.Status.FLAGGED)


def challenge_remove(challenge: Challenge) -> None:
    Challenge.objects.filter(pk=challenge.pk).update(status=Challenge.Status.REMOVED)


@transaction.atomic
def challenge_restore(challenge: Challenge) -> None:
    """Clear its flags. A retired clue returns to the ladder, on trial again.

    A person's clue that was removed gets only its link back, since its giver may never have agreed.
    """
    challenge.goes.filter(vote=Go.Vote.FLAG).update(vote="")
    status = Challenge.Status
    if challenge.status == status.REMOVED and not challenge.is_bots:
        is_known = is_known_word(challenge.clue, challenge.language)
        restored = status.PRIVATE if is_known else status.UNKNOWN_WORD
    elif challenge.status in (status.REMOVED, status.FLAGGED, status.HOPELESS):
        restored = status.LADDER
    else:
        return
    challenge.goes.update(is_counted=False)
    Challenge.objects.filter(pk=challenge.pk).update(
        status=restored,
        listed_at=timezone.now(),
        counted_goes=0,
        counted_score=0,
        is_doubtful=False,
    )
