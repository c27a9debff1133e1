"""Which challenge the ladder serves next. Nothing here writes, so looking costs no row.

Each level of each language is a queue, in the order that clues came to it, and a player keeps a
bookmark in each. So the choice is a step along an index, however many clues there are or they have
seen. When the queues hold nothing new, English goes on to the bots' series, which has no end.
"""

from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from itertools import count

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from daily.challenges.models import Challenge, Go, LadderRecord
from daily.models import RetiredTheme
from games.challenges import bots
from games.challenges.ratings import TRIAL_GOES, levels_nearest, middle_of

# A new clue is at the back of a queue that may be long. So in every other go, one jumps it.
NEW_CLUE_EVERY = 2
SHORTLIST = 30
# A clue that was listed this lately may not be committed yet, so no bookmark passes it.
_SETTLING = timedelta(seconds=10)


@dataclass(frozen=True)
class Offer:
    challenge: Challenge  # A bot's may not be stored yet.
    bookmarks: dict[str, int]  # Where the player's will be once they have had this go.


def next_offer(record: LadderRecord, language: str) -> Offer | None:
    """The same until the player has had their go or the ladder changes, so a reload skips none."""
    if record.goes % NEW_CLUE_EVERY == 1 and (new := _on_trial(record, language)):
        return Offer(new, {})
    settled, bookmarks = timezone.now() - _SETTLING, {}
    unseen = _open_to(record, _peoples(language)).order_by("listed_at", "pk")
    for level in levels_nearest(record.as_solver):
        name = f"{language} {level}"
        since = datetime.fromtimestamp(record.bookmarks.get(name, 0) / 1000, UTC)
        first = unseen.filter(level=level, listed_at__gte=since).first()
        reached = min(first.listed_at, settled) if first else settled
        bookmarks[name] = int(reached.timestamp() * 1000)
        if first:
            return Offer(first, bookmarks)
    return _from_bots(record, bookmarks) if language == bots.LANGUAGE else None


def challenge_dealt_as(deal: str) -> Challenge | None:
    """The stored one, or else the bots' that has this name."""
    if stored := Challenge.objects.filter(deal=deal).first():
        return stored
    match deal.split():
        case ["bots", level, serial]:
            return _bots_challenge(int(level), int(serial))
    return None


def _peoples(language: str) -> QuerySet[Challenge]:
    on_ladder = Challenge.objects.filter(status=Challenge.Status.LADDER, giver__isnull=False)
    return on_ladder.filter(language=language, giver__is_banned=False)


def _open_to(record: LadderRecord, challenges: QuerySet[Challenge]) -> QuerySet[Challenge]:
    # A newcomer's go can neither clear such a clue nor retire it, so they are spared it.
    if not record.is_established:
        challenges = challenges.filter(is_doubtful=False)
    if record.pk is None:
        return challenges
    has_had_go = Exists(Go.objects.filter(player=record.pk, challenge=OuterRef("pk")))
    # A clue that was sent back to them is a friend's, and they get it by its link.
    return (
        challenges.filter(~has_had_go).exclude(giver=record.pk).exclude(reply_to__giver=record.pk)
    )


def _on_trial(record: LadderRecord, language: str) -> Challenge | None:
    """The clue that has been tried least, so that goes are spread over all who have given one."""
    on_trial = _peoples(language).filter(counted_goes__lt=TRIAL_GOES)
    least = on_trial.order_by("counted_goes", "-pk").values_list("pk", flat=True)[:SHORTLIST]
    shortlist = Challenge.objects.filter(pk__in=list(least))
    # Anyone can add to `solvers`, so it only breaks ties.
    return _open_to(record, shortlist).order_by("counted_goes", "solvers", "pk").first()


def _from_bots(record: LadderRecord, bookmarks: dict[str, int]) -> Offer:
    level = record.as_solver.level
    name = f"bots {level}"
    dealt = ((n, challenge_dealt_as(f"{name} {n}")) for n in count(record.bookmarks.get(name, 0)))
    return next(
        Offer(challenge, {**bookmarks, name: serial + 1})
        for serial, challenge in dealt
        if challenge and _may_serve(challenge, record)
    )


def _may_serve(bots_challenge: Challenge, record: LadderRecord) -> bool:
    if RetiredTheme.objects.filter(clue=bots_challenge.clue).exists():
        return False
    if bots_challenge.pk is None:
        return True
    has_had_go = record.pk and bots_challenge.goes.filter(player=record.pk).exists()
    return bots_challenge.status == Challenge.Status.LADDER and not has_had_go


def _bots_challenge(level: int, serial: int) -> Challenge | None:
    secret = salted_hmac("daily.challenges.bots", "", algorithm="sha256").hexdigest()
    if (dealt := bots.bots_challenge(secret, level, serial)) is None:
        return None
    now = timezone.now()
    return Challenge.of(
        *dealt,
        deal=f"bots {level} {serial}",
        status=Challenge.Status.LADDER,
        level=level,
        mu=middle_of(level).mu,
        created_at=now,
        listed_at=now,
    )
