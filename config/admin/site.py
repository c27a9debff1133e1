from typing import Any

from django.contrib import admin
from django.db.models import Model
from django.http import HttpRequest
from django.template.response import TemplateResponse
from django.utils.translation import gettext_lazy as _

from config.admin.queues import QUEUES
from config.models import DailyTotal
from config.totals.charts import charts_by_section
from daily.models import DailyBoard
from rooms.models import Report
from rooms.moderation.reports import waiting_reports

REPORTS_SHOWN = 5


class OperatorSite(admin.AdminSite):
    site_header = site_title = _("Cluehouse admin")
    index_title = _("Overview")
    index_template = "admin/front_page.html"

    def index(
        self, request: HttpRequest, extra_context: dict[str, Any] | None = None
    ) -> TemplateResponse:
        """Each part is for those who may open the page that it comes from."""

        def may_view(model: type[Model]) -> bool:
            return self.get_model_admin(model).has_view_permission(request)

        context: dict[str, Any] = {
            "queues": [(each, each.rows().count()) for each in QUEUES if may_view(each.page)],
            "may_view_boards": may_view(DailyBoard),
        }
        if may_view(Report):
            context["reports"] = waiting_reports()[:REPORTS_SHOWN]
        if may_view(DailyTotal):
            context["sections"] = charts_by_section()
        return super().index(request, context | (extra_context or {}))
