from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.push.subscriptions import subscription_change, subscription_of
from config.i18n.languages import path_in, remember_language, split_language


@require_safe
@never_cache
def choose_language(request: HttpRequest, language: str) -> HttpResponse:
    """A link and not a form, so that pages with no CSRF token, such as errors, can offer it."""
    if language not in dict(settings.LANGUAGES):
        raise Http404
    came_from = request.GET.get("next", "")
    is_ours = came_from.startswith("/") and url_has_allowed_host_and_scheme(came_from, None)
    path, mark, query = came_from.partition("?") if is_ours else ("/", "", "")
    named, path = split_language(path)
    response = HttpResponseRedirect((path_in(language, path) if named else path) + mark + query)
    remember_language(response, language, settings.LANGUAGE_COOKIE_AGE)
    if subscription := subscription_of(request):
        subscription_change(subscription, language=language)
    return response
