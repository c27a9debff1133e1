"""Turning this browser's alerts on and off, and choosing their hours."""

from http import HTTPStatus

from django.contrib import messages
from django.forms import model_to_dict
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.push.forms import HoursForm, SubscriptionForm
from accounts.push.service import public_key
from accounts.push.subscriptions import (
    subscription_change,
    subscription_end,
    subscription_of,
    subscription_save,
)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def alerts_page(request: HttpRequest) -> HttpResponse:
    subscription = subscription_of(request)
    if "off" in request.POST:
        subscription_end(request)
        return redirect("alerts")
    form = HoursForm(
        request.POST or None, initial=model_to_dict(subscription) if subscription else None
    )
    if subscription and form.is_valid():
        subscription_change(subscription, **form.cleaned_data)
        messages.success(request, _("Saved."))
        return redirect("alerts")
    return render(request, "accounts/alerts.html", {"subscription": subscription, "form": form})


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def subscribe(request: HttpRequest) -> HttpResponse:
    """For scripts. It answers with what the site holds, and all that is needed to change it."""
    if request.method == "POST":
        form = SubscriptionForm(request.POST)
        if not form.is_valid():
            problem = next(iter(form.errors.values()))[0]
            return JsonResponse({"problem": problem}, status=HTTPStatus.BAD_REQUEST)
        subscription_save(request, **form.cleaned_data)
    subscription = subscription_of(request)
    return JsonResponse(
        {
            "key": public_key(),
            "token": get_token(request),
            "endpoint": subscription and subscription.endpoint,
            "is_expired": bool(subscription and subscription.is_expired),
            "time_zone": subscription and subscription.time_zone,
        }
    )
