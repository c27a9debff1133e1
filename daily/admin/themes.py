"""Retiring a theme. Deleting its row brings it back."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.db.models import Model
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.admin.base import BaseAdmin
from daily.models import RetiredTheme
from daily.services.boards import boards_drop_retired
from games.words.themes import themes_by_clue

# However they are chosen, enough themes are left for clues to rest as long as they should.
MAX_RETIRED = 300


class RetiredThemeForm(forms.ModelForm):  # type: ignore[type-arg]
    class Meta:
        model = RetiredTheme
        fields = ["clue"]
        help_texts = {"clue": _("No new board will use it. A board that is open stays as it is.")}
        error_messages = {"clue": {"unique": _("That theme is already retired.")}}

    def clean_clue(self) -> str:
        clue: str = self.cleaned_data["clue"].lower()
        if clue not in themes_by_clue():
            raise ValidationError(gettext("No theme has that clue."))
        if RetiredTheme.objects.count() >= MAX_RETIRED:
            too_many = gettext("At most %(limit)s themes can be retired. Bring one back first.")
            raise ValidationError(too_many, params={"limit": MAX_RETIRED})
        return clue


def theme_retired(page: BaseAdmin, request: HttpRequest) -> None:
    for board in boards_drop_retired():
        page.record(request, board, gettext("Dealt again"))


@admin.register(RetiredTheme)
class RetiredThemeAdmin(BaseAdmin):
    form = RetiredThemeForm
    list_display = ["__str__", "retired_at"]
    ordering = ["-pk"]
    search_fields = ["clue"]

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def save_model(self, request: HttpRequest, obj: RetiredTheme, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        theme_retired(self, request)
