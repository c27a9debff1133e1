from datetime import date

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.players import player_of
from daily import days
from daily.flags.services import flags_set
from daily.selectors import attempt_at
from games.rules.engine import Refusal
from games.wording import worded


@require_POST
def flag_clues(request: HttpRequest, day: date) -> HttpResponse:
    is_practice = "practice" in request.POST
    attempt = attempt_at(days.number_on(day), player_of(request), is_practice=is_practice)
    if attempt is None or attempt.score is None:
        raise Http404
    clues = set(request.POST.getlist("clue"))
    try:
        flags_set(attempt.player, attempt.board, clues)
    except Refusal as refusal:
        messages.error(request, worded(refusal.reason))
    else:
        thanks = _("Thank you. Your flags help us to make fairer boards.")
        messages.success(request, thanks if clues else _("You have flagged no clue."))
    return redirect(attempt)
