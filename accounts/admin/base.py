"""What every app's admin pages build on."""

from collections.abc import Callable
from typing import Any

from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db.models import Model
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import URLPattern, path
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Model | None = None) -> bool:
        return False


class BaseAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    show_full_result_count = False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        """Only the list's own filters.

        Django lets an address filter by any column, so `?payload__contains=` would spell out what
        no page shows.
        """
        filters = {getattr(each, "parameter_name", each) for each in self.list_filter}
        return lookup.removesuffix("__exact") in filters

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        """The model's "change" permission, which on a read-only page allows its actions."""
        return request.user.has_perm(f"{self.opts.app_label}.change_{self.opts.model_name}")

    def row_url(
        self,
        view: Callable[[HttpRequest, Any], HttpResponse],
        is_allowed: Callable[[HttpRequest], bool],
        method: str = "POST",
    ) -> URLPattern:
        """A route under a row's page, named after its view, which is given the row."""

        @require_http_methods([method])
        def for_row(request: HttpRequest, object_id: str) -> HttpResponse:
            if not is_allowed(request):
                raise PermissionDenied
            if (row := self.get_object(request, object_id)) is None:
                raise Http404
            return view(request, row)

        return path(
            f"<str:object_id>/{view.__name__}/",
            self.admin_site.admin_view(for_row),
            name=f"{self.opts.app_label}_{self.opts.model_name}_{view.__name__}",
        )

    def record(self, request: HttpRequest, row: Model, what: str) -> None:
        self.log_change(request, row, what)
        self.message_user(request, gettext("%(action)s: %(row)s") % {"action": what, "row": row})
