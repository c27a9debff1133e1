"""The ladder: one challenge after another."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.players import player_ensure, player_of
from daily.challenges.ladder import challenge_dealt_as, next_offer
from daily.challenges.models import Challenge
from daily.challenges.selectors import ladder_clues, record_of, replies_waiting
from daily.challenges.services.solving import ladder_go_make
from daily.challenges.tickets import LadderTicket, checksum_of, out_of_date, read_ticket, signed
from daily.challenges.views.forms import cards_sent, go_answer, refusals_shown
from games.challenges.rules import checked_picks
from games.words.packs import LANGUAGES
from rooms.views.languages import hosts_pack


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def ladder_page(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    if request.method == "POST":
        next_page = request.get_full_path()
        with refusals_shown(request):
            next_page = _lock(request).get_absolute_url()
        return go_answer(redirect(next_page), player)

    asked = request.GET.get("language", "")
    language = asked if asked in LANGUAGES else hosts_pack(request)
    record = record_of(player)
    offer = next_offer(record, language)
    context = {
        "language": language,
        "language_name": LANGUAGES[language],
        "record": record,
        "replies": replies_waiting(player),
    }
    if offer is None:
        has_clues = ladder_clues(language).exists()
        return render(request, "challenges/no_clues.html", {**context, "has_clues": has_clues})
    solving = {
        "question": offer.challenge.question,
        "is_bots": offer.challenge.is_bots,
        "ticket": signed(LadderTicket.of(record.pk, offer)),
    }
    return render(request, "challenges/ladder.html", context | solving)


def _lock(request: HttpRequest) -> Challenge:
    ticket = read_ticket(request.POST.get("ticket", ""), LadderTicket)
    challenge = challenge_dealt_as(ticket.deal)
    if challenge is None or checksum_of(challenge.question) != ticket.checksum:
        raise out_of_date()
    picks = checked_picks(cards_sent(request), challenge.number)
    return ladder_go_make(player_ensure(request), challenge, picks, ticket).challenge
