"""Giving a clue, and the bot's try at it."""

from django.db import IntegrityError, transaction
from django.utils import timezone

from accounts.models import Player
from daily.challenges.models import Challenge
from daily.challenges.selectors import may_reply_to
from daily.challenges.services.moderation import retire_if_flagged
from daily.challenges.tickets import GiversTicket, out_of_date
from games.bots.embedding import has_runtime
from games.challenges import bots
from games.phrases import phrase
from games.rules.clue_giving import Clue
from games.rules.engine import Refusal
from games.words.vocabulary import is_known_word
from rooms.bots.model import model

BOTS_BATCH = 200


def clue_give(
    player: Player,
    ticket: GiversTicket,
    clue: Clue,
    *,
    for_ladder: bool,
    reply_to: Challenge | None = None,
) -> Challenge:
    """A board takes one clue. Sending it again finds the first."""
    if player.is_banned:
        raise Refusal("banned", phrase("You have been banned from this site."))
    # Whoever was shown this key must be its giver, or they could solve it. A merged guest is gone.
    if ticket.player != player.pk and Player.objects.filter(pk=ticket.player or 0).exists():
        raise out_of_date()
    now, language = timezone.now(), ticket.board.language
    status = Challenge.Status.LADDER if for_ladder else Challenge.Status.PRIVATE
    challenge = Challenge.of(
        ticket.board,
        clue,
        deal=ticket.deal,
        giver=player,
        reply_to=reply_to if reply_to and may_reply_to(reply_to, player) else None,
        status=status if is_known_word(clue.word, language) else Challenge.Status.UNKNOWN_WORD,
        awaits_bot=language == bots.LANGUAGE and has_runtime(),
        created_at=now,
        listed_at=now,
    )
    stored = challenge_store(challenge)
    if stored.giver_id != player.pk:
        raise out_of_date()
    return stored


def challenge_store(challenge: Challenge) -> Challenge:
    """Or, if its deal has a row already, that one."""
    try:
        with transaction.atomic():
            challenge.save()
    except IntegrityError:
        if first := Challenge.objects.filter(deal=challenge.deal).first():
            return first
        raise out_of_date() from None  # Its giver has just been merged or deleted.
    return challenge


@transaction.atomic
def clue_offer(challenge: Challenge, *, for_ladder: bool) -> None:
    """The giver's change of mind. It does not bring back a clue that the ladder has dropped."""
    on, off = Challenge.Status.LADDER, Challenge.Status.PRIVATE
    before, after = (off, on) if for_ladder else (on, off)
    row = Challenge.objects.filter(pk=challenge.pk, status=before)
    if row.update(status=after, listed_at=timezone.now()):
        retire_if_flagged(challenge.pk)  # Its link can gather flags while it is off the ladder.


def bots_try_clues() -> None:
    """Their picks are kept apart from people's goes. While the model loads, the clues wait."""
    waiting = Challenge.objects.filter(awaits_bot=True)
    if not waiting.exists() or (loaded := model.get()) is None:
        return
    for challenge in waiting.order_by("-pk")[:BOTS_BATCH]:
        picks = bots.bots_picks(challenge.question, loaded)
        Challenge.objects.filter(pk=challenge.pk).update(bots_picks=picks, awaits_bot=False)
