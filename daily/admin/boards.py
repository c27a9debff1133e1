"""The boards' pages. Only `preview` shows any part of a board that is still secret."""

from datetime import date
from typing import Any

from django.contrib import admin, messages
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.admin.base import BaseAdmin, ReadOnly
from daily import days
from daily.admin.review import review_of
from daily.admin.themes import RetiredThemeForm, theme_retired
from daily.flags.selectors import counted_flags
from daily.levels import level_of
from daily.models import DailyBoard
from daily.services.boards import board_deal_again, board_ensure
from games.wording import worded


@admin.register(DailyBoard)
class DailyBoardAdmin(ReadOnly, BaseAdmin):
    list_display = ["__str__", "day", "level", "flag_count"]
    ordering = ["-number"]
    list_per_page = 31
    fields = ["number"]
    change_form_template = "admin/daily/board.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[DailyBoard]:
        flags = counted_flags().filter(board=OuterRef("pk")).values("board")
        count = Subquery(flags.annotate(count=Count("pk")).values("count"))
        boards: QuerySet[DailyBoard] = super().get_queryset(request)
        return boards.annotate(flag_count=Coalesce(count, 0))

    @admin.display(description=_("Day"), ordering="number")
    def day(self, board: DailyBoard) -> date:
        return days.day_of(board.number)

    @admin.display(description=_("Difficulty"))
    def level(self, board: DailyBoard) -> str:
        return worded(level_of(board.number).name)

    @admin.display(description=_("Flags"), ordering="flag_count")
    def flag_count(self, board: Any) -> int:
        return int(board.flag_count)

    def has_preview_permission(self, request: HttpRequest) -> bool:
        return self.has_view_permission(request) and request.user.has_perm(
            "daily.preview_dailyboard"
        )

    def has_retire_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("daily.add_retiredtheme")

    def get_urls(self) -> list[URLPattern]:
        tomorrow = self.admin_site.admin_view(self.tomorrow)
        return [
            path("tomorrow/", tomorrow, name="daily_dailyboard_tomorrow"),
            self.row_url(self.preview, self.has_preview_permission, "GET"),
            self.row_url(self.deal_again, self.has_moderate_permission),
            self.row_url(self.retire, self.has_retire_permission),
            *super().get_urls(),
        ]

    def tomorrow(self, request: HttpRequest) -> HttpResponse:
        board = board_ensure(days.todays_number() + 1)
        return redirect("admin:daily_dailyboard_change", board.pk)

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        board = context["original"]
        context |= self._page(request, board, is_shown=not board.is_secret)
        return super().render_change_form(request, context, *args, **kwargs)

    def preview(self, request: HttpRequest, board: DailyBoard) -> HttpResponse:
        if board.is_secret:
            self.log_change(request, board, gettext("Seen early"))
        context = self.admin_site.each_context(request) | self._page(request, board, is_shown=True)
        return TemplateResponse(request, self.change_form_template, context)

    def deal_again(self, request: HttpRequest, board: DailyBoard) -> HttpResponse:
        if board_deal_again(board):
            self.record(request, board, gettext("Dealt again"))
        else:
            too_late = gettext("This board is open or about to open, so it can't be dealt again.")
            self.message_user(request, too_late, messages.ERROR)
        return self._back(request, board)

    def retire(self, request: HttpRequest, board: DailyBoard) -> HttpResponse:
        form = RetiredThemeForm(request.POST)
        if form.is_valid():
            theme = form.save()
            self.log_addition(request, theme, gettext("Retired"))
            self.message_user(request, gettext("%(clue)s is retired.") % {"clue": theme})
            theme_retired(self, request)
        else:
            self.message_user(request, str(form.errors["clue"][0]), messages.ERROR)
        return self._back(request, board)

    def _back(self, request: HttpRequest, board: DailyBoard) -> HttpResponse:
        """To the page that the form was on."""
        page = "preview" if "preview" in request.POST else "change"
        return redirect(f"admin:daily_dailyboard_{page}", board.pk)

    def _page(self, request: HttpRequest, board: DailyBoard, *, is_shown: bool) -> dict[str, Any]:
        return {
            "opts": self.opts,
            "title": str(board),
            "subtitle": None,
            "original": board,
            "day": self.day(board),
            "level": self.level(board),
            "review": review_of(board) if is_shown else None,
            "may_preview": self.has_preview_permission(request),
            "may_deal": self.has_moderate_permission(request) and board.can_be_dealt_again,
            "may_retire": self.has_retire_permission(request),
        }
