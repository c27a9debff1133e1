"""The reader's language, for scripts. shared/i18n.js reads it."""

import json
from typing import Any

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe
from django.views.i18n import JavaScriptCatalog


class BareCatalogue(JavaScriptCatalog):
    """Without Django's library and its escapes, which a first visit has no room for."""

    packages = ["config"]  # Naming one leaves out the admin's catalogue.

    def render_to_response(self, context: dict[str, Any], **options: Any) -> HttpResponse:
        messages = json.dumps(context["catalog"], ensure_ascii=False, separators=(",", ":"))
        script = f"globalThis.catalogue={{plural:n=>{context['plural']},messages:{messages}}}"
        return HttpResponse(script, "text/javascript; charset=utf-8")


@require_safe
@cache_control(private=True, max_age=365 * 24 * 60 * 60, immutable=True)
def script_catalogue(request: HttpRequest, language: str) -> HttpResponseBase:
    """Pages add the catalogues' version to its address."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    # Otherwise it would vary by cookie, and be fetched again on joining a room.
    request.session.accessed = False
    with translation.override(language):
        return BareCatalogue.as_view()(request)
