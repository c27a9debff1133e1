"""Questions about challenges. Nothing here writes."""

from django.db.models import Count, Exists, OuterRef, Q, QuerySet

from accounts.models import Player
from daily.challenges.models import Challenge, Go, LadderRecord
from games.rules.engine import Json

REPLIES_SHOWN = 3


def open_challenges() -> QuerySet[Challenge]:
    """Those whose links work."""
    not_banned = Q(giver=None) | Q(giver__is_banned=False)
    return Challenge.objects.filter(not_banned).exclude(status=Challenge.Status.REMOVED)


def record_of(player: Player | None) -> LadderRecord:
    """A blank one, not stored, for someone who has yet to play."""
    if player is None:
        return LadderRecord()
    return LadderRecord.objects.filter(player=player).first() or LadderRecord(player_id=player.pk)


def go_at(challenge: Challenge, player: Player | None) -> Go | None:
    return challenge.goes.filter(player=player).first() if player and challenge.pk else None


def praises_of(challenge: Challenge) -> int:
    return challenge.goes.filter(vote=Go.Vote.PRAISE).count()


def replies_waiting(player: Player | None) -> list[Challenge]:
    """Clues that solvers have sent back. Anyone may hold a link, so they must suit a stranger."""
    if player is None:
        return []
    replies = open_challenges().filter(
        ~Exists(Go.objects.filter(player=player, challenge=OuterRef("pk"))),
        reply_to__giver=player,
        status__in=[Challenge.Status.LADDER, Challenge.Status.PRIVATE],
    )
    return list(replies.exclude(giver=player).order_by("-pk")[:REPLIES_SHOWN])


def may_reply_to(challenge: Challenge, player: Player) -> bool:
    """Once, after solving it by its link."""
    go = go_at(challenge, player)
    has_replied = challenge.replies.filter(giver=player).exists()
    return bool(go and not go.is_on_ladder and not challenge.is_bots and not has_replied)


def clues_of(player: Player | None) -> QuerySet[Challenge]:
    own = Challenge.objects.filter(giver=player) if player else Challenge.objects.none()
    return own.order_by("-pk")


def ladder_clues(language: str) -> QuerySet[Challenge]:
    """People's."""
    on_ladder = open_challenges().filter(status=Challenge.Status.LADDER, language=language)
    return on_ladder.exclude(giver=None).order_by("pk")


def challenges_export(player: Player) -> Json:
    record = record_of(player)
    praises = Count("goes", filter=Q(goes__vote=Go.Vote.PRAISE))
    return {
        "solver_ratings": record.solver_history,
        "giver_ratings": record.giver_history,
        "established": record.is_established,
        "clues": [
            {
                "link": each.get_absolute_url(),
                "given_at": each.created_at,
                "language": each.language,
                "board": each.board.words,
                "clue": each.clue,
                "meant": [each.board.words[place] for place in each.meant],
                "status": each.status,
                "solvers": each.solvers,
                "mean_score": each.mean_score,
                "praises": each.praises,
            }
            for each in clues_of(player).annotate(praises=praises).order_by("pk")
        ],
        "goes": [
            {
                "made_at": go.made_at,
                "clue": go.challenge.clue,
                "picks": [go.challenge.board.words[place] for place in go.picks],
                "score": go.score,
                "on_ladder": go.is_on_ladder,
                "vote": go.vote,
            }
            for go in Go.objects.filter(player=player).select_related("challenge").order_by("pk")
        ],
    }
