"""The totals behind the charts, and the log of what every operator did."""

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.utils.translation import gettext_lazy as _

from accounts.admin.base import BaseAdmin, ReadOnly
from config.models import DailyTotal


@admin.register(DailyTotal)
class DailyTotalAdmin(ReadOnly, BaseAdmin):
    list_display = ["day", "name", "total"]
    list_display_links = None
    list_filter = ["name"]
    ordering = ["-day", "name"]


@admin.register(LogEntry)
class LogEntryAdmin(ReadOnly, BaseAdmin):
    list_display = ["action_time", "user", "action", "object_repr"]
    list_display_links = None
    list_select_related = ["user"]
    fields = ["action_time", "user", "action", "object_repr"]
    search_fields = ["user__email", "object_repr", "change_message"]

    @admin.display(description=_("Action"))
    def action(self, entry: LogEntry) -> str:
        return entry.get_change_message() or entry.get_action_flag_display()
