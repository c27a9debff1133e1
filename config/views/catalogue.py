"""The reader's language, for scripts."""

from django.views.decorators.cache import cache_control
from django.views.decorators.http import conditional_page
from django.views.i18n import JavaScriptCatalog

# One address serves every language and release, so a browser asks whether its copy still holds.
# Naming a package leaves out the admin's catalogue.
script_catalogue = cache_control(private=True, no_cache=True)(
    conditional_page(JavaScriptCatalog.as_view(packages=["config"]))
)
