"""A challenge's link. Only its giver, and those who have locked, see the answer."""

from datetime import timedelta
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils import timezone
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.idempotency import not_replayed
from accounts.models import Player
from accounts.players import player_ensure, player_of
from daily.challenges.answers import answer_cards
from daily.challenges.models import Challenge, Go
from daily.challenges.picture import has_picture, picture_of
from daily.challenges.selectors import go_at, may_reply_to, open_challenges, praises_of, record_of
from daily.challenges.services.moderation import vote_cast
from daily.challenges.services.solving import go_make
from daily.challenges.views.forms import cards_sent, go_answer, refusals_shown
from games.challenges.rules import checked_picks, meets_black_chit
from games.words.spellings import in_capitals
from rooms.images.drawing import in_legible_language

# The model's first download takes about a minute.
BOT_IS_LATE_AFTER = timedelta(minutes=2)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def challenge_page(request: HttpRequest, slug: str) -> HttpResponse:
    challenge, player = open_challenges().filter(slug=slug).first(), player_of(request)
    if challenge is None:
        return render(request, "challenges/gone.html", status=404)
    if request.method == "POST":
        with refusals_shown(request):
            picks = checked_picks(cards_sent(request), challenge.number)
            go_make(player_ensure(request), challenge, picks)
        return go_answer(redirect(challenge), player)
    if player and challenge.giver_id == player.pk:
        return _givers_page(request, challenge)
    if player and (go := go_at(challenge, player)):
        return _solvers_page(request, go, player)
    context = {**_preview(challenge), "is_bots": challenge.is_bots}
    return render(request, "challenges/invitation.html", context)


@require_safe
def picture(request: HttpRequest, slug: str) -> HttpResponse:
    challenge = get_object_or_404(open_challenges(), slug=slug)
    if not has_picture(challenge.question):
        raise Http404
    with in_legible_language():
        return picture_of(challenge.question).response()


@require_POST
def vote(request: HttpRequest, slug: str) -> HttpResponse:
    challenge = get_object_or_404(open_challenges(), slug=slug)
    go, chosen = go_at(challenge, player_of(request)), request.POST.get("vote", "")
    if go is None:
        raise Http404
    if chosen in ("", *Go.Vote.values):
        vote_cast(go, chosen)
    else:
        messages.error(request, _("You can praise a clue or flag it."))
    return not_replayed(redirect(challenge))


def _givers_page(request: HttpRequest, challenge: Challenge) -> HttpResponse:
    invitation = _("Can you solve my clue? %(clue)s, for %(number)s cards.")
    context = {
        **_answer(request, challenge, challenge.bots_picks, invitation),
        "praises": praises_of(challenge),
        "bot_met_black_chit": meets_black_chit(challenge.board, challenge.bots_picks),
        "is_bot_late": challenge.created_at + BOT_IS_LATE_AFTER < timezone.now(),
    }
    return render(request, "challenges/given.html", context)


def _solvers_page(request: HttpRequest, go: Go, player: Player) -> HttpResponse:
    invitation = _("Can you solve this clue? %(clue)s, for %(number)s cards.")
    context = {
        **_answer(request, go.challenge, go.picks, invitation),
        "go": go,
        "record": record_of(player),
        "has_other_solvers": go.challenge.solvers > 1,
        "may_reply": may_reply_to(go.challenge, player),
    }
    return render(request, "challenges/solved.html", context)


def _answer(
    request: HttpRequest, challenge: Challenge, picks: list[int], invitation: str
) -> dict[str, Any]:
    asked = {"clue": in_capitals(challenge.clue, challenge.language), "number": challenge.number}
    link = request.build_absolute_uri(challenge.get_absolute_url())
    return {
        **_preview(challenge),
        "challenge": challenge,
        "cards": answer_cards(challenge, picks),
        "share_text": f"{invitation % asked}\n{link}",
    }


def _preview(challenge: Challenge) -> dict[str, Any]:
    question = challenge.question
    return {"slug": challenge.slug, "question": question, "has_picture": has_picture(question)}
