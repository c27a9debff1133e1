"""The Daily Board's corners of pages that belong to other apps."""

from datetime import datetime
from typing import Any

from django import template
from django.http import HttpRequest

from accounts.players import player_of
from daily import days
from daily.levels import level_of
from daily.selectors import attempt_at, player_streaks, room_results, room_today
from rooms.models import Room

register = template.Library()


@register.inclusion_tag("daily/invitation.html")
def daily_invitation(request: HttpRequest) -> dict[str, Any]:
    player, today = player_of(request), days.todays_number()
    return {
        "number": today,
        "level": level_of(today),
        "attempt": attempt_at(today, player),
        "streak": player_streaks(player).current,
    }


@register.inclusion_tag("daily/room_table.html")
def daily_room_table(room: Room) -> dict[str, Any]:
    return {"room": room, "number": days.todays_number(), "rows": room_today(room)}


@register.inclusion_tag("daily/league.html")
def daily_league(room: Room, since: datetime | None, until: datetime | None) -> dict[str, Any]:
    return {"rows": room_results(room, since, until)}
