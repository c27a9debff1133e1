"""Challenges' corners of pages that belong to other apps."""

from typing import Any

from django import template
from django.http import HttpRequest

from accounts.players import player_of
from daily.challenges.selectors import replies_waiting

register = template.Library()


@register.inclusion_tag("challenges/home.html")
def challenges_invitation(request: HttpRequest) -> dict[str, Any]:
    return {"replies": replies_waiting(player_of(request))}
