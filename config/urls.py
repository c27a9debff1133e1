from django.contrib.sitemaps.views import sitemap
from django.urls import include, path
from django.views.generic import TemplateView

from config.sitemaps import PublicPages
from config.views import health, home

urlpatterns = [
    path("", home.home, name="home"),
    path("healthz", health.healthz),
    path("robots.txt", TemplateView.as_view(template_name="robots.txt", content_type="text/plain")),
    path("sitemap.xml", sitemap, {"sitemaps": {"pages": PublicPages}}, name="sitemap"),
    path(
        "site.webmanifest",
        TemplateView.as_view(
            template_name="site.webmanifest", content_type="application/manifest+json"
        ),
        name="manifest",
    ),
    path("", include("games.urls")),
    path("", include("rooms.urls")),
]
