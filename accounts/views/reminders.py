"""Asking for turn reminders, and stopping them."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST

from accounts.mail.reminders import unsubscriber
from accounts.models import User


@require_POST
@login_required(redirect_field_name=None)
def choose_reminders(request: HttpRequest) -> HttpResponse:
    is_wanted = "wants_reminders" in request.POST
    User.objects.filter(pk=str(request.user.pk)).update(wants_reminders=is_wanted)
    notice = _("Turn reminders are on.") if is_wanted else _("Turn reminders are off.")
    messages.success(request, notice)
    return redirect("profile")


@csrf_exempt  # A mail program posts here by itself (RFC 8058). The signature is the proof.
@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    user = unsubscriber(token)
    if user is None:
        raise Http404
    if request.method == "POST":
        user.wants_reminders = False
        user.save(update_fields=["wants_reminders"])
    return render(request, "accounts/unsubscribe.html", {"is_on": user.wants_reminders})
