from django.contrib.sitemaps import Sitemap
from django.urls import reverse

from games.rules.registry import GAMES


class PublicPages(Sitemap):  # type: ignore[type-arg]
    def items(self) -> list[str]:
        pages = map(reverse, ["home", "daily:today", "daily:rules"])
        return [*pages, *(reverse("rules", args=[game]) for game in GAMES)]

    def location(self, item: str) -> str:
        return item
