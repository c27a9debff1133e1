from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.admin.base import BaseAdmin, ReadOnly
from accounts.models import Player
from rooms.codes import read_code
from rooms.models import GROUP_KINDS, Member, MembersAddress, Room
from rooms.moderation.bans import player_ban, player_unban, room_close, room_reopen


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
class RoomAdmin(ReadOnly, BaseAdmin):
    ordering = ["-pk"]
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
        code = read_code(search_term.replace("/w/", "/r/"))
        also_known = MembersAddress.objects.filter(address=code).values("room")
        linked = Q(code=code) | Q(watch_key=code) | Q(pk__in=also_known)
        return queryset.filter(named | linked), False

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
class PlayerAdmin(ReadOnly, BaseAdmin):
    ordering = ["-pk"]
    list_display = ["__str__", "user__email", "created_at", "is_banned"]
    list_filter = ["is_banned"]
    list_select_related = ["user"]
    search_fields = ["nickname", "user__email", "memberships__name"]
    search_help_text = _("A nickname in any room, or an e-mail address.")
    fields = ["nickname", "user", "created_at", "is_banned"]
    inlines = [MembershipsOfPlayer]
    actions = ["ban", "unban"]

    @admin.action(
        description=_("Ban the selected players, and delete their messages"),
        permissions=["moderate"],
    )
    def ban(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        for player in players:
            player_ban(player)
            self.record(request, player, gettext("Banned"))

    @admin.action(description=_("Lift the selected players' bans"), permissions=["moderate"])
    def unban(self, request: HttpRequest, players: QuerySet[Player]) -> None:
        for player in players:
            player_unban(player)
            self.record(request, player, gettext("Ban lifted"))
