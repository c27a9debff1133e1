from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.admin.base import BaseAdmin, ReadOnly
from rooms.models import Report
from rooms.moderation.bans import player_ban
from rooms.moderation.reports import report_settle, waiting_reports
from rooms.selectors.identities import members_answered_for, player_behind


@admin.register(Report)
class ReportAdmin(ReadOnly, BaseAdmin):
    list_display = ["name", "message", "filed_at", "room", "reporter", "is_settled"]
    list_filter = ["is_settled"]
    list_select_related = ["room", "reporter"]
    ordering = ["is_settled", "-pk"]
    search_fields = ["name", "message", "room__code"]
    fields = ["name"]
    change_form_template = "admin/rooms/report.html"
    actions = ["settle", "ban"]

    def get_urls(self) -> list[URLPattern]:
        return [self.row_url(self.decide, self.has_moderate_permission), *super().get_urls()]

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        report = context["original"]
        player = player_behind(report.member)
        members = members_answered_for(player) if player else [report.member]
        context |= {
            "title": str(report),
            "subtitle": None,
            "player": player,
            "reports_in_all": Report.objects.filter(member__in=members).count(),
            # A team's chat is secret while its match runs, and the operator may be playing.
            "is_chat_secret": report.match and not report.match.ended_at,
            "may_decide": self.has_moderate_permission(request),
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def decide(self, request: HttpRequest, report: Report) -> HttpResponse:
        """It leads on to the report that has waited longest."""
        action = self.ban if "ban" in request.POST else self.settle
        action(request, Report.objects.filter(pk=report.pk))
        if waiting := waiting_reports().first():
            return redirect("admin:rooms_report_change", waiting.pk)
        return redirect("admin:index")

    @admin.action(description=_("Mark the selected reports settled"), permissions=["moderate"])
    def settle(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        for report in reports:
            report_settle(report)
            self.record(request, report, gettext("Settled"))

    @admin.action(description=_("Ban the reported players, and settle"), permissions=["moderate"])
    def ban(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        for player in filter(None, {player_behind(report.member) for report in reports}):
            player_ban(player)
            self.record(request, player, gettext("Banned"))
        self.settle(request, reports)
