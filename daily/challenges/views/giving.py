"""Giving a clue, and a giver's own pages."""

from random import SystemRandom

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.limits import Allowance, TooFast, address_of
from accounts.models import Player
from accounts.players import player_ensure, player_of
from daily.challenges.models import Challenge
from daily.challenges.selectors import clues_of, open_challenges, record_of, replies_waiting
from daily.challenges.services.giving import clue_give, clue_offer
from daily.challenges.tickets import GiversTicket, read_ticket, signed
from daily.challenges.views.forms import cards_sent, refusals_shown
from games.challenges.dealing import deal
from games.challenges.rules import checked_challenge_clue
from games.rules.engine import Refusal
from games.wording import worded
from games.words.clues import MAX_CLUE_LENGTH
from games.words.packs import BUILT_IN_PACKS
from rooms.league.chart import plotted
from rooms.live.dictionaries import dictionary_hold
from rooms.views.languages import hosts_pack

CLUES_A_PAGE = 20


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new_clue(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _form(request, _dealt(request))
    with refusals_shown(request):
        return _give(request, read_ticket(request.POST.get("ticket", ""), GiversTicket))
    return redirect(request.get_full_path())


@require_POST
def offer(request: HttpRequest, slug: str) -> HttpResponse:
    player = player_of(request)
    challenge = get_object_or_404(clues_of(player), slug=slug)
    if "for_ladder" not in request.POST:
        clue_offer(challenge, for_ladder=False)
    elif challenge.status == Challenge.Status.PRIVATE and _ladder_admits(request, player):
        clue_offer(challenge, for_ladder=True)
    return redirect(challenge)


@require_safe
@never_cache
def own_page(request: HttpRequest) -> HttpResponse:
    player = player_of(request)
    record = record_of(player)
    context = {
        "record": record,
        "solver_chart": plotted(list(enumerate(record.solver_history))),
        "giver_chart": plotted(list(enumerate(record.giver_history))),
        "replies": replies_waiting(player),
        "clues": Paginator(clues_of(player), CLUES_A_PAGE).get_page(request.GET.get("page")),
    }
    return render(request, "challenges/mine.html", context)


def _dealt(request: HttpRequest) -> GiversTicket:
    asked, own, player = request.GET.get("pack", ""), hosts_pack(request), player_of(request)
    board = deal(asked if asked in BUILT_IN_PACKS else own, SystemRandom(), givers_language=own)
    return GiversTicket(player.pk if player else None, board)


def _give(request: HttpRequest, ticket: GiversTicket) -> HttpResponse:
    """A clue that breaks a rule comes back on its board, to be mended."""
    Allowance("new clues", address_of(request)).spend()
    dictionary_hold(ticket.board.language)
    word, for_ladder = request.POST.get("clue", ""), "for_ladder" in request.POST
    try:
        clue = checked_challenge_clue(ticket.board, word, cards_sent(request))
    except Refusal as refusal:
        return _form(request, ticket, problem=worded(refusal.reason))
    player, reply_to = player_ensure(request), _replying_to(request)
    is_admitted = for_ladder and _ladder_admits(request, player)
    challenge = clue_give(player, ticket, clue, for_ladder=is_admitted, reply_to=reply_to)
    if (challenge.clue, challenge.meant) != (clue.word, list(clue.meant)):
        messages.info(
            request, _("You had already given a clue for this board, so we kept that one.")
        )
    elif for_ladder and challenge.status == Challenge.Status.UNKNOWN_WORD:
        notice = _(
            "Only people with the link can solve your clue. "
            "It can't join the ladder, because the word is not in our dictionary."
        )
        messages.info(request, notice)
    return redirect(challenge)


def _ladder_admits(request: HttpRequest, giver: Player | None) -> bool:
    """Guests cost nothing, and a bad clue costs ten goes to retire, so a network has a share."""
    if not record_of(giver).is_established:
        try:
            Allowance("ladder clues", address_of(request)).spend()
        except TooFast as limit:
            messages.info(request, worded(limit.reason))
            return False
    return True


def _replying_to(request: HttpRequest) -> Challenge | None:
    slug = request.GET.get("reply", "")
    return open_challenges().filter(slug=slug).first() if slug and slug.isprintable() else None


def _form(request: HttpRequest, ticket: GiversTicket, problem: str = "") -> HttpResponse:
    context = {
        "board": ticket.board,
        "cards": zip(ticket.board.faces, ticket.board.key, strict=True),
        "ticket": signed(ticket),
        "reply_to": _replying_to(request),
        "clue_limit": MAX_CLUE_LENGTH,
        "problem": problem,
        "typed": request.POST.get("clue", ""),
        "marked": cards_sent(request),
        "for_ladder": not problem or "for_ladder" in request.POST,
    }
    return render(request, "challenges/new.html", context)
