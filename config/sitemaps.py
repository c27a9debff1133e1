from typing import Any

from django.contrib.sitemaps import Sitemap

from config.i18n.languages import alternates_of, public_paths, split_language


class PublicPages(Sitemap):  # type: ignore[type-arg]
    """Each in every language. Django's own `i18n` option needs `i18n_patterns`."""

    def items(self) -> list[str]:
        return [each for path in public_paths() for each in alternates_of(path).values()]

    def location(self, item: str) -> str:
        return item

    def get_urls(self, page: Any = 1, site: Any = None, protocol: Any = None) -> list[Any]:
        urls = super().get_urls(page, site, protocol)
        for url in urls:
            origin = url["location"].removesuffix(url["item"])
            url["alternates"] = [
                {"lang_code": tag, "location": origin + path}
                for tag, path in alternates_of(split_language(url["item"])[1]).items()
            ]
        return urls
