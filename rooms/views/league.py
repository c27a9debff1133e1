"""A room's league."""

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse

from rooms.forms import refusals_shown_on
from rooms.images.drawing import in_legible_language
from rooms.images.league import needs_lettering, picture_of
from rooms.league.chart import trends_of
from rooms.league.evening import evening_of
from rooms.league.reading import seasons_of
from rooms.models import Member, Room, Season
from rooms.services.league import league_catch_up, season_close
from rooms.views.access import members_only


class ClosingForm(forms.Form):
    season = forms.IntegerField()


@members_only
def league_page(
    request: HttpRequest, room: Room, member: Member, number: int | None = None
) -> HttpResponse:
    form = ClosingForm(request.POST if "season" in request.POST else None)
    if form.is_valid():
        with refusals_shown_on(form):
            season_close(member, form.cleaned_data["season"])
            return redirect("season", room.address, form.cleaned_data["season"])
    seasons = seasons_of(room)
    league = league_catch_up(_numbered(seasons, number or len(seasons)))
    context = {
        "room": room,
        "league": league,
        "season": league.season,
        "seasons": seasons,
        "trends": trends_of(league),
        "needs_lettering": needs_lettering(league),
        "form": form,
        "is_host": room.host_id == member.pk,
    }
    return render(request, "rooms/league.html", context)


@members_only
def evening_page(request: HttpRequest, room: Room, member: Member) -> HttpResponse:
    evening = evening_of(league_catch_up(seasons_of(room)[-1]))
    text = evening and "\n".join([*evening.lines, request.build_absolute_uri(reverse("home"))])
    context = {"room": room, "evening": evening, "text": text}
    return render(request, "rooms/league/evening.html", context)


@members_only
def league_picture(request: HttpRequest, room: Room, member: Member, number: int) -> HttpResponse:
    league, for_browser = (
        league_catch_up(_numbered(seasons_of(room), number)),
        "lettering" in request.GET,
    )
    with in_legible_language(for_browser=for_browser):
        return picture_of(league, for_browser=for_browser).response()


def _numbered(seasons: list[Season], number: int) -> Season:
    if not 1 <= number <= len(seasons):
        raise Http404
    return seasons[number - 1]
