from allauth.account.decorators import secure_admin_login
from allauth.account.views import logout
from django.contrib import admin
from django.contrib.sitemaps.views import sitemap
from django.urls import include, path
from django.views.generic import RedirectView, TemplateView

from config.sitemaps import PublicPages
from config.views import app, catalogue, health, home, language, profile

urlpatterns = [
    path("", home.home, name="home"),
    path("healthz", health.healthz),
    path("robots.txt", TemplateView.as_view(template_name="robots.txt", content_type="text/plain")),
    path("sitemap.xml", sitemap, {"sitemaps": {"pages": PublicPages}}, name="sitemap"),
    path("site.webmanifest", app.manifest, name="manifest"),
    path("sw.js", app.service_worker),
    path("offline/", TemplateView.as_view(template_name="pages/offline.html"), name="offline"),
    path("badge.json", app.badge),
    path("catalogue/<slug:language>.js", catalogue.script_catalogue, name="catalogue"),
    path("language/<slug:language>/", language.choose_language, name="choose_language"),
    path("privacy/", TemplateView.as_view(template_name="pages/privacy.html"), name="privacy"),
    path("accounts/profile/", profile.profile, name="profile"),
    path("accounts/export/", profile.export, name="export"),
    path("accounts/", include("accounts.urls")),
    # Operators come and go by the site's own pages, which limit guessing and close sockets.
    path("admin/login/", secure_admin_login(admin.site.login)),
    path("admin/logout/", logout),
    path("admin/password_change/", RedirectView.as_view(pattern_name="account_change_password")),
    path("admin/", admin.site.urls),
    path("", include("daily.urls")),
    path("", include("daily.challenges.urls")),
    path("", include("games.urls")),
    path("", include("rooms.urls")),
]
