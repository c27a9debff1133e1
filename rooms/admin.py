"""The operator's pages. Each lists the fields that it shows, so that no secret can drift in.

Matches, moves and chat have no page. Rows change only through actions, which take rooms' locks.
"""

from django.contrib import admin
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from rooms.codes import read_code
from rooms.models import GROUP_KINDS, Member, Report, Room
from rooms.moderation.bans import player_ban, room_close, room_reopen
from rooms.selectors.identities import player_behind

admin.site.site_header = admin.site.site_title = _("Cluehouse admin")
admin.site.index_title = _("Moderation")


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


class ModerationAdmin(ReadOnly, admin.ModelAdmin):  # type: ignore[type-arg]
    show_full_result_count = False
    ordering = ["-pk"]

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm(f"{self.opts.app_label}.change_{self.opts.model_name}")

    def record(self, request: HttpRequest, row: Model, what: str) -> None:
        self.log_change(request, row, what)
        self.message_user(request, gettext("%(action)s: %(row)s") % {"action": what, "row": row})


class Members(ReadOnly, admin.TabularInline):  # type: ignore[type-arg]
    model = Member
    ordering = ["number"]


class MembersOfRoom(Members):
    fields = ["name", "player", "bot", "status", "is_online", "seen_at"]


class MembershipsOfPlayer(Members):
    fields = ["room", "name", "status", "seen_at"]
    verbose_name_plural = _("rooms")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Member]:
        return super().get_queryset(request).filter(room__kind__in=GROUP_KINDS)


@admin.register(Room)
class RoomAdmin(ModerationAdmin):
    list_display = ["code", "name", "game", "used_at", "is_closed"]
    list_filter = ["is_closed", "game"]
    search_fields = ["code", "name"]
    search_help_text = _("A room's code, link or name.")
    fields = ["code", "name", "game", "host", "is_locked", "is_closed", "created_at", "used_at"]
    inlines = [MembersOfRoom]
    actions = ["close", "reopen"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Room]:
        return super().get_queryset(request).filter(kind__in=GROUP_KINDS).defer("memory")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Room], search_term: str
    ) -> tuple[QuerySet[Room], bool]:
        named = Q(name__icontains=search_term.strip())
        return queryset.filter(named | Q(code=read_code(search_term))), False

    @admin.action(description=_("Close the selected rooms"), permissions=["moderate"])
    def close(self, request: HttpRequest, rooms: QuerySet[Room]) -> None:
        for room in rooms:
            room_close(room.pk)
            self.record(request, room, gettext("Closed"))

    @admin.action(description=_("Reopen the selected rooms"), permissions=["moderate"])
    def reopen(self, request: HttpRequest, rooms: QuerySet[Room]) -> None:
        for room in rooms:
            room_reopen(room.pk)
            self.record(request, room, gettext("Reopened"))


@admin.register(Player)
class PlayerAdmin(ModerationAdmin):
    list_display = ["__str__", "user__email", "created_at", "is_banned"]
    list_filter = ["is_banned"]
    list_select_related = ["user"]
    search_fields = ["nickname", "user__email", "memberships__name"]
    search_help_text = _("A nickname in any room, or an e-mail address.")
    fields = ["nickname", "user", "created_at", "is_banned"]
    inlines = [MembershipsOfPlayer]
    actions = ["ban", "unban"]

    @admin.action(description=_("Ban the selected players"), permissions=["moderate"])
    def ban(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        for player in players:
            player_ban(player)
            self.record(request, player, gettext("Banned"))

    @admin.action(description=_("Lift the selected players' bans"), permissions=["moderate"])
    def unban(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        for player in players:
            Player.objects.filter(pk=player.pk).update(is_banned=False)
            self.record(request, player, gettext("Ban lifted"))


@admin.register(Report)
class ReportAdmin(ModerationAdmin):
    list_display = ["filed_at", "name", "message", "room", "reporter", "is_settled"]
    list_filter = ["is_settled"]
    list_select_related = ["room", "reporter"]
    ordering = ["is_settled", "-pk"]
    search_fields = ["name", "message", "room__code"]
    fields = ["name", "message", "player", "room", "reporter", "filed_at", "is_settled"]
    actions = ["settle", "ban"]

    @admin.display(description=_("Player"))
    def player(self, report: Report) -> str:
        player = player_behind(report.member)
        if player is None:
            return self.get_empty_value_display()
        address = reverse("admin:accounts_player_change", args=[player.pk])
        return format_html('<a href="{}">{}</a>', address, player)

    @admin.action(description=_("Mark the selected reports settled"), permissions=["moderate"])
    def settle(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        for report in reports:
            Report.objects.filter(pk=report.pk).update(is_settled=True)
            self.record(request, report, gettext("Settled"))

    @admin.action(description=_("Ban the reported players, and settle"), permissions=["moderate"])
    def ban(self, request: HttpRequest, reports: QuerySet[Report]) -> None:
        for player in filter(None, {player_behind(report.member) for report in reports}):
            player_ban(player)
            self.record(request, player, gettext("Banned"))
        self.settle(request, reports)
