from django.contrib import admin
from django.db.models import Count, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.admin.base import BaseAdmin, ReadOnly
from daily.challenges.models import Challenge, Go
from daily.challenges.services.moderation import challenge_remove, challenge_restore


class FlaggedFilter(admin.SimpleListFilter):
    """A newcomer's flag retires nothing, but the operator can still act on it."""

    title = _("flags")
    parameter_name = "flagged"

    def lookups(self, request: HttpRequest, model_admin: object) -> list[tuple[str, str]]:
        return [("yes", gettext("Flagged by anyone"))]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Challenge]) -> QuerySet[Challenge]:
        flagged = Go.objects.filter(vote=Go.Vote.FLAG).values("challenge")
        return queryset.filter(pk__in=flagged) if self.value() else queryset


@admin.register(Challenge)
class ChallengeAdmin(ReadOnly, BaseAdmin):
    list_display = ["clue", "meant_cards", "language", "status", "solvers", "flags", "created_at"]
    list_filter = [FlaggedFilter, "status"]
    ordering = ["-pk"]
    search_fields = ["clue"]
    search_help_text = _("A clue, or its link.")
    fields = ["clue", "meant_cards", "cards", "giver", "status", "solvers", "flags", "created_at"]
    actions = ["remove", "restore"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Challenge]:
        flags = Go.objects.filter(challenge=OuterRef("pk"), vote=Go.Vote.FLAG).values("challenge")
        counted = Subquery(flags.annotate(count=Count("pk")).values("count"))
        challenges: QuerySet[Challenge] = super().get_queryset(request)
        # PostgreSQL would sort a NULL above the most flagged.
        return challenges.annotate(flag_count=Coalesce(counted, 0))

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Challenge], search_term: str
    ) -> tuple[QuerySet[Challenge], bool]:
        if "/" in search_term:
            return queryset.filter(slug=search_term.strip("/ ").rpartition("/")[2]), False
        return super().get_search_results(request, queryset, search_term)

    @admin.display(description=_("Meant for"))
    def meant_cards(self, challenge: Challenge) -> str:
        return ", ".join(challenge.board.words[place] for place in challenge.meant)

    @admin.display(description=_("Cards"))
    def cards(self, challenge: Challenge) -> str:
        return ", ".join(challenge.board.words)

    @admin.display(description=_("Flags"), ordering="flag_count")
    def flags(self, challenge: Challenge) -> int:
        return int(vars(challenge)["flag_count"])

    @admin.action(description=_("Remove the selected clues"), permissions=["moderate"])
    def remove(self, request: HttpRequest, challenges: QuerySet[Challenge]) -> None:
        for challenge in challenges:
            challenge_remove(challenge)
            self.record(request, challenge, gettext("Removed"))

    @admin.action(description=_("Bring back the selected clues"), permissions=["moderate"])
    def restore(self, request: HttpRequest, challenges: QuerySet[Challenge]) -> None:
        for challenge in challenges:
            challenge_restore(challenge)
            self.record(request, challenge, gettext("Brought back"))
